"""What changes on a corpus between two rule files, and which step is responsible."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from reviewsent.authoring.diff_causes import NOISE, Cause, causes
from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.tasks import TASKS
from reviewsent.engine import Engine, Result
from reviewsent.measure.intervals import gain_interval

Consequence = Literal["fixed", "broken"]
# A result as `score` gives it.
ScoreRow = dict[str, Any]


@dataclass(frozen=True)
class Change:
    id: str
    rating: str
    old: ScoreRow
    new: ScoreRow
    verdicts: dict[str, Consequence]
    causes: list[Cause]  # the one responsible first


@dataclass(frozen=True)
class TaskChange:
    count: int
    old_accuracy: float
    new_accuracy: float
    interval: tuple[float, float]  # of the difference
    fixed: int
    broken: int


@dataclass(frozen=True)
class Difference:
    reviews: int
    scores_changed: int
    classes_changed: dict[str, int]
    aspects_changed: int
    tasks: dict[str, TaskChange]
    changed: int
    changes: list[Change]  # those that were broken first, then by how far they moved


def compare(
    old: Engine,
    new: Engine,
    corpus: LabelledCorpus,
    limit: int | None,
    advance: Callable[[int], None],
) -> Difference:
    """Lists at most `limit` reviews, since each listed one is explained twice."""
    reviews, tasks = corpus.reviews, corpus.tasks
    before, after = old.score_many(corpus.texts), new.score_many(corpus.texts)
    moved = np.abs(np.array([b.score - a.score for a, b in zip(before, after, strict=True)]))
    classes = {
        name: np.array(
            [[getattr(result, name) or 0 for result in side] for side in (before, after)]
        )
        for name in TASKS.values()
    }
    reclassed = {name: pair[0] != pair[1] for name, pair in classes.items()}
    right = {task.name: (classes[task.name] == task.labels) & task.included for task in tasks}
    verdicts: list[dict[str, Consequence]] = [{} for _ in reviews]
    for name, (was_right, is_right) in right.items():
        for index in np.flatnonzero(was_right != is_right):
            verdicts[index][name] = "fixed" if is_right[index] else "broken"
    class_changes = np.sum(list(reclassed.values()), axis=0)
    changed = sorted(
        np.flatnonzero((moved > NOISE) | (class_changes > 0)).tolist(),
        key=lambda at: (
            "broken" not in verdicts[at].values(),
            not verdicts[at],
            -class_changes[at],
            -moved[at],
        ),
    )
    changes = []
    for at in changed[:limit]:
        review, results = reviews[at], (before[at], after[at])
        why = causes(old, new, review.text, *results)
        changes.append(
            Change(
                review.id,
                review.rating,
                _summary(before[at]),
                _summary(after[at]),
                verdicts[at],
                why,
            )
        )
        advance(1)
    return Difference(
        reviews=len(reviews),
        scores_changed=int((moved > NOISE).sum()),
        classes_changed={name: int(flags.sum()) for name, flags in reclassed.items()},
        aspects_changed=sum(a.aspects != b.aspects for a, b in zip(before, after, strict=True)),
        tasks={task.name: _task_change(*map(task.right, classes[task.name])) for task in tasks},
        changed=len(changed),
        changes=changes,
    )


def _summary(result: Result) -> ScoreRow:
    return result.to_dict() | {"opinions": len(result.opinions)}


def _task_change(was_right: NDArray[np.bool_], is_right: NDArray[np.bool_]) -> TaskChange:
    return TaskChange(
        count=len(is_right),
        old_accuracy=float(was_right.mean()),
        new_accuracy=float(is_right.mean()),
        interval=gain_interval(was_right, is_right),
        fixed=int((is_right & ~was_right).sum()),
        broken=int((was_right & ~is_right).sum()),
    )
