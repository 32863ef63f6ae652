"""HotCRP's reviews CSV, where `review` is an id such as 18A and not the text."""

import dataclasses
import itertools
import re

from reviewsent.corpus.table import HEAD_ROWS, Table, cell_text

_USUAL_FIELDS = ("overall merit", "reviewer expertise", "comments for authors", "comments for pc")
_REVIEW_ID = re.compile(r"#?\d+[A-Za-z]{1,3}\d*|\d*")
_BOOKKEEPING = ("paper", "title", "decision", "review", "reviewername", "email")


def from_table(table: Table) -> Table:
    """The table, marked as HotCRP's if it is."""
    if not table.has("paper", "title") or table.has("text"):
        return table
    rest = iter(table.records)
    head = list(itertools.islice(rest, HEAD_ROWS))
    table = dataclasses.replace(table, records=itertools.chain(head, rest))
    review = table.column("review")
    if review:
        ids = [cell_text(record.cells.get(review)) for record in head]
        if not any(ids) or not all(map(_REVIEW_ID.fullmatch, ids)):
            return table
    elif "reviewername" not in table.columns and not table.column(*_USUAL_FIELDS):
        return table
    fields = set(table.columns) - set(map(table.column, _BOOKKEEPING))
    # The scores CSV has the same shape and no text; it is read for its decisions.
    only_scores = table.has("decision") and all(
        len(cell_text(record.cells.get(field))) < 3 for record in head for field in fields
    )
    not_text = table.columns if only_scores else []
    return dataclasses.replace(
        table, export="HotCRP", roles={"id": review}, not_text=not_text, hides_any_field=True
    )
