"""Excel workbooks in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from reviewsent.output.cells import plain_cell
from reviewsent.output.files import Destination, open_binary
from reviewsent.output.overwriting import signature
from reviewsent.output.strings import counted
from reviewsent.output.terminal import notice

_MOST_ROWS, _MOST_CHARACTERS = 1_048_576, 32_767  # Excel's limits, for a sheet and a cell
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Heading(NamedTuple):
    title: str
    width: int = 0  # in characters; by default, the title's
    number_format: str | None = None


class Workbook:
    """Written a row at a time, so that memory does not grow."""

    def __init__(self) -> None:
        import openpyxl

        self._openpyxl: Any = openpyxl
        self.book = self._openpyxl.Workbook(write_only=True)
        self.cut_cells = 0

    def start_sheet(self, name: str, headings: Sequence[Heading], part: int = 1) -> None:
        self._name, self._headings, self._part, self._rows = name, headings, part, 1
        self._sheet = self.book.create_sheet(name if part == 1 else f"{name} {part}")
        self._sheet.freeze_panes = "A2"
        titles = []
        for number, heading in enumerate(headings, 1):
            letter = self._openpyxl.utils.get_column_letter(number)
            width = max(heading.width, min(len(heading.title), 40) + 4)
            self._sheet.column_dimensions[letter].width = width
            titles.append(self._text_cell(self._storable(heading.title)))
            titles[-1].font = self._openpyxl.styles.Font(bold=True)
        self._sheet.auto_filter.ref = f"A1:{letter}{_MOST_ROWS}"
        self._sheet.append(titles)

    def add_rows(self, rows: Iterable[Sequence[object]]) -> None:
        """Rows beyond a sheet's limit go on in another."""
        for row in rows:
            if self._rows == _MOST_ROWS:
                self.start_sheet(self._name, self._headings, self._part + 1)
            self._sheet.append(list(map(self._cell, row, self._headings)))
            self._rows += 1

    def _cell(self, value: object, heading: Heading) -> object:
        if value is None:
            return None
        if isinstance(value := plain_cell(value), str):
            text = self._storable(value)
            return self._text_cell(text) if text.startswith(("=", "+", "-", "@", "#")) else text
        if heading.number_format is None:
            return value
        cell = self._openpyxl.cell.WriteOnlyCell(self._sheet, value)
        cell.number_format = heading.number_format
        return cell

    def _storable(self, text: str) -> str:
        self.cut_cells += len(text) > _MOST_CHARACTERS
        return _NOT_IN_XML.sub(" ", text[:_MOST_CHARACTERS])

    def _text_cell(self, text: str) -> Any:
        """Neither a formula nor an error code, even after someone edits it."""
        cell = self._openpyxl.cell.WriteOnlyCell(self._sheet, text)
        cell.data_type, cell.quotePrefix = "s", True
        return cell


@contextmanager
def open_workbook(target: Destination, command: str) -> Iterator[Workbook]:
    with open_binary(target) as file:
        workbook = Workbook()
        properties = workbook.book.properties
        properties.creator = properties.lastModifiedBy = signature(command)
        try:
            yield workbook
        finally:
            # Also after an error, as only this deletes the sheets' temporary files.
            if workbook.book.worksheets:
                workbook.book.save(file)
    if workbook.cut_cells:
        cells = counted(workbook.cut_cells, "cell")
        notice(f"{cells} cut at {_MOST_CHARACTERS:,} characters, the most that Excel holds.")
