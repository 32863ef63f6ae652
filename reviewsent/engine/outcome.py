"""From the tokens' final values to scores, aspects and classes."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reviewsent.engine import bits
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Bits, Flags, Floats, Indices
from reviewsent.engine.interpreter import CompiledRule, Cues
from reviewsent.engine.state import State
from reviewsent.errors import ReviewsentError
from reviewsent.program import Program

# Rounding keeps the residue of 0.1 + 0.2 - 0.3 from deciding a class.
_DECIMALS = 12
_CLASSES = {1: (-1, 1), 2: (-1, 0, 1), 4: (-2, -1, 0, 1, 2)}


@dataclass(frozen=True, slots=True)
class Result:
    score: float
    binary: int
    ternary: int
    five: int
    aspects: dict[str, float]
    """The score of each aspect that the review mentions."""


def class_of(score: float, cuts: Sequence[float]) -> int:
    """A score that equals a cut goes to the class above."""
    return _CLASSES[len(cuts)][bisect_right(cuts, score)]


def classify(scores: ArrayLike, cuts: Sequence[float]) -> NDArray[np.int64]:
    """`class_of` for many scores."""
    return np.array(_CLASSES[len(cuts)]).take(np.searchsorted(cuts, scores, side="right"))


def _rounded(values: Floats) -> Floats:
    return values.round(_DECIMALS) + 0.0


def _sums(groups: Indices, values: Floats | Flags, count: int) -> Floats:
    """Adds in order, so that a sum does not depend on the rest of the batch."""
    return np.bincount(groups, values, count).astype(np.float64, copy=False)


class Tally:
    """Watches a run, and keeps each rule's change and number of targets in each sentence."""

    def __init__(self, batch: Batch, program: Program) -> None:
        self._values = batch.listed.copy()
        names = [rule.name for rule in program.rules]
        self.changes = {name: np.zeros(batch.sentence_count) for name in names}
        self.fired = {name: np.zeros(batch.sentence_count, np.intp) for name in names}

    def considered(self, state: State, rule: CompiledRule, found: Cues, kept: Cues) -> None:
        pass

    def applied(self, state: State, rule: CompiledRule, ends: Bits, targets: Bits) -> None:
        tokens = bits.to_positions(targets)
        sentences = state.batch.sentence_of_token[tokens]
        change = state.values[tokens] - self._values[tokens]
        self._values[tokens] = state.values[tokens]
        np.add.at(self.changes[rule.node.name], sentences, change)
        np.add.at(self.fired[rule.node.name], sentences, 1)


class Outcome:
    """A review's score is the sum of `sentence_scores` times `sentence_weights`."""

    def __init__(self, program: Program, state: State, tally: Tally | None = None) -> None:
        self._program, self._state = program, state
        batch = self.batch = state.batch
        self.values = state.values
        self.changes = tally.changes if tally else {}
        self.fired = tally.fired if tally else {}
        self.sentence_scores = _sums(batch.sentence_of_token, self.values, batch.sentence_count)
        self.sentence_weights = self._weights()
        total = self._by_review(self.sentence_scores * self.sentence_weights)
        if not np.isfinite(total).all():
            raise ReviewsentError("A score is not finite: a rule divides by 0 or grows unbounded.")
        self.scores: Floats = _rounded(total)

    def _by_review(self, values: Floats | Flags) -> Floats:
        return _sums(self.batch.review_of_sentence, values, len(self.batch.texts))

    def _weights(self) -> Floats:
        batch, state, review = self.batch, self._state, self._program.review
        weights, sizes = state.weights, np.abs(self.sentence_scores)
        if review.unit == "words":
            counted = self.values != 0 if review.polar_only else batch.is_word
            counts = _sums(batch.sentence_of_token, counted, batch.sentence_count)
        else:
            counts = weights * (sizes > 10.0**-_DECIMALS) if review.polar_only else weights
        totals = self._by_review(counts)
        totals[totals <= 0] = 1
        weights = weights / (totals ** review.power.value(state.params)).take(
            batch.review_of_sentence
        )
        if self._program.sentence.cap:
            cap = self._program.sentence.cap.value(state.params)
            np.divide(weights * cap, sizes, out=weights, where=sizes > cap)
        return weights

    def marked(self, name: str) -> Flags:
        return bits.to_flags(self._state.marks.get(name, 0), self.batch.size)

    def _credited(self, owner_of_sentence: Indices, count: int) -> Floats:
        """A row for each aspect and a column for each owner; NaN where it is not mentioned."""
        aspects = self._program.aspects
        sums = np.full(len(aspects) * count, np.nan)
        if self._state.credits:
            names, tokens, values = zip(*self._state.credits, strict=True)
            rows = np.array([aspects.index(name) * count for name in names])
            cells = rows.repeat(list(map(len, tokens)))
            sentences = self.batch.sentence_of_token.take(np.concatenate(tokens))
            cells += owner_of_sentence.take(sentences)
            sums[cells] = _sums(cells, np.concatenate(values), len(sums)).take(cells)
        return sums.reshape(len(aspects), count)

    @cached_property
    def aspects(self) -> dict[str, Floats]:
        """Each aspect's score in each sentence; NaN where it is not mentioned."""
        count = self.batch.sentence_count
        rows = self._credited(np.arange(count), count)
        return dict(zip(self._program.aspects, rows, strict=True))

    def results(self) -> list[Result]:
        names, thresholds = self._program.aspects, self._program.thresholds
        sums = self._credited(self.batch.review_of_sentence, len(self.scores))
        cuts = [thresholds[task].cuts for task in ("binary", "ternary", "five")]
        results = []
        for score, row in zip(self.scores.tolist(), _rounded(sums).T.tolist(), strict=True):
            binary, ternary, five = [class_of(score, one) for one in cuts]
            aspects = {name: x for name, x in zip(names, row, strict=True) if not math.isnan(x)}
            results.append(Result(score, binary, ternary, five, aspects))
        return results
