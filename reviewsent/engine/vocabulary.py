"""What a program knows about each distinct word, as tables indexed by the word's number."""

from collections.abc import Sequence
from itertools import compress, repeat
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine.atoms import Atoms
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.program.lexicon import Analyses, Lexicon, Reading
from reviewsent.program.phrase_signatures import SIGNATURE_BYTES, possible_starts
from reviewsent.text.word_table import WordTable

Numbers = NDArray[np.int32]

_BIT = (1 << np.arange(8)).astype(np.uint8)[:, None]
# Both bound the memory that one very long review takes.
_WORDS_AT_ONCE, _BLOCK_BYTES = 100_000, 1 << 20
_TABLES = ("_atom_bits", "_values", "_is_known", "_is_pronoun", "_signatures")
_ORDER: Literal["little"] = "little"


class Vocabulary:
    def __init__(self, table: WordTable, lexicon: Lexicon, atoms: Atoms) -> None:
        self.table = table
        self.lexicon = lexicon
        self._atoms = atoms
        self.analyses: dict[int, Analyses] = {}
        self.readings: dict[int, Reading] = {}
        self._senses: dict[str, list[Reading | None]] = {}
        """The readings that a text has had as a token other than a plain word."""
        self._unstored: list[int] = []
        self._pronominal: set[int] = set()
        self.spellings: dict[int, str] = {}
        is_needed = lexicon.has_pronominal_verbs or atoms.has_pronominal_verbs
        self._pronouns = lexicon.language.inflection.pronouns if is_needed else set()
        self._width = (len(atoms) + 7) >> 3
        self._atom_bits = np.zeros((self._width, 0), np.uint8)
        """A row for each eight atoms, and a column for each word."""
        self._values = np.zeros(0)
        self._is_known, self._is_pronoun = np.zeros((2, 0), np.bool_)
        self._signatures = np.zeros(0, f"S{SIGNATURE_BYTES}")

    def learn(self, numbers: Numbers) -> None:
        """Looks up the words that are new."""
        self._make_room()
        for first in range(0, len(numbers), _WORDS_AT_ONCE):
            some = numbers[first : first + _WORDS_AT_ONCE]
            if len(unknown := some[~self._is_known.take(some)]):
                unknown.sort()
                new = unknown[np.append(True, unknown[1:] != unknown[:-1])].tolist()
                words = list(map(self.table.words.__getitem__, new))
                spellings = self.lexicon.language.spellings(words)
                self._read(new, list(map(self.lexicon.analyses, words, spellings)))
                self._store(new, spellings)

    def token(self, words: Sequence[int], reading: Reading | None) -> int:
        """The number of these words as one token with this reading."""
        if len(words) == 1 and self.readings.get(words[0]) == reading:
            return words[0]
        text = " ".join([self.table.words[word] for word in words])
        senses = self._senses.setdefault(text, [])
        if reading not in senses:
            senses.append(reading)
        number = self.table.token(text, senses.index(reading))
        if reading:
            self.readings[number] = reading
        self._unstored.append(number)
        return number

    def store_tokens(self) -> None:
        """Fills the tables for the numbers that `token` and `after_pronoun` gave out."""
        if numbers := self._unstored:
            self._make_room()
            texts = [self.table.words[number] for number in numbers]
            self._store(numbers, self.lexicon.language.spellings(texts))
            self._unstored = []

    def after_pronoun(self, number: int) -> int:
        """The number of a word that follows a pronoun: a new one, if that makes it another verb."""
        spelling = self.spellings[number]
        analyses = self.lexicon.pronominal_analyses(spelling)
        if not analyses and not self._atoms.after_pronoun(spelling):
            return number
        verb = self.table.token(self.table.words[number], "after a pronoun")
        self._make_room()
        self._read([verb], [self.analyses.get(number, {}) | analyses])
        self._unstored.append(verb)
        self._pronominal.add(verb)
        return verb

    def pronoun_positions(self, numbers: Numbers) -> list[int]:
        """None, unless a lexicon or a rule has a pronominal verb."""
        return self._is_pronoun.take(numbers).nonzero()[0].tolist() if self._pronouns else []

    def values(self, numbers: Numbers) -> Floats:
        return self._values.take(numbers)

    def phrase_candidates(self, numbers: Numbers) -> Indices:
        """The places where a phrase may begin."""
        return possible_starts(self._signatures.take(numbers))

    def columns(self, numbers: Numbers) -> list[Bits]:
        """For each atom, the tokens of which it holds: the tokens' atom bits, transposed."""
        if not len(numbers):
            return [0] * len(self._atoms)
        columns: list[Bits] = []
        indices, step = numbers.astype(np.intp), _BLOCK_BYTES // (8 * len(numbers)) + 1
        for first in range(0, self._width, step):
            planes = self._atom_bits[first : first + step].take(indices, axis=1)
            packed = np.packbits(planes[:, None] & _BIT, axis=2, bitorder="little")
            rows = packed.view(f"S{packed.shape[2]}").ravel().tolist()
            columns += map(int.from_bytes, rows, repeat(_ORDER))
        return columns

    def _read(self, numbers: list[int], analysed: list[Analyses]) -> None:
        index, read = self.lexicon.index, self.lexicon.reading
        signatures, listed = index.signatures, index.entries
        for number, analyses in compress(zip(numbers, analysed, strict=True), analysed):
            self.analyses[number] = analyses
            signature, paths = 0, []
            for lemma in analyses:
                if lemma in signatures:
                    signature |= signatures[lemma]
                if lemma in listed:
                    paths.append((lemma, (analyses[lemma],)))
            if signature:
                self._signatures[number] = signature.to_bytes(SIGNATURE_BYTES, _ORDER)
            if paths and (reading := read(paths)):
                self.readings[number] = reading

    def _store(self, numbers: list[int], spellings: list[str]) -> None:
        readings, at = list(map(self.readings.get, numbers)), np.array(numbers)
        atoms = map(
            self._atoms.of, spellings, readings, map(self._pronominal.__contains__, numbers)
        )
        packed = b"".join(map(int.to_bytes, atoms, repeat(self._width), repeat(_ORDER)))
        self._atom_bits[:, at] = np.frombuffer(packed, np.uint8).reshape(-1, self._width).T
        self.spellings.update(zip(numbers, spellings, strict=True))
        self._values[at] = [(reading and reading.entry.value) or 0.0 for reading in readings]
        self._is_pronoun[at] = list(map(self._pronouns.__contains__, spellings))
        self._is_known[at] = True

    def _make_room(self) -> None:
        """More than doubles the tables, so that they are seldom copied."""
        if (size := len(self.table.words)) > len(self._values):
            for name in _TABLES:
                table = getattr(self, name)
                more = np.zeros((*table.shape[:-1], size), table.dtype)
                setattr(self, name, np.append(table, more, axis=-1))
