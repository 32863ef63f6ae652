"""What the page can ask for. It sends its unsaved texts each time, so no edit is kept here."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass

from reviewsent import shipped
from reviewsent.authoring.check import check_program
from reviewsent.authoring.lexicon_text import Listing, add_word
from reviewsent.engine import Engine
from reviewsent.engine.examples import run_examples
from reviewsent.errors import ReviewsentError, RuleError
from reviewsent.program import load_program
from reviewsent.program.program import BUILT_IN_NAMES
from reviewsent.workbench.corpus import Corpus
from reviewsent.workbench.files import OpenFiles, file_id
from reviewsent.workbench.views import View, claim, example_views, problem_views, trace_view

Edits = dict[str, str]
# Between the parts of a corpus: long enough for a waiting request to be read and answered.
_PAUSE_SECONDS = 0.001


@dataclass
class Actions:
    """All run on one thread, so that none sees another's work half done."""

    files: OpenFiles
    reviews: Corpus | None = None
    tagger: str | None = None
    _engine: Engine | None = None
    _loaded_edits: Edits | None = None
    _failing_at_start: set[object] | None = None

    def warm_up(self) -> None:
        """Loads the rules before the page asks. Their mistakes are for the page to show."""
        with suppress(RuleError):
            self._load({})

    async def open(self) -> View:
        grammar = (shipped.GRAMMAR / "rules.lark").read_text(encoding="utf-8")
        keywords = set(re.findall(r'"([a-z_]+)"', re.sub(r"//.*", "", grammar)))
        return {
            "files": self.files.described(),
            "keywords": sorted(keywords | BUILT_IN_NAMES),
            "corpus": self.reviews and self.reviews.view(),
            "text": self._first_text(),
        }

    async def disk(self) -> View:
        return {"files": self.files.described()}

    async def trace(self, edits: Edits, text: str, known: list[str]) -> View:
        """`known` are the files that the page has; it is sent any others that are now in use."""
        try:
            engine = self._load(edits)
            program = engine.program
            files = list(program.files)
            names = {*program.lexicon.classes, *program.params, *program.definitions}
            answer: View = {
                "trace": trace_view(engine, text),
                "names": sorted(names | program.marks | {rule.name for rule in program.rules}),
                "used": list(map(file_id, files)),
            }
        except RuleError as error:
            files = [diagnostic.place.file for diagnostic in error.diagnostics]
            answer = {"problems": problem_views(error.diagnostics)}
        new = dict.fromkeys(file for file in files if file_id(file) not in known)
        return answer | {"files": list(map(self.files.describe, new))}

    async def examples(self, edits: Edits) -> View:
        with suppress(RuleError):
            return {"examples": self._example_views(self._engine_for(edits))}
        return {}

    async def corpus(self, edits: Edits) -> View:
        """Empty if a later edit overtakes it."""
        with suppress(RuleError):
            engine, corpus = self._engine_for(edits), self._corpus()
            scores: list[float] = []
            for part in corpus.scores(engine):
                scores += part
                await asyncio.sleep(_PAUSE_SECONDS)
                if self._engine is not engine:
                    return {}
            return corpus.results(engine.program, scores)
        return {}

    async def warnings(self, edits: Edits) -> View:
        with suppress(RuleError):
            return {"problems": problem_views(check_program(self._engine_for(edits).program))}
        return {}

    async def review(self, index: int) -> View:
        reviews = self._corpus().sample.reviews
        if not 0 <= index < len(reviews):
            raise ReviewsentError("The corpus has no such review.")
        return {"text": reviews[index].text}

    async def add_word(
        self, text: str, word: str, word_class: str, heading: str, value: float | None
    ) -> View:
        if not word.strip():
            raise ReviewsentError("Type the word to add.")
        text, line = add_word(text, word_class, Listing(word.strip(), heading, value))
        return {"text": text, "line": line}

    async def save(self, file: str, text: str, over: str | None) -> View:
        self.files.save(file, text, over)
        return {}

    def _engine_for(self, edits: Edits) -> Engine:
        """The page asks for a trace first, and that has read the files."""
        return self._engine if self._engine and edits == self._loaded_edits else self._load(edits)

    def _load(self, edits: Edits) -> Engine:
        self._loaded_edits = None
        program = load_program(file_id(self.files.entry), edits=self.files.edits(edits))
        engine = self._engine
        if not engine or engine.program.files != program.files:
            tokenizer = engine.tokenizer if engine else None
            engine = Engine(program, tagger=self.tagger, tokenizer=tokenizer)
        self._engine, self._loaded_edits = engine, edits
        return engine

    def _example_views(self, engine: Engine) -> list[View]:
        """A domain overrides its base on purpose: what failed there at the start is left out."""
        if self._failing_at_start is None:
            failing = (result.example for result in run_examples(engine) if not result.passed)
            in_view = self.files.in_view
            self._failing_at_start = {
                claim(e) for e in failing if file_id(e.place.file) not in in_view
            }
        return example_views(engine, self._failing_at_start)

    def _corpus(self) -> Corpus:
        if self.reviews is None:
            raise ReviewsentError("The workbench was opened without --corpus.")
        return self.reviews

    def _first_text(self) -> str:
        examples = self._example_views(self._engine) if self._engine else []
        return examples[0]["text"] if examples else ""
