"""A ridge regression that explains what the base rules miss by the terms and the leanings.

All are fitted together, so those that come together share what they earn.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import lsqr

from reviewsent.authoring.port.leanings import FEWEST_LEANING_REVIEWS, Leanings
from reviewsent.authoring.port.terms import Term
from reviewsent.authoring.port.title import in_title, title_weight
from reviewsent.authoring.port.tokens import FEWEST_REVIEWS, Tokens
from reviewsent.engine.bits import Floats, Indices
from reviewsent.models.design import contrast

# How much of the ratings each kind of column is expected to explain, against the noise.
_LISTED, _NEW, _LEANINGS, _LETTERS, _NOISE = 0.15, 0.15, 1.0, 0.4, 1.7
_LEFT_TO_BASE = 0.6  # of its slope; the columns can say much of what the base score says
_STRONGEST_USE = 1.5  # an intensified use counts for more, but not without limit
_TOLERANCE = 3e-3


class Fit(NamedTuple):
    changes: Floats
    """For each term."""
    amounts: Floats
    """For each leaning."""
    gains: Floats
    """What they add to each review's score."""
    title_weight: float
    base: Floats
    """Each review's score by the base rules, with its title so weighed."""


class Regression:
    """For each token, `uses` is what the rules multiply it by, and `weights` its sentence's weight.

    Besides terms and leanings, runs of letters get weights, which go to the words that have them.
    """

    def __init__(
        self,
        tokens: Tokens,
        terms: Sequence[Term],
        leanings: Leanings,
        uses: Floats,
        weights: Floats,
        targets: Floats,
    ) -> None:
        self.targets, self._letters = targets, leanings.letters

        def table(effects: Floats, places: sparse.csr_array) -> _Table:
            cells, shape = (tokens.review, np.arange(len(uses))), (len(targets), len(uses))
            owners = (
                sparse.csr_array((one, cells), shape) for one in (np.ones(len(uses)), effects)
            )
            return _Table(*((one @ places).sorted_indices() for one in owners))

        ends = _last_tokens(terms, len(uses))
        parts = weights * tokens.outcome.values
        self._scores, self._titles = (
            np.bincount(tokens.review, one, len(targets)).astype(float)
            for one in (parts, parts * in_title(tokens))
        )
        self._is_listed = np.array([term.listed != 0 for term in terms], bool)
        self._terms = table(weights * uses.clip(-_STRONGEST_USE, _STRONGEST_USE), ends)
        self._leanings = table(weights, leanings.places)
        self._runs = _Table(*((one @ leanings.letters).sorted_indices() for one in self._leanings))
        self.forms = _forms(terms, ends, leanings)

    def evidence(self, rows: Indices) -> tuple[Floats, Floats]:
        """How many of these reviews use each term, and their lean in standard errors."""
        table, targets = self._terms.of(rows), self.targets[rows]
        reviews = table.reviews()
        leans = (targets - targets.mean()) / (targets.std() or 1) @ table.effects.sign()
        return reviews, leans / np.sqrt(np.maximum(reviews, 1))

    def fit(self, rows: Indices, most_leanings: int) -> Fit:
        """From these reviews alone, in the units of the targets."""
        if not len(rows):
            changes, amounts = map(np.zeros, self.forms.shape)
            return Fit(changes, amounts, np.zeros(len(self._scores)), 1, self._scores)
        weight = title_weight(self._scores[rows], self._titles[rows], np.sign(self.targets[rows]))
        base = self._scores + (weight - 1) * self._titles
        targets = self.targets[rows] - self.targets[rows].mean()
        terms, leanings, runs = (one.of(rows) for one in (self._terms, self._leanings, self._runs))
        reviews = terms.reviews()
        # A term may move further if it is rare, and is not what a review is about.
        rarity = np.sqrt(1 + np.log(len(rows) / np.maximum(reviews, 1)))
        freedom = rarity * terms.spread() * (reviews >= FEWEST_REVIEWS)
        scales = [
            terms.scaled(freedom * self._is_listed, _LISTED)
            + terms.scaled(freedom * ~self._is_listed, _NEW),
            leanings.scaled(leanings.contrast(targets), _LEANINGS),
            runs.scaled(runs.contrast(targets), _LETTERS),
        ]
        slope = max(float(base[rows] @ targets), 0) / (len(rows) * float(base[rows].var()) or 1)
        changes, amounts, pooled = _ridge(
            [one.effects for one in (terms, leanings, runs)],
            scales,
            self.targets[rows] - _LEFT_TO_BASE * slope * base[rows],
        )
        amounts += self._letters @ pooled
        # Only the leanings that move the scores most are kept.
        reviews = leanings.reviews()
        amounts[reviews < FEWEST_LEANING_REVIEWS] = 0
        amounts[np.argsort(-(amounts**2) * reviews, kind="stable")[most_leanings:]] = 0
        gains = self._terms.effects @ changes + self._leanings.effects @ amounts
        return Fit(changes, amounts, gains, weight, base)


class _Table(NamedTuple):
    """For each review and column: how often it occurs, and what a value of 1 adds to the score."""

    counts: sparse.csr_array
    effects: sparse.csr_array

    def of(self, rows: Indices) -> "_Table":
        return _Table(self.counts[rows], self.effects[rows])

    def reviews(self) -> Floats:
        return np.bincount(self.counts.indices, minlength=self.counts.shape[1]).astype(float)

    def spread(self) -> Floats:
        """1 for a column that no review repeats, as reviews repeat their subject."""
        spread: Floats = self.reviews() / np.maximum(self.counts.sum(axis=0), 1)
        return spread

    def contrast(self, targets: Floats) -> Floats:
        """Grows with naive Bayes's ratio between the good and the bad reviews that use a column."""
        is_shared = self.reviews() >= FEWEST_LEANING_REVIEWS
        return (
            contrast(self.counts.sign(), targets, is_shared, 1 + 0 * targets)
            * self.spread() ** 0.75
        )

    def scaled(self, freedom: Floats, variance: float) -> Floats:
        """In proportion to `freedom`, such that the columns' variances add up to `variance`."""
        count = self.effects.shape[0]
        variances = self.effects.power(2).sum(axis=0) - self.effects.sum(axis=0) ** 2 / count
        total = variances @ freedom**2 / count
        scales: Floats = freedom * np.sqrt(variance / total) if total > 1e-12 else freedom * 0
        return scales


def _last_tokens(terms: Sequence[Term], tokens: int) -> sparse.csr_array:
    """A row for each token, with a 1 for each term that ends there."""
    rows = np.concatenate([np.zeros(0, np.intp), *(t.places + t.length - 1 for t in terms)])
    columns = np.repeat(np.arange(len(terms)), [len(term.places) for term in terms])
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), (tokens, len(terms)))


def _forms(terms: Sequence[Term], ends: sparse.csr_array, leanings: Leanings) -> sparse.csr_array:
    """For each new term and each leaning, the share of the term's uses that are that leaning."""
    shares = (ends.T @ leanings.places).tocoo()
    lengths = np.array([0 if term.listed else term.length for term in terms])
    is_form = np.array(list(map(len, leanings.spellings)))[shares.col] == lengths[shares.row]
    shares.data *= is_form / ends.sum(axis=0)[shares.row]
    return shares.tocsr()


def _ridge(
    matrices: Sequence[sparse.csr_array], scales: Sequence[Floats], targets: Floats
) -> list[Floats]:
    """Each matrix's weights. A column with a larger scale is penalised less."""
    matrix, scale = sparse.hstack(matrices, format="csr"), np.concatenate(scales)
    matrix.data *= scale[matrix.indices]
    weights = lsqr(matrix, targets, _NOISE**0.5, atol=_TOLERANCE, btol=_TOLERANCE)[0] * scale
    return np.split(weights, np.cumsum([len(one) for one in scales[:-1]]))
