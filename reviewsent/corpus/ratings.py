"""A rating or a confidence as people write it: a number, a letter, stars or words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from reviewsent.corpus import glossary

MINUS_SIGNS = str.maketrans("−–‐‑", "----")
# A number, alone or before its wording. A date or a range such as "3-4" is not a rating.
_NUMBER = re.compile(
    r"([-+]?\d{1,9}(?:[.,]\d+)?(?:E[-+]\d\d)?)(?![.,:]?\d|\w|[-+](?![^\W\d]| \w)|/\d+/)"
)
_LETTER = re.compile(r"([A-F])(?:$|[.:)]\s)")
_LAST_LETTER = re.compile(r"([V-Z])(?:$|[.:)]\s)")
_STARS = re.compile(r"[★⭐*]+☆*")
_AFTER_LABEL = re.compile(r"[:(\n]| - ")


class Ladder(NamedTuple):
    """Ratings in words, from the worst to the best. Each step has the keys of its wordings."""

    steps: tuple[frozenset[str], ...]

    def step_of(self, written: str) -> int | None:
        key = label_key(written)
        return next((at for at, step in enumerate(self.steps) if key in step), None)


def letter_value(letter: str) -> int:
    return ord("A") - 1 - ord(letter)


def is_letter(written: str) -> bool:
    return bool(_LETTER.match(written))


def _plain(written: str) -> str:
    return unicodedata.normalize("NFKC", written).translate(MINUS_SIGNS).replace("\ufe0f", "")


@lru_cache(maxsize=1024)
def parse_number(written: str) -> float | None:
    """The value of `4`, `3,5`, `4/5`, `6: Marginally above`, `★★★☆☆` or `B`."""
    plain = _plain(written)
    if number := _NUMBER.match(plain):
        return float(number[1].replace(",", "."))
    if letter := _LETTER.match(plain):
        return letter_value(letter[1])
    return len(plain.rstrip("☆")) if _STARS.fullmatch(plain) else None


@lru_cache(maxsize=1024)
def parse_confidence(written: str) -> float | None:
    """As a rating. Of letters that end the alphabet, as HotCRP's X, Y and Z do, Z is 1."""
    if letter := _LAST_LETTER.match(written):
        return ord("Z") + 1 - ord(letter[1])
    level = glossary.group_of("confidences").get(label_key(written))
    number = parse_number(written)
    return float(level) if number is None and level else number


@lru_cache(maxsize=1024)
def label_key(written: str) -> str:
    """What is left of `2: Weak reject (I would not fight)` without its number and its gloss."""
    plain = _plain(written)
    if mark := _NUMBER.match(plain) or _LETTER.match(plain):
        plain = plain[mark.end() :].lstrip(" .:)(-")
    return glossary.key(_AFTER_LABEL.split(plain, maxsplit=1)[0])


@cache
def _ladders() -> list[Ladder]:
    return [Ladder(steps) for steps in glossary.ladders()]


def ladders_of(written: Iterable[str]) -> list[Ladder]:
    """Those that have a step for each of these wordings, the likeliest first."""
    keys = set(map(label_key, written))
    return [ladder for ladder in _ladders() if keys <= frozenset().union(*ladder.steps)]


@lru_cache(maxsize=1024)
def lean_of(written: str) -> float | None:
    """How good a rating's words are, from -1 to 1, whatever its number."""
    for ladder in ladders_of([written]):
        return 2 * (ladder.step_of(written) or 0) / (len(ladder.steps) - 1) - 1
    return None


@cache
def _out_of() -> re.Pattern[str]:
    words = "|".join(map(re.escape, glossary.names("out_of")))
    return re.compile(rf"(?i)(?:/|\b(?:{words})\b) ?(\d{{1,4}})(?:[.,]0)?\b")


def stated_top(written: str) -> int | None:
    """10 for `4/10`, `4 de 10` and `4 stars out of 10`; 5 for `★★★☆☆`."""
    plain = _plain(written)
    if _STARS.fullmatch(plain):
        return len(plain) if "☆" in plain else None
    number = _NUMBER.match(plain)
    rest = plain[number.end() :].lstrip() if number else ""
    word, _, after = rest.partition(" ")
    found = _out_of().match(after if glossary.key(word) in glossary.keys("units") else rest)
    return int(found[1]) if found else None


@cache
def _range() -> re.Pattern[str]:
    words = "|".join(map(re.escape, glossary.names("up_to")))
    return re.compile(rf"(?i)(?<![\w.])(-?\d{{1,3}}) ?(?:-|\.\.|{words}) ?\+?(-?\d{{1,3}})\b")


def stated_ends(column: str) -> tuple[int | None, int] | None:
    """Those in a header such as `Rating (1-10)`, or the top alone in `Nota sobre 10`."""
    plain = _plain(column)
    if (ends := _range().search(plain)) and int(ends[1]) < int(ends[2]):
        return int(ends[1]), int(ends[2])
    return (None, int(top[1])) if (top := _out_of().search(plain)) else None


def without_ends(column: str) -> str:
    """A header without the scale that it states."""
    plain = _plain(column)
    found = _range().search(plain) or _out_of().search(plain)
    words = glossary.words(plain[: found.start()].partition("(")[0]).split() if found else []
    while words and words[-1] in glossary.keys("before_ends"):
        words.pop()
    return " ".join(words)
