"""Fits the thresholds that turn scores into ordered classes.

The thresholds that are best on a few hundred reviews sit in chance gaps between them. So each
review is blurred over its neighbours in rank, and the blurred accuracy is what is maximised.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reviewsent.measure.metrics import ranks

_MOST_PLACES = 200
_LEAST_OF_AN_END = 1 / 3  # of its share of the labels
_BLUR = 0.5  # in spreads of rank within a class, before it narrows with the number of reviews


def fit_cuts(
    scores: ArrayLike, labels: ArrayLike, classes: Sequence[int], *, balanced: bool = False
) -> tuple[float, ...]:
    """Strictly rising thresholds, one fewer than `classes`, written with few digits.

    They aim at accuracy or, if `balanced`, at the mean of the classes' recalls.
    """
    values = np.asarray(scores, dtype=float)
    member = np.asarray(labels) == np.asarray(classes)[:, None]
    lows, highs, places = _gaps(values, len(classes) - 1)
    rank = ranks(values)
    sizes = np.maximum(member.sum(axis=1), 1)
    spread = (rank - (member @ rank / sizes) @ member).std()
    blur = max(_BLUR * spread * len(values) ** -0.2, 1e-3)
    below = member @ np.tanh((places - rank[:, None]) / (2 * blur))
    if balanced:
        below /= sizes[:, None]
    # A threshold gains the lower class's reviews under it, and loses the upper class's.
    gains = below[:-1] - below[1:]
    # Never predicting a rare end class would gain a little accuracy, and lose the class.
    least = _LEAST_OF_AN_END * member.mean(axis=1)
    gains[0, places < least[0]] -= len(values)
    gains[-1, 1 - places < least[-1]] -= len(values)
    chosen = _best_rising_path(gains)
    return tuple(_short_number(float(lows[gap]), float(highs[gap])) for gap in chosen)


def _gaps(values: NDArray[np.float64], spare: int) -> tuple[NDArray[np.float64], ...]:
    """Where a threshold can go: each gap's ends, and the share of the scores below it."""
    distinct, counts = np.unique(values, return_counts=True)
    # Gaps beyond both ends make room for every threshold, however few the scores.
    beyond = np.arange(1, spare + 1) * (np.ptp(distinct) or 1.0) / 10
    edges = np.concatenate([distinct[0] - beyond[::-1], distinct, distinct[-1] + beyond])
    places = np.cumsum(np.pad(counts, spare))[:-1] / len(values)
    kept = np.arange(len(places))
    if len(places) > _MOST_PLACES:
        above = np.searchsorted(places, np.linspace(0, 1, _MOST_PLACES)[1:-1])
        kept = np.unique(np.concatenate([kept[:spare], above - 1, above, kept[-spare:]]))
    return edges[kept], edges[kept + 1], places[kept]


def _best_rising_path(gains: NDArray[np.float64]) -> list[int]:
    """One column for each row, strictly rising, with the greatest sum."""
    totals = [gains[0]]
    for row in gains[1:]:
        totals.append(row + np.concatenate([[-np.inf], np.maximum.accumulate(totals[-1])[:-1]]))
    path = [gains.shape[1]]
    for total in reversed(totals):
        path.append(int(total[: path[-1]].argmax()))
    return path[:0:-1]


def _short_number(low: float, high: float) -> float:
    """The number with the fewest digits in the middle half of a gap."""
    middle, slack = (low + high) / 2, (high - low) / 4
    if not slack:
        return high
    first = -math.ceil(math.log10(high - low))
    rounded = (round(middle, digits) for digits in range(first, first + 3))
    return next((number for number in rounded if abs(number - middle) <= slack), high) + 0.0
