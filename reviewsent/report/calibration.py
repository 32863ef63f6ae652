"""The rating that each text suggests, learned from the conference's other papers.

Ratings here run from -1 to 1. A ridge regression corrects the rules' tone with the words and
pairs of words of the reviews. With few reviews the penalty leaves little but the tone.
"""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import lsqr

from reviewsent.measure import grouped_folds
from reviewsent.measure.terms import find_keys
from reviewsent.report.analysis import Analysis

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Terms = NDArray[np.int64]

_FOLDS = 10
_FEWEST_REVIEWS_OF_A_TERM = 3
# What is assumed before the conference says otherwise, and how many reviews that is worth.
_PRIOR_SLOPE, _PRIOR_ERROR, _PRIOR_REVIEWS = 0.6, 0.3, 4
# Beside a row of terms, which has length 1: the larger, the sooner the tone's weight is learned.
_TONE_SCALE = 0.55


def _terms(analysis: Analysis) -> Terms:
    """A number for each word, then for each pair of neighbours."""
    words = analysis.words.astype(np.int64)
    return np.concatenate([words, ((words[:-1] + 1) << 32) + words[1:]])


def _tf_idf(analyses: Sequence[Analysis]) -> tuple[sparse.csr_array, Terms]:
    """The matrix, and the term of each of its columns."""
    found = np.concatenate([np.unique(_terms(analysis)) for analysis in analyses])
    terms, reviews = np.unique(found, return_counts=True)
    del found  # the largest array of the report
    kept = reviews >= _FEWEST_REVIEWS_OF_A_TERM
    terms, rarity = terms[kept], 1 + np.log(len(analyses) / reviews[kept])
    columns, weights = [], []
    for analysis in analyses:
        said, counts = np.unique(_terms(analysis), return_counts=True)
        places, known = find_keys(terms, said)
        row = (1 + np.log(counts[known])) * rarity[places]
        columns.append(places.astype(np.int32))
        weights.append(row / max(np.sqrt(row @ row), 1))
    row_starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    cells = np.concatenate(weights), np.concatenate(columns), row_starts
    return sparse.csr_array(cells, shape=(len(analyses), len(terms))), terms


class Calibration:
    """`ratings` has NaN for a review without one. `tones` is a model's, or else the rules'."""

    def __init__(
        self,
        analyses: Sequence[Analysis],
        tones: Floats,
        ratings: Floats,
        papers: Sequence[Hashable],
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
        if len(set(papers)) > 1:
            for train, test in grouped_folds(papers, np.zeros(len(papers)), _FOLDS):
                if len(train := train[rated[train]]):
                    weights = lsqr(features[train], misses[train], damp=1, atol=1e-4, btol=1e-4)[0]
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
        contributions = np.array([sentence.contribution for sentence in analysis.sentences])
        slope = max(_PRIOR_SLOPE + _TONE_SCALE * weights[count : count + 2].sum(), 0)
        pushes: Floats = contributions * slope * analysis.tone_per_point
        start, end = self._matrix.indptr[position : position + 2]
        columns = self._matrix.indices[start:end]
        effects = self._matrix.data[start:end] * weights[columns]
        places, known = find_keys(self._terms[columns], _terms(analysis))
        sentences = np.concatenate([analysis.sentence_of_word, analysis.sentence_of_word[:-1]])
        shares = effects[places] / np.bincount(places)[places]
        return pushes + np.bincount(sentences[known], shares, len(pushes))
