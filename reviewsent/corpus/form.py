"""The fields of a review form: who reads each, and how they are joined into one text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from reviewsent.corpus import glossary
from reviewsent.corpus.review import Audience, FormPart, Reason, Review

_INSTRUCTIONS = re.compile(r"[(\[:\n]|[.?] | - ")


def question(name: str) -> str:
    """A field's name without what an export adds: `Q3 (Strengths)`, `Strengths (text)`."""
    name = name.removesuffix(" (text)")
    number, bracket, rest = name.partition(" (")
    return rest.removesuffix(")") if bracket and number.lstrip("Qq").isdigit() else name


def may_shut_authors_out(name: str) -> bool:
    """As "Remarks (not to be passed to the authors)" does, in whatever words."""
    denials, authors = (
        "|".join(map(glossary.words, glossary.names(topic))) for topic in ("denials", "authors")
    )
    return bool(re.search(rf"\b(?:{denials})(?: \w+){{0,5}} (?:{authors})$", glossary.words(name)))


@lru_cache(maxsize=1024)
def audience_of(name: str, *, usual_names_count: bool = True) -> Audience:
    """Any hint of the committee counts; only a whole, known name counts for the authors."""
    if glossary.mentions(name, glossary.names("for_committee")):
        return Audience.COMMITTEE
    key = glossary.key(question(name))
    usual = glossary.keys("for_authors").union(*map(glossary.group_of, ("headings", "summaries")))
    short = glossary.key(lead(name))
    subjects = {
        whole.removesuffix(ending)
        for whole in (key, short)
        for ending in glossary.keys("to_authors")
        if whole.endswith(ending)
    }
    says_so = subjects & (usual | glossary.text_keys())
    is_known = says_so or (usual_names_count and key in usual)
    return Audience.AUTHORS if is_known else Audience.UNKNOWN


def lead(name: str) -> str:
    """A field's name without the instructions that follow it."""
    return _INSTRUCTIONS.split(question(name), maxsplit=1)[0]


@lru_cache(maxsize=1024)
def known_heading(name: str) -> str | None:
    """A name that mentions several, as "Evaluation (pros, cons, errors)" does, has none."""
    of_key = glossary.group_of("summaries") | glossary.group_of("headings")
    for short in (question(name), lead(name)):
        if exact := of_key.get(glossary.key(short)):
            return exact
    if glossary.mentions(lead(name), glossary.names("whole_review")):
        return None
    for topic in ("headings", "summaries"):
        if mentioned := glossary.mentioned(name, topic):
            return mentioned[0] if len(mentioned) == 1 else None
    return None


@lru_cache(maxsize=1024)
def is_one_sided(name: str) -> bool:
    """Whether the field asks for praise alone or for faults alone."""
    return known_heading(name) in glossary.names("one_sided")


@lru_cache(maxsize=1024)
def asks_for_text(name: str) -> bool:
    return bool(known_heading(name)) or glossary.mentions(name, glossary.names("open_fields"))


def holds_no_opinion(name: str) -> bool:
    starts_so = glossary.key(name).startswith(tuple(glossary.keys("not_text")))
    return (starts_so and not asks_for_text(name)) or glossary.mentions(
        lead(name), glossary.names("not_opinions")
    )


def heading_of(name: str) -> str:
    """One that rule files know: any other would be scored, and not end the section above it."""
    return known_heading(name) or glossary.names("other_heading")[0]


class Answer(NamedTuple):
    field: str
    text: str
    audience: Audience
    reason: Reason = Reason.NOT_SAID


def join(
    answers: Sequence[Answer], *, headed: bool, headline: Answer | None = None
) -> tuple[str, tuple[FormPart, ...]]:
    """The text of a form's answers under the review's own title, and where each lies in it."""
    text, parts = "", []
    for answer in [headline, *answers] if headline else answers:
        if text:
            text += "\n\n"
        if headed and answer is not headline and (len(answers) > 1 or is_one_sided(answer.field)):
            text += f"{heading_of(answer.field)}:\n"
        start, text = len(text), text + answer.text
        parts.append(FormPart(answer.field, start, len(text), answer.audience, answer.reason))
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
