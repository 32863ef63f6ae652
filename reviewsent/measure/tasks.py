"""The two-, three- and five-class tasks that a corpus's ratings pose."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reviewsent.corpus import Scale
from reviewsent.measure.metrics import CLASSES, TASKS, Metrics, measure_classes


@dataclass(frozen=True)
class Task:
    """`labels` has a class for every review; it counts only where `included` is true."""

    name: str
    classes: tuple[int, ...]
    labels: NDArray[np.int64]
    included: NDArray[np.bool_]

    def right(self, predicted: NDArray[np.int64]) -> NDArray[np.bool_]:
        """For each included review, whether its prediction is right."""
        right: NDArray[np.bool_] = (predicted == self.labels)[self.included]
        return right

    def measure(self, predicted: NDArray[np.int64]) -> Metrics:
        return measure_classes(self.labels[self.included], predicted[self.included], self.classes)


def tasks_of(scale: Scale, ratings: NDArray[np.float64]) -> list[Task]:
    """Those for which the scale has enough points and a review. NaN is a missing rating."""
    rated = ~np.isnan(ratings)
    tasks = []
    for count, name in TASKS.items():
        labels = scale.classes(np.where(rated, ratings, scale.middle), count)
        included = rated & np.isin(labels, CLASSES[count])
        if count <= scale.high - scale.low + 1 and included.any():
            tasks.append(Task(name, CLASSES[count], labels, included))
    return tasks
