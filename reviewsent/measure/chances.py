"""Learns how likely a score makes each class."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from reviewsent.engine.bits import Floats

_WEAK_PENALTY = 1e-3
_LEAST_FACTOR = 1e-3


def logistic_regression(penalty: float, total_weight: float, **settings: Any) -> Any:
    """With the penalty `1 / C`, which scikit-learn's later releases take as `alpha`, per sample."""
    model = LogisticRegression(max_iter=1000, **settings)
    if "alpha" in model.get_params():
        return model.set_params(alpha=penalty / total_weight)
    return model.set_params(C=1 / penalty)


def fit_softmax(
    scores: Floats, answers: NDArray[np.int64], weights: Floats, *, biased: bool
) -> tuple[float, Floats]:
    """The positive factor on `scores`, and the biases, whose softmax makes the answers likeliest.

    `scores` has a column for each class, and `answers` the number of each row's right column.
    It is Platt's scaling of the contests between the right class and each other one.
    """
    count, classes = scores.shape
    rows, rivals = np.nonzero(answers[:, None] != np.arange(classes))
    if not count:
        return 1.0, np.zeros(classes)
    leads = scores[rows, answers[rows]] - scores[rows, rivals]
    unit = max(float(np.sqrt(np.mean(leads**2))), 1e-9)
    sides = biased * (np.eye(classes)[answers[rows]] - np.eye(classes)[rivals])
    # A few reviews that divide cleanly do not prove certainty, so each is doubted a little.
    doubt = 0.5 / (count + classes)
    shares = np.outer([1 - doubt, doubt], weights[rows]).ravel()
    model = logistic_regression(_WEAK_PENALTY, shares.sum(), fit_intercept=False, tol=1e-6)
    contests = np.tile(np.column_stack([leads / unit, sides]), (2, 1))
    factor, *biases = model.fit(contests, np.repeat([1, 0], len(rows)), shares).coef_[0]
    if factor < _LEAST_FACTOR:  # the scores say nothing, or mislead
        sizes = np.bincount(answers, weights, classes)
        return _LEAST_FACTOR / max(unit, _LEAST_FACTOR), biased * np.log(sizes + 0.5)
    return float(factor / unit), np.array(biases)
