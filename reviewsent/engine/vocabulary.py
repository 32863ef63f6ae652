"""What a program knows about each distinct word, as tables indexed by the word's number."""

from collections import Counter
from collections.abc import Sequence
from itertools import repeat
from typing import Literal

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
_TABLES = ("_atom_bits", "_values", "_is_known", "_is_pronoun", "_opens", "_follows")
_ORDER: Literal["little"] = "little"


class Vocabulary:
    def __init__(self, table: WordTable, lexicon: Lexicon, atoms: Atoms) -> None:
        self.table = table
        self.lexicon = lexicon
        self._atoms = atoms
        self.analyses: dict[int, Analyses] = {}
        """Of the words that some phrase has."""
        self.readings: dict[int, Reading] = {}
        self._tokens: dict[tuple[str, Reading | None], int] = {}
        self._senses: Counter[str] = Counter()
        is_needed = lexicon.has_pronominal_verbs or atoms.has_pronominal_verbs
        self._pronouns = lexicon.language.inflection.pronouns if is_needed else set()
        self._width = (len(atoms) + 7) >> 3
        self._atom_bits = np.zeros(0, f"S{self._width}")
        self._values = np.zeros(0)
        self._is_known, self._is_pronoun = np.zeros((2, 0), np.bool_)
        self._opens, self._follows = np.zeros((2, 0), np.int64)

    def learn(self, numbers: Numbers) -> None:
        """Looks up the words that are new."""
        self._make_room()
        for first in range(0, len(numbers), _WORDS_AT_ONCE):
            some = numbers[first : first + _WORDS_AT_ONCE]
            if new := list(set(some[~self._is_known.take(some)].tolist())):
                words = [self.table.words[number] for number in new]
                spellings = self.lexicon.language.spellings(words)
                for number, word, spelling in zip(new, words, spellings, strict=True):
                    self._describe(number, spelling, self.lexicon.analyses(word, spelling))
                self._is_known[new] = True
                self._is_pronoun[new] = list(map(self._pronouns.__contains__, spellings))

    def token(self, words: Sequence[int], reading: Reading | None) -> int:
        """The number of these words as one token with this reading."""
        if len(words) == 1 and self.readings.get(words[0]) == reading:
            return words[0]
        text = " ".join([self.table.words[word] for word in words])
        number = self._tokens.get((text, reading))
        if number is None:
            number = self._tokens[text, reading] = self._new_sense(text)
            self._store(number, self.lexicon.language.spelling(text), reading)
        return number

    def after_pronoun(self, number: int, spelling: str) -> int:
        """The number of a word that follows a pronoun: a new one, if that makes it another verb."""
        analyses = self.lexicon.pronominal_analyses(spelling)
        atoms = self._atoms.after_pronoun(spelling)
        if not analyses and not atoms:
            return number
        word = self.table.words[number]
        number = self._new_sense(word)
        self._describe(number, spelling, self.lexicon.analyses(word, spelling) | analyses, atoms)
        return number

    def pronoun_positions(self, numbers: Numbers) -> list[int]:
        """None, unless a lexicon or a rule has a pronominal verb."""
        return self._is_pronoun.take(numbers).nonzero()[0].tolist() if self._pronouns else []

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

    def _new_sense(self, text: str) -> int:
        self._senses[text] += 1
        number = self.table.token(text, self._senses[text])
        self._make_room()
        return number

    def _describe(self, number: int, spelling: str, analyses: Analyses, atoms: int = 0) -> None:
        lexicon, reading = self.lexicon, None
        if analyses:
            opens, follows = lexicon.signatures(analyses)
            if opens or follows:
                self.analyses[number] = analyses
                self._opens[number], self._follows[number] = opens, follows
            reading = lexicon.reading(lexicon.advance(lexicon.start, analyses))
        self._store(number, spelling, reading, atoms)

    def _store(self, number: int, spelling: str, reading: Reading | None, atoms: int = 0) -> None:
        if reading:
            self.readings[number] = reading
            self._values[number] = reading.entry.value or 0.0
        atoms |= self._atoms.of(spelling, reading)
        self._atom_bits[number] = atoms.to_bytes(self._width, "little")

    def _make_room(self) -> None:
        """More than doubles the tables, so that they are seldom copied."""
        if (size := len(self.table.words)) > len(self._values):
            for name in _TABLES:
                table = getattr(self, name)
                setattr(self, name, np.append(table, np.zeros(size, table.dtype)))
