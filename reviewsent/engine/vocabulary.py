"""What a program knows about each distinct word, as tables indexed by the word's number."""

from array import array

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine.atoms import Atoms
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.program.lexicon import Analyses, Lexicon, Reading
from reviewsent.text.tokenizer import WordTable

Numbers = NDArray[np.int32]

OPENS_PHRASE, CONTINUES_PHRASE = 1, 2
_BIT = (1 << np.arange(8)).astype(np.uint8)


class Vocabulary:
    """Words that no test tells apart share a kind, so the tables of kinds stay small."""

    def __init__(self, table: WordTable, lexicon: Lexicon, atoms: Atoms) -> None:
        self.table = table
        self.lexicon = lexicon
        self._atoms = atoms
        self.analyses: dict[int, Analyses] = {}
        self.readings: dict[int, Reading] = {}
        self._kind_of_word = np.zeros(1024, np.intp)
        self._kinds: dict[tuple[float, int, tuple[int, ...]], int] = {}
        # Kind 0 is that of a word not looked at yet.
        self._values, self._roles = array("d", [0]), array("B", [0])
        self._first_atom, self._atom_count = array("q", [0]), array("q", [0])
        self._atom_list = array("q", [0])
        self._freeze()

    def kinds(self, numbers: Numbers) -> Indices:
        self._make_room()
        kinds = self._kind_of_word.take(numbers)
        if np.count_nonzero(kinds) < len(kinds):
            known = len(self._kinds)
            new = list(set(numbers[kinds == 0].tolist()))
            words = [self.table.words[number] for number in new]
            spellings = self.lexicon.language.spellings(words)
            self._kind_of_word[new] = list(map(self._describe, new, words, spellings))
            if len(self._kinds) > known:
                self._freeze()
            kinds = self._kind_of_word.take(numbers)
        return kinds

    def add_phrase(self, words: str, reading: Reading) -> int:
        number = self.table.number(words)
        self.readings[number] = reading
        return number

    def values(self, kinds: Indices) -> Floats:
        return self._value_table.take(kinds)

    def phrase_roles(self, kinds: Indices) -> NDArray[np.uint8]:
        return self._role_table.take(kinds)

    def columns(self, kinds: Indices) -> list[Bits]:
        """For each atom, the tokens of which it holds."""
        width = (len(kinds) >> 3) + 1
        counts = self._count_table.take(kinds)
        tokens = np.arange(len(kinds)).repeat(counts)
        slots = (self._first_table.take(kinds) - counts.cumsum() + counts).take(tokens)
        slots += np.arange(len(tokens))
        cells = self._atom_table.take(slots) * width + (tokens >> 3)
        packed = np.zeros(len(self._atoms) * width, np.uint8)
        np.add.at(packed, cells, _BIT.take(tokens & 7))
        return [
            int.from_bytes(row, "little") if row else 0 for row in packed.view(f"S{width}").tolist()
        ]

    def _describe(self, number: int, word: str, spelling: str) -> int:
        lexicon = self.lexicon
        role, reading = 0, None
        if " " in word:
            reading = self.readings.get(number)
        elif analyses := lexicon.analyses(word, spelling):
            paths = lexicon.advance(lexicon.start, analyses)
            self.analyses[number] = analyses
            for node, _, _ in paths:
                if node.children:
                    role = OPENS_PHRASE
            if not lexicon.second_words.isdisjoint(analyses):
                role |= CONTINUES_PHRASE
            if reading := lexicon.reading(paths):
                self.readings[number] = reading
        value = (reading.entry.value or 0.0) if reading else 0.0
        key = (value, role, self._atoms.of(spelling, reading))
        return self._kinds.get(key) or self._add_kind(*key)

    def _add_kind(self, value: float, role: int, atoms: tuple[int, ...]) -> int:
        kind = self._kinds[value, role, atoms] = len(self._values)
        self._values.append(value)
        self._roles.append(role)
        self._first_atom.append(len(self._atom_list))
        self._atom_count.append(len(atoms))
        self._atom_list.extend(atoms)
        return kind

    def _freeze(self) -> None:
        self._value_table = np.array(self._values, np.float64)
        self._role_table = np.array(self._roles, np.uint8)
        self._first_table = np.array(self._first_atom, np.intp)
        self._count_table = np.array(self._atom_count, np.intp)
        self._atom_table = np.array(self._atom_list, np.intp)

    def _make_room(self) -> None:
        if (missing := len(self.table.words) - len(self._kind_of_word)) > 0:
            self._kind_of_word = np.pad(self._kind_of_word, (0, missing + len(self._kind_of_word)))
