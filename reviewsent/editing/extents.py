"""Finds a place in the line as it was typed.

A place's column counts the line as it is parsed: a rule file's with each accent joined to its
letter, and a lexicon's with its tabs expanded.
"""

import re
import unicodedata
from bisect import bisect_right
from typing import NamedTuple

from reviewsent.authoring.saving import path_of
from reviewsent.editing.lexer import NAME
from reviewsent.editing.named_files import is_lexicon
from reviewsent.errors import Place, SourceFile
from reviewsent.syntax.lines import STRING

_RULES_ITEM = re.compile(rf"{STRING}|{NAME}|[-+.\d]+|\S?")
_LEXICON_ITEM = re.compile(rf"{STRING}|'[^']*'|{NAME}(?=[:>])|[^,:#\[\]{{}}]*[^\s,:#\[\]{{}}]|\S?")
_CODE = re.compile(rf"(?:\s*(?:{STRING}|[^\s#]))*")


class Extent(NamedTuple):
    """The characters from `start` up to `end` of a line, which is counted from 1."""

    file: SourceFile
    line: int
    start: int
    end: int


def item_at(place: Place) -> Extent:
    """The name, string, number or lexicon entry that starts at the place."""
    return _extent(place, _LEXICON_ITEM if is_lexicon(path_of(place.file)) else _RULES_ITEM)


def rest_of_line(place: Place) -> Extent:
    """Without its comment."""
    return _extent(place, _CODE)


def _extent(place: Place, pattern: re.Pattern[str]) -> Extent:
    line, expands_tabs = place.source_line, is_lexicon(path_of(place.file))

    def parsed_length(end: int) -> int:
        typed = line[:end]
        return len(typed.expandtabs(4) if expands_tabs else unicodedata.normalize("NFC", typed))

    start = max(0, bisect_right(range(len(line) + 1), place.column - 1, key=parsed_length) - 1)
    match = pattern.match(line, start)
    return Extent(place.file, place.line, start, match.end() if match else start)
