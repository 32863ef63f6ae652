"""A trained recipe. Whatever the learner was, what remains is a weight for each column."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from reviewsent.engine import Engine
from reviewsent.measure import CLASSES
from reviewsent.models.explanation import Decision, explain_decision
from reviewsent.models.features import Table, find_keys, read, tabulate
from reviewsent.models.heads import Head
from reviewsent.models.method import Estimates, Floats, Stored, Trainer, TrainingSet
from reviewsent.models.recipes import FEATURES, TERMS, Step, read_step
from reviewsent.models.terms import Keys


def row_lengths(matrix: sparse.csr_array, scales: Floats) -> Floats:
    squares = (matrix.data * scales[matrix.indices]) ** 2
    filled = np.diff(matrix.indptr) > 0
    lengths = np.zeros(len(filled))
    lengths[filled] = np.sqrt(np.add.reduceat(squares, matrix.indptr[:-1][filled]))
    return lengths


def scaled(matrix: sparse.csr_array, scales: Floats, feature: Step) -> sparse.csr_array:
    """Each column times its scale. A row of terms, with its padding, then has length 1."""
    data = matrix.data * scales[matrix.indices]
    if feature.name in TERMS:
        lengths = np.hypot(row_lengths(matrix, scales), feature.settings["padding"])
        data /= np.repeat(np.where(lengths > 0, lengths, 1), np.diff(matrix.indptr))
    return sparse.csr_array((data, matrix.indices, matrix.indptr), shape=matrix.shape)


@dataclass(frozen=True)
class Block:
    """One `features` line: the columns that it kept, their scales, and their weights."""

    feature: Step
    keys: Keys
    scales: Floats
    weights: Floats  # a row for each key, a column for each output

    def aligned(self, table: Table) -> tuple[sparse.csr_array, Floats]:
        """The table's scaled values, and the weights of its columns: 0 for an unknown term."""
        own, theirs = find_keys(self.keys, table.keys)
        scales = np.zeros(len(table.keys))
        weights = np.zeros((len(table.keys), self.weights.shape[1]))
        scales[theirs], weights[theirs] = self.scales[own], self.weights[own]
        return scaled(table.matrix, scales, self.feature), weights


@dataclass(frozen=True)
class LinearPredictor:
    engine: Engine
    blocks: tuple[Block, ...]
    intercepts: Floats
    head: Head

    def estimate_tables(self, tables: Sequence[Table]) -> Estimates:
        outputs = self.intercepts
        for block, table in zip(self.blocks, tables, strict=True):
            matrix, weights = block.aligned(table)
            outputs = outputs + matrix @ weights
        return self.head.estimate(outputs)

    def estimate(self, texts: Sequence[str], abstracts: Sequence[str] | None) -> Estimates:
        features = [block.feature for block in self.blocks]
        reading = read(self.engine, texts, features)
        return self.estimate_tables([tabulate(reading, feature) for feature in features])

    def explain(self, text: str, abstract: str | None) -> Decision:
        return explain_decision(self, text)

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


@dataclass(frozen=True)
class RecipeMethod:
    """The method that a `classifier` block of this name declares."""

    name: str

    def trainer(self, engine: Engine, data: TrainingSet, seed: int) -> Trainer:
        from reviewsent.models.fitting import RecipeTrainer

        return RecipeTrainer(engine, self.name, data, seed)

    def restore(self, engine: Engine, classes: int, stored: Stored) -> LinearPredictor:
        labels = stored.settings["labels"]
        if len(labels) < 2 or labels != [label for label in CLASSES[classes] if label in labels]:
            raise ValueError("unknown classes")
        intercepts = stored.array("intercepts", None)
        shape = (len(intercepts), len(labels))
        head = Head(
            classes,
            np.array(labels, dtype=np.int64),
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
