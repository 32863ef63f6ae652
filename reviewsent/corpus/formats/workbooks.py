"""Workbooks: those of Excel and LibreOffice, and the XML that CMT saves as `.xls`."""

import itertools
import zipfile
from collections.abc import Iterator, Sequence
from typing import IO, TYPE_CHECKING, Any

from reviewsent.corpus.formats.damage import MAX_UNPACKED_BYTES, damaged, guarded
from reviewsent.corpus.table import Table, table_of_rows
from reviewsent.errors import ReviewsentError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SPREADSHEET = "{urn:schemas-microsoft-com:office:spreadsheet}"
_BINARY_EXCEL = b"\xd0\xcf\x11\xe0"
_MAX_ROWS, _MAX_COLUMNS = 1_048_576, 16_384


def read_workbook(source: str, stream: IO[bytes], named: Sequence[str]) -> list[Table]:
    start = stream.read(len(_BINARY_EXCEL))
    stream.seek(0)
    if start.startswith(b"PK"):
        with damaged(source, "a workbook"), zipfile.ZipFile(stream) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ReviewsentError(
                    f"{source} unpacks to more than {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV."
                )
        stream.seek(0)
    elif start != _BINARY_EXCEL:
        return _read_xml(source, stream, named)
    return _read_sheets(source, stream, named)


def _read_sheets(source: str, stream: IO[bytes], named: Sequence[str]) -> list[Table]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with (
        damaged(source, "a workbook"),
        CalamineWorkbook.from_filelike(stream) as book,
    ):
        grids = {
            sheet.name: book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    return [
        table_of_rows(source, map(_whole_numbers, rows), named, name)
        for name, rows in grids.items()
    ]


def _whole_numbers(row: list[Any]) -> list[Any]:
    """A workbook stores 3 as 3.0."""
    return [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row]


def _read_xml(source: str, stream: IO[bytes], named: Sequence[str]) -> list[Table]:
    from defusedxml.ElementTree import parse

    with damaged(source, "a workbook (open it, and save it as .xlsx or .csv)"):
        sheets = parse(stream).getroot().findall(f"{_SPREADSHEET}Worksheet")
    if not sheets:
        raise ReviewsentError(f"{source} is XML, but not an Excel workbook.")
    return [
        table_of_rows(
            source,
            guarded(source, "a workbook", _xml_rows(sheet)),
            named,
            sheet.get(f"{_SPREADSHEET}Name") or str(number),
        )
        for number, sheet in enumerate(sheets, 1)
    ]


def _skipped(element: "Element", filled: int, limit: int) -> int:
    """Empty rows and cells are not written: the next one says where it is."""
    return min(int(element.get(f"{_SPREADSHEET}Index", filled + 1)), limit) - 1 - filled


def _xml_rows(sheet: "Element") -> Iterator[list[str]]:
    count = 0
    for row in sheet.iter(f"{_SPREADSHEET}Row"):
        skipped = max(_skipped(row, count, _MAX_ROWS), 0)
        yield from itertools.repeat([], skipped)
        count += skipped + 1
        cells: list[str] = []
        for cell in row.findall(f"{_SPREADSHEET}Cell"):
            cells += [""] * _skipped(cell, len(cells), _MAX_COLUMNS)
            data = cell.find(f"{_SPREADSHEET}Data")
            cells.append("" if data is None else "".join(data.itertext()))
            merged = int(cell.get(f"{_SPREADSHEET}MergeAcross", 0))
            cells += [""] * min(merged, _MAX_COLUMNS - len(cells))
        yield cells
