"""Accuracy and its kin."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import spearmanr
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from reviewsent.corpus.tasks import Task
from reviewsent.measure.intervals import gain_interval, share_interval


@dataclass(frozen=True, slots=True)
class ClassMetrics:
    label: int
    precision: float
    recall: float
    f1: float
    count: int


@dataclass(frozen=True, slots=True)
class Metrics:
    """`precision`, `recall` and `f1` are averaged over the classes by size."""

    count: int
    accuracy: float
    interval: tuple[float, float]
    majority: float
    precision: float
    recall: float
    f1: float
    macro_f1: float
    classes: tuple[ClassMetrics, ...]
    confusion: list[list[int]]  # a row for each true class


@dataclass(frozen=True, slots=True)
class Gain:
    """Two accuracies on the same reviews."""

    count: int
    before: float
    after: float
    gain: float
    interval: tuple[float, float]
    macro_f1_before: float
    macro_f1_after: float


def measure_classes(task: Task, predicted: NDArray[np.int64]) -> Metrics:
    """A prediction that is none of the task's classes is wrong, and in no column of `confusion`."""
    truth, guesses, labels = task.labels[task.included], predicted[task.included], task.classes
    confusion = confusion_matrix(truth, guesses, labels=labels)
    *shares, sizes = precision_recall_fscore_support(truth, guesses, labels=labels, zero_division=0)
    precision, recall, f1 = np.average(shares, axis=1, weights=sizes).tolist()
    return Metrics(
        count=len(truth),
        accuracy=int(confusion.trace()) / len(truth),
        interval=share_interval(int(confusion.trace()), len(truth)),
        majority=int(sizes.max()) / len(truth),
        precision=precision,
        recall=recall,
        f1=f1,
        macro_f1=float(shares[2][sizes + confusion.sum(axis=0) > 0].mean()),
        classes=tuple(map(ClassMetrics, labels, *np.array(shares).tolist(), map(int, sizes))),
        confusion=confusion.tolist(),
    )


def measure_gain(task: Task, before: NDArray[np.int64], after: NDArray[np.int64]) -> Gain:
    old, new = measure_classes(task, before), measure_classes(task, after)
    gain, interval = new.accuracy - old.accuracy, gain_interval(*map(task.right, (before, after)))
    return Gain(new.count, old.accuracy, new.accuracy, gain, interval, old.macro_f1, new.macro_f1)


def rank_correlation(first: ArrayLike, second: ArrayLike) -> float | None:
    """Spearman's coefficient, or None where one side is constant."""
    if min(len(np.unique(side)) for side in (first, second)) < 2:
        return None
    return float(spearmanr(first, second).statistic)
