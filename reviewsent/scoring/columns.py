"""The columns of `score`'s output: the results, and those copied from the input."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from reviewsent.corpus import Review
from reviewsent.corpus.tasks import CLASSES
from reviewsent.corpus.vocabulary import key
from reviewsent.errors import ReviewsentError, suggest
from reviewsent.scoring.rows import Row, Scorer

_CLASSES = dict.fromkeys(["binary", "ternary", "five"], int)
_RESULTS = {"id", "score", *_CLASSES, "aspects", "language", "rules", "reason"}
_RESULTS |= {"predicted", "value", "probabilities"}


class Columns:
    def __init__(self, scorer: Scorer, keep: Sequence[str] = (), keep_all: bool = False) -> None:
        self._scorer, self._keep, self._keep_all = scorer, keep, keep_all
        self.has_model = scorer.model is not None
        self._titles: dict[str, str] = {}  # each --keep, as the input spells it
        self._kept_names: dict[str, None] | None = None

    def nested(self, reviews: Sequence[Review], rows: Sequence[Row]) -> list[Row]:
        """For formats whose rows can differ and hold mappings."""
        return [
            {"id": review.id, **row, **kept}
            for review, row, kept in zip(reviews, rows, self.kept(reviews), strict=True)
        ]

    def flat(self, reviews: Sequence[Review], rows: Sequence[Row]) -> list[list[Any]]:
        """Cells in the order of `types`. The first reviews settle which columns are kept."""
        all_kept = self.kept(reviews)
        names = dict.fromkeys(name for kept in all_kept for name in kept)
        if self._kept_names is None:
            self._kept_names = names
        if late := [name for name in names if name not in self._kept_names]:
            raise ReviewsentError(
                f"The column {late[0]!r} is not in the first reviews, so the header lacks it. "
                "Name the columns with --keep, or write --format jsonl."
            )
        plain = [name for name in self._plain_types if name != "id"]
        return [
            [
                review.id,
                *map(row.get, plain),
                *map(row["aspects"].get, self._aspects),
                *map((row.get("probabilities") or {}).get, self._model_classes),
                *map(kept.get, self._kept_names),
            ]
            for review, row, kept in zip(reviews, rows, all_kept, strict=True)
        ]

    @property
    def types(self) -> dict[str, type]:
        """The flat columns; `object` is whatever the input had."""
        return self._result_types | dict.fromkeys(self._kept_names or (), object)

    def kept(self, reviews: Sequence[Review]) -> list[Row]:
        if not self._keep and not self._keep_all:
            return [{}] * len(reviews)
        inputs = [_input_columns(review) for review in reviews]
        present = list(dict.fromkeys(name for fields in inputs for name in fields))
        # A header in another case or without its accents is the same column.
        by_key = {key(name): name for name in present} | {name: name for name in present}
        for name in self._keep:
            found = by_key.get(name) or by_key.get(key(name))
            if found is None and name not in self._titles:
                known = f"The columns are: {', '.join(present)}."
                raise ReviewsentError(
                    f"No column {name!r} to keep. {suggest(name, present, known)}"
                )
            self._titles.setdefault(name, found or name)
        sources = {
            _free_name(title): by_key.get(title) or by_key.get(key(title), title)
            for title in (present if self._keep_all else self._titles.values())
        }
        return [{title: row.get(name) for title, name in sources.items()} for row in inputs]

    @cached_property
    def _plain_types(self) -> dict[str, type]:
        model = {"predicted": int, "value": float} if self.has_model else {}
        texts = dict.fromkeys(["language", "rules", "reason"], str)
        return {"id": str, "score": float, **_CLASSES, **model, **texts}

    @cached_property
    def _aspects(self) -> list[str]:
        engines = self._scorer.router.engines()
        return list(dict.fromkeys(name for engine in engines for name in engine.program.aspects))

    @cached_property
    def _model_classes(self) -> tuple[int, ...]:
        return CLASSES[self._scorer.model.classes] if self._scorer.model else ()

    @cached_property
    def _result_types(self) -> dict[str, type]:
        aspects = {f"aspect_{name}": float for name in self._aspects}
        chances = {f"probability_{label}": float for label in self._model_classes}
        return self._plain_types | aspects | chances


def _input_columns(review: Review) -> Row:
    # Where another column was scored, one called `text` keeps its name.
    return {"scored_text" if "text" in review.fields else "text": review.text, **review.fields}


def _free_name(name: str) -> str:
    """An input's own `score` must not replace the result."""
    is_taken = name in _RESULTS or name.startswith(("aspect_", "probability_", "input_"))
    return f"input_{name}" if is_taken else name
