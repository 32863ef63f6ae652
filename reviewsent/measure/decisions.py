"""A paper's decision as its reviews' texts predict it, by Wang and Wan's three rules."""

import statistics
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from reviewsent.corpus import Review, glossary
from reviewsent.corpus.ratings import parse_confidence
from reviewsent.measure.intervals import share_interval

ACCEPT, REJECT = "accept", "reject"
_ACCEPT_FROM = 0.6
_USUAL_TOP_CONFIDENCE = 5


@lru_cache(maxsize=256)
def known_decision(written: str) -> str | None:
    """By the first telling words, so that "Accept (no revision)" is an acceptance."""
    if written in ("0", "1"):
        return ACCEPT if written == "1" else REJECT
    padded = f" {glossary.words(written)} "
    found = [
        (at, -len(phrase), decision)
        for decision, phrases in glossary.groups("decisions").items()
        for phrase in phrases
        if (at := padded.find(f" {glossary.words(phrase)} ")) >= 0
    ]
    return min(found)[2] if found and min(found)[2] in (ACCEPT, REJECT) else None


def confidence_weights(reviews: Sequence[Review]) -> list[float] | None:
    """1 / (6 - confidence), or the like on a longer scale. A missing confidence is the median."""
    confidences = [parse_confidence(review.confidence) for review in reviews]
    given = [confidence for confidence in confidences if confidence is not None]
    if not given:
        return None
    # Letters are read as negative numbers, and the highest given is then the scale's top.
    beyond = 1 + (max(*given, _USUAL_TOP_CONFIDENCE) if max(given) > 0 else max(given))
    usual = statistics.median(given)
    return [1 / (beyond - (usual if level is None else level)) for level in confidences]


def predict(
    supports: Sequence[float], weights: Sequence[float] | None
) -> dict[str, dict[str, Any]]:
    """From each review's support, between 0 and 1: each rule's value and decision."""
    accepts = sum(support > 0.5 for support in supports) / len(supports)
    values = {"vote": accepts, "mean": statistics.fmean(supports)}
    if weights:
        values["weighted"] = statistics.fmean(supports, weights)
    predicted = {}
    for rule, value in values.items():
        is_accepted = value > 0.5 if rule == "vote" else value >= _ACCEPT_FROM
        predicted[rule] = {"value": round(value, 4), "decision": ACCEPT if is_accepted else REJECT}
    return predicted


def accuracy(papers: Sequence[dict[str, Any]]) -> dict[str, Any] | None:
    """Each rule's, over the papers that have both a `known_decision` and a `predicted` one."""
    decided = [paper for paper in papers if paper["known_decision"] and paper["predicted"]]
    if not decided:
        return None
    count = len(decided)
    accepted = sum(paper["known_decision"] == ACCEPT for paper in decided)
    hits = {
        rule: sum(p["predicted"][rule]["decision"] == p["known_decision"] for p in decided)
        for rule in decided[0]["predicted"]
    }
    return {
        "papers": count,
        "majority": round(max(accepted, count - accepted) / count, 4),
        "rules": {
            rule: {
                "accuracy": round(right / count, 4),
                "interval": [round(end, 4) for end in share_interval(right, count)],
            }
            for rule, right in hits.items()
        },
    }
