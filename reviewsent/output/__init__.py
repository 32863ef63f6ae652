"""Getting results out: whole files, spreadsheet cells and the terminal."""

from reviewsent.output.cells import CsvWriter
from reviewsent.output.files import (
    is_standard_output,
    open_binary,
    open_text,
    write_json,
    write_text,
)
from reviewsent.output.overwriting import sealed
from reviewsent.output.strings import counted, excerpt, printable
from reviewsent.output.terminal import (
    console_for,
    notice,
    open_console,
    plain_table,
    progress,
    sealing_console,
)

__all__ = [
    "CsvWriter",
    "console_for",
    "counted",
    "excerpt",
    "is_standard_output",
    "notice",
    "open_binary",
    "open_console",
    "open_text",
    "plain_table",
    "printable",
    "progress",
    "sealed",
    "sealing_console",
    "write_json",
    "write_text",
]
