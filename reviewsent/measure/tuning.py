"""Fits a rule file's numbers, and measures the gain on held-out papers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.tasks import Task
from reviewsent.engine import Engine
from reviewsent.engine.outcome import certainties
from reviewsent.errors import ReviewsentError
from reviewsent.measure.certainty import Points, calibration_error, fit_certainty
from reviewsent.measure.cuts import Cuts, fit_thresholds, standing_cuts
from reviewsent.measure.metrics import Gain, measure_gain
from reviewsent.measure.parameters import Changes, ParameterSearch
from reviewsent.measure.scores import Scores
from reviewsent.syntax.nodes import Certainty

_FEWEST_REVIEWS = 10


@dataclass(frozen=True)
class Tuning:
    """The values that change, fitted on all the reviews, and figures from held-out folds."""

    params: Changes
    thresholds: Cuts
    certainty: Points
    folds: int
    gains: dict[str, Gain]
    # The accuracies with new thresholds, and the parameters as they were.
    thresholds_only: dict[str, float]
    calibration_error: float | None


def certainty_for(scores: Scores, binary: Task, cuts: Cuts) -> Points:
    used = binary.included & scores.has_opinion
    return fit_certainty(scores.values[used] - cuts["binary"][0], binary.labels[used] > 0)


def tune(
    engine: Engine,
    corpus: LabelledCorpus,
    tasks: Sequence[Task],
    *,
    params: Sequence[str],
    certainty: bool,
    folds: int,
    seed: int,
    balanced: bool,
    advance: Callable[[int], None],
) -> Tuning:
    """Fits `params`, the thresholds of `tasks` and perhaps certainty. `advance` counts texts."""
    count, binary, own = len(corpus.reviews), corpus.task(2), standing_cuts(engine.program)
    if count < _FEWEST_REVIEWS or not (tasks or (certainty and len(binary.present) == 2)):
        raise ReviewsentError(
            f"Tuning needs at least {_FEWEST_REVIEWS} rated reviews, and some of every class."
        )
    splits = corpus.folds(folds, seed)
    search = ParameterSearch(engine, corpus.texts, params, advance)

    def fitted(scores: Scores, rows: NDArray[np.int64]) -> tuple[Cuts, Points]:
        known = scores.part(rows)
        cuts = fit_thresholds(known, [task.part(rows) for task in tasks], own, balanced=balanced)
        return cuts, certainty_for(known, binary.part(rows), cuts) if certainty else ()

    recut, refitted = np.zeros((2, len(tasks), count), dtype=np.int64)
    chances, signs = np.zeros(count), np.zeros(count, dtype=np.int64)
    for train, test in splits:
        _, tuned = search.fit(train, corpus.ratings)
        for held_out, scores in ((recut, search.scores), (refitted, tuned)):
            cuts, points = fitted(scores, train)
            for row, task in zip(held_out, tasks, strict=True):
                row[test] = scores.classes(cuts[task.name])[test]
        if points:
            signs[test] = tuned.classes(cuts["binary"])[test]
            chances[test] = certainties(tuned.values[test], cuts["binary"][0], Certainty(points))

    changes, scores = search.fit(np.arange(count), corpus.ratings)
    cuts, points = fitted(scores, np.arange(count))
    judged = binary.included & (signs != 0)
    right = (signs == binary.labels)[judged]
    return Tuning(
        params={name: changes[name] for name in params if name in changes},
        thresholds={task: line for task, line in cuts.items() if line != own[task]},
        certainty=() if points == getattr(engine.program.certainty, "points", ()) else points,
        folds=len(splits),
        gains={
            task.name: measure_gain(task, search.scores.classes(own[task.name]), after)
            for task, after in zip(tasks, refitted, strict=True)
        },
        thresholds_only={
            t.name: float(t.right(after).mean()) for t, after in zip(tasks, recut, strict=True)
        },
        calibration_error=calibration_error(chances[judged], right) if judged.any() else None,
    )
