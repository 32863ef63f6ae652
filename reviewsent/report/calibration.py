"""The rating that each text suggests, learned from the conference's other papers.

Ratings here run from -1 to 1. A ridge regression corrects the rules' tone with the words and
pairs of words of the reviews. With few reviews the penalty leaves little but the tone.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import Ridge

from reviewsent.corpus.folds import grouped_folds
from reviewsent.engine.bits import Floats, Indices
from reviewsent.models.features import count_terms
from reviewsent.models.terms import Keys
from reviewsent.report.analysis import Analysis

_FOLDS = 10
_FEWEST_REVIEWS_OF_A_TERM = 3
# What is assumed before the conference says otherwise, and how many reviews that is worth.
_PRIOR_SLOPE, _PRIOR_ERROR, _PRIOR_REVIEWS = 0.6, 0.3, 4
# Beside a row of terms, which has length 1: the larger, the sooner the tone's weight is learned.
_TONE_SCALE = 0.55


def _tf_idf(analyses: Sequence[Analysis]) -> tuple[sparse.csr_array, Keys]:
    """The matrix, and the term of each of its columns."""
    terms = [analysis.terms for analysis in analyses]
    rows = np.repeat(np.arange(len(terms)), list(map(len, terms)))
    keys, counts = count_terms(np.concatenate(terms), rows, len(terms))
    kept = np.bincount(counts.indices, minlength=len(keys)) >= _FEWEST_REVIEWS_OF_A_TERM
    counts = counts[:, kept]
    if kept.any():
        counts = sparse.csr_array(TfidfTransformer(sublinear_tf=True).fit_transform(counts))
    return counts.sorted_indices(), keys[kept]


class Calibration:
    """`ratings` has NaN for a review without one. `tones` is a model's, or else the rules'."""

    def __init__(
        self,
        analyses: Sequence[Analysis],
        tones: Floats,
        ratings: Floats,
        groups: Indices,
    ) -> None:
        self._analyses, self._ratings = analyses, ratings
        self._matrix, self._terms = _tf_idf(analyses)
        rules = np.array([analysis.rules for analysis in analyses])
        own_rules = [rules == name for name in np.unique(rules)]
        dense = np.column_stack([tones, [analysis.tone for analysis in analyses], *own_rules])
        features = sparse.hstack([self._matrix, _TONE_SCALE * dense], format="csr")
        rated = ~np.isnan(ratings)
        self.expected: Floats = _PRIOR_SLOPE * tones
        misses = ratings - self.expected
        self._weights = [np.zeros(features.shape[1])] * len(analyses)
        if np.ptp(groups):
            for train, test in grouped_folds(groups, np.zeros(len(groups)), _FOLDS):
                if len(train := train[rated[train]]):
                    ridge = Ridge(fit_intercept=False, tol=1e-3)
                    weights = ridge.fit(features[train], misses[train]).coef_
                    self.expected[test] += features[test] @ weights
                    for position in test:
                        self._weights[position] = weights
        self.expected = self.expected.clip(-1, 1)
        squares = (ratings - self.expected)[rated] ** 2
        prior = _PRIOR_REVIEWS * _PRIOR_ERROR**2
        self.error = float(np.sqrt((squares.sum() + prior) / (len(squares) + _PRIOR_REVIEWS)))

    def disagreements(self) -> Floats:
        """The log odds that a rating does not belong to its text: that it was drawn from the
        conference at random, or entered with the scale upside down.

        The plain gap would put first the extreme ratings, which no text predicts in full.
        """
        ratings, error = self._ratings, self.error
        spread = max(float(np.nanstd(ratings)), error)

        def log_density(centre: Floats | float, deviation: float) -> Floats:
            return np.asarray(-0.5 * ((ratings - centre) / deviation) ** 2 - np.log(deviation))

        at_random = log_density(float(np.nanmean(ratings)), spread)
        opposed = ratings * self.expected < 0
        upside_down = np.where(opposed, log_density(-self.expected, error), -np.inf)
        with np.errstate(invalid="ignore"):
            either = np.logaddexp(at_random, upside_down) - np.log(2)
        return np.asarray(either - log_density(self.expected, error))

    def pushes(self, position: int) -> Floats:
        """How far each sentence of a review moves its expected rating."""
        analysis, weights = self._analyses[position], self._weights[position]
        count = len(self._terms)
        contributions = np.array([s.score * s.weight for s in analysis.sentences])
        slope = max(_PRIOR_SLOPE + _TONE_SCALE * weights[count : count + 2].sum(), 0)
        pushes: Floats = contributions * slope * analysis.tone_per_point
        start, end = self._matrix.indptr[position : position + 2]
        columns = self._matrix.indices[start:end]
        effects = self._matrix.data[start:end] * weights[columns]
        known = np.isin(analysis.terms, self._terms[columns])
        places = self._terms[columns].searchsorted(analysis.terms[known])
        shares = effects[places] / np.bincount(places)[places]
        return pushes + np.bincount(analysis.sentence_of_term[known], shares, len(pushes))
