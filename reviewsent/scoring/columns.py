"""The columns of `score`'s output: the results, and those copied from the input."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from reviewsent.corpus import Review
from reviewsent.corpus.glossary import key
from reviewsent.corpus.tasks import CLASSES
from reviewsent.errors import ReviewsentError, suggest
from reviewsent.scoring.scorer import FIELDS, MODEL_FIELDS, Row, Scorer

_PREFIXES = {"aspects": "aspect_", "probabilities": "probability_"}
_KEPT = "input_"
_REVIEW_ORDER = ["score", "binary", "ternary", "five", "predicted", "value", "language", "rules"]
_REVIEW_ORDER += ["reason", "aspects", "probabilities", "opinions", "certainty"]


class FlatResults:
    """A row's results for a table, in which each aspect and each probability has a column."""

    def __init__(self, scorer: Scorer) -> None:
        fields = FIELDS[scorer.by] | (MODEL_FIELDS if scorer.model else {})
        order = _REVIEW_ORDER if scorer.by == "review" else list(fields)
        self.types: dict[str, type] = {}
        # Each field, with the keys that it spreads over if it is a mapping.
        self._fields: list[tuple[str, Sequence[object] | None]] = []
        for name in filter(fields.__contains__, order):
            keys = _keys_of(name, scorer) if fields[name] is dict else None
            self._fields.append((name, keys))
            if keys is None:
                self.types[name] = fields[name]
            else:
                self.types |= {f"{_PREFIXES[name]}{one}": float for one in keys}

    def cells(self, row: Row) -> list[Any]:
        cells = []
        for name, keys in self._fields:
            if keys is None:
                cells.append(row.get(name))
            else:
                cells += map((row[name] or {}).get, keys)
        return cells


def _keys_of(field: str, scorer: Scorer) -> Sequence[object]:
    if field == "probabilities" and scorer.model:
        return CLASSES[scorer.model.classes]
    return scorer.router.aspects()


class Columns:
    """Its methods take rows, and beside each the review that it belongs to."""

    def __init__(self, scorer: Scorer, keep: Sequence[str] = (), keep_all: bool = False) -> None:
        self.scorer, self._keep, self._keep_all = scorer, keep, keep_all
        self._titles: dict[str, str] = {}  # each --keep, as the input spells it
        self._kept_names: dict[str, None] | None = None

    def nested(self, reviews: Sequence[Review], rows: Sequence[Row]) -> list[Row]:
        """For formats whose rows can differ and hold mappings."""
        return [
            {"id": review.id, **row, **kept}
            for review, row, kept in zip(reviews, rows, self.kept(reviews), strict=True)
        ]

    def flat(self, reviews: Sequence[Review], rows: Sequence[Row]) -> list[list[Any]]:
        """Cells in the order of `types`."""
        all_kept = self.kept(reviews)
        names = self.settle(all_kept)
        if late := [name for kept in all_kept for name in kept if name not in names]:
            raise ReviewsentError(
                f"The column {late[0]!r} is not in the first reviews, so the header lacks it. "
                "Name the columns with --keep, or write --format jsonl."
            )
        return [
            [review.id, *self._results.cells(row), *map(kept.get, names)]
            for review, row, kept in zip(reviews, rows, all_kept, strict=True)
        ]

    def settle(self, all_kept: Sequence[Row]) -> dict[str, None]:
        """The kept columns of the header, which are those of the first reviews that it is given."""
        if self._kept_names is None:
            self._kept_names = dict.fromkeys(name for kept in all_kept for name in kept)
        return self._kept_names

    @property
    def types(self) -> dict[str, type]:
        """The flat columns; `object` is whatever the input had."""
        return {"id": str} | self._results.types | dict.fromkeys(self._kept_names or (), object)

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
            self._free_name(title): by_key.get(title) or by_key.get(key(title), title)
            for title in (present if self._keep_all else self._titles.values())
        }
        return [{title: row.get(name) for title, name in sources.items()} for row in inputs]

    def _free_name(self, name: str) -> str:
        """An input's own `score` must not replace the result."""
        is_taken = name in ("id", *FIELDS[self.scorer.by], *MODEL_FIELDS) or _is_prefixed(name)
        return _KEPT + name if is_taken else name

    @cached_property
    def _results(self) -> FlatResults:
        return FlatResults(self.scorer)


def is_earlier_output(fields: list[str], reviews: Sequence[Review]) -> bool:
    """Whether `score` wrote a file of these fields, and nobody has added one of their own."""
    marks = (
        ["score", "binary", "ternary", "five", "language"],
        ["text", "start", "end", "value", "aspect", "about"],
        ["text", "start", "end", "score"],
    )
    ours = {name for names in (*FIELDS.values(), MODEL_FIELDS) for name in names}
    ours.update(name for review in reviews for name in _input_columns(review))
    is_marked = fields[0] == "id" and any(set(mark) <= set(fields) for mark in marks)
    return is_marked and all(name in ours or _is_prefixed(name) for name in fields[1:])


def _input_columns(review: Review) -> Row:
    # Where another column was scored, one called `text` keeps its name.
    return {"scored_text" if "text" in review.fields else "text": review.text, **review.fields}


def _is_prefixed(name: str) -> bool:
    return name.startswith((*_PREFIXES.values(), _KEPT))
