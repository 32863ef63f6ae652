"""Ratings as people write them, and the scale that turns them into classes."""

import itertools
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
_OUT_OF = re.compile(r"^[\d.,]+ ?/ ?(\d{1,9})")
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
    scale = named or _shared_scale(rated)
    for review in rated:
        is_letter = bool(_LETTER.match(review.rating))
        if not scale.low <= _value(review) <= scale.high or scale.letters != is_letter:
            raise ReviewsentError(
                f"{review.where}: the rating {review.rating[:60]!r} is outside the scale "
                f"{scale}. Correct it, or name the scale with --scale LOW..HIGH."
            )
    return replace(scale, column=", ".join(sorted({review.rating_column for review in rated})))


def _shared_scale(rated: Sequence[Review]) -> Scale:
    advice = "Name it with --scale LOW..HIGH, such as --scale 1..5."
    scale = _evident_scale(rated)
    if scale is None:
        lowest, highest = (end(rated, key=_value).rating[:60] for end in (min, max))
        seen = f"run from {lowest!r} to" if lowest != highest else "are all"
        raise ReviewsentError(
            f"The ratings {seen} {highest!r}, which does not tell their scale. {advice}"
        )
    for source, reviews in itertools.groupby(rated, lambda review: review.source):
        if (own := _evident_scale(list(reviews))) and own != scale:
            raise ReviewsentError(
                f"The ratings of {source} look like {own}, and the others like {scale}. "
                f"Read them apart, unless they have one scale. {advice}"
            )
    return scale


def _value(review: Review) -> float:
    return rating_of(review) or 0.0


def _evident_scale(rated: Sequence[Review]) -> Scale | None:
    exports = {review.export for review in rated}
    written = {review.rating for review in rated}
    span = min(map(_value, rated)), max(map(_value, rated))
    if exports == {"Paper Reviews"} and -2 <= span[0] <= span[1] <= 2:
        return Scale(-2, 2, origin="format")
    keys = set(map(vocabulary.key, written))
    if keys <= vocabulary.group_of("labels").keys():
        return Scale(-1, 1, origin="wording")
    worded = [
        scale
        for scale, wordings in vocabulary.groups("scales").items()
        if keys <= set(map(vocabulary.key, wordings))
    ]
    if len(worded) == 1:
        return Scale.parse(worded[0], "wording")
    if any(map(_LETTER.match, written)):
        return Scale(-4, -1, letters=True, origin="values") if span == (-4, -1) else None
    if any(int(top) != span[1] for text in written for top in _OUT_OF.findall(text)):
        return None  # 5/10 is not the top of 1..5
    if span in [(-2, 2), (1, 5), (1, 10)] or (span, exports) == ((-3, 3), {"EasyChair"}):
        return Scale(int(span[0]), int(span[1]), origin="values")
    # OpenReview's default form; the shorter scales that venues put in its place end by 6.
    if exports == {"OpenReview"} and span[0] >= 1 and 6 < span[1] <= 10:
        return Scale(1, 10, origin="format")
    return None
