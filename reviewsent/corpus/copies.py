"""Two downloads of an export hold the same reviews. Only the latest copy of each counts."""

from typing import NamedTuple

from reviewsent.corpus.table import Record, Table, cell_text
from reviewsent.errors import ReviewsentError


class _Copy(NamedTuple):
    edited: float
    # The file's place among those given.
    place: int
    source: str = ""
    content: int = 0


class Copies:
    def __init__(self) -> None:
        self._latest: dict[tuple[str, str], _Copy] = {}
        self._in_doubt: dict[tuple[str, str], str] = {}

    def meet(self, place: int, table: Table) -> None:
        for identity, edited in table.deleted.items():
            self._keep_later((table.export, identity), _Copy(edited, place))
        for record in table.records:
            if record.identity:
                content = hash(frozenset(filter(None, map(cell_text, record.cells.values()))))
                copy = _Copy(record.edited, place, table.name, content)
                self._keep_later((table.export, record.identity), copy)

    def _keep_later(self, key: tuple[str, str], copy: _Copy) -> None:
        kept = self._latest.setdefault(key, copy)
        if copy.edited > kept.edited:
            self._latest[key] = copy
            self._in_doubt.pop(key, None)
        elif (
            copy.edited == kept.edited and copy.place != kept.place and copy.content != kept.content
        ):
            self._in_doubt[key] = copy.source

    def counts(self, place: int, table: Table, record: Record) -> bool:
        key = table.export, record.identity
        if key in self._in_doubt and self._latest[key].place == place:
            raise ReviewsentError(
                f"{table.name}, row {record.row} is also in {self._in_doubt[key]}, with other "
                "content, and nothing says which is the later. Give only one of the two files."
            )
        return key not in self._latest or self._latest[key].place == place
