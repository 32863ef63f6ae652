"""What one language's data files say about its spelling and typing."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from reviewsent import shipped
from reviewsent.text.inflection import Inflection, IrregularForm
from reviewsent.text.markup import Markup

# Ruling out digits only after a repeat makes the search three times as fast.
_STRETCHED = re.compile(r"(.)\1(?<![\d.])\1+")
_first_letter = itemgetter(1)


class Additions(NamedTuple):
    """What a program's lexicons add to its language, as they spell it."""

    abbreviations: tuple[str, ...] = ()
    emoticons: tuple[str, ...] = ()
    irregular_forms: tuple[IrregularForm, ...] = ()


_NONE = Additions()


class Language:
    """`data` holds the language's own files, without the additions."""

    def __init__(self, code: str, data: Mapping[str, Any], additions: Additions = _NONE) -> None:
        self.code = code
        self.data = data
        typing, text = data["typing"], data["text"]
        self._same_as = str.maketrans(dict(_pairs(typing["same_as"])))
        self._has_variant = re.compile(f"[{re.escape(''.join(map(chr, self._same_as)))}]").search
        self._unaccented = _pairs(typing["unaccented"])
        self.address: str = typing["address"]
        emoticons = [self.normalise(emoticon).strip() for emoticon in additions.emoticons]
        self.added_emoticons = sorted(filter(None, emoticons), key=len, reverse=True)
        emoticons = [*map(_standing_alone, self.added_emoticons), typing["emoticon"]]
        self.emoticon = re.compile("|".join(emoticons), re.VERBOSE)
        self.bullet = re.compile(typing["bullet"], re.VERBOSE | re.IGNORECASE)
        self.markup = Markup(typing["markup"])
        self.units = frozenset(typing["units"].split())
        self.sentence_ends: tuple[str, ...] = tuple(typing["sentence_ends"])
        self.closers: tuple[str, ...] = tuple(typing["closers"])
        self.continuers: tuple[str, ...] = tuple(typing["continuers"])
        self.wrapped_from = int(typing["wrapped_from"])
        self.new_value_drops_classes = "new_value_drops_classes" in data
        self.tagger: str = text["tagger"]
        self.abbreviations = frozenset(text["abbreviations"].split())
        added = [self.normalise(word).rstrip(".") for word in additions.abbreviations]
        self.abbreviations |= {*added, *self.spellings(added)}
        self.labels = self._word_set(text["labels"])
        self.not_initials = self._word_set(text["not_initials"])
        self.contractions = self._word_set(text["contractions"])
        self.split_off = {ending: hosts.split() for ending, hosts in text["split_off"].items()}
        self.unfinished = self._word_set(text["unfinished"])
        self.stop_words = self._word_set(text["stop_words"])
        self._respellings: Mapping[str, str] = text["spellings"]
        self._respellings_after: Mapping[str, Mapping[str, str]] = text["spellings_after"]
        irregular = [
            IrregularForm(
                self.spelling(self.normalise(lemma)), form, self.spelling(self.normalise(word))
            )
            for lemma, form, word in additions.irregular_forms
        ]
        self.inflection = Inflection(data["inflection"], irregular)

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


def _standing_alone(emoticon: str) -> str:
    """A pattern for an emoticon that is not the start or the end of a longer word."""
    before = r"(?<!\w)" if emoticon[:1].isalnum() else ""
    return rf"{before}{re.escape(emoticon)}(?!\w)"


@lru_cache(maxsize=8)
def extended(language: Language, additions: Additions) -> Language:
    return Language(language.code, language.data, additions) if any(additions) else language


@cache
def shipped_language(code: str) -> Language:
    data = {
        "typing": shipped.language_data("typing"),
        "text": shipped.language_data(f"{code}/text"),
        "inflection": shipped.language_data(f"{code}/inflection"),
    }
    return Language(code, data)
