"""How far a share, or a change in one, may be off by chance."""

import math

import numpy as np
from numpy.typing import ArrayLike

Z_95 = 1.959964


def share_interval(hits: int, count: int) -> tuple[float, float]:
    """Wilson's 95 % interval. SciPy's takes a millisecond, and a summary has many thousands."""
    centre, total = hits + Z_95**2 / 2, count + Z_95**2
    spread = Z_95 * math.sqrt(hits * (count - hits) / count + Z_95**2 / 4)
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


def gain_interval(right_before: ArrayLike, right_after: ArrayLike) -> tuple[float, float]:
    """Agresti and Min's 95 % interval of a change in accuracy on the same reviews.

    It imagines two more reviews, without which a handful of fixed ones would seem a sure gain.
    """
    change = np.asarray(right_after, dtype=float) - np.asarray(right_before, dtype=float)
    count, net, moved = len(change) + 2, float(change.sum()), np.count_nonzero(change) + 1
    spread = Z_95 * math.sqrt(moved - net**2 / count)
    return max(-1.0, (net - spread) / count), min(1.0, (net + spread) / count)
