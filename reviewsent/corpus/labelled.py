"""Reviews with their ratings, for measuring and training."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from reviewsent.corpus.reader import read_reviews
from reviewsent.corpus.review import ReadOptions, Review
from reviewsent.corpus.scale import Scale, find_scale, rating_of
from reviewsent.errors import ReviewsentError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class LabelledCorpus:
    """The reviews that have both a text and a rating; `skipped` counts the others."""

    reviews: list[Review]
    scale: Scale
    skipped: int = 0

    @classmethod
    def of(cls, reviews: Sequence[Review], scale: Scale | None = None) -> "LabelledCorpus":
        if not reviews:
            raise ReviewsentError("The input holds no reviews.")
        rated = [review for review in reviews if rating_of(review) is not None]
        usable = [review for review in rated if review.text.strip()]
        if not usable:
            columns = ", ".join(reviews[0].fields)
            raise ReviewsentError(
                "No review has both a text and a rating. Name the rating's column with --label."
                + (f" The columns beside the text are: {columns}." if columns else "")
            )
        return cls(usable, find_scale(rated, scale), len(reviews) - len(usable))

    @property
    def texts(self) -> list[str]:
        return [review.text for review in self.reviews]

    @property
    def ratings(self) -> "NDArray[np.float64]":
        import numpy as np

        return np.array([rating_of(review) for review in self.reviews], dtype=float)

    @property
    def groups(self) -> list[str]:
        """What must not be split across folds: a paper, or else the review alone."""
        return [review.paper or review.where for review in self.reviews]

    def keeping(self, rows: Iterable[int]) -> "LabelledCorpus":
        return replace(self, reviews=[self.reviews[row] for row in rows])

    def describe(self) -> str:
        """A notice for the user: the scale, and what was left out."""
        left_out = f" Left out for lack of a text or a rating: {self.skipped}."
        return self.scale.describe() + (left_out if self.skipped else "")


def read_labelled(
    paths: Iterable[str | Path], options: ReadOptions | None = None
) -> LabelledCorpus:
    options = options or ReadOptions()
    return LabelledCorpus.of(list(read_reviews(paths, options)), options.scale)
