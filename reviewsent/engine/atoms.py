"""The tests that depend on a word alone, and so are evaluated once for each distinct word."""

import fnmatch
import operator
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import compress, count, repeat
from string import ascii_lowercase

from reviewsent.program.lexicon import Reading
from reviewsent.text.chunks import CLOSING_QUOTE, OPENING_QUOTE
from reviewsent.text.inflection import AFTER_PRONOUN
from reviewsent.text.language import Language

Spelling = frozenset[str] | str
"""The spellings that one word may have, or a glob."""
_Test = Callable[[str], object]
_Shaped = tuple[int, tuple[_Test, ...]]
"""An atom, and a test for each word of its token."""
_Glob = tuple[int, str, _Test | None]
"""An atom, the letters that its glob ends in, and a test unless those settle it."""
_WILDCARDS = re.compile(r"[*?\]]")

WORD, NUMBER, PUNCTUATION, OPENING, CLOSING, ENDER, CLOSER, CONTINUER = range(8)
# A single letter with its full stop; a word such as "appendix"; a word that is hardly a surname.
INITIAL, LABEL, FAMILIAR = range(8, 11)
ANYTHING = 11
_PLAIN_WORD = 1 << ANYTHING | 1 << WORD
KIND_ATOMS = {
    "anything": ANYTHING,
    "word": WORD,
    "number": NUMBER,
    "punctuation": PUNCTUATION,
    "opening_quote": OPENING,
    "closing_quote": CLOSING,
}


class Atoms:
    """Numbers each test that the rules use. A set of atoms is the bits of an integer."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._numbers: dict[Hashable, int] = {atom: atom for atom in range(ANYTHING + 1)}
        self._by_spelling: dict[str, int] = defaultdict(int)
        self._by_class: dict[str, int] = defaultdict(int)
        self._by_form: dict[str, int] = defaultdict(int)
        self._by_reading: dict[tuple[frozenset[str], frozenset[str]], int] = {}
        self._phrases: dict[str, list[_Shaped]] = defaultdict(list)
        """By their first word, or by "*" if that is a glob."""
        self._globs: dict[str, list[_Glob]] = {"*": []}
        """Those of one word that may fit each last character, and under "*" any other."""
        self._glob_endings: tuple[str, ...] = ()
        for atom, spellings in (
            (OPENING, [OPENING_QUOTE]),
            (CLOSING, [CLOSING_QUOTE]),
            (ENDER, language.sentence_ends),
            (CLOSER, language.closers),
            (CONTINUER, language.continuers),
            (INITIAL, [f"{letter}." for letter in ascii_lowercase if language.labels]),
            (LABEL, language.labels),
            (FAMILIAR, language.stop_words),
        ):
            for spelling in spellings:
                self._by_spelling[spelling] |= 1 << atom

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
                    index[name] |= 1 << atom
        return self._numbers[key]

    def shaped(self, spellings: tuple[Spelling, ...]) -> int:
        """A glob, or the words of a phrase that the lexicon joins into one token."""
        key = ("shaped", spellings)
        if key not in self._numbers:
            atom = self._numbers[key] = len(self._numbers)
            # Inside a token, a pronominal verb is not checked for its pronoun.
            spellings = tuple(
                one if isinstance(one, str) else frozenset(s.lstrip(AFTER_PRONOUN) for s in one)
                for one in spellings
            )
            first = spellings[0]
            if isinstance(first, str) and len(spellings) == 1:
                self._add_glob(atom, first)
            else:
                for spelling in "*" if isinstance(first, str) else first:
                    self._phrases[spelling].append((atom, tuple(map(_test_of, spellings))))
        return self._numbers[key]

    def _add_glob(self, atom: int, glob: str) -> None:
        ending = _WILDCARDS.split(glob)[-1]
        self._glob_endings += (ending,)
        entry = atom, ending, None if glob == f"*{ending}" else _test_of(glob)
        if ending:
            self._globs.setdefault(ending[-1], self._globs["*"].copy()).append(entry)
        else:
            for globs in self._globs.values():
                globs.append(entry)

    def of(self, spellings: Sequence[str], readings: Mapping[int, Reading]) -> list[int]:
        """The atoms that hold of each token. `readings` are by the tokens' places."""
        found = [self._by_spelling.get(spelling, 0) | _PLAIN_WORD for spelling in spellings]
        for place in _places(map(operator.not_, map(str.isalpha, spellings))):
            spelling = spellings[place]
            found[place] ^= 1 << WORD ^ 1 << self._kind(spelling)
            if " " in spelling:
                found[place] |= self._fitting(spelling.split(" "))
        for place in _places(map(str.endswith, spellings, repeat(self._glob_endings))):
            if " " not in (spelling := spellings[place]):
                for atom, ending, test in self._globs.get(spelling[-1], self._globs["*"]):
                    if spelling.endswith(ending) and (test is None or test(spelling)):
                        found[place] |= 1 << atom
        for place, reading in readings.items():
            key = reading.classes, reading.forms
            found[place] |= self._by_reading.get(key) or self._of_reading(*key)
        return found

    def _of_reading(self, classes: frozenset[str], forms: frozenset[str]) -> int:
        found = 1 << FAMILIAR
        for name in classes:
            found |= self._by_class.get(name, 0)
        for name in forms:
            found |= self._by_form.get(name, 0)
        self._by_reading[classes, forms] = found
        return found

    @property
    def has_pronominal_verbs(self) -> bool:
        return any(spelling.startswith(AFTER_PRONOUN) for spelling in self._by_spelling)

    def after_pronoun(self, spelling: str) -> int:
        """The atoms that hold of a word only when it follows a verb's own pronoun."""
        return self._by_spelling.get(AFTER_PRONOUN + spelling, 0)

    def _fitting(self, words: list[str]) -> int:
        found = 0
        for atom, tests in (*self._phrases.get(words[0], ()), *self._phrases.get("*", ())):
            if len(tests) == len(words) and all(map(operator.call, tests, words)):
                found |= 1 << atom
        return found

    def _kind(self, spelling: str) -> int:
        is_picture = unicodedata.category(spelling[0]) == "So" and ord(spelling[0]) > 0x2190
        if is_picture or any(map(str.isalpha, spelling)) or self._language.emoticon.match(spelling):
            return WORD
        return NUMBER if spelling[0].isdigit() else PUNCTUATION


def _places(flags: Iterable[object]) -> Iterator[int]:
    return compress(count(), flags)


def _test_of(spelling: Spelling) -> _Test:
    if isinstance(spelling, str):
        return re.compile(fnmatch.translate(spelling)).match
    return spelling.__contains__
