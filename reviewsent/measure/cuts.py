"""Fits the thresholds that turn scores into ordered classes.

The thresholds that are best on a few hundred reviews sit in chance gaps between them. So each
review is blurred over its neighbours in rank, and the blurred accuracy is what is maximised.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from reviewsent.corpus.tasks import Task
from reviewsent.engine.bits import Floats
from reviewsent.measure.scores import Scores
from reviewsent.program import Program

Cuts = dict[str, tuple[float, ...]]

_MOST_PLACES = 200
_BLUR = 0.5  # in spreads of rank within a class, before it narrows with the number of reviews
# Never predicting a class would often gain a little accuracy. So each is given at least this
# much of its share of the labels, and a shortfall costs far more than any gain.
_LEAST_KEPT, _COST_OF_A_SHORTFALL = 0.5, 10


def standing_cuts(program: Program) -> Cuts:
    return {task: line.cuts for task, line in program.thresholds.items()}


def fit_thresholds(
    scores: Scores, tasks: Sequence[Task], standing: Cuts, *, balanced: bool = False
) -> Cuts:
    """`standing`, with these tasks fitted. If binary is one, no review gets both signs."""
    fitted, middle = dict(standing), None
    for task in tasks:
        # No threshold moves a review that has no opinion.
        movable = replace(task, included=task.included & scores.has_opinion)
        if movable.included.any():
            fitted[task.name] = fit_cuts(scores.values, movable, balanced=balanced, middle=middle)
        if task.name == "binary":
            (middle,) = fitted[task.name]
    return fitted


def fit_cuts(
    scores: Floats,
    task: Task,
    *,
    weights: Floats | None = None,
    balanced: bool = False,
    middle: float | None = None,
) -> tuple[float, ...]:
    """Strictly rising thresholds, one fewer than the classes, written with few digits.

    They aim at accuracy or, if `balanced`, at the mean of the classes' recalls. The score
    `middle` falls in the middle class.
    """
    values, count = scores[task.included], len(task.classes) - 1
    member = task.labels[task.included] == np.array(task.classes)[:, None]
    shares = member * (1 if weights is None else weights[task.included])
    shares = shares / shares.sum()
    sizes = np.maximum(shares.sum(axis=1), 1e-12)
    lows, highs, places = _gaps(values, count, middle)
    rank = (rankdata(values) - 0.5) / len(values)
    spread = (rank - (shares @ rank / sizes) @ member).std()
    blur = max(_BLUR * spread * len(values) ** -0.2, 1e-3)
    below = shares @ np.tanh((places - rank[:, None]) / (2 * blur))
    if balanced:
        below /= sizes[:, None] * len(sizes)
    # A threshold gains the lower class's reviews under it, and loses the upper class's.
    gains = below[:-1] - below[1:]
    if middle is not None:
        gains[: count // 2, highs > middle] = gains[count // 2 :, lows < middle] = -np.inf
    chosen = _best_rising_path(gains, places, _LEAST_KEPT * member.mean(axis=1))
    return tuple(_short_number(float(lows[gap]), float(highs[gap])) for gap in chosen)


def _gaps(values: Floats, spare: int, middle: float | None) -> tuple[Floats, ...]:
    """Where a threshold can go: each gap's ends, and the share of the scores below it."""
    distinct = np.unique(values if middle is None else np.append(values, middle))
    # Gaps beyond both ends make room for every threshold, however few the scores.
    beyond = np.arange(1, spare + 1) * (np.ptp(distinct) or 1.0) / 10
    edges = np.concatenate([distinct[0] - beyond[::-1], distinct, distinct[-1] + beyond])
    places = np.searchsorted(np.sort(values), edges[1:]) / len(values)
    kept = np.arange(len(places))
    if len(places) > _MOST_PLACES:
        above = np.searchsorted(places, np.linspace(0, 1, _MOST_PLACES)[1:-1])
        kept = np.unique(np.concatenate([kept[:spare], above - 1, above, kept[-spare:]]))
    return edges[kept], edges[kept + 1], places[kept]


def _best_rising_path(gains: Floats, places: Floats, least: Floats) -> list[int]:
    """A column for each row, strictly rising, that leaves each class its `least` share."""

    def cost(kept: Floats, wanted: float) -> Floats:
        return _COST_OF_A_SHORTFALL * np.maximum(wanted - kept, 0)

    rising = np.where(np.tri(len(places), k=-1, dtype=bool), 0, -np.inf)
    total = gains[0] - cost(places, least[0])
    best_before: list[NDArray[np.intp]] = []
    for row, wanted in zip(gains[1:], least[1:-1], strict=True):
        steps = total + rising - cost(places[:, None] - places, wanted)
        best_before.append(steps.argmax(axis=1))
        total = row + steps.max(axis=1)
    path = [int((total - cost(1 - places, least[-1])).argmax())]
    for before in reversed(best_before):
        path.append(int(before[path[-1]]))
    return path[::-1]


def _short_number(low: float, high: float) -> float:
    """The number with the fewest digits in the middle half of a gap."""
    middle, slack = (low + high) / 2, (high - low) / 4
    if not slack:
        return high
    first = -math.ceil(math.log10(high - low))
    rounded = (round(middle, digits) for digits in range(first, first + 3))
    return next((number for number in rounded if abs(number - middle) <= slack), high) + 0.0
