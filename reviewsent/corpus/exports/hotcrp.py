"""HotCRP's reviews CSV, where `review` is an id such as 18A and not the text."""

import dataclasses

from reviewsent.corpus.table import Table

_USUAL_FIELDS = ("overall merit", "reviewer expertise", "comments for authors", "comments for pc")


def from_table(table: Table) -> Table | None:
    if not table.has("paper", "title") or table.has("text"):
        return None
    # `Reviewer name` with a space is what any table of reviews may have.
    identified = "reviewername" in map(str.lower, table.columns)
    if not (identified or table.column(*_USUAL_FIELDS)):
        return None
    return dataclasses.replace(table, export="HotCRP", roles={"id": table.column("review")})
