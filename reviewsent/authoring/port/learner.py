"""Makes a draft from some folds of the reviews, with nothing taken from the other folds' ratings.

The regression overrates the reviews that it saw. So each of its folds is also scored by a fit made
without that fold, and those scores say how far to trust it and where the thresholds go.
"""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from reviewsent.authoring.port.leanings import find_leanings
from reviewsent.authoring.port.regression import Fit, Regression
from reviewsent.authoring.port.terms import Term
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.authoring.port.trials import Trials
from reviewsent.authoring.port.values import LARGEST, Values, entry_values, leaning_values
from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.folds import Fold
from reviewsent.corpus.tasks import Task
from reviewsent.engine import Engine
from reviewsent.engine.bits import Floats, Indices
from reviewsent.measure.cuts import fit_cuts

_SIDE_BONUS = 0.5  # a rating's side of the middle counts beyond its distance from it
_MOST_RESCORED = 200


class Limits(NamedTuple):
    entries: int
    leanings: int


class Draft(NamedTuple):
    values: Values
    cuts: dict[str, tuple[float, ...]]
    """Each task's thresholds."""
    engine: Engine
    withheld: dict[Term, float]
    """The entries that would make an example of the base rules fail."""


class Learner:
    def __init__(
        self,
        corpus: LabelledCorpus,
        folds: Sequence[Fold],
        tokens: Tokens,
        terms: Sequence[Term],
        trials: Trials,
        limits: Limits,
    ) -> None:
        self._folds, self._terms, self._trials, self._limits = folds, terms, trials, limits
        self._texts, self._leanings = corpus.texts, find_leanings(tokens)
        self.tasks = corpus.tasks
        self.uses, weights = trials.probe(terms)
        offsets = corpus.scale.leans(corpus.ratings)
        targets = offsets + _SIDE_BONUS * np.sign(offsets)
        self._regression = Regression(tokens, terms, self._leanings, self.uses, weights, targets)
        # The fit without two folds serves the drafts without either.
        self._fit = cache(self._fit_without)

    def draft(self, without: Collection[int] = ()) -> Draft:
        """`without` are the numbers of the folds to leave out."""
        left_out = frozenset(without)
        rows, fit = self._rows(left_out), self._fit(left_out)
        unseen = np.zeros(len(self._texts))
        for number, fold in enumerate(self._folds):
            if number not in left_out:
                unseen[fold.test] = self._fit(left_out | {number}).gains[fold.test]
        base, targets = fit.base[rows], self._regression.targets[rows]
        trust = _trust(base, unseen[rows], targets, fit)
        wanted = self._values(fit, trust, rows)
        values, engine = self._trials.keeping_examples(wanted)
        withheld = {t: value for t, value in wanted.entries.items() if t not in values.entries}

        # Rounding, and the rules at work on the new words, stretch and shift the scores a little.
        sample = rows[:: -(-len(rows) // _MOST_RESCORED)]
        expected = (fit.base + trust * fit.gains)[sample]
        real = np.array([one.score for one in engine.score_many(self._texts[i] for i in sample)])
        stretch = real.std() / (expected.std() or 1)
        scores = real.mean() + stretch * (base + trust * unseen[rows] - expected.mean())
        cuts = {task.name: _cuts(task, rows, scores, targets) for task in self.tasks}
        return Draft(values, cuts, engine, withheld)

    def _rows(self, left_out: frozenset[int]) -> Indices:
        kept = (fold.test for number, fold in enumerate(self._folds) if number not in left_out)
        return np.sort(np.concatenate([np.zeros(0, np.intp), *kept]))

    def _fit_without(self, left_out: frozenset[int]) -> Fit:
        return self._regression.fit(self._rows(left_out), self._limits.leanings)

    def _values(self, fit: Fit, trust: float, rows: Indices) -> Values:
        """A new word that becomes an entry takes over the leanings of its forms."""
        forms, amounts = self._regression.forms, trust * fit.amounts
        changes = trust * fit.changes + forms @ amounts
        reviews, leans = self._regression.evidence(rows)
        entries = entry_values(self._terms, changes, reviews, leans, self._limits.entries)
        amounts[np.array([term in entries for term in self._terms], float) @ forms > 0] = 0
        return Values(entries, leaning_values(self._leanings, amounts), fit.title_weight)


def _trust(base: Floats, gains: Floats, targets: Floats, fit: Fit) -> float:
    """What the fit's weights are worth in the base's units, by its gains on unseen reviews."""
    columns = np.column_stack([base, gains, np.ones(len(base))])
    for_base, for_gains, _ = np.linalg.lstsq(columns, targets)[0]
    largest = np.abs(np.concatenate([fit.changes, fit.amounts])).max(initial=0)
    if for_gains <= 0 or not largest:
        return 0
    # Where the base score says little or misleads, the new values set the scale.
    return float(for_gains / max(for_base, for_gains * largest / LARGEST))


def _cuts(task: Task, rows: Indices, scores: Floats, targets: Floats) -> tuple[float, ...]:
    """Two classes part where a line through all the ratings crosses the middle of the scale.

    That moves less by chance than the threshold that is best for these very reviews.
    """
    leans = scores - scores.mean()
    if len(task.classes) == 2 and leans @ targets > 1e-9:
        crossing = scores.mean() - targets.mean() * (leans @ leans) / (leans @ targets)
        return (round(float(crossing), 3) + 0.0,)
    included = task.included[rows]
    if not included.any():
        return (0.0,)
    return fit_cuts(scores, task.part(rows))
