"""The examples that a rule author answers for: their own, and the included ones that they broke."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from reviewsent.authoring.saving import path_of
from reviewsent.engine import Engine
from reviewsent.engine.examples import ExampleResult, run_examples
from reviewsent.errors import ReviewsentError, SourceFile
from reviewsent.program import Program, load_program
from reviewsent.syntax.nodes import Example


class ExampleRun(NamedTuple):
    results: list[ExampleResult]
    failed_before: list[ExampleResult]
    """Included examples that fail without the author's files too. They are not in `results`."""


def run_own_and_included(
    engine: Engine, own: Collection[SourceFile], tagger: str | None
) -> ExampleRun:
    """An example in the `own` files overrules the included ones about the same text."""
    results = run_examples(engine)
    own_texts = {one.example.text for one in results if one.example.place.file in own}
    failing = [one for one in results if not one.passed and one.example.place.file not in own]
    overruled = [one for one in failing if one.example.text in own_texts]
    earlier = _failing_in_included(engine.program, own, tagger) if failing != overruled else ()
    failed_before = [one for one in failing if one.example in earlier and one not in overruled]
    left_out = {one.example for one in overruled + failed_before}
    return ExampleRun([one for one in results if one.example not in left_out], failed_before)


def _failing_in_included(
    program: Program, own: Collection[SourceFile], tagger: str | None
) -> set[Example]:
    named = {file for (parent, _), file in program.links.items() if parent in own}
    included = named.difference(own, program.lexicon.files)
    theirs = tuple(file for (parent, _), file in program.links.items() if parent not in own)
    return {example for file in included for example in _failing_alone(file, theirs, tagger)}


@lru_cache(maxsize=8)
def _failing_alone(
    entry: SourceFile, files: tuple[SourceFile, ...], tagger: str | None
) -> frozenset[Example]:
    texts = {path_of(file): file.text for file in (entry, *files)}
    try:
        results = run_examples(Engine(load_program(path_of(entry), edits=texts), tagger=tagger))
    except ReviewsentError:
        return frozenset()  # it leans on the file that includes it
    return frozenset(one.example for one in results if not one.passed)
