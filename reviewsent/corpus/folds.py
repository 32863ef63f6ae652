"""Cross-validation folds that keep together the reviews of a paper, and the copies of a text."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.model_selection import StratifiedKFold

from reviewsent.errors import ReviewsentError

_MOST_STRATA = 20


class Fold(NamedTuple):
    train: NDArray[np.int64]
    test: NDArray[np.int64]


def number_groups(papers: Iterable[Hashable], texts: Iterable[str]) -> NDArray[np.int64]:
    """One number for the reviews of a paper, and for texts that differ only in case or spacing."""
    first: dict[Hashable, int] = {}
    links = [
        (row, first.setdefault(key, row))
        for row, (paper, text) in enumerate(zip(papers, texts, strict=True))
        for key in (("paper", paper), ("text", "".join(text.casefold().split())))
    ]
    graph = sparse.coo_array((np.ones(len(links)), np.array(links).T), (len(links) // 2,) * 2)
    return np.asarray(connected_components(graph, directed=False)[1], dtype=np.int64)


def grouped_folds(
    groups: NDArray[np.int64], ratings: NDArray[np.float64], count: int, seed: int = 0
) -> list[Fold]:
    """Folds with a like spread of ratings; fewer than `count` if there are fewer groups."""
    distinct, group_of = np.unique(groups, return_inverse=True)
    count = min(count, len(distinct))
    if count < 2:
        raise ReviewsentError("Cross-validation needs different reviews of at least two papers.")
    # Whole groups are stratified by their mean, as StratifiedGroupKFold is slow with many groups.
    means = np.bincount(group_of, ratings) / np.bincount(group_of)
    places = np.lexsort((np.random.default_rng(seed).random(len(means)), means)).argsort()
    strata = places * min(_MOST_STRATA, len(means) // count) // len(means)
    splits = StratifiedKFold(count, shuffle=True, random_state=seed).split(strata, strata)
    return [Fold(*(np.flatnonzero(np.isin(group_of, side)) for side in split)) for split in splits]
