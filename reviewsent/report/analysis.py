"""Runs the rules over a conference, and keeps what the report needs of each review."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from reviewsent.corpus import Review
from reviewsent.engine import Engine, batches_of
from reviewsent.engine.result import Opinion, Sentence
from reviewsent.errors import ReviewsentError
from reviewsent.models.findings import Findings
from reviewsent.models.terms import Keys, words_and_neighbours
from reviewsent.output import notice, progress
from reviewsent.scoring import Route, RouteCounts, Router, by_engine


@dataclass(slots=True)
class Analysis:
    """One review. `unit` is the size of a usual opinion under its rule file."""

    rules: str
    language: str
    score: float
    # The score from -1 to 1 by the rule file's own classes, so that two rule files compare.
    tone: float
    tone_per_point: float
    aspects: dict[str, float]
    sentences: list[Sentence]
    opinions: list[Opinion]
    # The key of each word and of each two neighbours, and its sentence.
    terms: Keys = field(repr=False)
    sentence_of_term: NDArray[np.int32] = field(repr=False)
    unit: float = 1.0


def analyse(reviews: Sequence[Review], router: Router) -> tuple[list[Route], list[Analysis | None]]:
    """A review that has no rule file has no analysis, and its route says why."""
    routes = [router.route(review.text) for review in reviews]
    for line in RouteCounts(routes).notices():
        notice(line)
    if not any(route.engine for route in routes):
        raise ReviewsentError("No review could be scored, so there is nothing to report.")
    analyses: list[Analysis | None] = [None] * len(reviews)
    with progress("Reading reviews", len(reviews)) as advance:
        for engine, positions in by_engine(routes):
            found: list[Analysis] = []
            for texts in batches_of(reviews[at].text for at in positions):
                found += _analyse_batch(engine, texts)
                advance(len(texts))
            sizes = [abs(s.score) for analysis in found for s in analysis.sentences if s.score]
            unit = float(np.median(sizes)) if sizes else 1.0
            for position, analysis in zip(positions, found, strict=True):
                analysis.unit = unit
                analyses[position] = analysis
    return routes, analyses


def _tone(engine: Engine, score: float) -> tuple[float, float]:
    """The tone, and how much of it each point of the score stands for."""
    thresholds = engine.program.thresholds
    lowest, *_, highest = thresholds["five"].cuts
    offset, rate = score - thresholds["binary"].cuts[0], 1.5 / (highest - lowest or 1)
    tone = math.tanh(rate * offset)
    return tone, tone / offset if offset else rate


def _analyse_batch(engine: Engine, texts: list[str]) -> list[Analysis]:
    batch = engine.analyse(texts)
    outcome = engine.run(batch)
    terms, tokens = words_and_neighbours(Findings(engine, batch))
    return [
        Analysis(
            engine.program.name,
            engine.program.language.code,
            result.score,
            *_tone(engine, result.score),
            aspects=result.aspects,
            sentences=list(result.sentences),
            opinions=list(result.opinions),
            terms=terms[start:end],
            sentence_of_term=(batch.sentence_of_token[tokens[start:end]] - first).astype(np.int32),
        )
        for result, first, (start, end) in zip(
            outcome.results(),
            batch.first_sentences[:-1].tolist(),
            itertools.pairwise(tokens.searchsorted(batch.review_starts).tolist()),
            strict=True,
        )
    ]
