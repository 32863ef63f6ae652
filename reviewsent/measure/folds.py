"""Cross-validation folds that keep the reviews of one paper together."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reviewsent.errors import ReviewsentError


class Fold(NamedTuple):
    train: NDArray[np.intp]
    test: NDArray[np.intp]


def grouped_folds(
    groups: Iterable[Hashable], labels: ArrayLike, count: int = 5, *, seed: int = 0
) -> list[Fold]:
    """Folds with a like spread of labels; fewer than `count` if there are fewer groups."""
    numbers: dict[Hashable, int] = {}
    group_of = np.array([numbers.setdefault(group, len(numbers)) for group in groups], dtype=int)
    count = min(count, len(numbers))
    if count < 2:
        raise ReviewsentError("Cross-validation needs labelled reviews of at least two papers.")
    random = np.random.default_rng(seed)
    mean_label = np.bincount(group_of, np.asarray(labels, dtype=float)) / np.bincount(group_of)
    by_label = np.lexsort((random.random(len(numbers)), mean_label))
    # Dealt like cards: each run of `count` similar groups goes to different folds.
    rounds = np.tile(np.arange(count), (-(-len(numbers) // count), 1))
    fold_of_group = np.empty(len(numbers), dtype=int)
    fold_of_group[by_label] = random.permuted(rounds, axis=1).ravel()[: len(numbers)]
    fold_of = fold_of_group[group_of]
    return [
        Fold(np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold))
        for fold in range(count)
    ]
