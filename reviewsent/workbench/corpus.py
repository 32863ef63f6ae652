"""The reviews that the workbench scores again after each edit."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from reviewsent.authoring.sample import Sample
from reviewsent.corpus import ReadOptions, read_reviews
from reviewsent.engine import classify
from reviewsent.errors import ReviewsentError
from reviewsent.output import excerpt
from reviewsent.program import Program

# Scored at a time. A request for a trace waits for one such part at most.
_PART_CHARACTERS = 100_000
_TAGGED_PART_CHARACTERS = 3_000
_OPENING_CHARACTERS = 120


class Corpus:
    """Reviews with a text. Those that have no rating are scored, but not measured."""

    def __init__(self, paths: Sequence[Path], options: ReadOptions) -> None:
        self.name = ", ".join(path.name for path in paths)
        reviews = [review for review in read_reviews(paths, options) if review.text.strip()]
        if not reviews:
            raise ReviewsentError(f"{self.name} has no review with a text.")
        self.sample = Sample.of(reviews, options)

    def view(self) -> dict[str, Any]:
        labels = {
            task.name: [
                int(label) if counts else None
                for label, counts in zip(task.labels, task.included, strict=True)
            ]
            for task in self.sample.tasks
        }
        reviews = [
            {"id": review.id, "opening": excerpt(review.text, _OPENING_CHARACTERS)}
            for review in self.sample.reviews
        ]
        return {"name": self.name, "reviews": reviews, "labels": labels or None}

    def parts(self, uses_tagger: bool) -> Iterable[list[str]]:
        texts = self.sample.texts
        characters = _TAGGED_PART_CHARACTERS if uses_tagger else _PART_CHARACTERS
        size = max(1, characters * len(texts) // sum(map(len, texts)))
        return (texts[start : start + size] for start in range(0, len(texts), size))

    def results(self, program: Program, scores: list[float]) -> dict[str, Any]:
        predicted = {name: classify(scores, one.cuts) for name, one in program.thresholds.items()}
        measures = {t.name: asdict(t.measure(predicted[t.name])) for t in self.sample.tasks}
        classes = {name: column.tolist() for name, column in predicted.items()}
        return {"scores": scores, "predicted": classes, "measures": measures}
