"""What one language's data files say about its spelling and typing."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

from reviewsent import shipped
from reviewsent.text.inflection import Inflection

_STRETCHED = re.compile(r"([^\d.])\1\1+")


class Language:
    def __init__(self, code: str, data: Mapping[str, Any]) -> None:
        self.code = code
        self.data = data
        typing, text = data["typing"], data["text"]
        self.inflection = Inflection(data["inflection"])
        self._same_as = _translation(typing["same_as"])
        self._unaccented = _translation(typing["unaccented"])
        self.address: str = typing["address"]
        self.emoticon = re.compile(typing["emoticon"], re.VERBOSE)
        self.bullet = re.compile(typing["bullet"], re.VERBOSE | re.IGNORECASE)
        self.sentence_ends: tuple[str, ...] = tuple(typing["sentence_ends"])
        self.closers: tuple[str, ...] = tuple(typing["closers"])
        self.continuers: tuple[str, ...] = tuple(typing["continuers"])
        self.wrapped_from = int(typing["wrapped_from"])
        self.tagger: str = text["tagger"]
        self.abbreviations = self._spellings(text["abbreviations"])
        self.not_initials = self._spellings(text["not_initials"])
        self.contractions = self._spellings(text["contractions"])
        self.unfinished = self._spellings(text["unfinished"])
        self.stop_words = self._spellings(text["stop_words"])
        self._respellings: Mapping[str, str] = text["spellings"]
        self._respellings_after: Mapping[str, Mapping[str, str]] = text["spellings_after"]

    def normalise(self, typed: str) -> str:
        """Lower case, with one way to write each character. Accents stay."""
        if typed.isascii():
            return typed.lower().replace("`", "'")
        return unicodedata.normalize("NFKC", typed.translate(self._same_as)).lower()

    def spelling(self, word: str) -> str:
        """A normalised word without its accents and stretched letters."""
        if not word.isascii():
            word = word.translate(self._unaccented)
        return _STRETCHED.sub(r"\1", word) if _STRETCHED.search(word) else word

    def expand(self, piece: str, previous: str) -> str:
        """The full word that a piece of a contraction stands for."""
        conditional = self._respellings_after.get(piece)
        if conditional and previous in conditional["after"].split():
            return conditional["as"]
        return self._respellings.get(piece, piece)

    def _spellings(self, words: str) -> frozenset[str]:
        return frozenset(map(self.spelling, words.split()))


def _translation(groups: Mapping[str, str]) -> dict[int, str]:
    return {ord(variant): plain for plain, variants in groups.items() for variant in variants}


@cache
def shipped_language(code: str) -> Language:
    data = {
        "typing": shipped.language_data("typing"),
        "text": shipped.language_data(f"{code}/text"),
        "inflection": shipped.language_data(f"{code}/inflection"),
    }
    return Language(code, data)
