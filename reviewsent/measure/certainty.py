"""Fits a rule file's `certainty` line, and measures what a certainty is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reviewsent.corpus.tasks import Task
from reviewsent.engine.bits import Floats
from reviewsent.measure.chances import logistic_regression

Points = tuple[tuple[float, float], ...]

# On each side of the threshold, a point stands beyond these shares of the reviews.
_PLACES = (0.04, 0.18, 0.5, 0.9)
_SUREST = 0.99
_PENALTY = 0.1
_SHARES_KEPT = (1, 0.9, 0.75, 0.5, 0.25)
_BINS = 5


@dataclass(frozen=True)
class Kept:
    """The surest `share` of the reviews, which are those from about `least` certainty up."""

    share: float
    count: int
    least: float
    # Both are over the reviews that a task includes, and None if there is none.
    certainty: float | None
    accuracy: dict[str, float | None]


def fit_certainty(distances: Floats, positive: NDArray[np.bool_]) -> Points:
    """Points on a logistic curve with a slope for each side. Without both signs, there are none."""
    if len(set(positive)) < 2 or not distances.any():
        return ()
    unit = np.abs(distances[distances != 0]).mean()

    def sides(distances: Floats) -> Floats:
        # Far from the threshold, a further point of score says less.
        below_and_above = np.column_stack([distances.clip(max=0), distances.clip(0)])
        return np.asarray(np.arcsinh(below_and_above / unit))

    model = logistic_regression(_PENALTY, len(positive)).fit(sides(distances), positive)
    points = {0.0: 0.5}
    for sign in (-1, 1):
        sizes, last = np.abs(distances[sign * distances > 0]), None
        for size in np.quantile(sizes, _PLACES) if len(sizes) else ():
            distance = float(f"{sign * size:.2g}")
            chance = model.predict_proba(sides(np.array([distance])))[0, int(sign > 0)]
            if (chance := round(float(chance.clip(1 - _SUREST, _SUREST)), 2)) != last:
                points[distance] = last = chance
    return tuple(sorted(points.items()))


def calibration_error(chances: Floats, right: NDArray[np.bool_]) -> float:
    """The mean gap between certainty and accuracy, in equal groups from unsure to sure."""
    gaps = (chances - right)[chances.argsort(kind="stable")]
    return float(sum(abs(part.sum()) for part in np.array_split(gaps, _BINS)) / len(gaps))


def kept_shares(
    chances: Floats,
    scores: Floats,
    tasks: Sequence[Task],
    predicted: Mapping[str, NDArray[np.int64]],
) -> list[Kept]:
    """`chances` are of being right in the first task. The stronger score breaks a tie."""
    order = np.lexsort((-np.abs(scores), -chances))
    shares = []
    for share in _SHARES_KEPT:
        rows = order[: int(np.ceil(share * len(order)))]
        accuracy = {t.name: _mean(t.part(rows).right(predicted[t.name][rows])) for t in tasks}
        certainty = _mean(chances[rows][tasks[0].included[rows]])
        shares.append(Kept(share, len(rows), float(chances[rows[-1]]), certainty, accuracy))
    return shares


def _mean(values: Floats | NDArray[np.bool_]) -> float | None:
    return float(values.mean()) if len(values) else None
