"""Accuracy before and after a port, on reviews that the values were not drawn from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reviewsent.authoring.port.values import Floats
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import classify
from reviewsent.measure import CLASSES, TASKS, Fold, fit_cuts, gain_interval
from reviewsent.program import Program


class TaskResult(NamedTuple):
    classes: int
    reviews: int
    before: float
    after: float
    gain: tuple[float, float]
    """The 95 % interval."""
    cuts: tuple[float, ...]


def validate(
    corpus: LabelledCorpus, folds: Sequence[Fold], base: Program, before: Floats, after: Floats
) -> list[TaskResult]:
    """`after` has each review's score from the draft that was made without its fold.

    The thresholds are fitted to those scores, as a draft overrates the reviews that it came from.
    """
    results = []
    for count, task in TASKS.items():
        labels = corpus.scale.classes(corpus.ratings, count)
        counts = np.isin(labels, CLASSES[count])
        predicted = np.zeros_like(labels)
        for train, test in folds:
            rows = train[counts[train]] if counts[train].any() else train
            predicted[test] = classify(
                after[test], fit_cuts(after[rows], labels[rows], CLASSES[count])
            )
        was_right = (classify(before, base.thresholds[task].cuts) == labels)[counts]
        is_right = (predicted == labels)[counts]
        cuts = fit_cuts(after[counts], labels[counts], CLASSES[count])
        shares = float(was_right.mean()), float(is_right.mean())
        results.append(
            TaskResult(count, len(is_right), *shares, gain_interval(was_right, is_right), cuts)
        )
    return results
