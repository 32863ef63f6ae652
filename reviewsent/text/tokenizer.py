"""Turns texts into columns of word numbers, splitting each distinct chunk once."""

import re
import struct
import sys
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise, starmap

import numpy as np
from numpy.typing import NDArray

from reviewsent.errors import ReviewsentError
from reviewsent.text.chunks import ChunkSplitter, Piece
from reviewsent.text.language import Language
from reviewsent.text.lines import logical_lines

MAX_REVIEW_CHARACTERS = 20_000_000
# Past either, the table starts afresh, so that memory does not grow with the input.
_MAX_CHUNKS = 400_000
_MAX_CHARACTERS_SEEN = 100_000_000

_packed = struct.Struct("=i").pack
_packed_span = struct.Struct("=ii").pack
_IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])  # no later one is
_PUNCTUATED_WORD = re.compile(r"(\W*+)([^\W\d_]{3,}+)(\W*+)").fullmatch
_ANY_WORD = "xxx"


class WordTable(dict[str, bytes]):
    """Maps a chunk to its words' numbers, packed so that a text is one `join`."""

    def __init__(self, splitter: ChunkSplitter) -> None:
        self.splitter = splitter
        self._contractions = splitter.language.contractions
        self._pieces: dict[str, bytes] = {}
        self._punctuation: dict[tuple[str, str], tuple[bytes, bytes]] = {}
        self.words: list[str] = []
        self._spans: dict[str, bytes] = {}
        self.characters_seen = 0

    def number(self, word: str) -> int:
        return int.from_bytes(self._word(word), sys.byteorder)

    def __missing__(self, typed: str) -> bytes:
        language = self.splitter.language
        chunk = language.normalise(typed)
        if chunk.isalpha() and chunk not in self._contractions:
            numbers = self._word(chunk)
        elif (parts := _PUNCTUATED_WORD(chunk)) and self._is_ordinary(parts[2]):
            before, after = self._around(parts[1], parts[3])
            numbers = before + self._word(parts[2]) + after
        else:
            numbers = self._pack(self.splitter.split(chunk))
        self[typed] = numbers
        return numbers

    def spans(self, chunks: list[str]) -> list[bytes]:
        """For each known chunk, the start and end of its words, packed."""
        self._spans |= {chunk: self._locate(chunk) for chunk in set(chunks).difference(self._spans)}
        return list(map(self._spans.__getitem__, chunks))

    def _locate(self, typed: str) -> bytes:
        words = [self.words[number] for number in memoryview(self[typed]).cast("i")]
        if "".join(words) == (lower := typed.lower()) and len(lower) == len(typed):
            spans: Iterable[tuple[int, int]] = pairwise(accumulate(map(len, words), initial=0))
        else:
            spans = self.splitter.locate(typed)
        return b"".join(starmap(_packed_span, spans))

    def _word(self, word: str) -> bytes:
        # A plain word is a chunk too, and one table is quicker than two.
        known = self if word.isalpha() and word not in self._contractions else self._pieces
        number = known.get(word)
        if number is None:
            number = known[word] = _packed(len(self.words))
            self.words.append(word)
        return number

    def _is_ordinary(self, word: str) -> bool:
        return self.splitter.is_plain(word) and word not in self.splitter.language.abbreviations

    def _around(self, before: str, after: str) -> tuple[bytes, bytes]:
        """Punctuation splits alike around every ordinary word, so it is split once."""
        known = self._punctuation.get((before, after))
        if known is None:
            pieces = self.splitter.split(before + _ANY_WORD + after)
            middle = [piece[0] for piece in pieces].index(_ANY_WORD)
            known = self._pack(pieces[:middle]), self._pack(pieces[middle + 1 :])
            self._punctuation[before, after] = known
        return known

    def _pack(self, pieces: list[Piece]) -> bytes:
        return b"".join([self._word(piece[0]) for piece in pieces])


@dataclass(frozen=True)
class Words:
    """The words of several texts, end to end. Starts are positions in `numbers`."""

    texts: Sequence[str]
    table: WordTable
    numbers: NDArray[np.int32]
    line_starts: list[int]
    text_starts: list[int]

    @cached_property
    def offsets(self) -> NDArray[np.intp]:
        """For each word, its start and end in its own text."""
        joined = " ".join(["", *self.texts])
        codes = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), "<u4")
        is_space = _IS_SPACE.take(codes, mode="clip")
        chunk_starts = np.flatnonzero(is_space[:-1] & ~is_space[1:])
        spans = self.table.spans(joined.split())
        starts = chunk_starts.repeat(np.fromiter(map(len, spans), np.intp, len(spans)) // 8)
        text_offsets = np.cumsum([0, *(len(text) + 1 for text in self.texts)])
        starts -= text_offsets[:-1].repeat(np.diff(self.text_starts))
        return np.frombuffer(b"".join(spans), np.int32).reshape(-1, 2) + starts[:, None]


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
        joined = np.frombuffer(b"".join(lines), np.int32)
        return Words(texts, table, joined, line_starts, text_starts)


def _check(text: object) -> None:
    if not isinstance(text, str):
        raise ReviewsentError(f"A review must be a string, not {type(text).__name__}: {text!r:.40}")
    if len(text) > MAX_REVIEW_CHARACTERS:
        raise ReviewsentError(
            f"A review has {len(text):,} characters; the limit is {MAX_REVIEW_CHARACTERS:,}."
        )
