"""HotCRP's CSV of reviews, where `review` is an id such as 18A and not the text."""

import dataclasses
import re
from pathlib import PurePath

from reviewsent.corpus import answers, form
from reviewsent.corpus.review import Audience, Readership, Reason
from reviewsent.corpus.table import Record, Table, cell_text

_USUAL_FIELDS = ("overall merit", "reviewer expertise", "comments for authors", "comments for pc")
_REVIEW_ID = re.compile(r"#?\d+[A-Za-z]{1,3}\d*")
_BOOKKEEPING = ("paper", "pid", "title", "decision", "review", "reviewername", "email", "round")
# Only its name, such as conf-aureviews.csv, tells "Reviews (CSV, author view)" from the full one.
_AUTHOR_VIEW = re.compile(r"(?:^|-)aureviews\b")


def _is_hotcrps(table: Table) -> bool:
    if not table.column("paper", "pid") or table.has("text"):
        return False
    ids = table.values(table.column("review") or "")
    if not answers.are_words(ids) and any(map(_REVIEW_ID.fullmatch, ids)):
        return bool(table.column("title", "pid", "email", *_USUAL_FIELDS))
    by_names = "reviewername" in table.columns or table.column(*_USUAL_FIELDS)
    # A chair may have cut the titles and names out.
    is_its_form = (by_names and table.has("title")) or table.has("overall merit")
    return bool(is_its_form and not (ids and answers.are_words(ids)))


def from_table(table: Table) -> Table | None:
    if not _is_hotcrps(table):
        return None
    review, reviewer = table.column("review"), table.column("reviewername", "reviewer", "email")
    table = dataclasses.replace(
        table,
        records=list(table.records),
        export="HotCRP",
        roles={"id": review, "reviewer": reviewer},
    )
    fields = set(table.columns) - set(map(table.column, _BOOKKEEPING))
    written = ((field, cell_text(r.cells.get(field))) for r in table.records for field in fields)
    if not any(answer and answers.is_prose(field, answer) for field, answer in written):
        return dataclasses.replace(table, holds_instead="HotCRP's scores")
    naming = [table.column("paper", "pid") or "", table.column("title") or ""]

    def identified(record: Record) -> Record:
        *paper, which = (
            cell_text(record.cells.get(c)) for c in [*naming, review or reviewer or ""]
        )
        return record._replace(identity="\n".join([*paper, which]) if which else "")

    has_hidden = any(form.audience_of(field) is Audience.COMMITTEE for field in fields)
    is_author_view = _AUTHOR_VIEW.search(PurePath(table.source).name) and not has_hidden
    return dataclasses.replace(
        table,
        records=list(map(identified, table.records)),
        hides_any_field=True,
        readership=Readership(Audience.AUTHORS, Reason.EXPORT) if is_author_view else None,
    )
