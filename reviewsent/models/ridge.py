"""Ridge regression for several penalties at once.

A training makes hundreds of fits, so an estimator for each penalty would cost most of its time.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from reviewsent.models.design import Matrix
from reviewsent.models.method import Floats

# The share of the ratings that may be left unsolved.
_TOLERANCE = 5e-3
_MOST_STEPS = 200
# Dense columns are penalised by this many times their total variance, so that one penalty suits
# both them and terms, whose rows have length 1.
_DENSE_PENALTY = 10


def regress(matrix: Matrix, ratings: Floats, penalties: Sequence[float]) -> tuple[Floats, Floats]:
    """For each penalty, the weights and intercept that give a review's lead on the mean rating."""
    leans = ratings - ratings.mean()
    if sparse.issparse(matrix):
        # With no intercept, a text that has no known terms is an average one.
        return _lanczos(matrix, leans, penalties), np.zeros(len(penalties))
    means = matrix.mean(axis=0)
    centred = matrix - means
    gram = centred.T @ centred
    unit = _DENSE_PENALTY * max(np.trace(gram) / len(leans), 1e-9)
    weights = _solve(gram / unit, leans @ centred / unit, penalties)
    return weights, -means @ weights


def _solve(gram: Floats, wanted: Floats, penalties: Sequence[float]) -> Floats:
    identity = np.eye(len(gram))
    return np.column_stack([np.linalg.solve(gram + p * identity, wanted) for p in penalties])


def _lanczos(matrix: sparse.csr_array, leans: Floats, penalties: Sequence[float]) -> Floats:
    """Solves among the reviews, which are fewer than the terms, in a basis for all penalties."""
    size = np.linalg.norm(leans)
    if not size:
        return np.zeros((matrix.shape[1], len(penalties)))
    transposed = matrix.T
    basis, gram = leans[None] / size, np.zeros((_MOST_STEPS, _MOST_STEPS))
    for step in range(_MOST_STEPS):
        image = matrix @ (transposed @ basis[step].astype(matrix.dtype))
        gram[step, : step + 1] = gram[: step + 1, step] = overlaps = basis @ image
        solved = _solve(gram[: step + 1, : step + 1], basis @ leans, penalties)
        duals = (solved.T @ basis).astype(matrix.dtype)
        rest = image - overlaps @ basis
        length = np.linalg.norm(rest)
        if length * np.abs(solved[step]).max() <= _TOLERANCE * size:
            break
        basis = np.vstack([basis, rest / length])
    return np.column_stack([transposed @ dual for dual in duals]).astype(np.float64)
