"""The fields of a review form: who reads each, and how they are joined into one text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from reviewsent.corpus import vocabulary
from reviewsent.corpus.review import Audience, Part, Review
from reviewsent.corpus.scale import parse_rating

_SHORTEST_PROSE_WORDS = 4


def question(name: str) -> str:
    """A field's name without what an export adds: `Q3 (Strengths)`, `Strengths (text)`."""
    name = name.removesuffix(" (text)")
    number, bracket, rest = name.partition(" (")
    return rest.removesuffix(")") if bracket and number.lstrip("Qq").isdigit() else name


@lru_cache(maxsize=1024)
def audience_of(name: str) -> Audience:
    """Any hint of the committee counts; only a whole, known name counts for the authors."""
    if vocabulary.mentions(name, vocabulary.names("for_committee")):
        return Audience.COMMITTEE
    key = vocabulary.key(question(name))
    known = vocabulary.keys("for_authors").union(
        *map(vocabulary.group_of, ("headings", "summaries"))
    )
    subjects = {key.removesuffix(ending) for ending in vocabulary.keys("to_authors")} - {key}
    is_known = key in known or subjects & (known | vocabulary.text_keys())
    return Audience.AUTHORS if is_known else Audience.UNKNOWN


@lru_cache(maxsize=1024)
def known_heading(name: str) -> str | None:
    headings = vocabulary.groups("headings") | vocabulary.groups("summaries")
    exact = vocabulary.group_of("headings").get(vocabulary.key(question(name)))
    mentioned = (heading for heading, names in headings.items() if vocabulary.mentions(name, names))
    return exact or next(mentioned, None)


def heading_of(name: str) -> str:
    """One that rule files know: any other would be scored, and not end the section above it."""
    return known_heading(name) or vocabulary.names("other_heading")[0]


def _opening_pattern(phrase: str) -> str:
    if phrase.endswith(":"):
        # A heading may be in Markdown, or alone on its line with no colon.
        word = r"\s+".join(map(re.escape, phrase[:-1].split()))
        return rf"{word}[*_ ]{{0,4}}:|\n[^\w\n]{{0,9}}{word}[^\w\n]{{0,9}}\n"
    words = phrase.split()
    # The short names of committees must be whole words; the others may go on, as plurals do.
    return r"\s+".join(map(re.escape, words)) + r"s?\b" * (len(words[-1]) < 3)


@cache
def _committee_openings() -> re.Pattern[str]:
    phrases = set(vocabulary.names("committee_openings"))
    phrases |= set(map(vocabulary.unaccented, phrases))
    return re.compile("|".join(map(_opening_pattern, sorted(phrases))))


def committee_opening(text: str) -> int | None:
    """Where a reviewer turns to the committee within a text, as in "Confidential comments:"."""
    # The only letter whose lower case is longer would shift the offsets.
    found = _committee_openings().search("\n" + text.replace("İ", "I").lower())
    return found.start() - (not found[0].startswith("\n")) if found else None


def is_prose(name: str, answer: str) -> bool:
    """Whether an answer on an export's form is the reviewer's own words, not a choice."""
    # "2: ..." may go on to explain a score at length, but a long "2. ..." is an item of a list.
    longest = 400 if ":" in answer[:3] else 40
    worded_score = "\n" not in answer and len(answer) < longest and parse_rating(answer) is not None
    if audience_of(name) is not Audience.UNKNOWN:
        return not (worded_score and " " not in answer)
    return not worded_score and len(answer.split(maxsplit=9)) >= _SHORTEST_PROSE_WORDS


def join(
    answers: Sequence[tuple[str, str, Audience]], *, headed: bool
) -> tuple[str, tuple[Part, ...]]:
    """The text of (field, answer, audience) triples, and where each answer lies in it."""
    text, parts = "", []
    for name, answer, audience in answers:
        if text:
            text += "\n\n"
        if headed and len(answers) > 1:
            text += f"{heading_of(name)}:\n"
        parts.append(Part(name, len(text), len(text) + len(answer), audience))
        text += answer
    return text, tuple(parts)


def headings(review: Review) -> Iterator[tuple[tuple[int, int], str]]:
    """Where each heading that `join` wrote lies, and the field's own name."""
    for part in review.parts:
        heading, end = heading_of(part.name), part.start - len(":\n")
        if end > 0 and review.text.endswith(f"{heading}:\n", 0, part.start):
            name = " ".join(question(part.name).replace("_", " ").split())
            yield (end - len(heading), end), name[:1].upper() + name[1:].rstrip(":")
