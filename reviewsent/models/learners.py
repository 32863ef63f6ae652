"""The learners. Each fits linear outputs, then learns on held-out outputs what they mean.

A fit gives a row of weights for each column of its matrix, and then a row of intercepts.
"""

import warnings
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn import config_context
from sklearn.linear_model import Ridge
from sklearn.multiclass import OutputCodeClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import SVC

from reviewsent.measure.chances import logistic_regression
from reviewsent.models import finishing
from reviewsent.models.design import Matrix
from reviewsent.models.findings import Floats
from reviewsent.models.finishing import Finish, Targets
from reviewsent.models.recipes import CheckedRecipe, Settings

# The share of the ratings that a regression on terms may leave unsolved.
_TOLERANCE = 1e-2
# Dense columns are penalised by this many times their total variance, so that one penalty suits
# both them and terms, whose rows have length 1.
_DENSE_PENALTY = 10


class Learner(NamedTuple):
    fit: Callable[[Matrix, Targets, Settings, int], Floats]
    finish: Callable[[Floats, Targets, CheckedRecipe], Finish]
    most_folds: int
    # Whether each `features` line is fitted by itself, and has outputs of its own.
    lines_apart: bool = False


def _ridge(matrix: Matrix, targets: Targets, settings: Settings, seed: int) -> Floats:
    """An output for each penalty: a review's lead on the mean rating."""
    penalties, weights = np.array(settings["penalty"]), targets.weights
    leads = targets.leans - np.average(targets.leans, weights=weights)
    if sparse.issparse(matrix):
        # With no intercept, a text that has no known terms is an average one.
        model = Ridge(penalties, fit_intercept=False, copy_X=False, tol=_TOLERANCE)
    else:
        model = Ridge(penalties * _DENSE_PENALTY * max(matrix.var(axis=0).sum(), 1e-9))
    # Equal weights would cost a copy of the matrix.
    model.fit(matrix, np.tile(leads, (len(penalties), 1)).T, weights if np.ptp(weights) else None)
    return np.vstack([np.atleast_2d(model.coef_).T, model.intercept_ + 0 * penalties])


def _naive_bayes(matrix: Matrix, targets: Targets, settings: Settings, seed: int) -> Floats:
    rows, answers = targets.classed()
    used, classes = np.append(matrix.sum(axis=0) > 0, False), np.arange(len(targets.present))
    fitted = np.zeros((len(used), len(classes)))
    if used.any() and len(rows):
        model = MultinomialNB(alpha=settings["smoothing"], fit_prior=False)
        model.partial_fit(matrix[rows][:, used[:-1]], answers, classes, targets.weights[rows])
        fitted[used] = (model.feature_log_prob_ - model.feature_log_prob_.mean(axis=0)).T
    # A class that the fold lacks counts as half a review, so that its prior has a logarithm.
    fitted[-1] = np.log(np.bincount(answers, targets.weights[rows], len(classes)).clip(0.5))
    return fitted


def _svm(matrix: Matrix, targets: Targets, settings: Settings, seed: int) -> Floats:
    rows, answers = targets.classed()
    fitted = np.zeros((matrix.shape[1] + 1, len(targets.present)))
    if len(set(answers)) < 2:
        fitted[-1, answers] = 1
        return fitted
    machine = SVC(kernel="linear", C=settings["c"])
    # Codes are random, and are drawn again until no two classes share one.
    for attempt in count(seed):
        with config_context(enable_metadata_routing=True), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Label .* is present in all")  # an idle bit
            model = OutputCodeClassifier(
                machine.set_fit_request(sample_weight=True),
                code_size=settings["code_size"],
                random_state=attempt % 2**32,
            ).fit(matrix[rows], answers, sample_weight=targets.weights[rows])
        if len(np.unique(model.code_book_, axis=0)) == len(model.classes_):
            break
    # The code nearest to the machines' outputs is the one with the greatest product with them.
    for machine, bit in zip(model.estimators_, model.code_book_.T, strict=True):
        if np.ptp(bit):
            fitted[:, model.classes_] += np.outer(_weights_of(machine), bit)
    return fitted


def _hierarchy(matrix: Matrix, targets: Targets, settings: Settings, seed: int) -> Floats:
    rows, classes = targets.classed()
    questions = finishing.questions(targets.present)
    fitted = np.zeros((matrix.shape[1] + 1, len(questions[0])))
    for column, asked, yes in zip(fitted.T, *questions, strict=True):
        own, answers = rows[asked[classes]], yes[classes][asked[classes]]
        if answers.all() or not answers.any():
            column[-1] = np.log((answers.sum() + 0.5) / ((~answers).sum() + 0.5))
        else:
            model = logistic_regression(1 / settings["c"], targets.weights[own].sum())
            column[:] = _weights_of(model.fit(matrix[own], answers, targets.weights[own]))
    return fitted


def _weights_of(model: Any) -> Floats:
    return np.append(sparse.csr_array(model.coef_).toarray(), model.intercept_)


LEARNERS = {
    "naive_bayes": Learner(_naive_bayes, finishing.tempered, 3),
    "svm": Learner(_svm, finishing.tempered, 3),
    "hierarchy": Learner(_hierarchy, finishing.staged, 5),
    "ridge": Learner(_ridge, finishing.best_output, 10),
    "blend": Learner(_ridge, finishing.blended, 10, lines_apart=True),
}
