"""A description, and the comments and lines of the files that it quotes."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from reviewsent.errors import Place, SourceFile
from reviewsent.syntax.lines import STRING, LogicalLine, logical_lines

_TRAILING_COMMENT = re.compile(rf"(?:{STRING}|[^#])*\s#(.*)")
_COMMENT_LINE = re.compile(r"\s*#(?!\s*-{3})")  # but not a heading between dashes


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


def comment_at(place: Place) -> str:
    """The comment at the end of the place's line, or else the one directly above that line."""
    lines = _lines(place.file)
    if trailing := _TRAILING_COMMENT.fullmatch(lines[place.line - 1]):
        return trailing[1].strip()
    above = takewhile(_COMMENT_LINE.match, reversed(lines[: place.line - 1]))
    return " ".join(line.strip().lstrip("#").strip() for line in reversed(list(above)))


def quoted(place: Place, *more: Place) -> Citation:
    """The lines of one rule file that hold these places, with the comment of the first."""
    return Citation(place, comment_at(place), _statements_at(place.file, (place, *more)))


def _statements_at(file: SourceFile, places: Iterable[Place]) -> tuple[str, ...]:
    lines = _logical_lines(file)
    found = {bisect_right(lines, place.line, key=lambda line: line.number) - 1 for place in places}
    text = "\n".join(lines[index].text for index in sorted(found))
    first, *others = text.split("\n")
    if trailing := _TRAILING_COMMENT.fullmatch(first):
        first = first[: trailing.start(1) - 1].rstrip()
    return (first, *others)


@lru_cache(maxsize=64)
def _lines(file: SourceFile) -> list[str]:
    return file.text.split("\n")


@lru_cache(maxsize=16)
def _logical_lines(file: SourceFile) -> list[LogicalLine]:
    return logical_lines(file.text)
