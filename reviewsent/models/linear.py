"""A trained recipe. Whatever the learner was, what remains is a weight for each column."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from reviewsent.engine import Engine
from reviewsent.models.explanation import Decision, explain_decision
from reviewsent.models.features import FeatureTable, tabulate
from reviewsent.models.findings import Findings, Floats
from reviewsent.models.heads import Head, stored_labels
from reviewsent.models.method import Estimates, Stored
from reviewsent.models.recipes import FEATURES, TERMS, Ingredient, read_step
from reviewsent.models.terms import Keys


def weighted(matrix: sparse.csr_array, scales: Floats) -> sparse.csr_array:
    """Each column times its scale."""
    data = scales.astype(matrix.dtype)[matrix.indices]
    data *= matrix.data
    return sparse.csr_array((data, matrix.indices, matrix.indptr), shape=matrix.shape)


def row_lengths(matrix: sparse.csr_array) -> Floats:
    filled = np.diff(matrix.indptr) > 0
    lengths = np.zeros(len(filled))
    lengths[filled] = np.sqrt(np.add.reduceat(matrix.data**2, matrix.indptr[:-1][filled]))
    return lengths


def normalised(matrix: sparse.csr_array, padding: float) -> sparse.csr_array:
    """Changes the matrix so that each row, with that much padding, has length 1."""
    lengths = np.hypot(row_lengths(matrix), padding).astype(matrix.dtype)
    matrix.data /= np.repeat(np.where(lengths > 0, lengths, 1), np.diff(matrix.indptr))
    return matrix


@dataclass(frozen=True)
class Block:
    """One `features` line: the columns that it kept, their scales, and their weights."""

    feature: Ingredient
    keys: Keys
    scales: Floats
    weights: Floats  # a row for each key, a column for each output

    def aligned(self, keys: Keys) -> "Block":
        """With those keys for its columns. An unknown one has no scale and no weight."""
        places = np.searchsorted(self.keys, keys)
        inside = np.flatnonzero(places < len(self.keys))
        theirs = inside[self.keys[places[inside]] == keys[inside]]
        own = places[theirs]
        scales, weights = np.zeros(len(keys)), np.zeros((len(keys), self.weights.shape[1]))
        scales[theirs], weights[theirs] = self.scales[own], self.weights[own]
        return Block(self.feature, keys, scales, weights)

    def scaled(self, matrix: sparse.csr_array) -> sparse.csr_array:
        matrix = weighted(matrix, self.scales)
        is_terms = self.feature.name in TERMS
        return normalised(matrix, self.feature.settings["padding"]) if is_terms else matrix

    def outputs(self, matrix: sparse.csr_array) -> Floats:
        scaled = self.scaled(matrix)
        # SciPy multiplies by one column at a time faster than by all at once.
        return np.column_stack([scaled @ column for column in self.weights.T.astype(scaled.dtype)])

    def mixed(self, mix: Floats) -> "Block":
        """For the outputs `outputs @ mix`. A line that gets no share keeps none of its terms."""
        weights = self.weights @ mix
        kept = (self.scales > 0) & weights.any()
        return Block(self.feature, self.keys[kept], self.scales[kept], weights[kept])


@dataclass(frozen=True)
class LinearPredictor:
    engine: Engine
    blocks: tuple[Block, ...]
    intercepts: Floats
    head: Head

    def estimate_tables(self, tables: Sequence[FeatureTable]) -> Estimates:
        outputs = self.intercepts
        for block, table in zip(self.blocks, tables, strict=True):
            outputs = outputs + block.aligned(table.keys).outputs(table.matrix)
        return self.head.estimate(outputs)

    def estimate(self, findings: Findings, abstracts: Sequence[str] | None) -> Estimates:
        return self.estimate_tables([tabulate(findings, block.feature) for block in self.blocks])

    def explain(self, text: str, abstract: str | None) -> Decision:
        findings = Findings(self.engine, self.engine.analyse([text]))
        tables = [tabulate(findings, block.feature) for block in self.blocks]
        parts = []
        for block, table in zip(self.blocks, tables, strict=True):
            aligned = block.aligned(table.keys)
            outputs = aligned.scaled(table.matrix).toarray().T * aligned.weights
            parts.append((block.feature, table.keys, outputs))
        return explain_decision(findings, self.head, self.intercepts, parts)

    def stored(self) -> Stored:
        head = self.head
        arrays = {
            "intercepts": self.intercepts,
            "slopes": head.slopes,
            "gates": head.gates,
            "biases": head.biases,
        }
        for index, block in enumerate(self.blocks):
            arrays[f"keys_{index}"] = block.keys  # type: ignore[assignment]
            arrays[f"scales_{index}"] = block.scales
            arrays[f"weights_{index}"] = block.weights
        features = [block.feature._asdict() for block in self.blocks]
        return Stored({"features": features, "labels": head.labels.tolist()}, arrays)


def restore(engine: Engine, classes: int, stored: Stored) -> LinearPredictor:
    labels, intercepts = stored_labels(stored, classes), stored.array("intercepts", None)
    shape = (len(intercepts), len(labels))
    head = Head(
        classes,
        labels,
        stored.array("slopes", *shape),
        stored.array("gates", *shape),
        stored.array("biases", len(labels)),
    )
    blocks = []
    for index, step in enumerate(stored.settings["features"]):
        keys = stored.array(f"keys_{index}", None)
        blocks.append(
            Block(
                read_step(step["name"], step["settings"], FEATURES, engine.program),
                keys,
                stored.array(f"scales_{index}", len(keys)),
                stored.array(f"weights_{index}", len(keys), len(intercepts)),
            )
        )
    if not blocks:
        raise ValueError("no features")
    return LinearPredictor(engine, tuple(blocks), intercepts, head)
