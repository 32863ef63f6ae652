"""Turns reviews into a sparse table for each feature of a recipe."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from reviewsent.engine import Engine, batches_of
from reviewsent.models.findings import Findings, Floats, Ints
from reviewsent.models.recipes import Ingredient
from reviewsent.models.signals import MEASURERS
from reviewsent.models.terms import FINDERS, Keys


class FeatureTable(NamedTuple):
    """A row for each review and a column for each key. The keys rise."""

    keys: Keys
    matrix: sparse.csr_array


def tabulate(findings: Findings, feature: Ingredient) -> FeatureTable:
    if feature.name in MEASURERS:
        columns = list(MEASURERS[feature.name](findings).values())
        matrix = np.array(columns, dtype=np.float64).reshape(len(columns), findings.count).T
        return FeatureTable(np.arange(len(columns), dtype=np.uint32), sparse.csr_array(matrix))
    groups = list(FINDERS[feature.name](findings, feature.settings))
    keys = np.concatenate([found.keys for found in groups])
    rows = findings.review_of_token[np.concatenate([found.first for found in groups])]
    table = count_terms(keys, rows, findings.count, groups[0].amounts)
    if feature.settings.get("counts") == "log":
        table.matrix.data[:] = 1 + np.log(table.matrix.data)
    elif feature.settings.get("counts") == "once":
        table.matrix.data[:] = 1
    return table


def count_terms(keys: Keys, rows: Ints, count: int, amounts: Floats | None = None) -> FeatureTable:
    """The table of `count` rows that sums these occurrences. Without `amounts`, each is 1."""
    # One sort of key and row, packed into a number, counts the terms and orders the columns.
    packed = keys.astype(np.uint64) << np.uint64(32) | rows.astype(np.uint64)
    cells, sums = np.unique(packed, return_counts=True)
    if amounts is not None:
        sums = np.bincount(np.searchsorted(cells, packed), amounts, len(cells))
    keys = (cells >> np.uint64(32)).astype(np.uint32)
    starts = np.flatnonzero(np.diff(keys.astype(np.int64), prepend=-1))
    places = (
        cells.astype(np.uint32).astype(np.int32),
        np.append(starts, len(cells)).astype(np.int32),
    )
    by_column = sparse.csc_array((sums.astype(np.float64), *places), shape=(count, len(starts)))
    return FeatureTable(keys[starts], by_column.tocsr())


def tabulate_corpus(
    engine: Engine, texts: Sequence[str], features: Sequence[Ingredient]
) -> Iterator[FeatureTable]:
    """The tables one by one, with terms in single precision, since they fill most of the memory."""
    chunks: list[list[FeatureTable]] = [[] for _ in features]
    for batch in batches_of(texts):
        findings = Findings(engine, engine.analyse(batch))
        for own, feature in zip(chunks, features, strict=True):
            keys, matrix = tabulate(findings, feature)
            own.append(
                FeatureTable(keys, matrix.astype(np.float32) if feature.name in FINDERS else matrix)
            )
    while chunks:
        yield _stack(chunks.pop(0))


def _stack(tables: Sequence[FeatureTable]) -> FeatureTable:
    """Uses the tables up: their columns are renumbered in place."""
    # Asked for counts, NumPy sorts, which is many times faster here than its hashing.
    keys, _ = np.unique(np.concatenate([table.keys for table in tables]), return_counts=True)
    for own, part in tables:
        part.resize(part.shape[0], len(keys))
        part.indices[:] = np.searchsorted(keys, own)[part.indices]
    return FeatureTable(keys, sparse.vstack([table.matrix for table in tables], format="csr"))
