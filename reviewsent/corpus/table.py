"""The one shape that every file takes before its columns are given roles."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple

from reviewsent.corpus import glossary
from reviewsent.corpus.review import Readership
from reviewsent.errors import ReviewsentError

# How far down a header may be, and how many records show a JSON file's columns.
HEAD_ROWS = 30
# What a repeated name in a header gets: its position.
_REPEATED = re.compile(r" \(\d+\)$")
_FORUM_LINK = re.compile(r"https?://\S*/forum\?id=([^&#\s]+)")


class Record(NamedTuple):
    row: int
    cells: dict[str, Any]
    # Who reads a field, where the export says so and the field's name must not decide.
    readerships: Mapping[str, Readership] = MappingProxyType({})
    # What another download of the export would know this record by, and when it was last edited.
    identity: str = ""
    edited: float = 0


@dataclass
class Table:
    source: str
    columns: list[str]
    records: Iterable[Record]
    sheet: str = ""
    export: str = ""
    # Roles that the export's format settles; None where no column has the role.
    roles: Mapping[str, str | None] = field(default_factory=dict)
    # An export's bookkeeping, which is no part of the review form.
    not_text: Sequence[str] = ()
    # The columns that hold the whole text, where the export's format settles them.
    surely_text: Sequence[str] = ()
    # Columns that say who wrote a review, though their names do not.
    identities: Sequence[str] = ()
    # The column with the number, for each that has only the wording of a score.
    numbers: Mapping[str, str] = field(default_factory=dict)
    # The column that was split into the form's fields, and still names them all.
    whole_form: str = ""
    # Whether fields that are joined get their names as headings.
    headed: bool = True
    # Whether the system lets a chair hide any field, so that a usual name proves nothing.
    hides_any_field: bool = False
    # Who reads every field, where the kind of export settles it.
    readership: Readership | None = None
    # What the table holds if that is not reviews, such as "CMT's meta-reviews".
    holds_instead: str = ""
    # The identity of each record that was deleted, and when.
    deleted: Mapping[str, float] = field(default_factory=dict)
    # What the user should know of how it was read.
    remarks: Sequence[str] = ()
    # False for plain text, whose column has no name in the file.
    has_header: bool = True
    _head: list[Record] = field(default_factory=list, init=False)

    @property
    def name(self) -> str:
        return f"{self.source}, sheet {self.sheet}" if self.sheet else self.source

    def head(self, count: int = HEAD_ROWS) -> list[Record]:
        """The first records, which stay in `records`."""
        if isinstance(self.records, list):
            return self.records[:count]
        if len(self._head) < count:
            rest = iter(self.records)
            self._head = list(itertools.islice(rest, count))
            is_all = len(self._head) < count
            self.records = self._head if is_all else itertools.chain(self._head, rest)
        return self._head[:count]

    def values(self, column: str, count: int = HEAD_ROWS) -> list[str]:
        """What the first records hold in a column, without the empty cells."""
        return [text for row in self.head(count) if (text := cell_text(row.cells.get(column)))]

    def column(self, *names: str) -> str | None:
        """The first of these columns that the table has, as the table spells it."""
        spelt = {glossary.key(column): column for column in reversed(self.columns)}
        for name in names:
            if name in self.columns:
                return name
            if glossary.key(name) in spelt:
                return spelt[glossary.key(name)]
        return None

    def listing(self) -> str:
        return "Its columns are: " + ", ".join(repr(name[:80]) for name in self.columns[:60]) + "."

    def has(self, *names: str) -> bool:
        return all(self.column(name) for name in names)

    def namesakes(self, column: str) -> list[str]:
        """The columns that the header calls as it does this one."""
        return [
            other
            for other in self.columns
            if glossary.key(_REPEATED.sub("", other)) == glossary.key(column)
        ]


def cell_text(value: Any) -> str:
    """A cell as it would be typed: 3.0 is "3", and a null or NaN is empty."""
    if isinstance(value, str):
        return value.strip()
    if value is None or value != value:
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def paper_id(value: Any) -> str:
    """The same though a data frame has made 12 into 12.0, or a link stands for a forum's id."""
    written = cell_text(value)
    if link := _FORUM_LINK.match(written):
        return link[1]
    return written.removesuffix(".0") if written[:-2].isdigit() else written


def table_of_records(source: str, records: Iterable[Record]) -> Table:
    rest = iter(records)
    head = list(itertools.islice(rest, HEAD_ROWS))
    return Table(source, columns_of(head), itertools.chain(head, rest))


def columns_of(records: Iterable[Record]) -> list[str]:
    return list(dict.fromkeys(column for record in records for column in record.cells))


def find_header(rows: Sequence[Sequence[Any]], named: Iterable[str]) -> tuple[int, int]:
    """The header's index, and how many of its names are known. Titles above it are narrower."""
    known = glossary.column_keys() | set(map(glossary.key, named))
    best, best_merit, widest = 0, (0, 0), 0
    for index, row in enumerate(rows):
        cells = [text for text in map(cell_text, row) if text]
        merit = sum(glossary.key(text[:200]) in known for text in cells), min(len(cells), 2)
        if len(cells) > widest and merit > best_merit:
            best, best_merit = index, merit
        widest = max(widest, len(cells))
    return best, best_merit[0]


def table_of_rows(
    source: str, rows: Iterable[Sequence[Any]], named: Iterable[str], sheet: str = ""
) -> Table:
    """A grid of cells as a table. Rows are numbered as a spreadsheet shows them."""
    filled = ((number, row) for number, row in enumerate(rows, 1) if any(map(cell_text, row)))
    head = list(itertools.islice(filled, HEAD_ROWS))
    if not head:
        return Table(source, [], [], sheet)
    index, _ = find_header([row for _, row in head], named)
    header = head[index][1]
    positions: dict[str, int] = {}
    for position, name in enumerate(map(cell_text, header)):
        if name:
            positions[f"{name} ({position + 1})" if name in positions else name] = position

    def records() -> Iterator[Record]:
        width = max(positions.values()) + 1
        lacking = 0
        for number, row in itertools.chain(head[index + 1 :], filled):
            if row == header:
                continue
            if sheet:
                row = [*row, *[None] * (len(header) - len(row))]
            elif any(map(cell_text, row[len(header) :])):
                raise ReviewsentError(
                    f"{source}, row {number}: {len(row)} cells under a header of {len(header)}. "
                    "A text that holds the separator must be in double quotes."
                )
            elif lacking and len(row) == lacking + 1:
                raise ReviewsentError(
                    f"{source}, row {number} may be the rest of the short row above it. Put a text "
                    f"with a line break in double quotes, or give each row its {width} cells."
                )
            lacking = max(width - len(row), 0)
            yield Record(number, {name: row[at] for name, at in positions.items() if at < len(row)})

    return Table(source, list(positions), records(), sheet)
