"""The two-, three- and five-class tasks that a corpus's ratings pose."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reviewsent.corpus import ReadOptions, Review, Scale
from reviewsent.corpus.scale import find_scale, rating_of
from reviewsent.errors import ReviewsentError
from reviewsent.measure.metrics import CLASSES, TASKS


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


@dataclass(frozen=True)
class OptionalRatings:
    """For commands that say more about rated reviews, but work without."""

    values: NDArray[np.float64]
    tasks: list[Task]
    notice: str

    @classmethod
    def of(cls, reviews: Sequence[Review], options: ReadOptions) -> "OptionalRatings":
        try:
            values = np.array([rating_of(review) for review in reviews], dtype=float)
            rated = [reviews[index] for index in np.flatnonzero(~np.isnan(values)).tolist()]
            if not rated:
                raise ReviewsentError("No review has a rating; --label names their column.")
            scale = find_scale(rated, options.scale)
        except ReviewsentError as error:
            if options.label or options.scale:
                raise
            return cls(np.full(len(reviews), np.nan), [], f"Accuracy is not measured. {error}")
        return cls(values, tasks_of(scale, values), scale.describe())
