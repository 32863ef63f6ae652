"""A description, and the lines of the files that it cites."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from reviewsent.authoring.comments import comment_at, without_comment
from reviewsent.errors import Place, SourceFile
from reviewsent.syntax.lines import LogicalLine, logical_lines


class Citation(NamedTuple):
    """What one place in a file says about the thing described."""

    place: Place
    comment: str = ""
    lines: tuple[str, ...] = ()


class Description(NamedTuple):
    kind: str
    name: str
    summary: str = ""
    citations: tuple[Citation, ...] = ()
    used_by: tuple[str, ...] = ()
    """The rules and definitions that name it."""


def cited(place: Place, *more: Place) -> Citation:
    """The lines of one rule file that hold these places, with the comment of the first."""
    return Citation(place, comment_at(place), _statements_at(place.file, (place, *more)))


def _statements_at(file: SourceFile, places: Iterable[Place]) -> tuple[str, ...]:
    lines = _logical_lines(file)
    found = {bisect_right(lines, place.line, key=lambda line: line.number) - 1 for place in places}
    text = "\n".join(lines[index].text for index in sorted(found))
    first, *others = text.split("\n")
    return (without_comment(first), *others)


@lru_cache(maxsize=16)
def _logical_lines(file: SourceFile) -> list[LogicalLine]:
    return logical_lines(file.text)
