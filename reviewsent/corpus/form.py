"""The fields of a review form: who reads each, and how they are joined into one text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from reviewsent.corpus import vocabulary
from reviewsent.corpus.review import Audience, Part, Reason, Review
from reviewsent.corpus.scale import parse_rating

_SHORTEST_PROSE_WORDS = 4


def question(name: str) -> str:
    """A field's name without what an export adds: `Q3 (Strengths)`, `Strengths (text)`."""
    name = name.removesuffix(" (text)")
    number, bracket, rest = name.partition(" (")
    return rest.removesuffix(")") if bracket and number.lstrip("Qq").isdigit() else name


@lru_cache(maxsize=1024)
def audience_of(name: str, *, usual_names_count: bool = True) -> Audience:
    """Any hint of the committee counts; only a whole, known name counts for the authors."""
    if vocabulary.mentions(name, vocabulary.names("for_committee")):
        return Audience.COMMITTEE
    key = vocabulary.key(question(name))
    usual = vocabulary.keys("for_authors").union(
        *map(vocabulary.group_of, ("headings", "summaries"))
    )
    subjects = {key.removesuffix(ending) for ending in vocabulary.keys("to_authors")} - {key}
    says_so = subjects & (usual | vocabulary.text_keys())
    is_known = says_so or (usual_names_count and key in usual)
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


class Answer(NamedTuple):
    field: str
    text: str
    audience: Audience
    reason: Reason = Reason.NOT_SAID


def join(
    answers: Sequence[Answer], *, headed: bool, headline: Answer | None = None
) -> tuple[str, tuple[Part, ...]]:
    """The text of a form's answers under the review's own title, and where each lies in it."""
    text, parts = "", []
    for answer in [headline, *answers] if headline else answers:
        if text:
            text += "\n\n"
        if headed and len(answers) > 1 and answer is not headline:
            text += f"{heading_of(answer.field)}:\n"
        start, text = len(text), text + answer.text
        parts.append(Part(answer.field, start, len(text), answer.audience, answer.reason))
    return text, tuple(parts)


def held_back(reviews: Iterable[Review]) -> list[str]:
    """Notices for the chair: which fields authors do not get, why, and what to do about it."""
    fields: dict[tuple[Audience, Reason, str], Counter[str]] = defaultdict(Counter)
    for review in reviews:
        for part in review.parts:
            if part.audience is not Audience.AUTHORS:
                fields[part.audience, part.reason, review.export][part.name] += 1
    notices = []
    for (audience, reason, export), counts in fields.items():
        names = ", ".join(f"{name!r} ({count:,})" for name, count in counts.items())
        if audience is Audience.COMMITTEE:
            notices.append(f"Left out as meant for the committee, since {reason}: {names}.")
            continue
        advice = "Name each field that authors may read with --author-column."
        if export == "HotCRP":
            advice += ' Or download "Reviews (CSV, author view)", and keep its file name.'
        notices.append(
            f"Left out as not known to be meant for authors, since {reason}: {names}. {advice}"
        )
    return notices


def headings(review: Review) -> Iterator[tuple[tuple[int, int], str]]:
    """Where each heading that `join` wrote lies, and the field's own name."""
    for part in review.parts:
        heading, end = heading_of(part.name), part.start - len(":\n")
        if end > 0 and review.text.endswith(f"{heading}:\n", 0, part.start):
            name = " ".join(question(part.name).replace("_", " ").split())
            yield (end - len(heading), end), name[:1].upper() + name[1:].rstrip(":")
