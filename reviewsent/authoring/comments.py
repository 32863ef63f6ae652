"""The comment that belongs to a line of a rule file or a lexicon."""

import re
from functools import lru_cache

from reviewsent.errors import Place, SourceFile
from reviewsent.syntax.lines import STRING

_TRAILING_COMMENT = re.compile(rf"(?:{STRING}|[^#])*\s#(.*)")
_COMMENT_LINE = re.compile(r"\s*#(?!\s*-{3})")  # but not a heading between dashes


def comment_at(place: Place) -> str:
    """The comment at the end of the place's line, or else the one directly above that line."""
    lines = _lines(place.file)
    if trailing := _TRAILING_COMMENT.fullmatch(lines[place.line - 1]):
        return trailing[1].strip()
    above = lines[with_comment_above(lines, place.line - 1) : place.line - 1]
    return " ".join(line.strip().lstrip("#").strip() for line in above)


def with_comment_above(lines: list[str], index: int) -> int:
    """Where the comment directly above this line starts; without one, the line itself."""
    while index and _COMMENT_LINE.match(lines[index - 1]):
        index -= 1
    return index


def without_comment(line: str) -> str:
    trailing = _TRAILING_COMMENT.fullmatch(line)
    return line[: trailing.start(1) - 1].rstrip() if trailing else line


def without_lines(lines: list[str], span: slice) -> str:
    """The text without those lines. Of the empty lines on both sides of them, one stays."""
    before, after = lines[: span.start], lines[span.stop :]
    return "\n".join(before[:-1] + after if before[-1:] == after[:1] == [""] else before + after)


@lru_cache(maxsize=64)
def _lines(file: SourceFile) -> list[str]:
    return file.text.split("\n")
