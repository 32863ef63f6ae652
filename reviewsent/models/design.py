"""Fits a `features` line to training reviews: which columns it keeps, scaled and reshaped how."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from reviewsent.models.features import Table
from reviewsent.models.linear import row_lengths, scaled
from reviewsent.models.method import Floats, Ints
from reviewsent.models.recipes import TERMS, Line, Step

Matrix: TypeAlias = sparse.csr_array | Floats
# Reviews imagined on each side of every term, so that a rare term's contrast stays modest.
_CONTRAST_PRIOR = 2.0


@dataclass(frozen=True)
class Design:
    """`matrix` is the scaled table, times `projection` if there is one, plus `shift`."""

    feature: Step
    scales: Floats
    matrix: Matrix
    projection: Floats | None = None
    shift: Floats | None = None

    def unfold(self, weights: Floats) -> tuple[Floats, Floats]:
        """Weights on `matrix` as weights on the scaled table, and a constant for each output."""
        if self.projection is None or self.shift is None:
            return weights, np.zeros(weights.shape[1])
        return self.projection @ weights, self.shift @ weights


def without_rare_terms(table: Table, feature: Step, groups: Ints) -> Table:
    """What is too rare in the whole corpus is too rare in every fold."""
    if feature.name not in TERMS:
        return table
    kept = np.flatnonzero(_papers_with(table.matrix, groups) >= feature.settings["min_papers"])
    return Table(table.keys[kept], table.matrix[:, kept])


def fit_design(
    line: Line, counts: sparse.csr_array, ratings: Floats, groups: Ints, seed: int
) -> Design:
    feature = line.feature
    if feature.name in TERMS:
        scales = _term_scales(counts, feature, ratings, groups)
        if feature.settings["padding"]:
            # Padding is measured in typical reviews.
            scales /= row_lengths(counts, scales).mean() or 1
        matrix = scaled(counts, scales, feature)
    else:
        scales, matrix = np.ones(counts.shape[1]), counts.toarray()
    design = Design(feature, scales, matrix)
    for step in line.reshapings if matrix.shape[1] else ():
        design = _reshaped(design, step, seed)
    return design


def _present(counts: sparse.csr_array) -> sparse.csr_array:
    return sparse.csr_array((np.ones(counts.nnz), counts.indices, counts.indptr), counts.shape)


def _papers_with(counts: sparse.csr_array, groups: Ints) -> Ints:
    _, paper = np.unique(groups, return_inverse=True)
    if paper.max() + 1 < len(paper):
        members = sparse.csr_array((np.ones(len(paper)), (paper, np.arange(len(paper)))))
        counts = members @ counts
    return np.bincount(counts.indices, minlength=counts.shape[1])


def _term_scales(counts: sparse.csr_array, feature: Step, ratings: Floats, groups: Ints) -> Floats:
    """0 for a term that is left out."""
    scales: Floats = 1.0 * (_papers_with(counts, groups) >= feature.settings["min_papers"])
    if feature.settings.get("weight") == "idf":
        reviews = np.bincount(counts.indices, minlength=counts.shape[1])
        scales *= 1 + np.log((1 + len(ratings)) / (1 + reviews))
    elif feature.settings.get("weight") == "contrast":
        # Naive Bayes's log-ratio, in which a review counts by how far it is from the mean rating.
        lean = ratings - ratings.mean()
        sides = np.maximum(np.column_stack([lean, -lean]), 0) / (np.abs(lean).mean() or 1)
        masses = (_present(counts).T @ sides + _CONTRAST_PRIOR)[scales > 0]
        shares = masses / masses.sum(axis=0)
        scales[scales > 0] = np.sqrt(np.abs(np.log(shares[:, 0] / shares[:, 1])))
    return scales


def _reshaped(design: Design, step: Step, seed: int) -> Design:
    matrix = design.matrix
    if step.name == "svd":
        # A small corpus has fewer dimensions than were asked for, and keeps them all.
        dimensions = min(step.settings["dimensions"], *matrix.shape)
        _, strengths, axes = randomized_svd(
            matrix, dimensions, n_iter=3, power_iteration_normalizer="none", random_state=seed
        )
        turn = axes.T * (strengths > 1e-9)
        move = np.zeros(dimensions)
    else:
        # Pooling keeps a column that few reviews have from being blown up to the others' size.
        variances, pooled = matrix.var(axis=0), step.settings["pooled"]
        spread = np.sqrt((1 - pooled) * variances + pooled * variances.mean())
        turn = np.diag(np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-9))
        move = -matrix.mean(axis=0) @ turn
    projection, shift = turn, move
    if design.projection is not None and design.shift is not None:
        projection, shift = design.projection @ turn, design.shift @ turn + move
    return Design(design.feature, design.scales, matrix @ turn + move, projection, shift)
