"""Searches the ranges of a rule file's parameters.

The aim is the rank correlation between scores and ratings, which is steadier than accuracy and
serves every task. The engine runs a few times for each parameter, moving it alone. Those runs
are shared by all the folds: each fold adds up their effects to find its own best values, and
confirms them with a real run.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine import Batch, Engine
from reviewsent.engine.examples import run_examples
from reviewsent.errors import ReviewsentError
from reviewsent.measure.metrics import rank_correlation

Scores = NDArray[np.float64]
Changes = dict[str, float]

_STEPS = 8  # the parts that a range is cut into
_PASSES = 3
# The author's values are a prior. These are in log-likelihood, so more reviews outweigh them.
_COST_OF_A_CHANGE = 0.5
_COST_OF_A_WHOLE_RANGE = 6.0


@dataclass(frozen=True, slots=True)
class _Move:
    value: float
    effect: Scores
    cost: float


class ParameterSearch:
    def __init__(self, engine: Engine, batch: Batch) -> None:
        self._engine, self._batch = engine, batch
        self.scores: Scores = engine.run(batch).scores
        self._moves: dict[str, list[_Move]] = {}
        self._failing = cache(self._failing_examples)

    def probe(self, name: str) -> None:
        """Learns what moving one parameter does to every score, and makes it searchable."""
        param = self._engine.program.params[name]
        if param.range is None or param.range[0] == param.range[1]:
            return
        low, high = param.range
        digits = 1 - math.floor(math.log10((high - low) / 2))
        inner = (round(low + (high - low) * step / _STEPS, digits) for step in range(1, _STEPS))
        values = [low, *inner, high]
        effects = {param.value: np.zeros_like(self.scores)}
        for value in (low, values[3], values[5], high, 0.0):
            if value not in values or value in effects:
                continue
            try:
                effects[value] = self._effect({name: value})
            except ReviewsentError:  # a divisor's range may reach 0
                values.remove(value)
        known = sorted(effects)
        stacked = np.array([effects[value] for value in known])
        if stacked.any():
            self._moves[name] = [
                _Move(
                    value,
                    np.array([np.interp(value, known, hat) for hat in np.eye(len(known))])
                    @ stacked,
                    _COST_OF_A_CHANGE
                    + _COST_OF_A_WHOLE_RANGE * ((value - param.value) / (high - low)) ** 2,
                )
                for value in values
                if value != param.value
            ]

    def fit(self, rows: NDArray[np.intp], ratings: Scores) -> tuple[Changes, Scores]:
        """The values that suit these rows, and every review's score under them."""

        def likelihood(scores: Scores) -> float:
            correlation = rank_correlation(scores[rows], ratings[rows]) or 0.0
            return -len(rows) / 2 * math.copysign(1, correlation) * _log_unexplained(correlation)

        moves = self._climb(likelihood)
        total = self.scores + sum(move.effect for move in moves.values())
        # Changes that are harmless alone can clash; then the least useful go first.
        names = sorted(moves, key=lambda name: likelihood(total - moves[name].effect))
        while names:
            changes = {name: moves[name].value for name in names}
            if self._keeps_examples(changes.items()):
                scores = self._engine.run(self._batch, params=changes).scores
                if likelihood(scores) > likelihood(self.scores):
                    return changes, scores
            names.pop()
        return {}, self.scores

    def _climb(self, likelihood: Callable[[Scores], float]) -> dict[str, _Move]:
        chosen: dict[str, _Move] = {}
        scores = self.scores
        for _ in range(_PASSES):
            for name, moves in self._moves.items():
                if name in chosen:
                    scores = scores - chosen.pop(name).effect
                unmoved = likelihood(scores)
                gains = [likelihood(scores + move.effect) - move.cost - unmoved for move in moves]
                for index in np.argsort(gains)[::-1]:
                    if gains[index] > 0 and self._keeps_examples([(name, moves[index].value)]):
                        chosen[name] = moves[index]
                        scores = scores + moves[index].effect
                        break
        return chosen

    def _effect(self, changes: Changes) -> Scores:
        """At the spread of the unchanged scores, so that effects can be added up."""
        scores = self._engine.run(self._batch, params=changes).scores
        effect: Scores = scores * (self.scores.std() or 1) / (scores.std() or 1) - self.scores
        return effect

    def _keeps_examples(self, changes: Iterable[tuple[str, float]]) -> bool:
        return self._failing(frozenset(changes)) <= self._failing(frozenset())

    def _failing_examples(self, changes: frozenset[tuple[str, float]]) -> set[int]:
        engine, own = self._engine, self._engine.params
        engine.params = own | dict(changes)
        try:
            return {index for index, result in enumerate(run_examples(engine)) if not result.passed}
        finally:
            engine.params = own


def _log_unexplained(correlation: float) -> float:
    return math.log(max(1 - correlation**2, 1e-9))
