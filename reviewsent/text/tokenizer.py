"""Turns texts into columns of word numbers."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reviewsent.errors import ReviewsentError
from reviewsent.text.chunk_cache import ChunkCache
from reviewsent.text.chunks import ChunkSplitter
from reviewsent.text.language import Language
from reviewsent.text.limits import (
    MAX_DISTINCT_WORDS,
    MAX_REVIEW_CHARACTERS,
    MAX_REVIEW_TOKENS,
    TOO_MANY_WORDS,
)
from reviewsent.text.word_table import BREAKS, LINE_BREAK, TEXT_BREAK, Items, WordTable
from reviewsent.text.wrapping import unwrapped_lines

# Past either, the table starts afresh, so that memory does not grow with the input.
_MAX_WORDS = 400_000
_MAX_CHARACTERS_SEEN = 100_000_000

# Splitting takes a hundred bytes a word, so a long text goes a part at a time.
_PART = 200_000
_PARTS = re.compile(rf".{{1,{_PART}}}[^ ]*", re.DOTALL).findall
_OTHER_SPACE = re.compile(r"[^\S \n]")
_IS_NO_SPACE = ~np.strings.isspace(np.arange(0x3002, dtype="<u4").view("<U1"))  # nor any later


@dataclass(frozen=True)
class Words:
    """The words of several texts, end to end. Starts are positions in `numbers`."""

    texts: Sequence[str]
    plain_texts: Sequence[str]
    """The texts without their markup."""
    table: WordTable
    items: Items
    """As the table gave them; they tell where the words stand."""
    numbers: NDArray[np.int32]
    line_starts: list[int]
    """With the texts' starts among them, and in order. One may repeat."""
    text_starts: list[int]
    """And, last, where the last text ends."""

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
        self._cache = ChunkCache(WordTable(self.splitter))

    @property
    def table(self) -> WordTable:
        return self._cache.table

    def split(self, texts: Sequence[str]) -> Words:
        if len(self.table) > _MAX_WORDS or self.table.characters_seen > _MAX_CHARACTERS_SEEN:
            self._cache = ChunkCache(WordTable(self.splitter))
        plain_texts = [self.language.markup.plain(_checked(text)) for text in texts]
        self.table.characters_seen += sum(map(len, plain_texts))
        joined = f" {TEXT_BREAK} ".join(["", *map(self._with_breaks, plain_texts), ""])
        items = np.concatenate(list(map(self._cache.items, _PARTS(joined))))
        is_word = items[:, 0] >= 0
        uneven = (~is_word).nonzero()[0]
        which, words_before = ~items[uneven, 0], uneven - np.arange(len(uneven))
        line_starts = words_before[which < len(BREAKS)].tolist()
        text_starts = words_before[which == BREAKS.index(TEXT_BREAK)].tolist()
        numbers = items[:, 0].compress(is_word)
        return Words(texts, plain_texts, self.table, items, numbers, line_starts, text_starts)

    def _with_breaks(self, text: str) -> str:
        text = f" {LINE_BREAK} ".join(unwrapped_lines(text, self.language))
        if len(text) > _PART:  # a shorter one cannot pass the limits
            text = _OTHER_SPACE.sub(" ", text)  # so that a part can end at any white space
            self._check_words(text)
        return text

    def _check_words(self, text: str) -> None:
        count, fullest = 0, len(self.table) + MAX_DISTINCT_WORDS
        for part in _PARTS(text):
            count += int(np.count_nonzero(self._cache.items(part)[:, 0] >= 0))
            if count > MAX_REVIEW_TOKENS or len(self.table) > fullest:
                raise ReviewsentError(TOO_MANY_WORDS)


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise ReviewsentError(f"A review must be a string, not {type(text).__name__}: {text!r:.40}")
    if len(text) > MAX_REVIEW_CHARACTERS:
        raise ReviewsentError(
            f"A review has {len(text):,} characters; the limit is {MAX_REVIEW_CHARACTERS:,}."
        )
    return text
