"""CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import json
import re
from collections.abc import Iterable
from typing import TextIO

# Also after a semicolon: a spreadsheet in a Spanish locale splits the line there.
_FORMULA_START = re.compile(r"^(?=\s*[=+\-@]|[\t\r])|(?<=;)(?=[=+\-@])")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")


def plain_cell(value: object) -> object:
    """What no cell can hold, as text."""
    if isinstance(value, dict | list | tuple):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value) if isinstance(value, bytes) or getattr(value, "tzinfo", None) else value


def spreadsheet_cell(value: object) -> object:
    """The value, with an apostrophe before text that would be run as a formula."""
    if value is None or type(value) is float:  # most cells
        return value
    if isinstance(value := plain_cell(value), str) and not _NUMBER.fullmatch(value):
        return _FORMULA_START.sub("'", value)
    return value


class CsvWriter:
    """`csv.writer` with every cell passed through `spreadsheet_cell`. None is an empty cell."""

    def __init__(self, file: TextIO, delimiter: str = ",") -> None:
        self._writer = csv.writer(file, delimiter=delimiter)

    def writerow(self, row: Iterable[object]) -> None:
        self._writer.writerow(map(spreadsheet_cell, row))

    def writerows(self, rows: Iterable[Iterable[object]]) -> None:
        for row in rows:
            self.writerow(row)
