"""The learners. Each fits linear outputs, then learns on held-out outputs what they mean.

scikit-learn takes a second to import, so only the learners that use it do.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from reviewsent.models import calibration
from reviewsent.models.calibration import Finish, Targets
from reviewsent.models.design import Design, Matrix
from reviewsent.models.method import Floats, Ints
from reviewsent.models.recipes import Settings
from reviewsent.models.ridge import regress


class Fit(NamedTuple):
    """A row of weights for each column of the designs, side by side."""

    weights: Floats
    intercepts: Floats


class Learner(NamedTuple):
    fit: Callable[[Sequence[Design], Targets, Settings, int], Fit]
    finish: Callable[[Floats, Sequence[str], Targets, Settings], Finish]
    most_folds: int
    # Whether each `features` line is fitted by itself, and has outputs of its own.
    lines_apart: bool = False


def _joined(designs: Sequence[Design]) -> Matrix:
    matrices = [design.matrix for design in designs]
    if len(matrices) == 1:
        return matrices[0]
    if any(map(sparse.issparse, matrices)):
        return sparse.hstack([sparse.csr_array(matrix) for matrix in matrices], format="csr")
    return np.hstack(matrices)


def _naive_bayes(designs: Sequence[Design], targets: Targets, settings: Settings, seed: int) -> Fit:
    from sklearn.naive_bayes import MultinomialNB

    used = np.concatenate([design.scales > 0 for design in designs])
    rows, labels = targets.classed()
    weights = np.zeros((len(used), len(targets.present)))
    # A class that the fold lacks counts as half a review, so that its prior has a logarithm.
    priors = np.maximum((labels[:, None] == targets.present).sum(axis=0), 0.5)
    if used.any() and len(rows):
        model = MultinomialNB(alpha=settings["smoothing"], fit_prior=False)
        model.partial_fit(_joined(designs)[rows][:, used], labels, classes=targets.present)
        weights[used] = (model.feature_log_prob_ - model.feature_log_prob_.mean(axis=0)).T
    return Fit(weights, np.log(priors))


def _two_way(model: Any, matrix: Matrix, answers: Any) -> Floats:
    """A classifier's weights, then its intercept. Reviews that all agree give a constant."""
    if answers.all() or not answers.any() or not matrix.shape[1]:
        odds = (answers.sum() + 0.5) / ((~answers).sum() + 0.5)
        return np.append(np.zeros(matrix.shape[1]), np.log(odds))
    model.fit(matrix, answers)
    weights = model.coef_.toarray() if sparse.issparse(model.coef_) else model.coef_
    return np.append(weights, model.intercept_)


def _codes(classes: int, size: float, seed: int) -> Ints:
    """Random codes, drawn until every bit divides the classes and no two classes share a code."""
    random = np.random.default_rng(seed)
    while True:
        splits = random.integers(1, 2**classes - 1, int(classes * size))
        codes = splits >> np.arange(classes)[:, None] & 1
        if len(np.unique(codes, axis=0)) == classes:
            return 2 * codes - 1


def _svm(designs: Sequence[Design], targets: Targets, settings: Settings, seed: int) -> Fit:
    from sklearn.svm import SVC

    rows, labels = targets.classed()
    matrix = _joined(designs)[rows]
    codes = _codes(len(targets.present), settings["code_size"], seed)
    # A bit and its opposite are one machine.
    bits, bit_of_column = np.unique(codes * codes[0], axis=1, return_inverse=True)
    machines = np.column_stack(
        [
            _two_way(SVC(kernel="linear", C=settings["c"]), matrix, answers > 0)
            for answers in bits[np.searchsorted(targets.present, labels)].T
        ]
    )
    # The code nearest to the machines' outputs is the one with the greatest product with them.
    scores = machines[:, bit_of_column] @ (codes * codes[0]).T
    return Fit(scores[:-1], scores[-1])


def _hierarchy(designs: Sequence[Design], targets: Targets, settings: Settings, seed: int) -> Fit:
    from sklearn.linear_model import LogisticRegression

    rows, labels = targets.classed()
    matrix = _joined(designs)[rows]
    classes = np.searchsorted(targets.present, labels)
    model = LogisticRegression(C=settings["c"], max_iter=1000)
    answers = np.column_stack(
        [
            _two_way(model, matrix[asked[classes]], yes[classes][asked[classes]])
            for asked, yes in zip(*calibration.questions(targets.present), strict=True)
        ]
    )
    return Fit(answers[:-1], answers[-1])


def _ridge(designs: Sequence[Design], targets: Targets, settings: Settings, seed: int) -> Fit:
    return Fit(*regress(_joined(designs), targets.ratings, settings["penalty"]))


LEARNERS = {
    "naive_bayes": Learner(_naive_bayes, calibration.tempered, 3),
    "svm": Learner(_svm, calibration.tempered, 3),
    "hierarchy": Learner(_hierarchy, calibration.staged, 5),
    "ridge": Learner(_ridge, calibration.best_output, 10),
    "blend": Learner(_ridge, calibration.blended, 10, lines_apart=True),
}
