"""The tests that depend on a word alone, and so are evaluated once for each distinct word."""

import fnmatch
import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable

from reviewsent.program.lexicon import Reading
from reviewsent.text.chunks import CLOSING_QUOTE, OPENING_QUOTE
from reviewsent.text.language import Language

Spelling = frozenset[str] | str
"""The spellings that one word may have, or a glob."""

WORD, NUMBER, PUNCTUATION, OPENING, CLOSING, ENDER, CLOSER, CONTINUER = range(8)
KIND_ATOMS = {
    "word": WORD,
    "number": NUMBER,
    "punctuation": PUNCTUATION,
    "opening_quote": OPENING,
    "closing_quote": CLOSING,
}


class Atoms:
    """Numbers each test that the rules use, and finds those that hold of a token."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._numbers: dict[Hashable, int] = {atom: atom for atom in range(CONTINUER + 1)}
        self._by_spelling: dict[str, list[int]] = defaultdict(list)
        self._by_class: dict[str, list[int]] = defaultdict(list)
        self._by_form: dict[str, list[int]] = defaultdict(list)
        self._phrases: dict[str, list[tuple[int, tuple[Spelling, ...]]]] = defaultdict(list)
        self._globs: list[tuple[int, tuple[Spelling, ...]]] = []
        self._any_glob: re.Pattern[str] | None = None
        self._glob_ends: tuple[str, ...] = ()
        for atom, spellings in (
            (OPENING, [OPENING_QUOTE]),
            (CLOSING, [CLOSING_QUOTE]),
            (ENDER, language.sentence_ends),
            (CLOSER, language.closers),
            (CONTINUER, language.continuers),
        ):
            for spelling in spellings:
                self._by_spelling[spelling].append(atom)

    def __len__(self) -> int:
        return len(self._numbers)

    def any_of(
        self, spellings: frozenset[str], classes: frozenset[str], forms: frozenset[str]
    ) -> int:
        key = (spellings, classes, forms)
        if key not in self._numbers:
            atom = self._numbers[key] = len(self._numbers)
            for index, names in zip(
                (self._by_spelling, self._by_class, self._by_form), key, strict=True
            ):
                for name in names:
                    index[name].append(atom)
        return self._numbers[key]

    def shaped(self, shapes: tuple[Spelling, ...]) -> int:
        """A glob, or the words of a phrase that the lexicon joins into one token."""
        key = ("shaped", shapes)
        if key not in self._numbers:
            atom = self._numbers[key] = len(self._numbers)
            if isinstance(shapes[0], str):
                self._globs.append((atom, shapes))
                globs = [str(known[0]) for _, known in self._globs]
                self._glob_ends = tuple(glob.rpartition("*")[2] for glob in globs)
                self._any_glob = None
            else:
                for spelling in shapes[0]:
                    self._phrases[spelling].append((atom, shapes))
        return self._numbers[key]

    def of(self, spelling: str, reading: Reading | None) -> tuple[int, ...]:
        found = [WORD if spelling.isalpha() else self._kind(spelling)]
        found += self._by_spelling.get(spelling, ())
        if " " in spelling:
            words = spelling.split(" ")
            found += _fitting([*self._phrases.get(words[0], ()), *self._globs], words)
        elif spelling.endswith(self._glob_ends) and self._may_fit_a_glob(spelling):
            found += _fitting(self._globs, [spelling])
        if reading is None:
            return tuple(found)
        for name in reading.classes:
            found += self._by_class.get(name, ())
        for name in reading.forms:
            found += self._by_form.get(name, ())
        return tuple(sorted(set(found)))

    def _may_fit_a_glob(self, spelling: str) -> bool:
        if self._any_glob is None:
            globs = (fnmatch.translate(str(shapes[0])) for _, shapes in self._globs)
            self._any_glob = re.compile("|".join(globs))
        return self._any_glob.match(spelling) is not None

    def _kind(self, spelling: str) -> int:
        is_picture = unicodedata.category(spelling[0]) == "So" and ord(spelling[0]) > 0x2190
        if is_picture or any(map(str.isalpha, spelling)) or self._language.emoticon.match(spelling):
            return WORD
        return NUMBER if spelling[0].isdigit() else PUNCTUATION


def _fitting(candidates: Iterable[tuple[int, tuple[Spelling, ...]]], words: list[str]) -> list[int]:
    return [
        atom
        for atom, shapes in candidates
        if len(shapes) == len(words) and all(map(_fits, words, shapes))
    ]


def _fits(word: str, shape: Spelling) -> bool:
    return fnmatch.fnmatchcase(word, shape) if isinstance(shape, str) else word in shape
