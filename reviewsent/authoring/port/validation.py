"""Accuracy before and after a port, on reviews that the draft was not made from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from reviewsent.authoring.port.learner import Learner
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.corpus.folds import Fold
from reviewsent.engine import classify
from reviewsent.measure.metrics import gain_interval
from reviewsent.program import Program


class TaskResult(NamedTuple):
    task: str
    reviews: int
    before: float
    after: float
    gain: tuple[float, float]
    """The 95 % interval."""


def validate(
    learner: Learner,
    folds: Sequence[Fold],
    base: Program,
    tokens: Tokens,
    advance: Callable[[int], None],
) -> list[TaskResult]:
    """Each fold is scored by a whole draft made without it, thresholds and all."""
    predicted = {task.name: np.zeros_like(task.labels) for task in learner.tasks}
    for number, (_, test) in enumerate(folds):
        draft = learner.draft(without=[number])
        scores = [one.score for one in draft.engine.score_many(tokens.batch.texts[i] for i in test)]
        for name, cuts in draft.cuts.items():
            predicted[name][test] = classify(scores, cuts)
        advance(1)
    results = []
    for task in learner.tasks:
        was_right = task.right(classify(tokens.outcome.scores, base.thresholds[task.name].cuts))
        is_right = task.right(predicted[task.name])
        before, after = float(was_right.mean()), float(is_right.mean())
        gain = gain_interval(was_right, is_right)
        results.append(TaskResult(task.name, len(is_right), before, after, gain))
    return results
