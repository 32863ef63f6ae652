"""From the tokens' final values to scores, aspects and classes."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reviewsent.engine import bits
from reviewsent.engine.aspects import AspectScores, rounded
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Bits, Flags, Floats, Indices
from reviewsent.engine.interpreter import CompiledRule, Cues
from reviewsent.engine.opinions import NEGLIGIBLE, OpinionTable, opinion_table, word_aspects
from reviewsent.engine.result import LazyRows, Result
from reviewsent.engine.rows import BatchRows
from reviewsent.engine.state import State
from reviewsent.errors import ReviewsentError
from reviewsent.program import Program
from reviewsent.syntax import nodes as n

_CLASSES = {1: (-1, 1), 2: (-1, 0, 1), 4: (-2, -1, 0, 1, 2)}


def class_of(score: float, cuts: Sequence[float]) -> int:
    """A score that equals a cut goes to the class above."""
    return _CLASSES[len(cuts)][bisect_right(cuts, score)]


def classify(scores: ArrayLike, cuts: Sequence[float]) -> NDArray[np.int64]:
    """`class_of` for many scores."""
    return np.array(_CLASSES[len(cuts)]).take(np.searchsorted(cuts, scores, side="right"))


def certainties(scores: ArrayLike, threshold: float, certainty: n.Certainty) -> Floats:
    """The chance that each score's binary class is right."""
    distances, chances = np.transpose(certainty.points)
    return np.asarray(np.interp(np.subtract(scores, threshold), distances, chances)).round(3)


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
        self.scores: Floats = rounded(total)

    def _by_review(self, values: Floats | Flags) -> Floats:
        return _sums(self.batch.review_of_sentence, values, len(self.batch.texts))

    def _weights(self) -> Floats:
        batch, state, review = self.batch, self._state, self._program.review
        weights, sizes = state.weights, np.abs(self.sentence_scores)
        if review.unit == "words":
            counted = self.values != 0 if review.polar_only else batch.is_word
            counts = _sums(batch.sentence_of_token, counted, batch.sentence_count)
        else:
            counts = weights * (sizes > NEGLIGIBLE) if review.polar_only else weights
        self.lengths = self._by_review(counts)
        self.lengths[self.lengths <= 0] = 1
        self.divisors = self.lengths ** review.power.value(state.params)
        weights = weights / self.divisors.take(batch.review_of_sentence)
        if self._program.sentence.cap:
            cap = self._program.sentence.cap.value(state.params)
            np.divide(weights * cap, sizes, out=weights, where=sizes > cap)
        return weights

    def marked(self, name: str) -> Flags:
        return bits.to_flags(self._state.marks.get(name, 0), self.batch.size)

    @cached_property
    def _word_aspects(self) -> Indices:
        return word_aspects(self._state, self._program.aspects)

    @cached_property
    def opinions(self) -> OpinionTable:
        return opinion_table(self._state, self._program.aspects, self._word_aspects)

    @cached_property
    def first_opinions(self) -> Indices:
        """Where each review's rows start in `opinions`, and where the last one's end."""
        return self.opinions.first.searchsorted(self.batch.review_starts)

    @cached_property
    def _aspect_scores(self) -> AspectScores:
        return AspectScores(self._state, self._program.aspects, self._word_aspects, self.opinions)

    @cached_property
    def aspects(self) -> dict[str, Floats]:
        """Each aspect's score in each sentence; NaN where it is not mentioned."""
        count = self.batch.sentence_count
        rows = self._aspect_scores.table(np.arange(count), count)
        return dict(zip(self._program.aspects, rows, strict=True))

    def results(self) -> list[Result]:
        program, batch = self._program, self.batch
        cuts = [program.thresholds[task].cuts for task in ("binary", "ternary", "five")]
        chances: list[float | None] = [None] * len(self.scores)
        if program.certainty:
            chances = certainties(self.scores, cuts[0][0], program.certainty).tolist()
        sentences = self.sentence_scores, self.sentence_weights
        rows = BatchRows(
            self._state, self.opinions, program.aspects, *sentences, self._aspect_scores
        )
        return [
            Result(
                score,
                class_of(score, cuts[0]) if end > first else None,
                class_of(score, cuts[1]) if end > first else 0,
                class_of(score, cuts[2]) if end > first else 0,
                aspects,
                LazyRows(rows.opinions, first, end),
                chance if end > first else None,
                LazyRows(rows.sentences, *its_sentences),
            )
            for score, aspects, chance, (first, end), its_sentences in zip(
                self.scores.tolist(),
                self._aspect_scores.mentioned(batch.review_of_sentence, len(self.scores)),
                chances,
                pairwise(self.first_opinions.tolist()),
                pairwise(batch.first_sentences.tolist()),
                strict=True,
            )
        ]
