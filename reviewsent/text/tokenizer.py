"""Turns texts into columns of word numbers."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reviewsent.errors import ReviewsentError
from reviewsent.text.chunks import ChunkSplitter
from reviewsent.text.language import Language
from reviewsent.text.limits import MAX_DISTINCT_CHUNKS, MAX_REVIEW_CHARACTERS, MAX_REVIEW_TOKENS
from reviewsent.text.word_table import ITEM, Items, WordTable, items_of
from reviewsent.text.wrapping import unwrapped_lines

# Past either, the table starts afresh, so that memory does not grow with the input.
_MAX_CHUNKS = 400_000
_MAX_CHARACTERS_SEEN = 100_000_000

_TOO_MANY_WORDS = (
    f"A review may have at most {MAX_REVIEW_TOKENS:,} words and punctuation marks, "
    f"and {MAX_DISTINCT_CHUNKS:,} different words."
)
# Splitting takes a hundred bytes a word, so an endless line goes a part at a time.
_PART = 100_000
_PARTS = re.compile(rf".{{1,{_PART}}}\S*", re.DOTALL).findall
_IS_NO_SPACE = ~np.strings.isspace(np.arange(0x3002, dtype="<u4").view("<U1"))  # nor any later


@dataclass(frozen=True)
class Words:
    """The words of several texts, end to end. Starts are positions in `numbers`."""

    texts: Sequence[str]
    plain_texts: Sequence[str]
    """The texts without their markup."""
    table: WordTable
    items: Items
    numbers: NDArray[np.int32]
    line_starts: list[int]
    text_starts: list[int]

    @cached_property
    def offsets(self) -> NDArray[np.intp]:
        """For each word, its start and end in its own text, as it was given."""
        offsets, markup = self.plain_offsets.copy(), self.table.splitter.language.markup
        for index, (text, plain) in enumerate(zip(self.texts, self.plain_texts, strict=True)):
            if plain is not text:
                own = slice(*self.text_starts[index : index + 2])
                offsets[own] = markup.spans_as_given(text, offsets[own])
        return offsets

    @cached_property
    def plain_offsets(self) -> NDArray[np.intp]:
        joined = "".join(self.plain_texts)
        codes = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), "<u4")
        in_chunks = np.flatnonzero(_IS_NO_SPACE.take(codes, mode="clip"))
        spans = self.table.spans(self.items)
        spans[:, 1] -= 1  # a word ends after its last character, and not where the next one starts
        offsets = in_chunks.take(spans)
        offsets[:, 1] += 1
        text_offsets = np.cumsum([0, *map(len, self.plain_texts)])
        offsets -= text_offsets[:-1].repeat(np.diff(self.text_starts))[:, None]
        return offsets


class Tokenizer:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.splitter = ChunkSplitter(language)
        self.lock = threading.RLock()
        self.table = WordTable(self.splitter)

    def split(self, texts: Sequence[str]) -> Words:
        if len(self.table) > _MAX_CHUNKS or self.table.characters_seen > _MAX_CHARACTERS_SEEN:
            self.table = WordTable(self.splitter)
        table = self.table
        parts: list[bytes] = []
        line_starts: list[int] = []
        text_starts = [0]
        size = 0
        plain_texts = [self.language.markup.plain(_checked(text)) for text in texts]
        for text in plain_texts:
            table.characters_seen += len(text)
            fullest = len(table) + MAX_DISTINCT_CHUNKS
            for line in unwrapped_lines(text, self.language):
                start = size
                for part in _PARTS(line) if len(line) > _PART else (line,):
                    parts.append(b"".join(map(table.__getitem__, part.split())))
                    size += len(parts[-1]) // ITEM.size
                    if size - text_starts[-1] > MAX_REVIEW_TOKENS or len(table) > fullest:
                        raise ReviewsentError(_TOO_MANY_WORDS)
                if size > start:
                    line_starts.append(start)
            text_starts.append(size)
        items = items_of(parts)
        is_word = items[:, 0] >= 0
        others = (~is_word).nonzero()[0]
        line_starts, text_starts = (
            (starts - others.searchsorted(starts)).tolist() for starts in (line_starts, text_starts)
        )
        numbers = items[:, 0].compress(is_word)
        return Words(texts, plain_texts, table, items, numbers, line_starts, text_starts)


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise ReviewsentError(f"A review must be a string, not {type(text).__name__}: {text!r:.40}")
    if len(text) > MAX_REVIEW_CHARACTERS:
        raise ReviewsentError(
            f"A review has {len(text):,} characters; the limit is {MAX_REVIEW_CHARACTERS:,}."
        )
    return text
