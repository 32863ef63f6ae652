"""Measures rules, and a model if there is one, against a corpus's ratings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from reviewsent.corpus import LabelledCorpus, Review
from reviewsent.corpus.tasks import Task
from reviewsent.engine import Trace
from reviewsent.errors import ReviewsentError
from reviewsent.measure.metrics import Metrics, measure_classes, rank_correlation

_SENTENCES_SHOWN = 2
_STEPS_SHOWN = 6


@dataclass(frozen=True)
class DrivingStep:
    source: str
    where: str
    cue: str
    effect: str
    delta: float


@dataclass(frozen=True)
class DrivingSentence:
    text: str
    contribution: float
    steps: list[DrivingStep]


@dataclass(frozen=True)
class Mistake:
    id: str
    rating: str
    task: str
    label: int
    predicted: int
    score: float
    sentences: list[DrivingSentence]


@dataclass(frozen=True)
class Figures:
    rank_correlation: float | None
    tasks: dict[str, Metrics]


@dataclass(frozen=True)
class Evaluation(Figures):
    """The inherited figures are those of the rules alone."""

    rules: list[str]
    scale: str
    reviews: int
    not_scored: int
    model: Figures | None
    errors: list[Mistake]


def evaluate(
    corpus: LabelledCorpus,
    rows: Sequence[Mapping[str, Any]],
    explain: Callable[[str], Trace],
    *,
    model_task: str | None = None,
    errors: int = 5,
) -> Evaluation:
    """`rows` are those of `score`, one for each of the corpus's reviews."""
    kept = [index for index, row in enumerate(rows) if row["score"] is not None]
    if not kept:
        raise ReviewsentError("No review was scored. To score them all the same, give --rules.")
    rows, ratings = [rows[index] for index in kept], corpus.ratings[kept]
    tasks = corpus.keeping(kept).tasks
    if not tasks:
        raise ReviewsentError("Every rating is neutral, on a scale with no neutral class.")
    values = np.array([row["score"] for row in rows])
    predicted = {task.name: np.array([row[task.name] for row in rows]) for task in tasks}
    alone = _figures(tasks, predicted, values, ratings)
    with_model = None
    if model_task:
        tasks = [task for task in tasks if task.name == model_task]
        if not tasks:
            raise ReviewsentError(f"These ratings do not give the model's {model_task} classes.")
        values = np.array([row["value"] for row in rows])
        predicted = {model_task: np.array([row["predicted"] for row in rows])}
        with_model = _figures(tasks, predicted, values, ratings)
    finest = tasks[-1]
    guesses = predicted[finest.name]
    distance = np.abs(guesses - finest.labels) * finest.included
    worst = np.lexsort((-np.abs(rankdata(values) - rankdata(ratings)), -distance))[:errors]
    return Evaluation(
        rank_correlation=alone.rank_correlation,
        tasks=alone.tasks,
        rules=sorted({row["rules"] for row in rows}),
        scale=str(corpus.scale),
        reviews=len(kept),
        not_scored=len(corpus.reviews) - len(kept),
        model=with_model,
        errors=[
            _mistake(
                explain, corpus.reviews[kept[at]], finest, int(finest.labels[at]), int(guesses[at])
            )
            for at in worst
            if distance[at]
        ],
    )


def _figures(
    tasks: list[Task],
    predicted: dict[str, NDArray[np.int64]],
    values: NDArray[np.float64],
    ratings: NDArray[np.float64],
) -> Figures:
    measured = {task.name: measure_classes(task, predicted[task.name]) for task in tasks}
    return Figures(rank_correlation(values, ratings), measured)


def _mistake(
    explain: Callable[[str], Trace], review: Review, task: Task, label: int, predicted: int
) -> Mistake:
    trace = explain(review.text)
    wrong_way = 1 if predicted > label else -1
    pushes = [wrong_way * sentence.score * sentence.weight for sentence in trace.sentences]
    strongest = sorted(range(len(pushes)), key=lambda index: -pushes[index])[:_SENTENCES_SHOWN]
    sentences = [_driving(trace, index) for index in strongest if pushes[index] > 0]
    return Mistake(review.id, review.rating, task.name, label, predicted, trace.score, sentences)


def _driving(trace: Trace, index: int) -> DrivingSentence:
    sentence = trace.sentences[index]
    # A heading's step belongs to the heading's sentence, so go by where the targets are.
    steps = [
        DrivingStep(step.source, step.where, step.cue.text, step.effect, change * sentence.weight)
        for step in trace.steps
        if (
            change := sum(
                target.after - target.before
                for target in step.targets
                if sentence.start <= target.start < sentence.end
            )
        )
    ]
    largest = sorted(range(len(steps)), key=lambda at: -abs(steps[at].delta))[:_STEPS_SHOWN]
    return DrivingSentence(
        sentence.text, sentence.score * sentence.weight, [steps[at] for at in sorted(largest)]
    )
