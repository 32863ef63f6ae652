"""The reviews that the workbench scores again after each edit."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from reviewsent.corpus import LabelledCorpus, ReadOptions, read_reviews
from reviewsent.engine import Batch, Engine, classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure.metrics import measure_classes
from reviewsent.output import excerpt
from reviewsent.program import Program

# Scored at a time. A request for a trace waits for one such part at most.
_PART_CHARACTERS = 100_000
_TAGGED_PART_CHARACTERS = 8_000
_OPENING_CHARACTERS = 120


class Corpus:
    """Reviews with a text. Those that have no rating are scored, but not measured."""

    def __init__(self, paths: Sequence[Path], options: ReadOptions) -> None:
        self.name = ", ".join(path.name for path in paths)
        reviews = [review for review in read_reviews(paths, options) if review.text.strip()]
        if not reviews:
            raise ReviewsentError(f"{self.name} has no review with a text.")
        self.sample = LabelledCorpus.partly_rated(reviews, options)
        # Kept from edit to edit for their words and tags; apart for rules with and without tags.
        self._batches: dict[tuple[bool, int], Batch] = {}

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

    def scores(self, engine: Engine) -> Iterator[list[float]]:
        """A part of the reviews at a time."""
        texts = self.sample.texts
        characters = _TAGGED_PART_CHARACTERS if engine.uses_tagger else _PART_CHARACTERS
        size = max(1, characters * len(texts) // sum(map(len, texts)))
        for start in range(0, len(texts), size):
            earlier = self._batches.get(key := (engine.uses_tagger, start))
            batch = self._batches[key] = (
                engine.reanalyse(earlier)
                if earlier
                else engine.analyse(texts[start : start + size])
            )
            yield engine.run(batch).scores.tolist()

    def results(self, program: Program, scores: list[float]) -> dict[str, Any]:
        predicted = {name: classify(scores, one.cuts) for name, one in program.thresholds.items()}
        measures = {
            t.name: asdict(measure_classes(t, predicted[t.name])) for t in self.sample.tasks
        }
        classes = {name: column.tolist() for name, column in predicted.items()}
        return {"scores": scores, "predicted": classes, "measures": measures}
