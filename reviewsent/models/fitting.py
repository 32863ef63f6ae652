"""Trains a recipe. All that is chosen or calibrated is so on folds of the training reviews."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn import config_context

from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.tasks import Task
from reviewsent.engine import Engine
from reviewsent.models.design import Material, Matrix, fit_design
from reviewsent.models.features import FeatureTable, tabulate_corpus
from reviewsent.models.findings import Floats, Ints
from reviewsent.models.finishing import Targets, tempered
from reviewsent.models.learners import LEARNERS
from reviewsent.models.linear import Block, LinearPredictor
from reviewsent.models.method import Estimates
from reviewsent.models.recipes import find_recipe

# More held-out reviews than this no longer improve a few shares and cut points.
_ENOUGH_HELD_OUT = 4000
_FEWEST_FOLDS = 3


class _Team(NamedTuple):
    """Lines that were fitted together, each with a weight for every column of its table."""

    blocks: list[tuple[Block, FeatureTable]]
    intercepts: Floats

    def outputs(self, rows: Ints) -> Floats:
        parts = (block.outputs(table.matrix[rows]) for block, table in self.blocks)
        return sum(parts, self.intercepts)


class RecipeTrainer:
    def __init__(self, engine: Engine, method: str, corpus: LabelledCorpus, seed: int) -> None:
        self._engine, self._corpus, self._seed = engine, corpus, seed
        self._recipe = lines, learner = find_recipe(engine.program, method)
        self._learner = LEARNERS[learner.name]
        tables = tabulate_corpus(engine, corpus.texts, [line.feature for line in lines])
        self._materials = [
            Material.of(line, table, corpus.groups)
            for line, table in zip(lines, tables, strict=True)
        ]

    def with_seed(self, seed: int) -> "RecipeTrainer":
        other = copy.copy(self)
        other._seed = seed
        return other

    def fit(self, task: Task, rows: Ints) -> LinearPredictor:
        targets = Targets.of(self._corpus, task, rows)
        outputs, held_out = self._inner_outputs(rows, targets)
        mix, shift, head = self._learner.finish(outputs, targets.part(held_out), self._recipe)
        teams, blocks = self._teams(rows, targets), []
        for team, own_mix in zip(teams, np.split(mix, len(teams)), strict=True):
            shift = shift + team.intercepts @ own_mix
            blocks += [block.mixed(own_mix) for block, _ in team.blocks]
        return LinearPredictor(self._engine, tuple(blocks), shift, head)

    def held_out(self, task: Task, train: Ints, test: Ints) -> Estimates:
        tables = [FeatureTable(one.table.keys, one.table.matrix[test]) for one in self._materials]
        return self.fit(task, train).estimate_tables(tables)

    def held_out_classes(self, task: Task, train: Ints, test: Ints) -> Ints:
        """The classes that `held_out` predicts, without a calibration that cannot change them."""
        if self._learner.finish is not tempered:
            return self.held_out(task, train, test).predicted
        targets = Targets.of(self._corpus, task, train)
        return np.asarray(targets.present[self._outputs(train, test, targets).argmax(axis=1)])

    def _inner_outputs(self, rows: Ints, targets: Targets) -> tuple[Floats, Ints]:
        """The outputs of reviews that were not learned from, and their rows."""
        # A small corpus cannot spare many reviews, and a large one cannot afford many fits.
        count = max(_FEWEST_FOLDS, min(self._learner.most_folds, _ENOUGH_HELD_OUT // len(rows)))
        outputs, held_out = [], rows[:0]
        for train, test in self._corpus.folds(count, self._seed, rows):
            outputs.append(self._outputs(train, test, targets))
            held_out = np.append(held_out, test)
            has_every_class = np.isin(targets.present, targets.task.labels[held_out]).all()
            if len(held_out) >= _ENOUGH_HELD_OUT and has_every_class:
                break
        return np.vstack(outputs), held_out

    def _outputs(self, train: Ints, test: Ints, targets: Targets) -> Floats:
        return np.hstack([team.outputs(test) for team in self._teams(train, targets)])

    def _teams(self, rows: Ints, targets: Targets) -> list[_Team]:
        lines = self._materials
        teams = [[line] for line in lines] if self._learner.lines_apart else [lines]
        # A training makes hundreds of fits, on numbers and settings that are already checked.
        with config_context(assume_finite=True, skip_parameter_validation=True):
            return [self._fit_team(team, rows, targets.part(rows)) for team in teams]

    def _fit_team(self, materials: list[Material], rows: Ints, targets: Targets) -> _Team:
        designs = [fit_design(each, rows, targets, self._seed) for each in materials]
        matrices = [design.matrix for design in designs]
        settings = self._recipe.learner.settings
        fitted = self._learner.fit(
            _side_by_side(matrices, len(rows)), targets, settings, self._seed
        )
        parts = np.split(fitted[:-1], np.cumsum([matrix.shape[1] for matrix in matrices]))
        blocks, intercepts = [], fitted[-1]
        for each, design, own in zip(materials, designs, parts, strict=False):
            unfolded, constant = design.unfold(own)
            block = Block(each.line.feature, each.table.keys, design.scales, unfolded)
            blocks.append((block, each.table))
            intercepts = intercepts + constant
        return _Team(blocks, intercepts)


def _side_by_side(matrices: Sequence[Matrix], count: int) -> Matrix:
    if not any(matrix.shape[1] for matrix in matrices):
        return np.zeros((count, 1))  # scikit-learn needs a column
    if len(matrices) == 1:
        return matrices[0]
    if any(map(sparse.issparse, matrices)):
        return sparse.hstack([sparse.csr_array(matrix) for matrix in matrices], format="csr")
    return np.hstack(matrices)
