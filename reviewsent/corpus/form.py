"""The fields of a review form: who reads each, and how they are joined into one text."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from reviewsent.corpus import vocabulary
from reviewsent.corpus.review import Audience, Part
from reviewsent.corpus.scale import parse_rating

_LONGEST_HEADING_WORDS = 4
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
    known = vocabulary.keys("for_authors"), *map(vocabulary.group_of, ("headings", "summaries"))
    return Audience.AUTHORS if any(key in names for names in known) else Audience.UNKNOWN


@lru_cache(maxsize=1024)
def heading_of(name: str) -> str:
    """A short heading, so that the wording of a long question is not scored as an opinion."""
    asked = question(name).replace("_", " ").split()
    if len(asked) <= _LONGEST_HEADING_WORDS and not question(name).endswith(("?", ".")):
        return " ".join(asked).capitalize()
    for heading, names in (vocabulary.groups("headings") | vocabulary.groups("summaries")).items():
        if vocabulary.mentions(name, names):
            return heading
    return name.split()[0].replace("_", " ").split(" ")[0].capitalize()


@cache
def _committee_openings() -> re.Pattern[str]:
    phrases = {phrase.lower() for phrase in vocabulary.names("committee_openings")}
    phrases |= {vocabulary.words(phrase) for phrase in phrases if phrase[-1].isalpha()}
    # The short names of committees must be whole words; the others may go on, as plurals do.
    patterns = (
        r"\s+".join(map(re.escape, phrase.split())) + r"s?\b" * (len(phrase.split()[-1]) < 3)
        for phrase in sorted(phrases)
    )
    return re.compile("|".join(patterns))


def committee_opening(text: str) -> int | None:
    """Where a reviewer turns to the committee within a text, as in "Confidential comments:"."""
    # The only letter whose lower case is longer would shift the offsets.
    found = _committee_openings().search(text.replace("İ", "I").lower())
    return found.start() if found else None


def is_prose(name: str, answer: str) -> bool:
    """Whether an answer on an export's form is the reviewer's own words, not a choice."""
    worded_score = "\n" not in answer and len(answer) < 400 and parse_rating(answer) is not None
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
