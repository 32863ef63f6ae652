"""What a program knows about each distinct word, as tables indexed by the word's number."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import or_

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine.atoms import Atoms
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.engine.profiles import Profiles
from reviewsent.program.lexicon import Analyses, Lexicon, Reading
from reviewsent.program.phrase_signatures import SIGNATURE_BYTES, possible_starts
from reviewsent.text.amounts import amount_of
from reviewsent.text.word_table import WordTable

Numbers = NDArray[np.int32]

_WORDS_AT_ONCE = 100_000  # bounds the memory that one very long review takes
_TABLES = ("_profile_numbers", "_values", "_is_known", "_is_pronoun", "_signatures")


class Vocabulary:
    def __init__(self, table: WordTable, lexicon: Lexicon, atoms: Atoms) -> None:
        self.table = table
        self.lexicon = lexicon
        self._atoms = atoms
        self.analyses: dict[int, Analyses] = {}
        self.readings: dict[int, Reading] = {}
        self._senses: dict[str, list[Reading | None]] = {}
        """The readings that a text has had as a token other than a plain word."""
        self._amounts: dict[int, float] = {}
        self._unstored: list[int] = []
        self.spellings: dict[int, str] = {}
        is_needed = lexicon.has_pronominal_verbs or atoms.has_pronominal_verbs
        self._pronouns = lexicon.language.inflection.pronouns if is_needed else set()
        self._profiles = Profiles(len(atoms))
        self._profile_numbers = np.zeros(0, np.intp)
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
                readings = self._read(new, self.lexicon.analyses(words, spellings))
                self._store(new, spellings, readings, self._atoms.of(spellings, readings))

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
        """Fills the tables for the numbers that `token` gave out."""
        if numbers := self._unstored:
            self._make_room()
            spellings = self.lexicon.language.spellings([self.table.words[n] for n in numbers])
            readings = {at: self.readings[n] for at, n in enumerate(numbers) if n in self.readings}
            self._store(numbers, spellings, readings, self._atoms.of(spellings, readings))
            self._unstored = []

    def after_pronoun(self, numbers: Sequence[int]) -> dict[int, int]:
        """A new number for each of these words that is another verb when it follows a pronoun."""
        spellings = [self.spellings[number] for number in numbers]
        analysed, atoms = self.lexicon.pronominal_analyses(spellings), self._atoms
        places = [
            at for at, one in enumerate(spellings) if at in analysed or atoms.after_pronoun(one)
        ]
        if not places:
            return {}
        words, spellings = [numbers[at] for at in places], [spellings[at] for at in places]
        verbs = [self.table.token(self.table.words[word], "after a pronoun") for word in words]
        self._make_room()
        both = [self.analyses.get(numbers[at], {}) | analysed.get(at, {}) for at in places]
        readings = self._read(verbs, dict(enumerate(both)))
        found = map(or_, atoms.of(spellings, readings), map(atoms.after_pronoun, spellings))
        self._store(verbs, spellings, readings, found)
        return dict(zip(words, verbs, strict=True))

    def pronoun_positions(self, numbers: Numbers) -> list[int]:
        """None, unless a lexicon or a rule has a pronominal verb."""
        return self._is_pronoun.take(numbers).nonzero()[0].tolist() if self._pronouns else []

    def values(self, numbers: Numbers) -> Floats:
        return self._values.take(numbers)

    def amounts(self, numbers: Numbers) -> Floats:
        listed = numbers.tolist()
        for number in set(listed).difference(self._amounts):
            self._amounts[number] = amount_of(self.table.words[number], self.lexicon.language)
        return np.array([self._amounts[number] for number in listed])

    def phrase_candidates(self, numbers: Numbers) -> Indices:
        """The places where a phrase may begin."""
        return possible_starts(self._signatures.take(numbers))

    def columns(self, numbers: Numbers) -> list[Bits]:
        """For each atom, the tokens of which it holds."""
        return self._profiles.columns(self._profile_numbers.take(numbers))

    def _read(self, numbers: list[int], analysed: dict[int, Analyses]) -> dict[int, Reading]:
        """Both the analyses and the readings are by the words' places."""
        signatures = self.lexicon.index.signatures
        readings, signed = {}, {}
        for place, analyses in analysed.items():
            number, signature = numbers[place], 0
            self.analyses[number] = analyses
            for lemma in analyses:
                if lemma in signatures:
                    signature |= signatures[lemma]
            if signature:
                signed[number] = signature.to_bytes(SIGNATURE_BYTES, "little")
            if reading := self.lexicon.word_reading(analyses):
                readings[place] = self.readings[number] = reading
        self._signatures.put(list(signed), list(signed.values()))
        return readings

    def _store(
        self,
        numbers: list[int],
        spellings: list[str],
        readings: dict[int, Reading],
        atoms: Iterable[int],
    ) -> None:
        at = np.array(numbers)
        self._profile_numbers[at] = self._profiles.numbered(atoms)
        self.spellings.update(zip(numbers, spellings, strict=True))
        values = [reading.entry.value or 0.0 for reading in readings.values()]
        self._values[at.take(list(readings))] = values
        pronouns = compress(numbers, map(self._pronouns.__contains__, spellings))
        self._is_pronoun.put(list(pronouns), True)
        self._is_known[at] = True

    def _make_room(self) -> None:
        """More than doubles the tables, so that they are seldom copied."""
        if (size := len(self.table.words)) > len(self._values):
            for name in _TABLES:
                table = getattr(self, name)
                setattr(self, name, np.append(table, np.zeros(size, table.dtype)))
