"""A pandas column of texts in, and a table of results out."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reviewsent.engine import Engine, batches_of
from reviewsent.errors import ReviewsentError
from reviewsent.scoring.columns import FlatResults
from reviewsent.scoring.scorer import FIELDS, Scorer, Texts

if TYPE_CHECKING:
    import pandas

_DTYPES = {int: "Int64", float: "float64", str: "object"}


def score_table(
    texts: Iterable[str | None],
    rules: str | os.PathLike[str] | Engine | None = None,
    *,
    by: str = "review",
    model: str | os.PathLike[str] | None = None,
    tagger: str | None = None,
) -> "pandas.DataFrame":
    """The table that `rsrules score` writes, with the index of `texts` in place of `id`.

    `rules`, `by` and `model` are the command's options. A missing text is not scored.
    """
    try:
        import pandas
    except ImportError as error:
        raise ReviewsentError("score_table needs pandas: pip install pandas") from error
    if by not in FIELDS:
        raise ReviewsentError(f"by is one of {', '.join(FIELDS)}, not {by!r}.")
    if rules and model:
        raise ReviewsentError("A model holds its own rules: give rules or model, not both.")
    column = _column(texts, pandas)
    named = os.fspath(rules) if isinstance(rules, os.PathLike) else rules
    scorer = Scorer.load(named, Path(model) if model else None, tagger, by)
    results, sizes = FlatResults(scorer), []
    cells: list[list[Any]] = []
    given = ("" if lacks else str(text) for text, lacks in zip(column, column.isna(), strict=True))
    for batch in batches_of(given):
        for rows in scorer(Texts(batch)).rows:
            cells += map(results.cells, rows)
            sizes.append(len(rows))
    table = pandas.DataFrame(cells, column.index.repeat(sizes), list(results.types))
    return table.astype({name: _DTYPES[kind] for name, kind in results.types.items()})


def _column(texts: Any, pandas: Any) -> Any:
    if isinstance(texts, str):
        raise ReviewsentError("score_table takes several texts; for one, pass [text].")
    if isinstance(texts, pandas.DataFrame):
        if texts.shape[1] != 1:
            raise ReviewsentError('score_table takes one column, such as frame["text"].')
        texts = texts.iloc[:, 0]
    column = pandas.Series(texts)
    present = column.dropna()
    # A spreadsheet's column of reviews may hold a bare 10 among its texts.
    is_text = [isinstance(cell, str) for cell in present]
    odd = [cell for cell in present if not isinstance(cell, str | int | float)]
    if odd or (is_text and not any(is_text)):
        raise ReviewsentError(f"The column holds no texts but {(odd or list(present))[0]!r}.")
    return column
