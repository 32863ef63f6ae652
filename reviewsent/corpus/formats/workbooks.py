"""Excel workbooks: XLSX, and the XML of Excel 2003 that CMT saves as `.xls`."""

import itertools
import zipfile
from collections.abc import Iterator, Sequence
from typing import IO, Any
from xml.etree.ElementTree import Element

from reviewsent.corpus.formats.damage import MAX_UNPACKED_BYTES, damaged, guarded
from reviewsent.corpus.table import Table, table_of_rows
from reviewsent.errors import ReviewsentError

_SPREADSHEET = "{urn:schemas-microsoft-com:office:spreadsheet}"
_MAX_ROWS, _MAX_COLUMNS = 1_048_576, 16_384


def read_workbook(source: str, stream: IO[bytes], named: Sequence[str]) -> list[Table]:
    packed = stream.read(2) == b"PK"
    stream.seek(0)
    return (_read_xlsx if packed else _read_xml)(source, stream, named)


def _read_xlsx(source: str, stream: IO[bytes], named: Sequence[str]) -> list[Table]:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    def rows(sheet: Any) -> Iterator[list[Any]]:
        sheet.reset_dimensions()  # some programs write the wrong ones
        for _, row in zip(range(_MAX_ROWS), sheet.values, strict=False):
            yield [unescape(cell) if isinstance(cell, str) else cell for cell in row]

    with damaged(source, "a workbook"):
        with zipfile.ZipFile(stream) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ReviewsentError(
                    f"{source} unpacks to more than {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV."
                )
        book = load_workbook(stream, read_only=True, data_only=True)
        return [
            table_of_rows(source, guarded(source, "a workbook", rows(sheet)), named, sheet.title)
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        ]


def _read_xml(source: str, stream: IO[bytes], named: Sequence[str]) -> list[Table]:
    from defusedxml.ElementTree import parse

    with damaged(source, "a workbook (save a binary .xls as .xlsx)"):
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


def _skipped(element: Element, filled: int, limit: int) -> int:
    """Empty rows and cells are not written: the next one says where it is."""
    return min(int(element.get(f"{_SPREADSHEET}Index", filled + 1)), limit) - 1 - filled


def _xml_rows(sheet: Element) -> Iterator[list[str]]:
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
