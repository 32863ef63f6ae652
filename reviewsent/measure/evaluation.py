"""Measures rules, and a model if there is one, against a corpus's ratings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from reviewsent.corpus import LabelledCorpus, Review
from reviewsent.corpus.tasks import Task
from reviewsent.engine.bits import Floats
from reviewsent.engine.trace import Trace
from reviewsent.errors import ReviewsentError
from reviewsent.measure.certainty import Kept, kept_shares
from reviewsent.measure.metrics import Metrics, measure_classes, rank_correlation

_OPINIONS_SHOWN = 3


@dataclass(frozen=True)
class Push:
    """An opinion, what it adds to the score, and the entries and rules that gave it its value."""

    text: str
    contribution: float
    sentence: str
    sources: list[str]


@dataclass(frozen=True)
class Mistake:
    id: str
    rating: str
    task: str
    label: int
    predicted: int | None
    score: float
    opinions: list[Push]


@dataclass(frozen=True)
class Figures:
    rank_correlation: float | None
    tasks: dict[str, Metrics]
    kept: list[Kept]


@dataclass(frozen=True)
class Evaluation(Figures):
    """The inherited figures are those of the rules alone."""

    rules: list[str]
    scale: str
    reviews: int
    not_scored: int
    no_opinion: int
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
    not_scored, rows, corpus = (
        len(rows) - len(kept),
        [rows[at] for at in kept],
        corpus.keeping(kept),
    )
    if not (tasks := corpus.tasks):
        raise ReviewsentError("Every rating is neutral, on a scale with no neutral class.")

    def column(name: str) -> NDArray[Any]:
        """A null is 0: no certainty, and neither binary class."""
        return np.array([row[name] or 0 for row in rows])

    values, predicted = column("score"), {task.name: column(task.name) for task in tasks}
    chances = column("certainty") if tasks[0].name == "binary" else np.zeros(len(rows))
    alone, with_model = _figures(corpus, tasks, predicted, values, chances), None
    if model_task:
        tasks = [task for task in tasks if task.name == model_task]
        if not tasks:
            raise ReviewsentError(f"These ratings do not give the model's {model_task} classes.")
        values, predicted = column("value"), {model_task: column("predicted")}
        chances = np.array([max(row["probabilities"].values()) for row in rows])
        with_model = _figures(corpus, tasks, predicted, values, chances)
    finest = tasks[-1]
    distance = np.abs(predicted[finest.name] - finest.labels) * finest.included
    worst = np.lexsort((-np.abs(rankdata(values) - rankdata(corpus.ratings)), -distance))[:errors]
    guesses = [row["predicted" if model_task else finest.name] for row in rows]
    return Evaluation(
        **vars(alone),
        rules=sorted({row["rules"] for row in rows}),
        scale=str(corpus.scale),
        reviews=len(rows),
        not_scored=not_scored,
        no_opinion=sum(row["binary"] is None for row in rows),
        model=with_model,
        errors=[
            _mistake(explain, corpus.reviews[at], finest, int(finest.labels[at]), guesses[at])
            for at in worst
            if distance[at]
        ],
    )


def _figures(
    corpus: LabelledCorpus,
    tasks: list[Task],
    predicted: dict[str, NDArray[np.int64]],
    values: Floats,
    chances: Floats,
) -> Figures:
    return Figures(
        rank_correlation(values, corpus.ratings),
        {task.name: measure_classes(task, predicted[task.name]) for task in tasks},
        kept_shares(chances, values, tasks, predicted) if chances.any() else [],
    )


def _mistake(
    explain: Callable[[str], Trace], review: Review, task: Task, label: int, predicted: int | None
) -> Mistake:
    trace, wrong_way = explain(review.text), 1 if (predicted or 0) > label else -1
    pushes = {}
    for text, start, end, value, *_ in trace.opinions:
        if wrong_way * value > 0:
            sentence = next(one for one in trace.sentences if start < one.end)
            steps = (s for s in trace.steps if any(start <= t.start < end for t in s.targets))
            sources = dict.fromkeys(f"{s.source} ({s.where})" for s in steps if s.delta)
            pushes[start] = Push(text, value * sentence.weight, sentence.text, list(sources))
    strongest = sorted(pushes.values(), key=lambda push: -abs(push.contribution))[:_OPINIONS_SHOWN]
    return Mistake(review.id, review.rating, task.name, label, predicted, trace.score, strongest)
