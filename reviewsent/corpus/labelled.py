"""Reviews with their ratings and their folds, for measuring and training."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from reviewsent.corpus.read_options import ReadOptions
from reviewsent.corpus.reader import read_reviews
from reviewsent.corpus.review import Review
from reviewsent.corpus.scale import Scale, is_rated
from reviewsent.corpus.scale_finding import find_scale
from reviewsent.corpus.tasks import CLASSES, Task
from reviewsent.errors import ReviewsentError

# Every command that reads reviews imports this file, and few need NumPy or scikit-learn at once.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from reviewsent.corpus.folds import Fold


@dataclass(frozen=True)
class LabelledCorpus:
    reviews: list[Review]
    scale: Scale
    # For the user: the scale, and what was left out.
    notice: str = ""
    # How much each review counts in training; None is the same for all.
    weights: "NDArray[np.float64] | None" = None

    @classmethod
    def of(cls, reviews: Sequence[Review], scale: Scale | None = None) -> "LabelledCorpus":
        """The reviews that have both a text and a rating."""
        if not reviews:
            raise ReviewsentError("The input holds no reviews.")
        usable = [review for review in reviews if is_rated(review) and review.text.strip()]
        scale = find_scale(reviews, scale) if usable else None
        if not scale:
            columns = ", ".join(reviews[0].fields)
            raise ReviewsentError(
                "No review has both a text and a rating. Name the rating's column with --label."
                + (f" The columns beside the text are: {columns}." if columns else "")
            )
        skipped = len(reviews) - len(usable)
        left_out = f" Left out for lack of a text or a rating: {skipped}." if skipped else ""
        return cls(usable, scale, scale.describe() + left_out)

    @classmethod
    def partly_rated(cls, reviews: list[Review], options: ReadOptions) -> "LabelledCorpus":
        """All the reviews. Ratings that cannot be read are dropped, unless an option names them."""
        try:
            scale = cls.of(reviews, options.scale).scale
        except ReviewsentError as error:
            if options.label or options.scale:
                raise
            unrated = [replace(review, rating="") for review in reviews]
            return cls(unrated, Scale(-1, 1), f"Accuracy is not measured. {error}")
        return cls(reviews, scale, scale.describe())

    @property
    def texts(self) -> list[str]:
        return [review.text for review in self.reviews]

    @cached_property
    def ratings(self) -> "NDArray[np.float64]":
        """NaN where a review has none."""
        import numpy as np

        return np.array(list(map(self.scale.value, self.reviews)), dtype=float)

    @property
    def leans(self) -> "NDArray[np.float64]":
        """The ratings from -1 to 1."""
        return self.scale.leans(self.ratings)

    def task(self, classes: int) -> Task:
        import numpy as np

        rated = ~np.isnan(self.ratings)
        labels = self.scale.classes(np.where(rated, self.ratings, self.scale.middle), classes)
        return Task(CLASSES[classes], labels, rated & np.isin(labels, CLASSES[classes]))

    @cached_property
    def tasks(self) -> list[Task]:
        """Those for which the scale has enough points, and the corpus a review."""
        tasks = (
            self.task(count) for count in CLASSES if count <= self.scale.high - self.scale.low + 1
        )
        return [task for task in tasks if task.included.any()]

    @cached_property
    def groups(self) -> "NDArray[np.int64]":
        """Reviews that share a number are never split between training and testing."""
        from reviewsent.corpus.folds import number_groups

        papers = (one.paper_key if one.paper else row for row, one in enumerate(self.reviews))
        return number_groups(papers, self.texts)

    def folds(self, count: int, seed: int, rows: "NDArray[np.int64] | None" = None) -> "list[Fold]":
        """Of all the reviews, or of those rows."""
        from reviewsent.corpus.folds import Fold, grouped_folds

        if rows is None:
            return grouped_folds(self.groups, self.ratings, count, seed)
        folds = grouped_folds(self.groups[rows], self.ratings[rows], count, seed)
        return [Fold(rows[train], rows[test]) for train, test in folds]

    def keeping(self, rows: Sequence[int]) -> "LabelledCorpus":
        weights = None if self.weights is None else self.weights[list(rows)]
        return replace(self, reviews=[self.reviews[row] for row in rows], weights=weights)


def read_labelled(
    paths: Iterable[str | Path], options: ReadOptions | None = None
) -> LabelledCorpus:
    options = options or ReadOptions()
    return LabelledCorpus.of(list(read_reviews(paths, options)), options.scale)
