"""Who may read each field. Authors get one only on evidence, and never the committee's."""

from collections.abc import Sequence

from reviewsent.corpus import form
from reviewsent.corpus.review import Audience, Readership, Reason
from reviewsent.corpus.table import Record, Table


class Readerships:
    """For a table's text columns, and those that the chair has named for the authors."""

    def __init__(self, table: Table, texts: Sequence[str], named: Sequence[str]) -> None:
        self._table, self._named = table, named
        public = [column for column in texts if form.audience_of(column) is not Audience.COMMITTEE]
        self._only_text = public[0] if len(public) == 1 and not table.export else None

    def of(self, column: str, record: Record) -> Readership:
        hides_any = self._table.hides_any_field
        shown = record.readerships.get(column) or self._table.readership
        by_name = form.audience_of(column, usual_names_count=not hides_any)
        if shown and shown.audience is Audience.COMMITTEE:
            return shown
        if by_name is Audience.COMMITTEE:
            return Readership(by_name, Reason.NAME)
        if column in self._named:
            return Readership(Audience.AUTHORS, Reason.CHAIR)
        if shown:
            return shown
        if by_name is Audience.AUTHORS:
            return Readership(by_name, Reason.NAME)
        if column == self._only_text and not form.may_shut_authors_out(column):
            return Readership(Audience.AUTHORS, Reason.ONLY_TEXT)
        return Readership(by_name, Reason.NOT_RECORDED if hides_any else Reason.NOT_SAID)
