"""What a program knows about each distinct word, as tables indexed by the word's number."""

from itertools import repeat
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine.atoms import Atoms
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.program.lexicon import Analyses, Lexicon, Reading
from reviewsent.text.word_table import WordTable

Numbers = NDArray[np.int32]

_BIT = (1 << np.arange(8)).astype(np.uint8)[:, None]
# Both bound the memory that one very long review takes.
_WORDS_AT_ONCE, _BLOCK_BYTES = 100_000, 1 << 20
_ORDER: Literal["little"] = "little"


class Vocabulary:
    def __init__(self, table: WordTable, lexicon: Lexicon, atoms: Atoms) -> None:
        self.table = table
        self.lexicon = lexicon
        self._atoms = atoms
        self.analyses: dict[int, Analyses] = {}
        """Of the words that some phrase has."""
        self.readings: dict[int, Reading] = {}
        self._width = (len(atoms) + 7) >> 3
        self._atom_bits = np.zeros(0, f"S{self._width}")
        self._values, self._is_known = np.zeros(0), np.zeros(0, np.bool_)
        self._opens, self._follows = np.zeros((2, 0), np.int64)

    def learn(self, numbers: Numbers) -> None:
        """Looks up the words that are new."""
        self._make_room()
        for first in range(0, len(numbers), _WORDS_AT_ONCE):
            some = numbers[first : first + _WORDS_AT_ONCE]
            if new := list(set(some[~self._is_known.take(some)].tolist())):
                words = [self.table.words[number] for number in new]
                spellings = self.lexicon.language.spellings(words)
                for described in zip(new, words, spellings, strict=True):
                    self._describe(*described)

    def add_phrase(self, words: str, reading: Reading) -> int:
        number = self.table.number(words)
        self._make_room()
        self._store(number, self.lexicon.language.spelling(words), reading)
        return number

    def values(self, numbers: Numbers) -> Floats:
        return self._values.take(numbers)

    def phrase_candidates(self, numbers: Numbers) -> Indices:
        """The places where a phrase may begin."""
        return (self._opens.take(numbers[:-1]) & self._follows.take(numbers[1:])).nonzero()[0]

    def columns(self, numbers: Numbers) -> list[Bits]:
        """For each atom, the tokens of which it holds: the tokens' atom bits, transposed."""
        if not len(numbers):
            return [0] * len(self._atoms)
        planes = self._atom_bits.take(numbers).view(np.uint8).reshape(-1, 1, self._width).T.copy()
        columns: list[Bits] = []
        step = _BLOCK_BYTES // (8 * len(numbers)) + 1
        for first in range(0, self._width, step):
            packed = np.packbits(planes[first : first + step] & _BIT, axis=2, bitorder="little")
            rows = packed.view(f"S{packed.shape[2]}").ravel().tolist()
            columns += map(int.from_bytes, rows, repeat(_ORDER))
        return columns

    def _describe(self, number: int, word: str, spelling: str) -> None:
        lexicon, reading = self.lexicon, None
        if analyses := lexicon.analyses(word, spelling):
            opens, follows = lexicon.signatures(analyses)
            if opens or follows:
                self.analyses[number] = analyses
                self._opens[number], self._follows[number] = opens, follows
            reading = lexicon.reading(lexicon.advance(lexicon.start, analyses))
        self._store(number, spelling, reading)

    def _store(self, number: int, spelling: str, reading: Reading | None) -> None:
        if reading:
            self.readings[number] = reading
            self._values[number] = reading.entry.value or 0.0
        self._atom_bits[number] = self._atoms.of(spelling, reading).to_bytes(self._width, "little")
        self._is_known[number] = True

    def _make_room(self) -> None:
        """More than doubles the tables, so that they are seldom copied."""
        if (size := len(self.table.words)) > len(self._values):
            tables: list[Any] = [
                self._atom_bits,
                self._values,
                self._is_known,
                self._opens,
                self._follows,
            ]
            self._atom_bits, self._values, self._is_known, self._opens, self._follows = (
                np.append(table, np.zeros(size, table.dtype)) for table in tables
            )
