"""Turns a batch of texts into output rows: the unit of work of a process or a cluster."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from reviewsent.engine import Engine, Result
from reviewsent.scoring.routing import Route, RouteCounts, Router, by_engine

if TYPE_CHECKING:
    from reviewsent.models import Model

Row = dict[str, Any]

_CLASSES = dict.fromkeys(["binary", "ternary", "five"], int)
MODEL_FIELDS = {"predicted": int, "value": float, "probabilities": dict}
_PLACE = {"text": str, "start": int, "end": int}
_TOPIC = {"about": str, "about_start": int, "about_end": int}
# The fields of a row, with their types, by what the row stands for.
FIELDS: dict[str, dict[str, type]] = {
    "review": {"score": float, **_CLASSES, "aspects": dict, "language": str, "rules": str}
    | {"opinions": int, "certainty": float, "reason": str},
    "opinion": {**_PLACE, "value": float, "aspect": str, **_TOPIC},
    "sentence": {**_PLACE, "score": float, "aspects": dict},
}


class Texts(NamedTuple):
    """All that leaves the main process: no ids, names or other columns."""

    reviews: list[str]
    abstracts: list[str] | None = None


class ScoredBatch(NamedTuple):
    rows: list[list[Row]]  # those of each text
    counts: RouteCounts


class Workers(NamedTuple):
    """`submit` starts a batch, and returns a function that waits for its result."""

    submit: Callable[[Texts], Callable[[], ScoredBatch]]
    size: Callable[[], int]


@dataclass(frozen=True)
class Scorer:
    router: Router
    model: "Model | None" = None
    by: str = "review"

    @classmethod
    def load(
        cls,
        rules: str | Path | Engine | None = None,
        model: Path | None = None,
        tagger: str | None = None,
        by: str = "review",
    ) -> Self:
        if model is None:
            return cls(Router(rules, tagger=tagger), by=by)
        from reviewsent.models import load_model

        loaded = load_model(model, tagger=tagger)
        # Opinions and sentences come from the model's rules alone.
        return cls(Router(loaded.engine), loaded if by == "review" else None, by)

    def __call__(self, texts: Texts) -> ScoredBatch:
        routes = [self.router.route(text) for text in texts.reviews]
        rows = [[] if route.engine else self._unscored(route) for route in routes]
        for engine, positions in by_engine(routes):
            reviews = [texts.reviews[at] for at in positions]
            if self.model is None:
                for at, result in zip(positions, engine.score_many(reviews), strict=True):
                    rows[at] = self.rows_of(result, engine, routes[at].language)
                continue
            abstracts = texts.abstracts and [texts.abstracts[at] for at in positions]
            for at, one in zip(positions, self.model.predict(reviews, abstracts), strict=True):
                rows[at] = self.rows_of(one.rules, engine, routes[at].language)
                rows[at][0] |= {name: getattr(one, name) for name in (*MODEL_FIELDS, "certainty")}
        return ScoredBatch(rows, RouteCounts(routes))

    def rows_of(self, result: Result, engine: Engine, language: str | None) -> list[Row]:
        if self.by != "review":
            parts = result.opinions if self.by == "opinion" else result.sentences
            names = FIELDS[self.by]
            return [{name: getattr(part, name) for name in names} for part in parts]
        row = {
            "score": result.score,
            "binary": result.binary,
            "ternary": result.ternary,
            "five": result.five,
            "aspects": result.aspects,
            "language": language,
            "rules": engine.program.name,
            "opinions": len(result.opinions),
            "certainty": result.certainty,
        }
        return [row]

    def _unscored(self, route: Route) -> list[Row]:
        if self.by != "review":
            return []
        blank: Row = dict.fromkeys([*FIELDS["review"], *(MODEL_FIELDS if self.model else ())])
        return [blank | {"aspects": {}, "language": route.language, "reason": route.reason}]
