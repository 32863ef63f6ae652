"""Reviewers' sentences as material: the pros and cons of a paper, and where they clash.

A quote may be pasted into a letter to the authors, so none is taken from what they must not read.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from reviewsent import shipped
from reviewsent.corpus import Audience, Review, glossary
from reviewsent.engine import Engine
from reviewsent.engine.result import Opinion
from reviewsent.program import load_program
from reviewsent.report.analysis import Analysis
from reviewsent.report.marks import Offsets, marked_spans, overlaps
from reviewsent.report.withholding import Screening

# Opinions that name no aspect.
GENERAL = "general"
PRO, CON = 1, -1
QUOTES_AN_ASPECT = 2
# The marks by which a quoting rule file rules a sentence out for a side.
_UNFIT = {PRO: "no_pro", CON: "no_con"}
# The mark by which it puts a sentence among the fainter points, however strong.
_HEDGED = "hedged"
# A plain opinion's value in the shipped lexicons. A rule file with smaller values is taken at its
# own measure: a third more than its usual sentence.
_PLAIN_VALUE, _PLAIN_TO_USUAL = 2.0, 4 / 3
# In plain opinions: the least that is quoted at all, and the least that is a clear point.
_FAINTEST, _CLEAR = 0.1, 0.9
# The most that a sentence's opinions for the other side may weigh against it, and if it is clear.
_MOST_AGAINST, _MOST_AGAINST_CLEAR = {PRO: 0.0, CON: 1.0}, 0.25
# Fainter sentences make up this many for a side that has fewer clear ones.
_FEWEST_A_SIDE = 2
# In characters. A fragment or a long sentence must be stronger in proportion to be quoted first.
_HANDY_FROM, _HANDY_TO = 40, 200
# A bullet, and bold type that runs on into another sentence.
_LAYOUT = re.compile(r"^(?:[-+*•–#]+ ?(?!\d)|\(?(?:\d{1,2}(?:\.\d)?|[a-z])[.)]-? )|\*\*")


@dataclass(frozen=True, slots=True)
class Quote:
    review: int
    text: str
    side: int
    aspect: str
    # In plain opinions.
    strength: float
    is_clear: bool

    @property
    def merit(self) -> float:
        return self.strength * min(len(self.text) / _HANDY_FROM, 1, _HANDY_TO / len(self.text))


def find_quotes(
    reviews: Sequence[Review], analyses: Sequence[Analysis | None], screenings: Sequence[Screening]
) -> list[list[Quote]]:
    """For each review, the sentences that plainly take one side and that authors may read."""
    quotes: list[list[Quote]] = [[] for _ in reviews]
    for language in {analysis.language for analysis in analyses if analysis}:
        own = {at: a for at, a in enumerate(analyses) if a and a.language == language}
        engine = Engine(load_program(shipped.RULES / f"{language}_quoting.rules"))
        texts = (reviews[at].text for at in own)
        marks = marked_spans(engine, texts, sentences=[*_UNFIT.values(), _HEDGED])
        for (at, analysis), marked in zip(own.items(), marks, strict=True):
            for span, side, aspect, strength, is_clear in _stances(analysis):
                if overlaps(span, marked[_UNFIT[side]]) or screenings[at].ground(span):
                    continue
                plain = engine.program.language.markup.plain(_for_authors(reviews[at], span))
                if text := _LAYOUT.sub("", " ".join(plain.split())):
                    is_clear &= not overlaps(span, marked[_HEDGED])
                    quotes[at].append(Quote(at, text, side, aspect, strength, is_clear))
    return quotes


def _stances(analysis: Analysis) -> Iterator[tuple[Offsets, int, str, float, bool]]:
    """The place, side, aspect, strength and clearness of each sentence that takes a side."""
    plain = min(_PLAIN_VALUE, _PLAIN_TO_USUAL * analysis.unit)
    starts = [sentence.start for sentence in analysis.sentences]
    by_sentence: dict[int, list[Opinion]] = defaultdict(list)
    for opinion in analysis.opinions:
        by_sentence[bisect_right(starts, opinion.start) - 1].append(opinion)
    for at, opinions in by_sentence.items():
        sentence = analysis.sentences[at]
        side = PRO if sentence.score > 0 else CON
        strength = abs(sentence.score) / plain
        against = sum(abs(o.value) for o in opinions if side * o.value < 0) / plain
        if strength >= _FAINTEST and against <= _MOST_AGAINST[side] * strength:
            is_clear = strength >= _CLEAR and against <= _MOST_AGAINST_CLEAR * strength
            span = sentence.start, sentence.end
            yield span, side, _main_aspect(opinions, side), strength, is_clear


def _main_aspect(opinions: Iterable[Opinion], side: int) -> str:
    sums: dict[str, float] = defaultdict(float)
    for opinion in opinions:
        if opinion.aspect and side * opinion.value > 0:
            sums[opinion.aspect] += abs(opinion.value)
    return max(sums, key=sums.__getitem__, default=GENERAL)


def _for_authors(review: Review, span: Offsets) -> str:
    """That stretch of the text, if authors may read its field."""
    for part in review.parts:
        start, end = max(span[0], part.start), min(span[1], part.end)
        if start < end and part.audience is Audience.AUTHORS:
            return review.text[start:end]
    return ""


def choose(quotes: Iterable[Quote], side: int) -> tuple[list[Quote], list[Quote]]:
    """A paper's main pros or cons, and the fainter ones: each wording once, and the best first."""
    distinct: dict[str, Quote] = {}
    # Ties go by the alphabet, which does not show which sentences share a reviewer.
    for quote in sorted(quotes, key=lambda q: (not q.is_clear, -q.merit, q.text)):
        distinct.setdefault(glossary.key(quote.text), quote)
    ranked = [quote for quote in distinct.values() if quote.side == side]
    count = max(sum(quote.is_clear for quote in ranked), _FEWEST_A_SIDE)
    return ranked[:count], ranked[count:]


def by_aspect(ranked: Iterable[Quote], most: int | None = None) -> dict[str, list[Quote]]:
    found: dict[str, list[Quote]] = defaultdict(list)
    for quote in sorted(ranked, key=lambda quote: quote.aspect == GENERAL):
        found[quote.aspect].append(quote)
    return {aspect: own[:most] for aspect, own in found.items()}


def contradictions(quotes: Sequence[Quote]) -> Iterator[tuple[str, Quote, Quote]]:
    """Each aspect that one reviewer on balance praises and another faults, with their words."""
    for aspect in sorted({quote.aspect for quote in quotes} - {GENERAL}):
        said = [quote for quote in quotes if quote.aspect == aspect]
        stance: dict[int, float] = defaultdict(float)
        for quote in said:
            stance[quote.review] += quote.side * quote.strength
        fan, critic = max(stance, key=stance.__getitem__), min(stance, key=stance.__getitem__)
        if min(stance[fan], -stance[critic]) >= _CLEAR / 2:
            pro, con = (
                max((q for q in said if (q.review, q.side) == voice), key=lambda q: q.merit)
                for voice in [(fan, PRO), (critic, CON)]
            )
            yield aspect, pro, con
