"""Accuracy and its kin, in NumPy: importing scikit-learn takes longer than measuring."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

TASKS = {2: "binary", 3: "ternary", 5: "five"}
CLASSES = {2: (-1, 1), 3: (-1, 0, 1), 5: (-2, -1, 0, 1, 2)}

Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class ClassMetrics:
    label: int
    count: int
    precision: float
    recall: float
    f1: float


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


def measure_classes(truth: ArrayLike, predicted: ArrayLike, classes: Sequence[int]) -> Metrics:
    """Compares at least one prediction with its label. `classes` are in rising order."""
    confusion = np.zeros((len(classes), len(classes)), dtype=np.int64)
    cells = np.searchsorted(classes, np.array([truth, predicted]))
    np.add.at(confusion, tuple(cells), 1)
    right, actual, guessed = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    count = int(actual.sum())
    precision = right / np.maximum(guessed, 1)
    recall = right / np.maximum(actual, 1)
    f1 = 2 * right / np.maximum(actual + guessed, 1)
    columns = (column.tolist() for column in (actual, precision, recall, f1))
    return Metrics(
        count=count,
        accuracy=int(right.sum()) / count,
        interval=share_interval(int(right.sum()), count),
        majority=int(actual.max()) / count,
        precision=float(precision @ actual / count),
        recall=float(recall @ actual / count),
        f1=float(f1 @ actual / count),
        macro_f1=float(f1[actual + guessed > 0].mean()),
        classes=tuple(map(ClassMetrics, classes, *columns)),
        confusion=confusion.tolist(),
    )


def share_interval(hits: int, count: int) -> tuple[float, float]:
    """Wilson's 95 % interval."""
    centre = hits + Z_95**2 / 2
    spread = Z_95 * math.sqrt(hits * (count - hits) / count + Z_95**2 / 4)
    total = count + Z_95**2
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


def gain_interval(right_before: ArrayLike, right_after: ArrayLike) -> tuple[float, float]:
    """Agresti and Min's 95 % interval of a change in accuracy on the same reviews.

    It imagines two more reviews, without which a handful of fixed ones would seem a sure gain.
    """
    change = np.asarray(right_after, dtype=float) - np.asarray(right_before, dtype=float)
    count, net, moved = len(change) + 2, float(change.sum()), np.count_nonzero(change) + 1
    spread = Z_95 * math.sqrt(moved - net**2 / count)
    return max(-1.0, (net - spread) / count), min(1.0, (net + spread) / count)


def ranks(values: ArrayLike) -> NDArray[np.float64]:
    """Each value's place between 0 and 1; ties share the middle of theirs."""
    _, which, counts = np.unique(np.asarray(values), return_inverse=True, return_counts=True)
    places: NDArray[np.float64] = (np.cumsum(counts) - counts / 2) / len(which)
    return places[which]


def rank_correlation(first: ArrayLike, second: ArrayLike) -> float | None:
    """Spearman's coefficient, or None where one side is constant."""
    return correlation_of_ranks(ranks(first), ranks(second))


def correlation_of_ranks(first: NDArray[np.float64], second: NDArray[np.float64]) -> float | None:
    one, other = first - 0.5, second - 0.5
    spread = math.sqrt((one @ one) * (other @ other))
    return float(one @ other / spread) if spread else None
