"""Fits a `features` line to training reviews: which columns it keeps, scaled and reshaped how."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.utils.extmath import randomized_svd

from reviewsent.models.features import FeatureTable
from reviewsent.models.findings import Floats, Ints
from reviewsent.models.finishing import Targets
from reviewsent.models.linear import normalised, row_lengths, weighted
from reviewsent.models.recipes import TERMS, FeatureLine, Ingredient

Matrix: TypeAlias = sparse.csr_array | Floats

# Reviews imagined on each side of every term, so that a rare term's contrast stays modest.
_CONTRAST_PRIOR = 2.0


@dataclass(frozen=True)
class Material:
    """A line's table for the whole corpus, from which each fit takes the rows of some papers."""

    line: FeatureLine
    table: FeatureTable
    groups: Ints
    # For terms: which of them each paper's reviews have.
    by_paper: sparse.csr_array | None = None

    @classmethod
    def of(cls, line: FeatureLine, table: FeatureTable, groups: Ints) -> Self:
        if line.feature.name not in TERMS:
            return cls(line, table, groups)
        cells = np.array([groups, range(len(groups))], np.int32)
        members = sparse.csr_array((np.ones(len(groups), bool), cells))
        by_paper = members @ _present(table.matrix, bool)
        # What is too rare in the whole corpus is too rare in every fold.
        common = by_paper.sum(axis=0) >= line.feature.settings["min_papers"]
        by_paper = by_paper[:, common]
        return cls(
            line, FeatureTable(table.keys[common], table.matrix[:, common]), groups, by_paper
        )

    def is_common(self, rows: Ints) -> NDArray[np.bool_]:
        """For each term, whether enough of these reviews' papers have it."""
        assert self.by_paper is not None
        papers = np.zeros(self.by_paper.shape[0], np.float32)
        papers[self.groups[rows]] = 1
        return np.asarray(self.by_paper.T @ papers >= self.line.feature.settings["min_papers"])


@dataclass(frozen=True)
class Design:
    """`matrix` is the scaled table, times `projection` if there is one, plus `shift`."""

    scales: Floats
    matrix: Matrix
    projection: Floats | None = None
    shift: Floats | None = None

    def unfold(self, weights: Floats) -> tuple[Floats, Floats]:
        """Weights on `matrix` as weights on the scaled table, and a constant for each output."""
        if self.projection is None or self.shift is None:
            return weights, np.zeros(weights.shape[1])
        return self.projection @ weights, self.shift @ weights


def fit_design(material: Material, rows: Ints, targets: Targets, seed: int) -> Design:
    (feature, reshapings), counts = material.line, material.table.matrix[rows]
    if feature.name in TERMS:
        scales = _term_scales(counts, material.is_common(rows), feature, targets)
        matrix, padding = weighted(counts, scales), feature.settings["padding"]
        # Padding is measured in typical reviews.
        typical = float(row_lengths(matrix).mean() or 1) if padding else 1
        design = Design(scales / typical, normalised(matrix, padding * typical))
    else:
        design = Design(np.ones(counts.shape[1]), counts.toarray())
    for step in reshapings if counts.shape[1] else ():
        design = _reshaped(design, step, seed)
    return design


def _present(counts: sparse.csr_array, kind: DTypeLike = np.float32) -> sparse.csr_array:
    ones = np.ones(counts.nnz, kind)
    return sparse.csr_array((ones, counts.indices, counts.indptr), counts.shape)


def _term_scales(
    counts: sparse.csr_array, kept: NDArray[np.bool_], feature: Ingredient, targets: Targets
) -> Floats:
    """0 for a term that is left out."""
    weight = feature.settings.get("weight") if kept.any() else None
    if weight == "contrast":
        return contrast(_present(counts), targets.leans, kept, targets.weights)
    scales: Floats = kept * (TfidfTransformer().fit(counts).idf_ if weight == "idf" else 1.0)
    return scales.astype(np.float64)


def contrast(
    present: sparse.csr_array, leans: Floats, kept: NDArray[np.bool_], weights: Floats
) -> Floats:
    """The root of naive Bayes's log-ratio. A review counts by its rating's lead on the mean."""
    leads = weights * (leans - np.average(leans, weights=weights))
    leads = (leads / (np.abs(leads).mean() or 1)).astype(present.dtype)
    high, low = (present.T @ np.maximum(side, 0) + _CONTRAST_PRIOR for side in (leads, -leads))
    ratios = high / low * (low[kept].sum() / high[kept].sum())
    return np.asarray(kept * np.sqrt(np.abs(np.log(ratios))), np.float64)


def _reshaped(design: Design, step: Ingredient, seed: int) -> Design:
    matrix = design.matrix.astype(np.float64)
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
    return Design(design.scales, matrix @ turn + move, projection, shift)
