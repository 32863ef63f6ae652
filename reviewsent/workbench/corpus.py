"""The reviews that the workbench scores again after each edit."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from reviewsent.corpus import LabelledCorpus, ReadOptions, read_reviews
from reviewsent.corpus.scale import find_scale, rating_of
from reviewsent.engine import classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure import CLASSES, TASKS, measure_classes
from reviewsent.program import Program

# Scored at a time. A request for a trace waits for one such part at most.
_PART_CHARACTERS = 150_000
_OPENING_CHARACTERS = 120


class Corpus:
    """Reviews with a text. Those that have no rating are scored, but not measured."""

    def __init__(self, paths: Sequence[Path], options: ReadOptions) -> None:
        self.name = ", ".join(path.name for path in paths)
        reviews = list(read_reviews(paths, options))
        self.reviews = [review for review in reviews if review.text.strip()]
        if not self.reviews:
            raise ReviewsentError(f"{self.name} has no review with a text.")
        self._labels: dict[str, list[int | None]] = {}
        self.notice = (
            "The reviews have no ratings. To see accuracy, name their column with --label."
        )
        is_rated = [rating_of(review) is not None for review in self.reviews]
        if any(is_rated):
            scale = find_scale(
                [one for one in reviews if rating_of(one) is not None], options.scale
            )
            rated = LabelledCorpus([self.reviews[row] for row in np.flatnonzero(is_rated)], scale)
            self.notice = rated.describe()
            for count, task in TASKS.items():
                labels = iter(scale.classes(rated.ratings, count).tolist())
                known = (next(labels) if has_rating else None for has_rating in is_rated)
                self._labels[task] = [one if one in CLASSES[count] else None for one in known]

    def view(self) -> dict[str, Any]:
        openings = [
            {"id": one.id, "opening": one.text[:_OPENING_CHARACTERS]} for one in self.reviews
        ]
        return {"name": self.name, "reviews": openings, "labels": self._labels or None}

    def parts(self) -> Iterable[list[str]]:
        texts = [review.text for review in self.reviews]
        size = max(1, _PART_CHARACTERS * len(texts) // sum(map(len, texts)))
        return (texts[start : start + size] for start in range(0, len(texts), size))

    def results(self, program: Program, scores: list[float]) -> dict[str, Any]:
        predicted = {
            task: classify(scores, program.thresholds[task].cuts) for task in TASKS.values()
        }
        measures = {}
        for count, task in TASKS.items():
            labels = self._labels.get(task, [])
            if rows := [row for row, label in enumerate(labels) if label is not None]:
                truth = np.array(labels)[rows].astype(int)
                measures[task] = asdict(
                    measure_classes(truth, predicted[task][rows], CLASSES[count])
                )
        classes = {task: column.tolist() for task, column in predicted.items()}
        return {"scores": scores, "predicted": classes, "measures": measures}
