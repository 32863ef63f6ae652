"""What one language's data files say about its spelling and typing."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from reviewsent import shipped
from reviewsent.text.inflection import Inflection

_STRETCHED = re.compile(r"([^\d.\n])\1\1+")
_first_letter = itemgetter(1)


class Language:
    def __init__(self, code: str, data: Mapping[str, Any]) -> None:
        self.code = code
        self.data = data
        typing, text = data["typing"], data["text"]
        self.inflection = Inflection(data["inflection"])
        self._same_as = str.maketrans(dict(_pairs(typing["same_as"])))
        self._has_variant = re.compile(f"[{re.escape(''.join(map(chr, self._same_as)))}]").search
        self._unaccented = _pairs(typing["unaccented"])
        self.address: str = typing["address"]
        self.emoticon = re.compile(typing["emoticon"], re.VERBOSE)
        self.bullet = re.compile(typing["bullet"], re.VERBOSE | re.IGNORECASE)
        self.sentence_ends: tuple[str, ...] = tuple(typing["sentence_ends"])
        self.closers: tuple[str, ...] = tuple(typing["closers"])
        self.continuers: tuple[str, ...] = tuple(typing["continuers"])
        self.wrapped_from = int(typing["wrapped_from"])
        self.tagger: str = text["tagger"]
        self.abbreviations = frozenset(text["abbreviations"].split())
        self.not_initials = self._word_set(text["not_initials"])
        self.contractions = self._word_set(text["contractions"])
        self.unfinished = self._word_set(text["unfinished"])
        self.stop_words = self._word_set(text["stop_words"])
        self._respellings: Mapping[str, str] = text["spellings"]
        self._respellings_after: Mapping[str, Mapping[str, str]] = text["spellings_after"]

    def normalise(self, typed: str) -> str:
        """Lower case, with one way to write each character. Accents stay."""
        if not typed.isalpha() and self._has_variant(typed):
            typed = typed.translate(self._same_as)
        return unicodedata.normalize("NFKC", typed).lower()

    def spelling(self, words: str, *, doubled: bool = False) -> str:
        """Normalised text without its accents, and with a stretched letter once or doubled."""
        if not words.isascii():
            for accented, plain in self._unaccented:
                words = words.replace(accented, plain)
        return _STRETCHED.sub(r"\1\1" if doubled else _first_letter, words)

    def spellings(self, words: Sequence[str]) -> list[str]:
        """Far quicker than a word at a time."""
        return self.spelling("\n".join(words)).split("\n") if words else []

    def expand(self, piece: str, previous: str) -> str:
        """The full word that a piece of a contraction stands for."""
        conditional = self._respellings_after.get(piece)
        if conditional and previous in conditional["after"].split():
            return conditional["as"]
        return self._respellings.get(piece, piece)

    def _word_set(self, words: str) -> frozenset[str]:
        return frozenset(self.spellings(words.split()))


def _pairs(groups: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(variant, plain) for plain, variants in groups.items() for variant in variants]


@cache
def shipped_language(code: str) -> Language:
    data = {
        "typing": shipped.language_data("typing"),
        "text": shipped.language_data(f"{code}/text"),
        "inflection": shipped.language_data(f"{code}/inflection"),
    }
    return Language(code, data)
