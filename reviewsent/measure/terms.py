"""Arithmetic on tables of terms, which the models, `port` and the report share."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy import sparse

# Reviews imagined on each side of every term, so that a rare term's contrast stays modest.
_CONTRAST_PRIOR = 2.0


def find_keys(known: NDArray[Any], keys: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The places of the keys that both have: in `known`, which is sorted, and in `keys`."""
    places = np.searchsorted(known, keys)
    inside = np.flatnonzero(places < len(known))
    shared = inside[known[places[inside]] == keys[inside]]
    return places[shared], shared


def contrast(
    present: "sparse.csr_array", ratings: NDArray[np.float64], kept: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """The root of naive Bayes's log-ratio for each term, or 0 for one that is not `kept`.

    `present` has a 1 where a review has a term. A review counts by how far its rating is from
    the mean.
    """
    scales = kept.astype(np.float64)
    if kept.any():
        lean = ratings - ratings.mean()
        lean = (lean / (np.abs(lean).mean() or 1)).astype(present.dtype)
        high, low = (present.T @ np.maximum(side, 0) + _CONTRAST_PRIOR for side in (lean, -lean))
        scales *= np.sqrt(np.abs(np.log(high / low * ((low @ scales) / (high @ scales)))))
    return scales
