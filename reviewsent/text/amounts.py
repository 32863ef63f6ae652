"""The amount that a number stands for, written in figures or as a word."""

import math
import re

from reviewsent import shipped
from reviewsent.text.language import Language

# Both marks are typed for both jobs, so three digits after one tell thousands from decimals.
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:([.,])[0-9]{3})(?:\2[0-9]{3})*)(?:[.,]([0-9]+))?")
_PLAIN = re.compile(r"([0-9]+)()(?:[.,]([0-9]+))?")


def amount_of(word: str, language: Language) -> float:
    """NaN, of which no comparison is true, if the word is no number."""
    if parts := _GROUPED.fullmatch(word) or _PLAIN.fullmatch(word):
        return float(f"{parts[1].replace(parts[2], '')}.{parts[3] or 0}")
    return float(number_words(language).get(language.spelling(word), math.nan))


def number_words(language: Language) -> dict[str, str]:
    words: dict[str, str] = shipped.language_data(f"{language.code}/amounts")
    return words
