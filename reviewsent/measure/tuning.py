"""Fits a rule file's parameters and thresholds, and measures the gain on held-out papers."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine import Engine, classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure.cuts import fit_cuts
from reviewsent.measure.folds import grouped_folds
from reviewsent.measure.metrics import gain_interval
from reviewsent.measure.parameters import Changes, ParameterSearch, Scores
from reviewsent.measure.tasks import Task

Cuts = dict[str, tuple[float, ...]]

_FEWEST_REVIEWS = 10


@dataclass(frozen=True)
class Gain:
    """Accuracies. `before` is the file as it stands; the others are on held-out folds."""

    count: int
    before: float
    thresholds_only: float
    after: float
    gain: float
    interval: tuple[float, float]
    macro_f1_before: float
    macro_f1_after: float


@dataclass(frozen=True)
class Tuning:
    """The values that change, fitted on all the reviews."""

    params: Changes
    thresholds: Cuts
    folds: int
    gains: dict[str, Gain]


def tunable(tasks: Sequence[Task], wanted: Collection[int] = ()) -> list[Task]:
    """A threshold next to a class that no review has would be arbitrary."""
    return [
        task
        for task in tasks
        if set(task.classes) <= set(task.labels[task.included].tolist())
        and (not wanted or len(task.classes) in wanted)
    ]


def tune(
    engine: Engine,
    texts: Sequence[str],
    ratings: Scores,
    groups: Sequence[Hashable],
    tasks: Sequence[Task],
    *,
    params: Sequence[str],
    folds: int,
    seed: int,
    balanced: bool,
    advance: Callable[[int], None],
) -> Tuning:
    """`advance` counts texts."""
    if not tasks or len(texts) < _FEWEST_REVIEWS:
        raise ReviewsentError(
            f"Tuning needs at least {_FEWEST_REVIEWS} rated reviews, and some of every class."
        )
    splits = grouped_folds(groups, ratings, folds, seed=seed)
    search = ParameterSearch(engine, texts, params, advance)
    own = {task: line.cuts for task, line in engine.program.thresholds.items()}

    def thresholds(scores: Scores, rows: NDArray[np.intp]) -> Cuts:
        fitted = dict(own)
        for task in tasks:
            if len(used := rows[task.included[rows]]):
                fitted[task.name] = fit_cuts(
                    scores[used], task.labels[used], task.classes, balanced=balanced
                )
        return _agreeing(fitted) if any(task.name == "binary" for task in tasks) else fitted

    recut, refitted = np.zeros((2, len(tasks), len(texts)), dtype=np.int64)
    for train, test in splits:
        for held_out, scores in ((recut, search.scores), (refitted, search.fit(train, ratings)[1])):
            cuts = thresholds(scores, train)
            held_out[:, test] = [classify(scores[test], cuts[task.name]) for task in tasks]

    everything = np.arange(len(texts))
    changes, scores = search.fit(everything, ratings)
    cuts = thresholds(scores, everything)
    return Tuning(
        params={name: changes[name] for name in params if name in changes},
        thresholds={t.name: cuts[t.name] for t in tasks if cuts[t.name] != own[t.name]},
        folds=len(splits),
        gains={
            task.name: _gain(task, classify(search.scores, own[task.name]), *held_out)
            for task, *held_out in zip(tasks, recut, refitted, strict=True)
        },
    )


def _agreeing(cuts: Cuts) -> Cuts:
    """Widens the neutral class to the binary threshold, so that no review has both signs."""
    (binary,) = cuts["binary"]
    agreeing = {}
    for task, own in cuts.items():
        half = len(own) // 2
        widened = (*(min(c, binary) for c in own[:half]), *(max(c, binary) for c in own[half:]))
        agreeing[task] = widened if all(a < b for a, b in pairwise(widened)) else own
    return agreeing


def _gain(
    task: Task, before: NDArray[np.int64], recut: NDArray[np.int64], after: NDArray[np.int64]
) -> Gain:
    old, middle, new = map(task.measure, (before, recut, after))
    return Gain(
        count=new.count,
        before=old.accuracy,
        thresholds_only=middle.accuracy,
        after=new.accuracy,
        gain=new.accuracy - old.accuracy,
        interval=gain_interval(task.right(before), task.right(after)),
        macro_f1_before=old.macro_f1,
        macro_f1_after=new.macro_f1,
    )
