"""Turns reviews into a sparse table for each feature of a recipe."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from reviewsent.engine import Engine, batches_of
from reviewsent.models.method import Floats, Ints
from reviewsent.models.reading import Reading
from reviewsent.models.recipes import Step
from reviewsent.models.signals import MEASURERS
from reviewsent.models.terms import FINDERS, Keys


class Table(NamedTuple):
    """A row for each review and a column for each key. The keys rise."""

    keys: Keys
    matrix: sparse.csr_array


def tabulate(reading: Reading, feature: Step) -> Table:
    if feature.name in MEASURERS:
        columns = list(MEASURERS[feature.name](reading).values())
        matrix = np.array(columns, dtype=np.float64).reshape(len(columns), reading.count).T
        return Table(np.arange(len(columns), dtype=np.uint32), sparse.csr_array(matrix))
    # One sort of key and review, packed into a number, counts the terms and orders the columns.
    groups = list(FINDERS[feature.name](reading, feature.settings))
    packed = [
        found.keys.astype(np.uint64) << np.uint64(32)
        | reading.review_of_token[found.first].astype(np.uint64)
        for found in groups
    ]
    cells, counts = np.unique(np.concatenate(packed), return_counts=True)
    if groups[0].amounts is None:
        amounts = _damped(counts, feature.settings["counts"])
    else:
        amounts = np.zeros(len(cells))
        np.add.at(amounts, np.searchsorted(cells, packed[0]), groups[0].amounts)
    keys = (cells >> np.uint64(32)).astype(np.uint32)
    starts = np.flatnonzero(np.diff(keys.astype(np.int64), prepend=-1))
    by_column = sparse.csc_array(
        (
            amounts,
            cells.astype(np.uint32).astype(np.int32),
            np.append(starts, len(cells)).astype(np.int32),
        ),
        shape=(reading.count, len(starts)),
    )
    return Table(keys[starts], by_column.tocsr())


def tabulate_corpus(
    engine: Engine, texts: Sequence[str], features: Sequence[Step]
) -> Iterator[Table]:
    """The tables one by one, with terms in single precision, since they fill most of the memory."""
    chunks: list[list[Table]] = [[] for _ in features]
    for batch in batches_of(texts):
        reading = Reading(engine, batch)
        for own, feature in zip(chunks, features, strict=True):
            keys, matrix = tabulate(reading, feature)
            own.append(
                Table(keys, matrix.astype(np.float32) if feature.name in FINDERS else matrix)
            )
    while chunks:
        yield _stack(chunks.pop(0))


def _damped(counts: Ints, how: str) -> Floats:
    if how == "log":
        return 1 + np.log(counts)
    return counts.astype(np.float64) if how == "plain" else np.ones(len(counts))


def _stack(tables: Sequence[Table]) -> Table:
    """Uses the tables up: their columns are renumbered in place."""
    # Asked for counts, NumPy sorts, which is many times faster here than its hashing.
    keys, _ = np.unique(np.concatenate([table.keys for table in tables]), return_counts=True)
    for own, part in tables:
        part.resize(part.shape[0], len(keys))
        part.indices[:] = np.searchsorted(keys, own)[part.indices]
    return Table(keys, sparse.vstack([table.matrix for table in tables], format="csr"))
