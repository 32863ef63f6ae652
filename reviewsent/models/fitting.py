"""Trains a recipe. All that is chosen or calibrated is so on folds of the training reviews."""

import copy
from typing import NamedTuple

import numpy as np

from reviewsent.engine import Engine
from reviewsent.measure import grouped_folds
from reviewsent.models.calibration import Targets, tempered
from reviewsent.models.design import Material, fit_design
from reviewsent.models.features import Table, tabulate_corpus
from reviewsent.models.learners import LEARNERS
from reviewsent.models.linear import Block, LinearPredictor
from reviewsent.models.method import Estimates, Floats, Ints, TrainingSet
from reviewsent.models.recipes import find_recipe

# More held-out reviews than this no longer improve a few shares and cut points.
_ENOUGH_HELD_OUT = 4000
_FEWEST_FOLDS = 3


class _Team(NamedTuple):
    """Lines that were fitted together, each with a weight for every column of its table."""

    blocks: list[tuple[Block, Table]]
    intercepts: Floats

    def outputs(self, rows: Ints) -> Floats:
        parts = (block.outputs(table.matrix[rows]) for block, table in self.blocks)
        return sum(parts, self.intercepts)


class RecipeTrainer:
    def __init__(self, engine: Engine, method: str, data: TrainingSet, seed: int) -> None:
        self._engine, self._data, self._seed = engine, data, seed
        lines, (name, self._settings) = find_recipe(engine.program, method)
        self._learner = LEARNERS[name]
        tables = tabulate_corpus(engine, data.texts, [line.feature for line in lines])
        self._materials = [
            Material.of(line, table, data.groups) for line, table in zip(lines, tables, strict=True)
        ]

    def relabelled(self, data: TrainingSet) -> "RecipeTrainer":
        """A trainer for other labels of the same reviews, which are not read again."""
        other = copy.copy(self)
        other._data = data
        return other

    def fit(self, rows: Ints) -> LinearPredictor:
        targets = Targets.of(self._data, rows)
        outputs, held_out = self._inner_outputs(rows, targets)
        names = [material.line.feature.name for material in self._materials]
        mix, shift, head = self._learner.finish(
            outputs, names, targets.part(held_out), self._settings
        )
        teams, blocks = self._teams(rows, targets), []
        for team, own_mix in zip(teams, np.split(mix, len(teams)), strict=True):
            shift = shift + team.intercepts @ own_mix
            blocks += [block.mixed(own_mix) for block, _ in team.blocks]
        return LinearPredictor(self._engine, tuple(blocks), shift, head)

    def held_out(self, train: Ints, test: Ints) -> Estimates:
        tables = [Table(each.table.keys, each.table.matrix[test]) for each in self._materials]
        return self.fit(train).estimate_tables(tables)

    def held_out_classes(self, train: Ints, test: Ints) -> Ints:
        """The classes that `held_out` predicts, without a calibration that cannot change them."""
        if self._learner.finish is not tempered:
            return self.held_out(train, test).predicted
        targets = Targets.of(self._data, train)
        return np.asarray(targets.present[self._outputs(train, test, targets).argmax(axis=1)])

    def _inner_outputs(self, rows: Ints, targets: Targets) -> tuple[Floats, Ints]:
        """The outputs of reviews that were not learned from, and their rows."""
        data = self._data
        # A small corpus cannot spare many reviews, and a large one cannot afford many fits.
        count = max(_FEWEST_FOLDS, min(self._learner.most_folds, _ENOUGH_HELD_OUT // len(rows)))
        outputs, held_out = [], rows[:0]
        for fold in grouped_folds(data.groups[rows], data.ratings[rows], count, seed=self._seed):
            outputs.append(self._outputs(rows[fold.train], rows[fold.test], targets))
            held_out = np.append(held_out, rows[fold.test])
            has_every_class = np.isin(targets.present, data.labels[held_out]).all()
            if len(held_out) >= _ENOUGH_HELD_OUT and has_every_class:
                break
        return np.vstack(outputs), held_out

    def _outputs(self, train: Ints, test: Ints, targets: Targets) -> Floats:
        return np.hstack([team.outputs(test) for team in self._teams(train, targets)])

    def _teams(self, rows: Ints, targets: Targets) -> list[_Team]:
        lines = self._materials
        teams = [[line] for line in lines] if self._learner.lines_apart else [lines]
        return [self._fit_team(team, rows, targets.part(rows)) for team in teams]

    def _fit_team(self, materials: list[Material], rows: Ints, targets: Targets) -> _Team:
        designs = [fit_design(each, rows, targets.ratings, self._seed) for each in materials]
        weights, intercepts = self._learner.fit(designs, targets, self._settings, self._seed)
        ends = np.cumsum([design.matrix.shape[1] for design in designs])
        blocks = []
        for each, design, own in zip(materials, designs, np.split(weights, ends[:-1]), strict=True):
            unfolded, constant = design.unfold(own)
            block = Block(each.line.feature, each.table.keys, design.scales, unfolded)
            blocks.append((block, each.table))
            intercepts = intercepts + constant
        return _Team(blocks, intercepts)
