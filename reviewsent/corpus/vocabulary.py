"""The usual names of columns and values, from every language's `columns.yaml`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from reviewsent import shipped

_WORD = re.compile(r"[^\W_]+|#")


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def words(name: str) -> str:
    """A name in lower case, without accents or punctuation."""
    return " ".join(_WORD.findall(unaccented(name.casefold())))


@lru_cache(maxsize=65_536)
def key(name: str) -> str:
    """What `Review text`, `review_text` and `reviewText` have in common."""
    return words(name).replace(" ", "") or name.strip()


def mentions(name: str, phrases: Iterable[str]) -> bool:
    padded = f" {words(name)} "
    return any(f" {_phrase(phrase)} " in padded for phrase in phrases)


_phrase = cache(words)


def _in_every_language(topic: str) -> list[Any]:
    codes = [
        c for c in shipped.language_codes() if (shipped.LANGUAGES / c / "columns.yaml").exists()
    ]
    return [shipped.language_data(f"{code}/columns")[topic] for code in codes]


@cache
def names(topic: str) -> list[str]:
    return [name for listed in _in_every_language(topic) for name in listed]


@cache
def keys(topic: str) -> frozenset[str]:
    return frozenset(map(key, names(topic)))


@cache
def groups(topic: str) -> dict[str, list[str]]:
    merged: dict[str, list[str]] = {}
    for language in _in_every_language(topic):
        for group, listed in language.items():
            merged.setdefault(group, []).extend(listed)
    return merged


@cache
def group_of(topic: str) -> dict[str, str]:
    """The group of each name's key."""
    return {key(name): group for group, listed in groups(topic).items() for name in listed}


@cache
def text_tiers() -> list[frozenset[str]]:
    """Keys of the text column's names, the surest first."""
    return [
        frozenset(key(name) for listed in tier for name in listed)
        for tier in zip(*_in_every_language("text"), strict=True)
    ]


@cache
def text_keys() -> frozenset[str]:
    return frozenset().union(*text_tiers())


@cache
def column_keys() -> frozenset[str]:
    return text_keys().union(group_of("roles"), group_of("headings"))


def is_missing(written: str) -> bool:
    return not written or written.casefold() in names("missing")


def is_empty_answer(text: str) -> bool:
    """Whether this is what people type in a box when they have nothing to put in it."""
    return len(text) < 40 and (not words(text) or key(text) in keys("empty_answers"))
