"""Accuracy before and after a port, on reviews that the values were not drawn from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reviewsent.engine import classify
from reviewsent.engine.bits import Floats
from reviewsent.measure import Fold, fit_cuts, gain_interval
from reviewsent.measure.tasks import Task
from reviewsent.program import Program


class TaskResult(NamedTuple):
    task: str
    reviews: int
    before: float
    after: float
    gain: tuple[float, float]
    """The 95 % interval."""
    cuts: tuple[float, ...]


def validate(
    task: Task, folds: Sequence[Fold], base: Program, before: Floats, after: Floats
) -> TaskResult:
    """`after` has each review's score from the draft that was made without its fold.

    The thresholds are fitted to those scores, as a draft overrates the reviews that it came from.
    """
    predicted = np.zeros_like(task.labels)
    for train, test in folds:
        if len(rows := train[task.included[train]]):
            cuts = fit_cuts(after[rows], task.labels[rows], task.classes)
            predicted[test] = classify(after[test], cuts)
    was_right = task.right(classify(before, base.thresholds[task.name].cuts))
    is_right = task.right(predicted)
    return TaskResult(
        task.name,
        len(is_right),
        float(was_right.mean()),
        float(is_right.mean()),
        gain_interval(was_right, is_right),
        fit_cuts(after[task.included], task.labels[task.included], task.classes),
    )
