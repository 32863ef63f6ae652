"""Reads a review with HTML or Markdown as the plain text that it shows, and finds the way back."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from html.entities import html5

import numpy as np
from numpy.typing import NDArray

Edit = tuple[int, int, str]
"""A stretch of a text, and what replaces it."""
_Pass = tuple[str, Callable[[str], Iterable[Edit]]]
"""What a text must hold, and what finds its edits, in order."""

# Each part stops at the next "<" that could open it again, which keeps the time linear.
_TAG = r"""
    <!--(?:[^<-]++|(?!<!--|-->).)*+--> | <(?:!doctype|\?xml|!\[)[^<>]*>
    | <(?P<hidden>{hidden})\b[^<>]*>(?:[^<]++|(?!</?(?P=hidden)\b).)*+</(?P=hidden)\s*>
    | </?(?:(?P<line>{line})|(?P<block>{block})|{inline}|[a-z]\w*:[a-z]+)
      (?:\s(?=[^<>=]*=)(?:\s*+[\w:-]++(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>"']++))?)++)?\s*/?>
      (?(line)[ \t]*\r?\n?)
"""
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|([a-zA-Z][a-zA-Z0-9]{1,31}));")
_LINK = re.compile(r"\[([^\[\]\n]+)\]\((?:https?://|mailto:|www\.)[^\s()\[]+\)")
# A pattern that opens with a plain character is searched for several times faster.
_RUNS = {mark: re.compile(f"[{mark}][{mark}]*") for mark in "*_~`"}
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_BEFORE_EMPHASIS = frozenset("*_~`([¿¡\"'“‘«>.,;:!?/-–—")
_LONGEST_MARK, _LONGEST_EMPHASIS = 3, 5_000
_has_word = re.compile(r"[^\W_]|[\U0001f000-\U0001faff]").search


class Markup:
    """`data` is the `markup` section of typing.yaml. With none, a text is left as it is."""

    def __init__(self, data: Mapping[str, str]) -> None:
        self._data = data
        passes: list[_Pass] = [
            # Twice, since exports often escape a text that was HTML already.
            *[("<", self._tags), ("&", _entities)] * 2,
            ("]", _links),
            *((mark, partial(_emphasis, mark)) for mark in _RUNS),
            (":)", self._indices),
        ]
        self._passes = passes if data else []

    def plain(self, text: str) -> str:
        for sign, find in self._passes:
            if sign in text:
                text = _edited(text, find(text))
        return text

    def spans_as_given(self, text: str, spans: NDArray[np.intp]) -> NDArray[np.intp]:
        """Where these stretches of `plain(text)`, a start and an end each, stand in `text`."""
        history = []
        for sign, find in self._passes:
            if sign in text and (edits := list(find(text))):
                history.append(edits)
                text = _edited(text, edits)
        for edits in reversed(history):
            spans = _before(edits, spans)
        return spans

    @cached_property
    def _tag(self) -> re.Pattern[str]:
        names = {kind: "|".join(names.split()) for kind, names in self._data.items()}
        return re.compile(_TAG.format_map(names), re.VERBOSE | re.DOTALL | re.IGNORECASE)

    def _tags(self, text: str) -> Iterator[Edit]:
        for tag in self._tag.finditer(text):
            yield *tag.span(), "\n" if tag["line"] else "\n\n" if tag["block"] else ""

    def _indices(self, text: str) -> Iterator[Edit]:
        """Parts the colon from the bracket where the two are no smiley."""
        for index in re.finditer(self._data["index"], text):
            yield index.end(), index.end(), " "


def _entities(text: str) -> Iterator[Edit]:
    for entity in _ENTITY.finditer(text):
        if not entity[1] or f"{entity[1]};" in html5:
            yield *entity.span(), html.unescape(entity[0])


def _links(text: str) -> Iterator[Edit]:
    for link in _LINK.finditer(text):
        yield link.start(), link.start(1), ""
        yield link.end(1), link.end(), ""


def _emphasis(mark: str, text: str) -> list[Edit]:
    """The marks that stand in pairs around words of one paragraph. Others, as in "4*", are text."""
    edits: list[Edit] = []
    opened: list[tuple[int, int]] = []
    for run in _RUNS[mark].finditer(text):
        start, end = run.span()
        if end - start > _LONGEST_MARK or run[0] in ("~", "``"):
            continue
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        # Editors leave bold type's marks on either side of a space.
        is_bold, is_tight = run[0] == "**", not (before.isspace() or after.isalnum())
        while opened and start < end and (is_bold or is_tight) and before not in "^\\":
            first, last = opened[-1]
            if start - last > _LONGEST_EMPHASIS or _BLANK_LINE.search(text, last, start):
                opened.clear()
            elif _has_word(text, last, start) and (is_tight or last - first >= end - start):
                shared = min(last - first, end - start)
                edits += (last - shared, last, ""), (start, start + shared, "")
                opened[-1:] = [(first, last - shared)] if first < last - shared else []
                start += shared
            else:
                break
        can_open = (before.isspace() or before in _BEFORE_EMPHASIS) and (is_bold or after.strip())
        if can_open and start == run.start():
            opened.append((start, end))
    return sorted(edits)


def _edited(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    taken = 0
    for start, end, replacement in edits:
        parts += text[taken:start], replacement
        taken = end
    return "".join([*parts, text[taken:]]) if parts else text


def _before(edits: list[Edit], spans: NDArray[np.intp]) -> NDArray[np.intp]:
    """Where stretches of the edited text stood before these edits."""
    starts, ends, sizes = np.array([(0, 0, 0), *((a, b, len(new)) for a, b, new in edits)]).T
    shifts = np.cumsum(ends - starts - sizes)
    new_ends = ends - shifts
    characters = spans - [0, 1]
    latest = (new_ends - sizes).searchsorted(characters, "right") - 1
    whole_edits = np.stack([starts[latest[:, 0]], ends[latest[:, 1]]], axis=1)
    return np.where(characters < new_ends[latest], whole_edits, spans + shifts[latest])
