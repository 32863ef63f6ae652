"""Which scale a file's ratings are on, and which way it runs. Neither is ever guessed."""

import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import replace

from reviewsent.corpus import glossary, ratings
from reviewsent.corpus.review import Review
from reviewsent.corpus.scale import Scale, is_rated
from reviewsent.errors import ReviewsentError

_ADVICE = "Name it with --scale WORST..BEST, such as --scale 1..5, or 5..1 if 1 is the best."
_USUAL_SPANS = [(-2, 2), (1, 5), (1, 10), (0, 10)]
_ICLR_RATINGS = {1, 3, 5, 6, 8, 10}
# Chance alone goes this many standard errors below 0 once in a hundred files.
_CLEARLY_AGAINST = -2.33
_FEWEST_TO_JUDGE = 6


def find_scale(reviews: Sequence[Review], named: Scale | None) -> Scale | None:
    """The scale that was named, or the one beyond doubt; None if no review has a rating."""
    if not (rated := list(filter(is_rated, reviews))):
        return None
    if named and named.ladder:
        scale = named
    elif all(ratings.parse_number(review.rating) is None for review in rated):
        scale = _scale_of_words(rated, named)
    else:
        _refuse_words(rated)
        scale = named or _shared_scale(rated)
    scale = replace(scale, column=", ".join(sorted({review.rating_column for review in rated})))
    values = list(map(scale.value, rated))
    leans = [ratings.lean_of(review.rating_wording or review.rating) for review in rated]
    if not scale.ladder and _correlation(values, leans)[0] < 0:
        raise _runs_against(scale, "their own wording")
    return scale


def refuse_inverted(
    scale: Scale, reviews: Sequence[Review], scores: Sequence[float | None]
) -> None:
    """Stops where the better the texts score, the worse their ratings clearly are."""
    correlation, count = _correlation(list(map(scale.value, reviews)), scores)
    # Fisher's transform, by which even a few reviews can be clear.
    spread = 1 / math.sqrt(max(count - 3, 1))
    if count >= _FEWEST_TO_JUDGE and correlation < math.tanh(_CLEARLY_AGAINST * spread):
        raise _runs_against(scale, f"the texts (correlation {correlation:.2f})")


def _correlation(ones: Sequence[float | None], others: Sequence[float | None]) -> tuple[float, int]:
    """Over the pairs that are known, and how many those are."""
    pairs = [
        (float(one), float(other))
        for one, other in zip(ones, others, strict=True)
        if one is not None and other is not None and not math.isnan(other)
    ]
    try:
        return statistics.correlation([a for a, _ in pairs], [b for _, b in pairs]), len(pairs)
    except statistics.StatisticsError:  # too few, or all alike
        return 0.0, len(pairs)


def _runs_against(scale: Scale, what: str) -> ReviewsentError:
    problem = f"On the scale {scale}, the ratings ({scale.column}) run against {what}."
    if scale.ladder or scale.letters:
        return ReviewsentError(
            f"{problem} Check the column, or list the ratings from the worst to the best, as in "
            "--scale 'reject, revise, accept'."
        )
    turned = replace(scale, mirrored=not scale.mirrored)
    return ReviewsentError(
        f"{problem} If {scale.show(scale.low)} is the best rating, say so with --scale {turned}."
    )


def _refuse_words(rated: Sequence[Review]) -> None:
    for review in rated:
        if ratings.parse_number(review.rating) is None:
            raise ReviewsentError(
                f"{review.where}: the rating {review.rating[:60]!r} is not a number. "
                "Correct it, or name another column with --label."
            )


def _scale_of_words(rated: Sequence[Review], named: Scale | None) -> Scale:
    written = sorted({review.rating for review in rated})
    ladders = ratings.ladders_of(written)
    if all(review.export == "OJS" for review in rated):
        ladders.sort(key=lambda ladder: ladder.steps != glossary.ladder("ojs"))
    for ladder in ladders:
        if not named:
            return Scale.of_words(ladder, "wording")
        if len(ladder.steps) == named.high - named.low + 1:
            return replace(named, ladder=ladder)
    listed = ", ".join(repr(words[:40]) for words in written[:12])
    raise ReviewsentError(
        f"{rated[0].source}: the ratings ({rated[0].rating_column}) are words, and "
        + (f"no known set of them fits the scale {named}" if named else "their order is not known")
        + f": {listed}. List them from the worst to the best, as in "
        "--scale 'reject, revise, accept', or name another column with --label."
    )


def _number(review: Review) -> float:
    return ratings.parse_number(review.rating) or 0.0


def _shared_scale(rated: Sequence[Review]) -> Scale:
    scale = _evident_scale(rated)
    if scale is None:
        lowest, highest = (end(rated, key=_number).rating[:60] for end in (min, max))
        seen = f"run from {lowest!r} to" if lowest != highest else "are all"
        raise ReviewsentError(
            f"The ratings {seen} {highest!r}, which does not tell their scale. {_ADVICE}"
        )
    for source, reviews in itertools.groupby(rated, lambda review: review.source):
        own = _evident_scale(list(reviews))
        # One file of ratings from 0 to 10 may well have no 0.
        if own and own != scale and (own.high, scale.low) != (scale.high, 0):
            raise ReviewsentError(
                f"The ratings of {source} look like {own}, and the others like {scale}. "
                f"Read them apart, unless they have one scale. {_ADVICE}"
            )
    return scale


def _evident_scale(rated: Sequence[Review]) -> Scale | None:
    written = {review.rating for review in rated}
    numbers = set(map(_number, rated))
    span = min(numbers), max(numbers)
    if any(map(ratings.is_letter, written)):
        return Scale(-4, -1, letters=True, origin="values") if span == (-4, -1) else None
    stated = _stated_scales(written, {review.rating_column for review in rated}, span[0])
    if stated:
        return stated.pop() if len(stated) == 1 else None
    match sorted({review.export for review in rated}):
        case ["Paper Reviews"] if -2 <= span[0] <= span[1] <= 2:
            return Scale(-2, 2, origin="format")
        case ["EasyChair"] if span[0] < 0:  # its default form goes on to -3 and 3
            return Scale(-3, 3, origin="values") if span == (-3, 3) else None
        case ["OpenReview"] if span[0] >= 1 and 6 < span[1] <= 10:
            # The shorter scales that venues put on the default form end by 6.
            fields = {part.name for review in rated for part in review.parts}
            if fields <= {"title", "review"} or {3, 5} <= numbers <= _ICLR_RATINGS:
                return Scale(1, 10, origin="format")
    return Scale(int(span[0]), int(span[1]), origin="values") if span in _USUAL_SPANS else None


def _stated_scales(written: set[str], columns: set[str], lowest: float) -> set[Scale]:
    """What the ratings' wording, or else their header, says that the scale is."""
    keys = set(map(glossary.key, written))
    forms = {
        Scale.parse(scale, "wording")
        for scale, wordings in glossary.groups("scales").items()
        if keys <= set(map(glossary.key, wordings))
    }
    if len(forms) == 1:
        return forms
    ends = set(filter(None, map(ratings.stated_ends, columns)))
    ends = ends or {(None, top) for top in map(ratings.stated_top, written) if top}
    bottom = 0 if lowest < 1 else 1
    scales = [(bottom if low is None else low, high) for low, high in ends]
    return {Scale(low, high, origin="wording") for low, high in scales if low < high}
