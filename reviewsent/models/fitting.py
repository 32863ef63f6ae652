"""Trains a recipe. All that is chosen or calibrated is so on folds of the training reviews."""

import copy

import numpy as np

from reviewsent.engine import Engine
from reviewsent.measure import CLASSES, grouped_folds
from reviewsent.models.calibration import Targets
from reviewsent.models.design import fit_design, without_rare_terms
from reviewsent.models.features import Table, tabulate_corpus
from reviewsent.models.learners import LEARNERS
from reviewsent.models.linear import Block, LinearPredictor, scaled
from reviewsent.models.method import Estimates, Floats, Ints, TrainingSet
from reviewsent.models.recipes import find_recipe

# Each line's scales and weights, and the intercepts.
_Weights = tuple[list[tuple[Floats, Floats]], Floats]


def _inner_folds(reviews: int, most: int) -> int:
    """A small corpus cannot spare many reviews, and a large one cannot afford many fits."""
    return max(3, min(most, 4000 // reviews))


class RecipeTrainer:
    def __init__(self, engine: Engine, method: str, data: TrainingSet, seed: int) -> None:
        self._engine, self._data, self._seed = engine, data, seed
        self._recipe = find_recipe(engine.program, method)
        self._learner = LEARNERS[self._recipe.learner.name]
        self._features = [line.feature for line in self._recipe.lines]
        tables = tabulate_corpus(engine, data.texts, self._features)
        self._tables = [
            without_rare_terms(table, feature, data.groups)
            for table, feature in zip(tables, self._features, strict=True)
        ]

    def relabelled(self, data: TrainingSet) -> "RecipeTrainer":
        """A trainer for other labels of the same reviews, which are not read again."""
        other = copy.copy(self)
        other._data = data
        return other

    def fit(self, rows: Ints) -> LinearPredictor:
        data = self._data
        present = np.intersect1d(data.labels[rows], CLASSES[data.classes])
        targets = Targets(data.classes, present, data.labels, data.ratings)
        lines, intercepts = self._weights(rows, targets)
        outputs = np.zeros((len(rows), len(intercepts)))
        folds = _inner_folds(len(rows), self._learner.most_folds)
        for fold in grouped_folds(data.groups[rows], data.ratings[rows], folds, seed=self._seed):
            outputs[fold.test] = self._outputs(
                self._weights(rows[fold.train], targets), rows[fold.test]
            )
        names = [feature.name for feature in self._features]
        mix, shift, head = self._learner.finish(
            outputs, names, targets.part(rows), self._recipe.learner.settings
        )
        blocks = []
        for feature, table, (scales, weights) in zip(
            self._features, self._tables, lines, strict=True
        ):
            # A line that got no share in the decision keeps none of its terms.
            mixed = weights @ mix
            kept = (scales > 0) & mixed.any()
            blocks.append(Block(feature, table.keys[kept], scales[kept], mixed[kept]))
        return LinearPredictor(self._engine, tuple(blocks), intercepts @ mix + shift, head)

    def held_out(self, train: Ints, test: Ints) -> Estimates:
        tables = [Table(table.keys, table.matrix[test]) for table in self._tables]
        return self.fit(train).estimate_tables(tables)

    def _weights(self, rows: Ints, targets: Targets) -> _Weights:
        ratings, groups = self._data.ratings[rows], self._data.groups[rows]
        designs = [
            fit_design(line, table.matrix[rows], ratings, groups, self._seed)
            for line, table in zip(self._recipe.lines, self._tables, strict=True)
        ]
        fit = self._learner.fit(
            designs, targets.part(rows), self._recipe.learner.settings, self._seed
        )
        ends = np.cumsum([design.matrix.shape[1] for design in designs])
        lines, intercepts = [], fit.intercepts
        for design, weights in zip(designs, np.split(fit.weights, ends[:-1]), strict=True):
            unfolded, constant = design.unfold(weights)
            lines.append((design.scales, unfolded))
            intercepts = intercepts + constant
        return lines, intercepts

    def _outputs(self, fitted: _Weights, rows: Ints) -> Floats:
        lines, outputs = fitted
        for feature, table, (scales, weights) in zip(
            self._features, self._tables, lines, strict=True
        ):
            outputs = outputs + scaled(table.matrix[rows], scales, feature) @ weights
        return outputs
