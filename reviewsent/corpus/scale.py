"""The scale that turns ratings into values and classes."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from reviewsent.corpus import glossary, ratings
from reviewsent.corpus.ratings import Ladder
from reviewsent.corpus.review import Review
from reviewsent.errors import ReviewsentError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def is_rated(review: Review) -> bool:
    return not glossary.is_missing(review.rating)


@dataclass(frozen=True)
class Scale:
    """A rating's value runs from `low`, the worst, to `high`, the best, however it is written.

    Letter grades count down from A, which is -1. Where 1 is the best rating, values are mirrored.
    """

    low: int
    high: int
    letters: bool = False
    mirrored: bool = False
    # The words for each value from `low` on, where ratings are words.
    ladder: Ladder | None = field(default=None, compare=False, repr=False)
    # How the scale is known: "option", "format", "wording" or "values".
    origin: str = field(default="option", compare=False)
    # Where the ratings were read.
    column: str = field(default="", compare=False)

    @classmethod
    def parse(cls, text: str, origin: str = "option") -> Self:
        """From `WORST..BEST`, or from each rating's words in that order, with commas between."""
        steps = [frozenset([ratings.label_key(word)]) for word in text.split(",")]
        if len(set(steps)) == len(steps) > 1 and all("".join(s).isalpha() for s in steps):
            return cls.of_words(Ladder(tuple(steps)), origin)
        text = text.translate(ratings.MINUS_SIGNS).replace(" ", "").upper()
        if ends := re.fullmatch(r"([A-F])\.\.([A-F])", text):
            worst, best = sorted(map(ratings.letter_value, ends.groups()))
        elif ends := re.fullmatch(r"([-+]?\d{1,9})\.\.([-+]?\d{1,9})", text):
            worst, best = map(int, ends.groups())
        if not ends or worst == best:
            raise ReviewsentError(
                "A scale is WORST..BEST, such as 1..5, 5..1, -3..3 or D..A, or its words in that "
                "order, such as 'reject, revise, accept'."
            )
        low, high = sorted([worst, best])
        return cls(low, high, letters=text[0].isalpha(), mirrored=worst > best, origin=origin)

    @classmethod
    def of_words(cls, ladder: Ladder, origin: str) -> Self:
        """With a middle step, that one is 0."""
        count = len(ladder.steps)
        low = -(count // 2) if count % 2 else 1
        return cls(low, low + count - 1, ladder=ladder, origin=origin)

    def __str__(self) -> str:
        return f"{self.show(self.low)}..{self.show(self.high)}"

    def as_written(self, value: float) -> float:
        return self.low + self.high - value if self.mirrored else value

    def to_dict(self) -> dict[str, Any]:
        facts = {name: value for name, value in vars(self).items() if name != "ladder"}
        return {"name": str(self), **facts}

    def value(self, review: Review) -> float | None:
        """The review's rating, such that higher is better; None if it has none."""
        if not is_rated(review):
            return None
        written = review.rating
        if self.ladder:
            step = self.ladder.step_of(written)
            rating: float | None = None if step is None else self.low + step
        else:
            rating = ratings.parse_number(written)
        is_alike = self.ladder or self.letters == ratings.is_letter(written)
        if rating is None or not is_alike or not self.low <= rating <= self.high:
            raise ReviewsentError(
                f"{review.where}: the rating {written[:60]!r} is outside the scale {self}. "
                "Correct it, or name the scale with --scale WORST..BEST."
            )
        return rating if self.ladder else self.as_written(rating)

    def show(self, value: float) -> str:
        """A value as the reviewers would write it."""
        return chr(ord("A") - 1 - round(value)) if self.letters else f"{self.as_written(value):g}"

    def describe(self) -> str:
        reasons = {
            "option": "as named by --scale",
            "format": "as the file's format has it",
            "wording": "as the wording of the ratings shows",
            "values": "which the ratings span",
        }
        return f"Ratings ({self.column}) are on the scale {self}, {reasons[self.origin]}."

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def leans(self, ratings: "NDArray[np.float64]") -> "NDArray[np.float64]":
        """The ratings from -1 at the bottom of the scale to 1 at its top."""
        return (ratings - self.middle) / (self.high - self.middle)

    def classes(self, ratings: "ArrayLike", count: int) -> "NDArray[np.int64]":
        """Each rating's class out of 2, 3 or 5. With 2, a 0 marks a neutral one, to leave out."""
        import numpy as np

        offsets = np.asarray(ratings, dtype=float) - self.middle
        fifths = np.floor(np.abs(offsets) * 5 / (self.high - self.low + 1) + 0.5)
        strength = {2: 1, 3: np.minimum(fifths, 1), 5: np.minimum(fifths, 2)}[count]
        classes: NDArray[np.int64] = (np.sign(offsets) * strength).astype(np.int64)
        return classes
