"""The reviews on which a rule author tries a rule file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reviewsent.corpus import ReadOptions, Review, read_reviews
from reviewsent.corpus.scale import find_scale, rating_of
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.measure.tasks import Task, tasks_of
from reviewsent.scoring import Router, main_engine


@dataclass(frozen=True)
class Sample:
    """Ratings are optional: one that is missing is NaN, and without any there are no tasks."""

    reviews: list[Review]
    ratings: NDArray[np.float64]
    tasks: list[Task]
    notices: list[str]

    @classmethod
    def of(
        cls, reviews: list[Review], options: ReadOptions, notices: Sequence[str] = ()
    ) -> "Sample":
        try:
            ratings = np.array([rating_of(review) for review in reviews], dtype=float)
            rated = [reviews[index] for index in np.flatnonzero(~np.isnan(ratings)).tolist()]
            if not rated:
                raise ReviewsentError("No review has a rating; --label names their column.")
            scale = find_scale(rated, options.scale)
        except ReviewsentError as error:
            if options.label or options.scale:
                raise
            unrated = np.full(len(reviews), np.nan)
            return cls(reviews, unrated, [], [f"Accuracy is not measured. {error}", *notices])
        return cls(reviews, ratings, tasks_of(scale, ratings), [scale.describe(), *notices])

    @property
    def texts(self) -> list[str]:
        return [review.text for review in self.reviews]


def read_sample(
    paths: Sequence[str | Path], options: ReadOptions, router: Router
) -> tuple[Engine, Sample]:
    """The rule file of most reviews, and those reviews."""
    reviews = list(read_reviews(paths, options))
    engine, kept, notices = main_engine(router, [review.text for review in reviews])
    return engine, Sample.of([reviews[position] for position in kept], options, notices)
