"""From the tokens' final values to scores, aspects and classes."""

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


def classify(scores: ArrayLike, cuts: Sequence[float]) -> NDArray[np.int64]:
    """A score that equals a cut goes to the class above."""
    return np.array(_CLASSES[len(cuts)]).take(np.searchsorted(cuts, scores, side="right"))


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
        self.scores: Floats = total.round(_DECIMALS) + 0.0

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

    @cached_property
    def _credited(self) -> dict[str, dict[int, float]]:
        """For each aspect, its score in each sentence that mentions it or was credited to it."""
        state, sentence_of = self._state, self.batch.sentence_of_token
        credited = {}
        for name, cues in state.mentions.items():
            sums = dict.fromkeys(sentence_of.take(bits.to_positions(cues)).tolist(), 0.0)
            for tokens, values in state.credits[name]:
                for sentence, value in zip(
                    sentence_of.take(tokens).tolist(), values.tolist(), strict=True
                ):
                    if value:
                        sums[sentence] = sums.get(sentence, 0.0) + value
            credited[name] = sums
        return {name: credited[name] for name in self._program.aspects if name in credited}

    @cached_property
    def aspects(self) -> dict[str, Floats]:
        """Each aspect's score in each sentence; NaN where it is not mentioned."""
        columns = {
            name: np.full(self.batch.sentence_count, np.nan) for name in self._program.aspects
        }
        for name, sums in self._credited.items():
            columns[name][list(sums)] = list(sums.values())
        return columns

    def results(self) -> list[Result]:
        review_of = self.batch.review_of_sentence.tolist()
        aspects: list[dict[str, float]] = [{} for _ in self.batch.texts]
        for name, sums in self._credited.items():
            for sentence, value in sums.items():
                totals = aspects[review_of[sentence]]
                totals[name] = round(totals.get(name, 0.0) + value, _DECIMALS) + 0.0
        thresholds = self._program.thresholds
        cuts = [thresholds[task].cuts for task in ("binary", "ternary", "five")]
        results = []
        for score, totals in zip(self.scores.tolist(), aspects, strict=True):
            binary, ternary, five = (_CLASSES[len(c)][bisect_right(c, score)] for c in cuts)
            results.append(Result(score, binary, ternary, five, totals))
        return results
