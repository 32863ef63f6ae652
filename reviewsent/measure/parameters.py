"""Searches the ranges of a rule file's parameters.

The aim is the rank correlation between scores and ratings, which is steadier than accuracy and
serves every task. The engine runs a few times for each parameter, moving it alone. Those runs
are shared by all the folds: each fold adds up their effects to find its own best values, and
confirms them with a real run.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from reviewsent.engine import Engine, Variant, batches_of
from reviewsent.engine.bits import Floats
from reviewsent.engine.examples import run_examples
from reviewsent.measure.scores import Scores
from reviewsent.program import Program
from reviewsent.syntax.nodes import Param

Changes = dict[str, float]

_STEPS = 8  # the parts that a range is cut into
_PASSES = 3
# The author's values are a prior. These are in log-likelihood, so more reviews outweigh them.
_COST_OF_A_CHANGE = 0.5
_COST_OF_A_WHOLE_RANGE = 6.0


@dataclass(frozen=True, slots=True, eq=False)
class _Move:
    value: float
    effect: Floats
    cost: float


class ParameterSearch:
    """Searches those of `names` that have a range. `advance` counts the texts that are probed."""

    def __init__(
        self,
        engine: Engine,
        texts: Sequence[str],
        names: Iterable[str],
        advance: Callable[[int], None],
    ) -> None:
        self._engine = engine
        self._failing = cache(self._failing_examples)
        self._confirmed = cache(self._scores_with)
        grids = {name: _grid(engine.program, name) for name in names}
        probes = [(name, value) for name, (_, probed) in grids.items() for value in probed]
        variants = [Variant({name: value}) for name, value in probes]
        self._batches, parts = [], []
        for group in batches_of(texts):
            self._batches.append(batch := engine.analyse(group))
            parts.append(engine.scores_under(batch, variants) if variants else [])
            advance(len(group))
        self.scores = self._scores_with(frozenset())
        effects = dict(zip(probes, map(self._effect, np.hstack(parts)), strict=True))
        self._moves: dict[str, list[_Move]] = {}
        for name, (values, probed) in grids.items():
            own = {value: effects[name, value] for value in probed}
            if any(effect.any() for effect in own.values()):
                self._moves[name] = _moves(engine.program.params[name], values, own)

    def fit(self, rows: NDArray[np.intp], ratings: Floats) -> tuple[Changes, Scores]:
        """The values that suit these rows, and every review's score under them."""
        rating_ranks = _unit_ranks(ratings[rows])

        def likelihood(scores: Floats) -> float:
            correlation = float(_unit_ranks(scores[rows]) @ rating_ranks)
            return -len(rows) / 2 * math.copysign(1, correlation) * _log_unexplained(correlation)

        moves = self._climb(likelihood)
        total = self.scores.values + sum(move.effect for move in moves.values())
        # Changes that are harmless alone can clash; then the least useful go first.
        names = sorted(moves, key=lambda name: likelihood(total - moves[name].effect))
        while names:
            changes = {name: moves[name].value for name in names}
            if self._keeps_examples(changes.items()):
                scores = self._confirmed(frozenset(changes.items()))
                if likelihood(scores.values) > likelihood(self.scores.values):
                    return changes, scores
            names.pop()
        return {}, self.scores

    def _climb(self, likelihood: Callable[[Floats], float]) -> dict[str, _Move]:
        chosen: dict[str, _Move] = {}
        scores = self.scores.values
        for _ in range(_PASSES):
            before = dict(chosen)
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
            if chosen == before:
                break
        return chosen

    def _scores_with(self, changes: frozenset[tuple[str, float]]) -> Scores:
        run = self._engine.run
        return Scores.of(run(batch, params=dict(changes)) for batch in self._batches)

    def _effect(self, scores: Floats) -> Floats:
        """At the spread of the unchanged scores, so that effects can be added up."""
        unchanged = self.scores.values
        effect: Floats = scores * (unchanged.std() or 1) / (scores.std() or 1) - unchanged
        return effect

    def _keeps_examples(self, changes: Iterable[tuple[str, float]]) -> bool:
        return self._failing(frozenset(changes)) <= self._failing(frozenset())

    def _failing_examples(self, changes: frozenset[tuple[str, float]]) -> set[int]:
        results = run_examples(self._engine, params=dict(changes))
        return {index for index, result in enumerate(results) if not result.passed}


def _grid(program: Program, name: str) -> tuple[list[float], list[float]]:
    """The other values that a parameter may take, and those of them that the engine runs."""
    param = program.params[name]
    low, high = param.range or (0, 0)
    if low == high:
        return [], []
    digits = 1 - math.floor(math.log10((high - low) / 2))
    inner = (round(low + (high - low) * step / _STEPS, digits) for step in range(1, _STEPS))
    grid = [low, *inner, high]
    effects = (effect for rule in program.rules for effect in rule.effects)
    divides = any(e.kind == "divide" and e.amount and e.amount.param == name for e in effects)
    values = [value for value in grid if value != param.value and (value or not divides)]
    # At 0 a word stops being polar, so what happens there cannot be interpolated.
    return values, [value for value in values if value in (low, grid[3], grid[5], high, 0)]


def _moves(param: Param, values: list[float], effects: dict[float, Floats]) -> list[_Move]:
    """Interpolates each value's effect between those that were measured."""
    assert param.range
    width = param.range[1] - param.range[0]
    known = sorted([param.value, *effects])
    measured = np.array(np.broadcast_arrays(*(effects.get(value, 0.0) for value in known)))
    return [
        _Move(
            value,
            np.array([np.interp(value, known, hat) for hat in np.eye(len(known))]) @ measured,
            _COST_OF_A_CHANGE + _COST_OF_A_WHOLE_RANGE * ((value - param.value) / width) ** 2,
        )
        for value in values
    ]


def _unit_ranks(values: Floats) -> Floats:
    """The product of two of these is Spearman's coefficient."""
    ranks: Floats = rankdata(values) - (len(values) + 1) / 2
    return ranks / (np.linalg.norm(ranks) or 1)


def _log_unexplained(correlation: float) -> float:
    return math.log(max(1 - correlation**2, 1e-9))
