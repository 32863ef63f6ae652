"""The reviews that the workbench scores again after each edit, and searches."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from reviewsent import shipped
from reviewsent.authoring.search import Match, Search
from reviewsent.corpus import LabelledCorpus, ReadOptions, read_reviews
from reviewsent.engine import Batch, Engine, batches_of
from reviewsent.errors import ReviewsentError
from reviewsent.measure.scores import Scores
from reviewsent.output import excerpt, printable
from reviewsent.scoring.detection import detect_language
from reviewsent.scoring.routing import Route, RouteCounts, Router, main_engine
from reviewsent.workbench.open_files import View

# Read at a time. A request for a trace waits for one such part at most.
_PART_CHARACTERS = 100_000
_TAGGED_PART_CHARACTERS = 8_000
_OPENING_CHARACTERS = 120
_CONTEXT_CHARACTERS = 60
_MOST_MATCHES = 10_000


class Corpus:
    """Reviews with a text. Those that have no rating are scored, but not measured."""

    def __init__(self, name: str, rated: LabelledCorpus, left_out: list[str]) -> None:
        self.name, self.rated, self._left_out = name, rated, left_out
        # Kept from edit to edit for their words and tags; apart for rules with and without tags.
        self._batches: dict[bool, list[Batch]] = {True: [], False: []}

    def view(self) -> View:
        labels = {
            task.name: [
                int(label) if counts else None
                for label, counts in zip(task.labels, task.included, strict=True)
            ]
            for task in self.rated.tasks
        }
        reviews = [
            {"id": one.id, "rating": one.rating, "opening": excerpt(one.text, _OPENING_CHARACTERS)}
            for one in self.rated.reviews
        ]
        return {"name": self.name, "reviews": reviews, "labels": labels or None}

    def notices(self, engine: Engine | None) -> list[str]:
        """On the reviews that are left out, and those in another language than the rules'."""
        foreign = RouteCounts(Route(code, engine) for code in self._languages)
        return [*self._left_out, *foreign.notices()]

    def scores(self, engine: Engine) -> Iterator[Scores]:
        """A part of the reviews at a time."""
        return (Scores.of([engine.run(batch)]) for _, batch in self._analysed(engine))

    def results(self, engine: Engine, parts: list[Scores]) -> View:
        scores = Scores(*map(np.concatenate, zip(*parts, strict=True)))
        thresholds = engine.program.thresholds
        predicted = {name: scores.classes(one.cuts) for name, one in thresholds.items()}
        measures = {
            task.name: {
                "classes": task.classes,
                "accuracy": task.right(predicted[task.name]).mean(),
            }
            for task in self.rated.tasks
        }
        classes = {name: column.tolist() for name, column in predicted.items()}
        classes["binary"] = [label or None for label in classes["binary"]]
        return {
            "scores": scores.values.tolist(),
            "predicted": classes,
            "measures": measures,
            "notice": " ".join(self.notices(engine)),
        }

    def matches(self, search: Search) -> Iterator[list[Match]]:
        """A part of the reviews at a time."""
        for first, batch in self._analysed(search.engine):
            yield [Match(first + review, *span) for review, *span in search.matches(batch)]

    def matches_view(self, parts: list[list[Match]]) -> View:
        """A review's rating counts once, however many matches it has."""
        matches = [match for part in parts for match in part]
        reviews = sorted({match.review for match in matches})
        return {
            "matches": list(map(self.in_context, matches[:_MOST_MATCHES])),
            "count": len(matches),
            "reviews": len(reviews),
            "mean": self._mean_rating(reviews),
            "mean_of_all": self._mean_rating(range(len(self.rated.reviews))),
        }

    def in_context(self, match: Match) -> View:
        review, start, end = match
        text = self.rated.reviews[review].text
        return match._asdict() | {
            "before": printable(text[max(0, start - _CONTEXT_CHARACTERS) : start]),
            "text": excerpt(text[start:end], _CONTEXT_CHARACTERS),
            "after": printable(text[end : end + _CONTEXT_CHARACTERS]),
        }

    def _mean_rating(self, reviews: Sequence[int]) -> View | None:
        """Its `lean` is higher for a better rating, whichever way the scale runs."""
        rated = [row for row in reviews if not math.isnan(self.rated.ratings[row])]
        if not rated:
            return None
        mean = self.rated.scale.as_written(self.rated.ratings[rated].mean())
        text = f"{-mean:.2f} (A is 1)" if self.rated.scale.letters else f"{mean:.2f}"
        return {"text": text, "lean": self.rated.leans[rated].mean()}

    @cached_property
    def _languages(self) -> list[str | None]:
        return list(map(detect_language, self.rated.texts))

    def _analysed(self, engine: Engine) -> Iterator[tuple[int, Batch]]:
        """Each part's batch for this engine, with the number of its first review."""
        kept, first = self._batches[engine.uses_tagger], 0
        limit = _TAGGED_PART_CHARACTERS if engine.uses_tagger else _PART_CHARACTERS
        for number, texts in enumerate(batches_of(self.rated.texts, limit=limit)):
            batch = engine.reanalyse(kept[number]) if number < len(kept) else engine.analyse(texts)
            kept[number : number + 1] = [batch]
            yield first, batch
            first += len(texts)


def read_corpus(
    paths: Sequence[Path], options: ReadOptions, rules: str | None, tagger: str | None
) -> tuple[str, Corpus]:
    """Unless `rules` names one rule file, the language of most reviews chooses it."""
    name = ", ".join(path.name for path in paths)
    reviews = [review for review in read_reviews(paths, options) if review.text.strip()]
    if not reviews:
        raise ReviewsentError(f"{name} has no review with a text.")
    left_out: list[str] = []
    if rules is None or shipped.rule_family(rules):
        texts = [review.text for review in reviews]
        engine, kept, left_out = main_engine(Router(rules, tagger=tagger), texts)
        rules, reviews = str(engine.program.files[0].path), [reviews[index] for index in kept]
    return rules, Corpus(name, LabelledCorpus.partly_rated(reviews, options), left_out)
