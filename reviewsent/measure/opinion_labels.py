"""Measures the rules against texts whose opinions are labelled with a topic and a sign."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import eq
from typing import NamedTuple

from reviewsent.corpus import Review
from reviewsent.engine import Result
from reviewsent.errors import ReviewsentError


class SignedTopic(NamedTuple):
    """A thing in a text, with the sign of the sum of the opinions about it."""

    start: int
    end: int
    sign: int


@dataclass(frozen=True)
class Agreement:
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Miss:
    """`expected` is None for a topic that the labels lack, and `found` if the rules lack it."""

    review: int
    text: str
    about: str
    expected: int | None
    found: int | None


@dataclass(frozen=True)
class TopicEvaluation:
    labelled: int
    found: int
    exact: Agreement
    """A topic is right if its span and its sign are."""
    overlapping: Agreement
    """It is enough that the spans overlap."""
    misses: list[Miss]
    """Where not even an overlapping span has the right sign."""


def topics_of(opinions: Iterable[tuple[int | None, int | None, float]]) -> list[SignedTopic]:
    """From the start and end of each opinion's topic, and its value."""
    sums: dict[tuple[int, int], float] = defaultdict(float)
    for start, end, value in opinions:
        if start is not None and end is not None:
            sums[start, end] += value
    return [
        SignedTopic(*span, (total > 1e-9) - (total < -1e-9)) for span, total in sorted(sums.items())
    ]


def labelled_topics(review: Review) -> list[SignedTopic]:
    """From a review's list of `opinions`, each with a `polarity` and perhaps a topic's offsets."""
    try:
        topics = topics_of(
            (one.get("about_start"), one.get("about_end"), one["polarity"])
            for one in review.cell("opinions") or ()
        )
        if all(
            review.text[start:end] and 0 <= start < end <= len(review.text)
            for start, end, _ in topics
        ):
            return topics
    except (AttributeError, KeyError, TypeError):
        pass
    raise ReviewsentError(
        f"{review.where}: each of the 'opinions' needs a number as its 'polarity', and its "
        "'about_start' and 'about_end' must be whole numbers that lie within the text."
    )


def evaluate_topics(
    texts: Sequence[str], labelled: Sequence[list[SignedTopic]], results: Iterable[Result]
) -> TopicEvaluation:
    found = [topics_of((o.about_start, o.about_end, o.value) for o in r.opinions) for r in results]
    counts = sum(map(len, labelled)), sum(map(len, found))
    exact, misses = 0, []
    for review, (text, expected, given) in enumerate(zip(texts, labelled, found, strict=True)):
        exact += len(expected) - len(_unpaired(expected, given, eq)[0])
        missed, extra = _unpaired(expected, given, lambda a, b: _overlap(a, b) and a.sign == b.sign)
        for topic in missed:
            other = next((other for other in extra if _overlap(topic, other)), None)
            extra = [one for one in extra if one is not other]
            about = text[topic.start : topic.end]
            misses.append(Miss(review, text, about, topic.sign, other.sign if other else None))
        misses += [Miss(review, text, text[x.start : x.end], None, x.sign) for x in extra]
    overlapping = counts[0] - sum(miss.expected is not None for miss in misses)
    return TopicEvaluation(
        *counts, _agreement(exact, *counts), _agreement(overlapping, *counts), misses
    )


def _overlap(one: SignedTopic, other: SignedTopic) -> bool:
    return one.start < other.end and other.start < one.end


def _unpaired(
    expected: list[SignedTopic],
    given: list[SignedTopic],
    agree: Callable[[SignedTopic, SignedTopic], bool],
) -> tuple[list[SignedTopic], list[SignedTopic]]:
    """What is left of each list. A topic pairs with at most one of the other."""
    missed, extra = [], given.copy()
    for topic in expected:
        if partner := next((other for other in extra if agree(topic, other)), None):
            extra.remove(partner)
        else:
            missed.append(topic)
    return missed, extra


def _agreement(right: int, labelled: int, found: int) -> Agreement:
    return Agreement(
        right / (found or 1), right / (labelled or 1), 2 * right / (labelled + found or 1)
    )
