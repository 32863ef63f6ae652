"""What the page can ask for. It sends its unsaved texts each time, so no edit is kept here."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from reviewsent.authoring.lexicon_edit import add_word
from reviewsent.authoring.lexicon_text import Listing
from reviewsent.authoring.port.deciding import OwnFiles
from reviewsent.authoring.saving import path_of
from reviewsent.authoring.search import Match, Search
from reviewsent.editing.completion import completions_at
from reviewsent.editing.hover import definitions_at, help_at
from reviewsent.editing.rules import EditedRules
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError, RuleError, SourceFile
from reviewsent.program import Program
from reviewsent.program.keywords import BUILT_IN_TESTS, KEYWORDS
from reviewsent.views.lookup import descriptions_text
from reviewsent.workbench.corpus import Corpus
from reviewsent.workbench.files import OpenFiles, View, disk_state, file_id
from reviewsent.workbench.proposals import Proposals, pattern_of
from reviewsent.workbench.views import example_views, located, problem_views, trace_view

Edits = dict[Path, str]
Versions = dict[str, str | None]
Part = TypeVar("Part")
# Between the parts of a corpus: long enough for a waiting request to be read and answered.
_PAUSE_SECONDS = 0.001
_HOVER_WIDTH = 84
_MEND_FIRST = "Mend the rules' errors first."


class Actions:
    """All run on one thread, so that none sees another's work half done."""

    def __init__(self, files: OpenFiles, corpus: Corpus | None, tagger: str | None) -> None:
        self._files, self._reviews = files, corpus
        self.rules = EditedRules(files.entry, tagger)
        # In memory, so that a reload finds it and the browser stores no review.
        self._tried: View | None = None
        self._proposals = Proposals()
        self._load({})

    async def open(self) -> View:
        return {
            "syntax": {"keywords": sorted(KEYWORDS), "tests": sorted(BUILT_IN_TESTS)},
            "corpus": self._reviews and self._reviews.view(),
            "tried": self._tried or {"text": self._first_text(), "review": None},
        }

    async def disk(self, edits: Edits, versions: Versions) -> View:
        self._files.follow(edits)
        return {"files": self._files.changed(versions)}

    async def trace(
        self,
        edits: Edits,
        versions: Versions,
        text: str,
        review: int | None = None,
        all_steps: bool = False,
    ) -> View:
        """Of the corpus's review, or else of the text; while there are errors, by the last rules
        that had none. `revision` changes whenever one of the program's files does."""
        if review is not None:
            text = self._text_of(review)
        self._tried = {"text": text, "review": review}
        self._load(edits)
        rules, trace = self.rules, None
        errors, program = rules.errors, rules.program
        try:
            trace = rules.last_engine and trace_view(rules.last_engine, text, all_steps)
        except ReviewsentError as error:
            errors = errors or [rules.failure(error)]
        return {
            "text": text,
            "trace": trace,
            "problems": problem_views(errors, self._files),
            "files": self._files.changed(versions),
            "lexicons": list(map(file_id, program.lexicon.files)) if program else [],
            "revision": str(hash(program and program.files)),
        }

    async def examples(self, edits: Edits) -> View:
        if not self._engine_for(edits):
            return {}
        try:
            return {"examples": self._example_views()}
        except ReviewsentError as error:
            return self._failure(error)

    async def corpus(self, edits: Edits) -> View:
        """Empty if a later edit overtakes it."""
        if not (engine := self._engine_for(edits)):
            return {}
        corpus = self._corpus()
        try:
            scored = await _gathered(
                corpus.scores(engine), lambda: self.rules.last_engine is engine
            )
        except ReviewsentError as error:
            return self._failure(error)
        return corpus.results(engine, scored) if self.rules.last_engine is engine else {}

    async def warnings(self, edits: Edits) -> View:
        if not self._engine_for(edits):
            return {}
        return {"problems": problem_views(self.rules.warnings(), self._files)}

    async def search(self, edits: Edits, pattern: str) -> View:
        if not (engine := self._engine_for(edits)):
            return {"mistake": _MEND_FIRST}
        corpus = self._corpus()
        try:
            search = Search(engine, pattern, self.rules.tagger)
            matches = await _gathered(corpus.matches(search))
        except RuleError as error:
            return {"mistake": f"{error.diagnostics[0].message} {error.diagnostics[0].hint}"}
        except ReviewsentError as error:
            return {"mistake": str(error)}
        return corpus.matches_view(matches)

    async def proposals(self, edits: Edits) -> View:
        if not self._engine_for(edits):
            return {}
        return {"proposals": self._proposals.view(self._own_files(edits))}

    async def propose(self, edits: Edits) -> View:
        # It loads scikit-learn, which takes a second.
        from reviewsent.authoring.port.proposing import propose

        # The work takes a while, so it has a thread and an engine of its own.
        engine = Engine(self._own_files(edits).program, tagger=self.rules.tagger)
        found = await asyncio.to_thread(
            propose, engine, self._corpus().rated, tagger=self.rules.tagger
        )
        self._proposals.add(found)
        return {"proposals": self._proposals.view(self._own_files(edits)), "found": len(found)}

    async def uses(self, edits: Edits, key: str) -> View:
        proposal = self._proposals[key]
        if not proposal.uses:
            return await self.search(edits, pattern_of(proposal))
        return self._corpus().matches_view([[Match(*use) for use in proposal.uses]])

    async def decide(self, edits: Edits, key: str, accept: bool) -> View:
        texts = self._proposals.decide(key, accept, self._own_files(edits))
        changed = {path_of(file): text for file, text in texts.items()}
        told = await self.proposals(edits | changed)
        return told | {"texts": {str(path): text for path, text in changed.items()}}

    async def hover(self, edits: Edits, file: Path, line: int, column: int) -> View:
        if not (found := self._source(edits, file)):
            return {}
        descriptions = help_at(self.rules, found[1], line, column - 1)
        return {"help": descriptions_text(descriptions, _HOVER_WIDTH)}

    async def complete(self, edits: Edits, file: Path, line: int, column: int) -> View:
        found = self._source(edits, file)
        completions = completions_at(*found, line, column - 1)[1] if found else []
        return {"completions": [one._asdict() for one in completions]}

    async def definition(self, edits: Edits, file: Path, line: int, column: int) -> View:
        found = self._source(edits, file)
        places = definitions_at(*found, line, column - 1) if found else []
        return {"definition": located(places[0]) if places else None}

    async def add_word(
        self, text: str, word: str, word_class: str, heading: str, value: float | None
    ) -> View:
        if not word.strip():
            raise ReviewsentError("Type the word to add.")
        text, line = add_word(text, word_class, Listing(word.strip(), heading, value))
        return {"text": text, "line": line}

    async def save(self, file: Path, text: str, over: str | None) -> View:
        self._files.save(file, text, over)
        return disk_state(text)

    def _load(self, edits: Edits) -> None:
        self._files.follow(edits)
        self.rules.load(edits)
        self._files.add(self.rules.program.files if self.rules.program else ())
        self._loaded_edits = edits

    def _engine_for(self, edits: Edits) -> Engine | None:
        """The page asks for a trace first, and that has read the files."""
        if edits != self._loaded_edits:
            self._load(edits)
        return self.rules.engine

    def _own_files(self, edits: Edits) -> OwnFiles:
        if not (engine := self._engine_for(edits)):
            raise ReviewsentError(_MEND_FIRST)
        lexicons = engine.program.lexicon.files
        return OwnFiles(engine.program, list(filter(self._files.is_editable, lexicons)))

    def _source(self, edits: Edits, path: Path) -> tuple[Program, SourceFile] | None:
        self._engine_for(edits)
        if (program := self.rules.program) is None:
            return None
        return next(((program, file) for file in program.files if path_of(file) == path), None)

    def _failure(self, error: ReviewsentError) -> View:
        return {"problems": problem_views([self.rules.failure(error)], self._files)}

    def _example_views(self) -> list[View]:
        files = self.rules.program.files if self.rules.program else ()
        results = self.rules.examples(list(filter(self._files.is_editable, files)))
        return example_views(results, self.rules.entry)

    def _corpus(self) -> Corpus:
        if self._reviews is None:
            raise ReviewsentError("The workbench was opened without --corpus.")
        return self._reviews

    def _text_of(self, review: int) -> str:
        reviews = self._corpus().rated.reviews
        if not 0 <= review < len(reviews):
            raise ReviewsentError("The corpus has no such review.")
        return reviews[review].text

    def _first_text(self) -> str:
        with suppress(ReviewsentError):
            return next((str(view["text"]) for view in self._example_views()), "")
        return ""


async def _gathered(
    parts: Iterable[Part], is_wanted: Callable[[], bool] = lambda: True
) -> list[Part]:
    """Lets other requests in between the parts, and stops once the rest is not wanted."""
    done = []
    for part in parts:
        done.append(part)
        await asyncio.sleep(_PAUSE_SECONDS)
        if not is_wanted():
            break
    return done
