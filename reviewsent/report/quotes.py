"""Reviewers' sentences as material: the pros and cons of a paper, and where they clash."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reviewsent.corpus import Part
from reviewsent.report.analysis import Analysis, Sentence

# Opinions that name no aspect.
GENERAL = "general"
# In units of a usual opinion, the least that is worth a quotation or counts as a stance.
CLEAR_OPINION = 0.5
# In characters. A fragment or a long sentence must be stronger in proportion to be quoted first.
_HANDY_FROM, _HANDY_TO = 40, 200
_BULLET = re.compile(r"^(?:[-+*•–]+|\(?(?:\d{1,2}(?:\.\d)?|[a-z])[.)]-?) ")


@dataclass(frozen=True, slots=True)
class Quote:
    review: int
    text: str
    # The sentence's opinion of each aspect, in units of a usual opinion.
    opinions: dict[str, float]

    def merit(self, aspect: str) -> float:
        length = len(self.text) or 1
        return abs(self.opinions[aspect]) * min(length / _HANDY_FROM, 1, _HANDY_TO / length)


def opinionated(
    analysis: Analysis, parts: Sequence[Part]
) -> Iterator[tuple[int, int, dict[str, float]]]:
    """The start, end and opinions of the sentences within these parts, without their headings."""
    for sentence in analysis.sentences:
        for part in parts if sentence.score or sentence.aspects else ():
            start, end = max(sentence.start, part.start), min(sentence.end, part.end)
            if start < end and (opinions := _opinions(sentence, analysis.unit)):
                yield start, end, opinions


def _opinions(sentence: Sentence, unit: float) -> dict[str, float]:
    # Kind words within a complaint or a request are not praise to quote.
    scores = {a: s for a, s in sentence.aspects.items() if s < 0 or (s > 0 and sentence.score >= 0)}
    return {a: score / unit for a, score in (scores or {GENERAL: sentence.score}).items() if score}


def by_aspect(quotes: Sequence[Quote], sign: int, least: float) -> dict[str, list[Quote]]:
    """The pros (1) or the cons (-1), the strongest first.

    A sentence stands under its main aspect, and under another only if that would have none.
    """
    main: dict[str, dict[str, Quote]] = defaultdict(dict)
    spare: dict[str, dict[str, Quote]] = defaultdict(dict)
    for quote in quotes:
        aspects = [aspect for aspect, opinion in quote.opinions.items() if sign * opinion >= least]
        for rank, aspect in enumerate(sorted(aspects, key=quote.merit, reverse=True)):
            (spare if rank else main)[aspect].setdefault(quote.text, quote)
    found = spare | main
    return {
        aspect: sorted(found[aspect].values(), key=lambda quote: -quote.merit(aspect))
        for aspect in sorted(found, key=lambda aspect: aspect == GENERAL)
    }


def contradictions(quotes: Sequence[Quote]) -> Iterator[tuple[str, Quote, Quote]]:
    """Each aspect that one reviewer on balance praises and another faults, with their words."""
    said: dict[str, dict[int, list[Quote]]] = defaultdict(lambda: defaultdict(list))
    for quote in quotes:
        for aspect in quote.opinions.keys() - {GENERAL}:
            said[aspect][quote.review].append(quote)
    for aspect, by_review in sorted(said.items()):
        stance = {r: sum(q.opinions[aspect] for q in own) for r, own in by_review.items()}
        fan, critic = max(stance, key=stance.__getitem__), min(stance, key=stance.__getitem__)
        if min(stance[fan], -stance[critic]) >= 2 * CLEAR_OPINION:
            sides = (by_review[fan], 1), (by_review[critic], -1)
            pro, con = (
                max(
                    (q for q in own if sign * q.opinions[aspect] > 0), key=lambda q: q.merit(aspect)
                )
                for own, sign in sides
            )
            yield aspect, pro, con


def tidy(sentence: str) -> str:
    """On one line, without its bullet."""
    return _BULLET.sub("", " ".join(sentence.split()))
