"""Turns a batch of texts into output rows: the unit of work of a process or a cluster."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from reviewsent.engine import Engine, Result
from reviewsent.scoring.routing import RouteCounts, Router, by_engine

if TYPE_CHECKING:
    from reviewsent.models import Model

Row = dict[str, Any]


class Texts(NamedTuple):
    """All that leaves the main process: no ids, names or other columns."""

    reviews: list[str]
    abstracts: list[str] | None = None


class ScoredBatch(NamedTuple):
    rows: list[Row]
    counts: RouteCounts


@dataclass(frozen=True)
class Scorer:
    router: Router
    model: "Model | None" = None

    @classmethod
    def load(
        cls, rules: str | None = None, model: Path | None = None, tagger: str | None = None
    ) -> "Scorer":
        if model is None:
            return cls(Router(rules, tagger=tagger))
        from reviewsent.models import load_model

        loaded = load_model(model, tagger=tagger)
        return cls(Router(loaded.engine), loaded)

    def __call__(self, texts: Texts) -> ScoredBatch:
        routes = [self.router.route(text) for text in texts.reviews]
        blank: Row = dict.fromkeys(["score", "binary", "ternary", "five"])
        if self.model:
            blank |= dict.fromkeys(["predicted", "value", "probabilities"])
        rows = [
            {**blank, "aspects": {}, "language": route.language, "rules": None} for route in routes
        ]
        for row, route in zip(rows, routes, strict=True):
            if route.reason:
                row["reason"] = route.reason
        for engine, positions in by_engine(routes):
            reviews = [texts.reviews[position] for position in positions]
            abstracts = texts.abstracts and [texts.abstracts[at] for at in positions]
            for position, cells in zip(
                positions, self._cells(engine, reviews, abstracts), strict=True
            ):
                rows[position].update(cells, rules=engine.program.name)
        return ScoredBatch(rows, RouteCounts(routes))

    def _cells(self, engine: Engine, reviews: list[str], abstracts: list[str] | None) -> list[Row]:
        if self.model is None:
            return list(map(_result_cells, engine.score_many(reviews)))
        return [
            _result_cells(one.rules)
            | {"predicted": one.predicted, "value": one.value, "probabilities": one.probabilities}
            for one in self.model.predict(reviews, abstracts)
        ]


def _result_cells(result: Result) -> Row:
    return {name: getattr(result, name) for name in Result.__match_args__}
