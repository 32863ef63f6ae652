"""Who wrote each review: the names that a row gives, and which of them are one person."""

import itertools
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from reviewsent.corpus import form, glossary
from reviewsent.corpus.review import Review
from reviewsent.corpus.table import Table, cell_text

# OpenReview signs with a profile, ~Ada_Byron1, or with a label that holds for one paper only.
_PROFILE = re.compile(r"~(.+?)\d*")
_ANONYMOUS = re.compile(r"AnonReviewer\d+|Reviewer_[A-Za-z0-9]{4}")
_ADDRESS = re.compile(r"[^\s<(,;]+@[^\s>),;]+")
_BETWEEN_PEOPLE = re.compile(r"[;\n&]")
_BEFORE_AFFILIATION = re.compile(r"[,(<\[]| [-–—/] ")


@lru_cache(maxsize=1024)
def holds_identity(column: str) -> bool:
    key = glossary.key(form.question(column))
    is_reviewer = glossary.group_of("roles").get(key) == "reviewer"
    return is_reviewer or key in glossary.keys("identities") or _asks_who(column)


@lru_cache(maxsize=1024)
def _asks_who(column: str) -> bool:
    """Not so "Comments (do not give your name)"."""
    lead = form.lead(column)
    is_text = form.asks_for_text(lead) or glossary.mentions(lead, glossary.names("whole_review"))
    return not is_text and glossary.mentions(column, glossary.names("other_reviewers"))


def identity_columns(table: Table, reviewer: str | None) -> list[str]:
    known = {reviewer, *table.identities}
    return [column for column in table.columns if column in known or holds_identity(column)]


def identities(cells: Mapping[str, Any], columns: Sequence[str]) -> tuple[str, ...]:
    """Each name, login and address in these columns, without the affiliation after a name."""
    found: list[str] = []
    for column in columns:
        value = cells.get(column)
        for text in map(cell_text, value if isinstance(value, list) else [value]):
            found += _ADDRESS.findall(text)
            for person in _BETWEEN_PEOPLE.split(_ADDRESS.sub("", text)):
                found += _names(person.strip(" <>()"))
    return tuple(dict.fromkeys(found))


def _is_affiliation(text: str) -> bool:
    return glossary.mentions(text, glossary.names("affiliations"))


@lru_cache(maxsize=4096)
def _names(person: str) -> list[str]:
    if profile := _PROFILE.fullmatch(person):
        return [profile[1]]
    if glossary.is_empty_answer(person):
        return []
    first, *others = (piece.strip(" )]>") for piece in _BEFORE_AFFILIATION.split(person))
    first = " ".join(itertools.takewhile(lambda word: not _is_affiliation(word), first.split()))
    names = [name for name in [first, *others] if name and not _is_affiliation(name)]
    # "Byron, Ada" is one name.
    is_inverted = len(names) == 2 and " " not in names[0] and "," in person
    return [" ".join(names[::-1])] if is_inverted else names


@cache
def _label() -> re.Pattern[str]:
    words = "|".join(map(glossary.words, glossary.names("reviewer_labels")))
    return re.compile(rf"(?:(?:{words})[ #]*)?(?:0?([1-9])|\b([a-i]))")


def _place(reviewer: str) -> int | None:
    """2 for "Reviewer 2", "R2", "2" or "B"."""
    if found := _label().fullmatch(glossary.words(reviewer)):
        return int(found[1]) if found[1] else ord(found[2]) - ord("a") + 1
    return None


def _counts_within_papers(reviews: Sequence[Review]) -> bool:
    """Whether the labels start afresh with each paper, as three people's numbers would not."""
    places: dict[tuple[str, str], set[int]] = defaultdict(set)
    for review in reviews:
        if review.paper and (place := _place(review.reviewer)):
            places[review.paper_key].add(place)
    from_one = sum(max(own) == len(own) for own in places.values())
    return 2 * from_one > len(places)


def _person(reviewer: str) -> str:
    if profile := _PROFILE.fullmatch(reviewer):
        return profile[0]  # two profiles of one name are two people
    if _ADDRESS.fullmatch(reviewer):
        return reviewer.casefold()
    words = glossary.words(_ADDRESS.sub("", reviewer)).split()
    names = [word for word in words if word not in glossary.keys("honorifics")]
    return " ".join(sorted(names or words)) or reviewer


def reviewer_keys(reviews: Sequence[Review]) -> list[str]:
    """For each review, a key that all of one person's reviews share; empty if there is no name."""
    within_papers = _counts_within_papers(reviews)

    def key(review: Review) -> str:
        is_label = within_papers and _place(review.reviewer)
        if is_label or _ANONYMOUS.fullmatch(review.reviewer):
            return "/".join([*review.paper_key, review.reviewer])
        return _person(review.reviewer)

    return list(map(key, reviews))
