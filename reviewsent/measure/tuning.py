"""Fits a rule file's parameters and thresholds, and measures the gain on held-out papers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.tasks import Task
from reviewsent.engine import Engine, classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure.cuts import Cuts, fit_thresholds
from reviewsent.measure.metrics import Gain, measure_gain
from reviewsent.measure.parameters import Changes, ParameterSearch

_FEWEST_REVIEWS = 10


@dataclass(frozen=True)
class Tuning:
    """The values that change, fitted on all the reviews."""

    params: Changes
    thresholds: Cuts
    folds: int
    gains: dict[str, Gain]
    # The held-out accuracies with new thresholds, and the parameters as they were.
    thresholds_only: dict[str, float]


def tune(
    engine: Engine,
    corpus: LabelledCorpus,
    tasks: Sequence[Task],
    *,
    params: Sequence[str],
    folds: int,
    seed: int,
    balanced: bool,
    advance: Callable[[int], None],
) -> Tuning:
    """`advance` counts texts."""
    everything = np.arange(len(corpus.reviews))
    if not tasks or len(everything) < _FEWEST_REVIEWS:
        raise ReviewsentError(
            f"Tuning needs at least {_FEWEST_REVIEWS} rated reviews, and some of every class."
        )
    splits = corpus.folds(folds, seed)
    search = ParameterSearch(engine, corpus.texts, params, advance)
    own = {task: line.cuts for task, line in engine.program.thresholds.items()}

    recut, refitted = np.zeros((2, len(tasks), len(everything)), dtype=np.int64)
    for train, test in splits:
        parts = [task.part(train) for task in tasks]
        _, tuned = search.fit(train, corpus.ratings)
        for held_out, scores in ((recut, search.scores), (refitted, tuned)):
            cuts = fit_thresholds(scores[train], parts, own, balanced=balanced)
            held_out[:, test] = [classify(scores[test], cuts[task.name]) for task in tasks]

    changes, scores = search.fit(everything, corpus.ratings)
    cuts = fit_thresholds(scores, tasks, own, balanced=balanced)
    return Tuning(
        params={name: changes[name] for name in params if name in changes},
        thresholds={t.name: cuts[t.name] for t in tasks if cuts[t.name] != own[t.name]},
        folds=len(splits),
        gains={
            task.name: measure_gain(task, classify(search.scores, own[task.name]), after)
            for task, after in zip(tasks, refitted, strict=True)
        },
        thresholds_only={
            t.name: float(t.right(after).mean()) for t, after in zip(tasks, recut, strict=True)
        },
    )
