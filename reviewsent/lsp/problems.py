"""What `check` and `test` find in a rule file, and the corrections that their hints propose."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from reviewsent.editing.extents import Extent, item_at, rest_of_line
from reviewsent.editing.named_files import references_in
from reviewsent.editing.rules import EditedRules
from reviewsent.errors import Diagnostic, Place, ReviewsentError, SourceFile
from reviewsent.program import Program

_QUOTED = re.compile(r"'([^']+)'")
_CORRECTION = re.compile(r"""Did you mean '([^']+)'\?|For the word itself, write ("[^"]+")""")


class Problem(NamedTuple):
    diagnostic: Diagnostic
    extent: Extent
    correction: str | None = None
    """What should stand in the extent."""
    cause: Place | None = None
    """Where it is, if that is in another file."""


def problems_of(rules: EditedRules) -> list[Problem]:
    try:
        found = [*map(_located, rules.errors or rules.warnings()), *_failing_examples(rules)]
    except ReviewsentError as error:
        found = [_located(rules.failure(error))]
    return found + list(_errors_elsewhere(rules))


def _located(diagnostic: Diagnostic) -> Problem:
    extent = item_at(diagnostic.place)
    quoted, correction = _QUOTED.search(diagnostic.message), _CORRECTION.search(diagnostic.hint)
    if not (quoted and correction):
        return Problem(diagnostic, extent)
    # The misspelt name may be a part of what the place points to, or stand further on.
    misspelt = re.compile(rf"(?<!\w){re.escape(quoted[1])}(?!\w)")
    if found := misspelt.search(diagnostic.place.source_line, extent.start):
        extent = extent._replace(start=found.start(), end=found.end())
    return Problem(diagnostic, extent, correction[1] or correction[2])


def _failing_examples(rules: EditedRules) -> Iterator[Problem]:
    for example, _, passed, detail in rules.examples([rules.entry]):
        if passed:
            continue
        if example.place.file == rules.entry:
            message = f"This example fails: it {detail}."
            yield Problem(Diagnostic(example.place, message), rest_of_line(example.place))
        else:
            claim = example.place.source_line.strip().removeprefix("expect ")
            message = f"This file breaks the example {claim} of {example.place}: it {detail}."
            hint = "If that is meant, write an example of your own with the same text."
            yield _at_include(rules, example.place, message, hint)


def _errors_elsewhere(rules: EditedRules) -> Iterator[Problem]:
    """The rule file is not fine while a file that it uses has an error."""
    firsts = {one.place.file: one for one in reversed(rules.errors)}
    for file, error in firsts.items():
        if file.path != rules.entry.path:
            yield _at_include(rules, error.place, f"{error.place} has an error. {error.message}")


def _at_include(rules: EditedRules, cause: Place, message: str, hint: str = "") -> Problem:
    assert rules.program
    place = _line_that_leads_to(rules.program, cause.file)
    return Problem(Diagnostic(place, message, hint), item_at(place), cause=cause)


def _line_that_leads_to(program: Program, file: SourceFile) -> Place:
    entry = program.files[0]
    parent, target = next(key for key, named in program.links.items() if named == file)
    if parent != entry:
        return _line_that_leads_to(program, parent)
    lines = (line.place for line in references_in(entry) if line.target == target)
    return next(lines, Place(entry, 1))
