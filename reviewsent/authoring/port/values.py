"""Finds the values that bring the base rules' scores closer to the ratings.

A ridge regression explains the ratings by the base score and by the uses of each term. So a term
earns only what the base rules miss, and terms that come together share it.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, lsqr

from reviewsent.authoring.port.terms import Term
from reviewsent.authoring.port.tokens import FEWEST_REVIEWS, Tokens
from reviewsent.engine.bits import Floats, Indices

_PENALTY = 1.5
_STRONGEST_USE = 1.5  # an intensified use counts for more, but not without limit
_SOME_EVIDENCE, _CLEAR_EVIDENCE = 1.0, 2.5  # in standard errors
_STEP, _LARGEST_NEW, _LARGEST = 0.5, 2.0, 4.0


class Evidence:
    """`uses` has, for each token, what the rules would multiply its value by: below 0 if denied."""

    def __init__(
        self, tokens: Tokens, terms: Sequence[Term], uses: Floats, ratings: Floats
    ) -> None:
        self.terms, self._ratings, self._base = terms, ratings, tokens.outcome.scores
        places = np.concatenate([np.zeros(0, np.intp), *(term.places for term in terms)])
        columns = np.repeat(np.arange(len(terms)), [len(term.places) for term in terms])
        cells, shape = (tokens.review[places], columns), (len(ratings), len(terms))
        weights = tokens.outcome.sentence_weights[tokens.batch.sentence_of_token[places]]
        effects = uses[places].clip(-_STRONGEST_USE, _STRONGEST_USE) * weights
        self._effects = sparse.csr_array((effects, cells), shape)
        self._counts = sparse.csr_array((np.ones(len(places)), cells), shape)
        self._listed = np.array([term.listed for term in terms])

    def fit(self, rows: Indices, most: int) -> dict[Term, float]:
        """New values for up to `most` terms, from these reviews alone."""
        ratings, effects, counts = self._ratings[rows], self._effects[rows], self._counts[rows]
        ratings = (ratings - ratings.mean()) / (ratings.std() or 1)
        reviews = np.maximum(counts.sign().sum(axis=0), 1)
        lean = ratings @ effects.sign() / np.sqrt(reviews)
        # A term may move further if it is rare, leans one way, and is not what a review is about.
        freedom = np.sqrt((1 + np.log(len(rows) / reviews)) * (np.abs(lean) + 0.5))
        freedom *= (reviews >= FEWEST_REVIEWS) * reviews / np.maximum(counts.sum(axis=0), 1)
        is_listed = self._listed != 0
        changes = _regress(effects, freedom, self._base[rows], ratings)
        is_supported = np.where(
            is_listed, np.abs(changes) >= _STEP, lean * np.sign(changes) > _SOME_EVIDENCE
        )
        values = self._listed + changes * is_supported
        # The regression evens out extremes, but that is no ground for turning a word round.
        opposition = -lean * np.sign(self._listed)
        is_overshot = (
            is_listed & (values * np.sign(self._listed) < _STEP) & (opposition < _SOME_EVIDENCE)
        )
        values[is_overshot] = self._listed[is_overshot].clip(-_STEP, _STEP)
        # And its penalty would let a word that plainly leans the other way here keep its old sign.
        is_contradicted = (opposition > _CLEAR_EVIDENCE) & (freedom > 0)
        values[is_contradicted & (values * self._listed > 0)] = 0
        values[~is_listed] = values[~is_listed].clip(-_LARGEST_NEW, _LARGEST_NEW)
        changes = values - self._listed
        worth = np.abs(changes) * np.sqrt(reviews) * (np.abs(changes) > _STEP / 2)
        chosen = {
            self.terms[i]: changes[i] for i in np.argsort(-worth, kind="stable")[:most] if worth[i]
        }
        # A phrase hides its words, so it takes over their changes.
        return {
            term: _rounded(term.listed + change + sum(chosen.get(part, 0) for part in term.parts))
            for term, change in chosen.items()
        }


def _regress(effects: sparse.csr_array, freedom: Floats, base: Floats, ratings: Floats) -> Floats:
    """Each term's change, in the units of the base score, whose own weight is not penalised."""
    scaled = effects.multiply(freedom).tocsr()
    size = np.sqrt(scaled.power(2).sum() / len(base))
    if not size:
        return np.zeros(len(freedom))
    scaled /= size
    centred = LinearOperator(
        scaled.shape,
        matvec=lambda weights: _centre(scaled @ weights),
        rmatvec=lambda errors: scaled.T @ _centre(errors),
        dtype=float,
    )
    base = _centre(base)
    for_ratings, for_base = (lsqr(centred, one, damp=_PENALTY**0.5)[0] for one in (ratings, base))
    slope = base @ (ratings - centred @ for_ratings) / (base @ (base - centred @ for_base) or 1)
    # Where the base score says little or misleads, the new values set the scale.
    slope = max(slope, np.abs(for_ratings * freedom / size).max() / (2 * _LARGEST), 1e-9)
    changes: Floats = (for_ratings / slope - for_base) * freedom / size
    return changes


def _centre(values: Floats) -> Floats:
    return values - float(values.mean())


def _rounded(value: float) -> float:
    return float(np.clip(round(value / _STEP) * _STEP, -_LARGEST, _LARGEST)) + 0.0
