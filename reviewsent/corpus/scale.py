"""Ratings as people write them, and the scale that turns them into classes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Self

from reviewsent.corpus import vocabulary
from reviewsent.corpus.review import Review
from reviewsent.errors import ReviewsentError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# A number, alone or before its wording. A date or a range such as "3-4" is not a rating.
_NUMBER = re.compile(
    r"([-+]?\d{1,9}(?:[.,]\d+)?(?:E[-+]\d\d)?)(?![.,:]?\d|\w|[-+](?![^\W\d]| \w)|/\d+/)"
)
_LETTER = re.compile(r"([A-F])(?:$|[.:)]\s)")
_MINUS_SIGNS = str.maketrans("−–‐‑", "----")


@dataclass(frozen=True)
class Scale:
    """From the worst rating to the best. Letter grades count down from A, which is -1."""

    low: int
    high: int
    letters: bool = False
    # How the scale is known: "option", "format", "wording" or "values".
    origin: str = field(default="option", compare=False)
    # Where the ratings were read.
    column: str = field(default="", compare=False)

    @classmethod
    def parse(cls, text: str, origin: str = "option") -> Self:
        text = text.translate(_MINUS_SIGNS).replace(" ", "").upper()
        if ends := re.fullmatch(r"([A-F])\.\.([A-F])", text):
            low, high = sorted(map(_letter_value, ends.groups()))
        elif ends := re.fullmatch(r"([-+]?\d{1,9})\.\.([-+]?\d{1,9})", text):
            low, high = map(int, ends.groups())
        if not ends or low >= high:
            raise ReviewsentError("A scale is LOW..HIGH, such as 1..5, -3..3 or D..A.")
        return cls(low, high, text[0].isalpha(), origin)

    def __str__(self) -> str:
        return f"{self.show(self.low)}..{self.show(self.high)}"

    def show(self, rating: float) -> str:
        return chr(ord("A") - 1 - round(rating)) if self.letters else f"{rating:g}"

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

    def classes(self, ratings: "ArrayLike", count: int) -> "NDArray[np.int64]":
        """Each rating's class out of 2, 3 or 5. With 2, a 0 marks a neutral one, to leave out."""
        import numpy as np

        offsets = np.asarray(ratings, dtype=float) - self.middle
        fifths = np.floor(np.abs(offsets) * 5 / (self.high - self.low + 1) + 0.5)
        strength = {2: 1, 3: np.minimum(fifths, 1), 5: np.minimum(fifths, 2)}[count]
        classes: NDArray[np.int64] = (np.sign(offsets) * strength).astype(np.int64)
        return classes


def _letter_value(letter: str) -> int:
    return ord("A") - 1 - ord(letter)


def is_missing(written: str) -> bool:
    return not written or written.casefold() in vocabulary.names("missing")


@lru_cache(maxsize=1024)
def parse_rating(written: str) -> float | None:
    """The value of `4`, `3,5`, `4/5`, `6: Marginally above`, `B` or `positive`."""
    if number := _NUMBER.match(unicodedata.normalize("NFKC", written).translate(_MINUS_SIGNS)):
        return float(number[1].replace(",", "."))
    if letter := _LETTER.match(written):
        return _letter_value(letter[1])
    label = vocabulary.group_of("labels").get(vocabulary.key(written))
    return None if label is None else float(label)


def rating_of(review: Review) -> float | None:
    if is_missing(review.rating):
        return None
    rating = parse_rating(review.rating)
    if rating is None:
        raise ReviewsentError(
            f"{review.where}: the rating {review.rating[:60]!r} is not a number. "
            "Correct it, or name another column with --label."
        )
    return rating


def find_scale(rated: Sequence[Review], named: Scale | None) -> Scale:
    """The scale of reviews that all have a rating: the one named, or the one beyond doubt."""
    first_with = {review.rating: review for review in reversed(rated)}
    values = {written: rating_of(review) or 0.0 for written, review in first_with.items()}
    scale = named or _evident_scale(values, {review.export for review in rated})
    for written, value in reversed(values.items()):
        if not scale.low <= value <= scale.high or scale.letters != bool(_LETTER.match(written)):
            raise ReviewsentError(
                f"{first_with[written].where}: the rating {written[:60]!r} is outside the scale "
                f"{scale}. Correct it, or name the scale with --scale LOW..HIGH."
            )
    return replace(scale, column=", ".join(sorted({review.rating_column for review in rated})))


def _evident_scale(values: dict[str, float], exports: set[str]) -> Scale:
    lowest, highest = min(values, key=values.__getitem__), max(values, key=values.__getitem__)
    span = values[lowest], values[highest]
    if exports == {"Paper Reviews"} and -2 <= span[0] <= span[1] <= 2:
        return Scale(-2, 2, origin="format")
    if all(vocabulary.key(written) in vocabulary.group_of("labels") for written in values):
        return Scale(-1, 1, origin="wording")
    worded = [
        scale
        for scale, wordings in vocabulary.groups("scales").items()
        if set(map(vocabulary.key, values)) <= set(map(vocabulary.key, wordings))
    ]
    if len(worded) == 1:
        return Scale.parse(worded[0], "wording")
    if _LETTER.match(lowest):
        if span == (-4, -1):
            return Scale(-4, -1, letters=True, origin="values")
    elif span in [(-2, 2), (1, 5), (1, 10)] or (span, exports) == ((-3, 3), {"EasyChair"}):
        return Scale(int(span[0]), int(span[1]), origin="values")
    # OpenReview's default form; the shorter scales that venues put in its place end by 6.
    elif exports == {"OpenReview"} and span[0] >= 1 and 6 < span[1] <= 10:
        return Scale(1, 10, origin="format")
    seen = f"run from {lowest[:60]!r} to" if lowest != highest else "are all"
    raise ReviewsentError(
        f"The ratings {seen} {highest[:60]!r}, which does not tell their scale. "
        "Name it with --scale LOW..HIGH, such as --scale 1..5."
    )
