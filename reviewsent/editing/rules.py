"""A rule file that is loaded again after each edit."""

from collections.abc import Collection, Mapping
from pathlib import Path

from reviewsent.authoring.check import check_program
from reviewsent.authoring.examples import run_own_and_included
from reviewsent.engine import Engine
from reviewsent.engine.examples import ExampleResult
from reviewsent.errors import Diagnostic, Place, ReviewsentError, SourceFile
from reviewsent.program import Program, read_program


class EditedRules:
    def __init__(self, entry: SourceFile, tagger: str | None) -> None:
        self.entry, self.tagger = entry, tagger
        self.program: Program | None = None
        """As far as it can be read, mistakes and all."""
        self.errors: list[Diagnostic] = []
        self.last_engine: Engine | None = None
        """That of the last text that had no errors."""

    @property
    def engine(self) -> Engine | None:
        return None if self.errors else self.last_engine

    def load(self, edits: Mapping[Path, str]) -> None:
        """`edits` gives unsaved text to use in place of a file's."""
        try:
            program, errors = read_program(str(self.entry.path), edits=edits)
            self.entry, self.errors = program.files[0], list(errors)
            self.program, earlier = program, self.last_engine
            if not errors and not (earlier and earlier.program.files == program.files):
                tokenizer = earlier.tokenizer if earlier else None
                self.last_engine = Engine(program, tagger=self.tagger, tokenizer=tokenizer)
            if self.engine:
                self.program = self.engine.program  # what is cached for it stays valid
        except ReviewsentError as error:
            self.errors = [self.failure(error)]

    def failure(self, error: ReviewsentError) -> Diagnostic:
        """For what no line is to blame for, such as a tagger that is not installed."""
        return Diagnostic(Place(self.entry, 1), f"The rules cannot run. {error}")

    def warnings(self) -> list[Diagnostic]:
        return check_program(self.engine.program) if self.engine else []

    def examples(self, own: Collection[SourceFile]) -> list[ExampleResult]:
        return run_own_and_included(self.engine, own, self.tagger).results if self.engine else []
