"""What the page can ask about the files and one text."""

from contextlib import suppress
from pathlib import Path

from reviewsent.authoring.lexicon_edit import add_word
from reviewsent.authoring.lexicon_text import Listing
from reviewsent.authoring.saving import path_of
from reviewsent.editing.completion import completions_at
from reviewsent.editing.hover import definitions_at, help_at
from reviewsent.errors import ReviewsentError, SourceFile
from reviewsent.program import Program
from reviewsent.program.keywords import BUILT_IN_TESTS, KEYWORDS
from reviewsent.views.lookup import descriptions_text
from reviewsent.workbench.corpus import Corpus
from reviewsent.workbench.open_files import View, disk_state, file_id
from reviewsent.workbench.session import Edits, Session
from reviewsent.workbench.views import example_views, located, problem_views, trace_view

Versions = dict[str, str | None]
_HOVER_WIDTH = 84


class FileActions:
    def __init__(self, session: Session, corpus: Corpus | None) -> None:
        self._session, self._corpus = session, corpus
        # In memory, so that a reload finds it and the browser stores no review.
        self._tried: View | None = None

    async def open(self) -> View:
        return {
            "syntax": {"keywords": sorted(KEYWORDS), "tests": sorted(BUILT_IN_TESTS)},
            "corpus": self._corpus and self._corpus.view(),
            "tried": self._tried or {"text": self._first_text(), "review": None},
        }

    async def disk(self, edits: Edits, versions: Versions) -> View:
        self._session.files.follow(edits)
        return {"files": self._session.files.changed(versions)}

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
        self._session.load(edits)
        rules, trace = self._session.rules, None
        errors, program = rules.errors, rules.program
        try:
            trace = rules.last_engine and trace_view(rules.last_engine, text, all_steps)
        except ReviewsentError as error:
            errors = errors or [rules.failure(error)]
        return {
            "text": text,
            "trace": trace,
            "problems": problem_views(errors, self._session.files),
            "files": self._session.files.changed(versions),
            "lexicons": list(map(file_id, program.lexicon.files)) if program else [],
            "revision": str(hash(program and program.files)),
        }

    async def examples(self, edits: Edits) -> View:
        if not self._session.engine_for(edits):
            return {}
        try:
            return {"examples": self._example_views()}
        except ReviewsentError as error:
            return self._session.failure(error)

    async def warnings(self, edits: Edits) -> View:
        if not self._session.engine_for(edits):
            return {}
        return {"problems": problem_views(self._session.rules.warnings(), self._session.files)}

    async def hover(self, edits: Edits, file: Path, line: int, column: int) -> View:
        if not (found := self._source(edits, file)):
            return {}
        descriptions = help_at(self._session.rules, found[1], line, column - 1)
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
        self._session.files.save(file, text, over)
        return disk_state(text)

    def _source(self, edits: Edits, path: Path) -> tuple[Program, SourceFile] | None:
        self._session.engine_for(edits)
        if (program := self._session.rules.program) is None:
            return None
        return next(((program, file) for file in program.files if path_of(file) == path), None)

    def _example_views(self) -> list[View]:
        files = self._session.rules.program.files if self._session.rules.program else ()
        results = self._session.rules.examples(list(filter(self._session.files.is_editable, files)))
        return example_views(results, self._session.rules.entry)

    def _text_of(self, review: int) -> str:
        reviews = self._corpus.rated.reviews if self._corpus else []
        if not 0 <= review < len(reviews):
            raise ReviewsentError("The corpus has no such review.")
        return reviews[review].text

    def _first_text(self) -> str:
        with suppress(ReviewsentError):
            return next((str(view["text"]) for view in self._example_views()), "")
        return ""
