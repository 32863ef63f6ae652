"""Turns texts into columns of word numbers, splitting each distinct chunk once."""

import struct
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from reviewsent.errors import ReviewsentError
from reviewsent.text.chunks import ChunkSplitter
from reviewsent.text.language import Language
from reviewsent.text.lines import logical_lines

MAX_REVIEW_CHARACTERS = 20_000_000
# Past either, the table starts afresh, so that memory does not grow with the input.
_MAX_CHUNKS = 400_000
_MAX_CHARACTERS_SEEN = 100_000_000

_packed = struct.Struct("=i").pack


class WordTable(dict[str, bytes]):
    """Maps a chunk to its words' numbers, packed so that a text is one `join`."""

    def __init__(self, splitter: ChunkSplitter) -> None:
        self._splitter = splitter
        self._numbers: dict[str, int] = {}
        self.words: list[str] = []
        self.characters_seen = 0

    def number(self, word: str) -> int:
        number = self._numbers.get(word)
        if number is None:
            number = self._numbers[word] = len(self.words)
            self.words.append(word)
        return number

    def __missing__(self, typed: str) -> bytes:
        splitter = self._splitter
        chunk = splitter.language.normalise(typed)
        if splitter.is_plain(chunk):
            numbers = _packed(self.number(chunk))
        elif chunk[-1:] == "," and splitter.is_plain(chunk[:-1]):
            numbers = self[chunk[:-1]] + self[","]
        else:
            numbers = b"".join([_packed(self.number(piece[0])) for piece in splitter.split(chunk)])
        self[typed] = numbers
        return numbers


@dataclass(frozen=True, slots=True)
class Words:
    """The words of several texts, end to end. Starts are positions in `numbers`."""

    table: WordTable
    numbers: NDArray[np.int32]
    line_starts: list[int]
    text_starts: list[int]


class Tokenizer:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.splitter = ChunkSplitter(language)
        self.lock = threading.RLock()
        self._table = WordTable(self.splitter)

    def split(self, texts: Sequence[str]) -> Words:
        if len(self._table) > _MAX_CHUNKS or self._table.characters_seen > _MAX_CHARACTERS_SEEN:
            self._table = WordTable(self.splitter)
        table = self._table
        lines: list[bytes] = []
        line_starts: list[int] = []
        text_starts = [0]
        size = 0
        for text in texts:
            _check(text)
            table.characters_seen += len(text)
            for line in logical_lines(text, self.language):
                if numbers := b"".join(map(table.__getitem__, line.split())):
                    lines.append(numbers)
                    line_starts.append(size)
                    size += len(numbers) // 4
            text_starts.append(size)
        return Words(table, np.frombuffer(b"".join(lines), np.int32), line_starts, text_starts)

    def offsets(self, texts: Sequence[str]) -> NDArray[np.intp]:
        """For each word of `split`, its start and end in its own text."""
        locate = lru_cache(maxsize=None)(self.splitter.locate)
        bounds: list[int] = []
        for text in texts:
            position = 0
            for chunk in text.split():
                position = text.find(chunk, position)
                for start, end in locate(chunk):
                    bounds += (position + start, position + end)
                position += len(chunk)
        return np.array(bounds, np.intp).reshape(-1, 2)


def _check(text: object) -> None:
    if not isinstance(text, str):
        raise ReviewsentError(f"A review must be a string, not {type(text).__name__}: {text!r:.40}")
    if len(text) > MAX_REVIEW_CHARACTERS:
        raise ReviewsentError(
            f"A review has {len(text):,} characters; the limit is {MAX_REVIEW_CHARACTERS:,}."
        )
