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


def mentioned(name: str, topic: str) -> list[str]:
    """The groups that a name mentions. A phrase within a longer one does not count."""
    rest, found = f" {words(name)} ", []
    phrases = [(_phrase(p), group) for group, listed in groups(topic).items() for p in listed]
    for phrase, group in sorted(phrases, key=lambda pair: -len(pair[0])):
        if f" {phrase} " in rest and key(phrase) not in keys("only_whole_names"):
            rest = rest.replace(f" {phrase} ", " | ")
            found.append(group)
    return list(dict.fromkeys(found))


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
def ladder(name: str) -> tuple[frozenset[str], ...]:
    """For each step of a scale in words, the keys of its wordings in every language."""
    steps = zip(*(ladders[name] for ladders in _in_every_language("ladders")), strict=True)
    return tuple(frozenset(key(words) for listed in step for words in listed) for step in steps)


def ladders() -> list[tuple[frozenset[str], ...]]:
    return list(map(ladder, _in_every_language("ladders")[0]))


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
    return len(text) < 40 and (not text.strip(" .-–—?/\n") or key(text) in keys("empty_answers"))
