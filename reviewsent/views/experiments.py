"""The results of experiments, as tables that print as text, Markdown or JSON."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import TextIO

from rich.console import Group, RenderableType
from rich.text import Text

from reviewsent.output import plain_table, sealed, sealing_console


@dataclass(frozen=True)
class Figure:
    """A measured number, with its standard deviation if it is a mean over several runs."""

    value: float
    deviation: float | None = None
    decimals: int = 2

    def __str__(self) -> str:
        spread = "" if self.deviation is None else f" ±{self.deviation:.{self.decimals}f}"
        return f"{self.value:.{self.decimals}f}{spread}"


Cell = str | int | Figure | None


@dataclass(frozen=True)
class ResultTable:
    """A titled table. The first cell of a row names it, and None is a cell with no figure."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()

    def _text_rows(self) -> Iterator[list[str]]:
        return (["" if cell is None else str(cell) for cell in row] for row in self.rows)

    def __rich__(self) -> RenderableType:
        table = plain_table(*self.columns, left=range(len(self.columns)))
        for row in self._text_rows():
            table.add_row(*map(Text, row))
        notes = [Text(note, "dim") for note in self.notes]
        return Group(Text(self.title, "bold"), *([table] if self.rows else []), *notes, "")

    def markdown(self) -> str:
        rows = [self.columns, ["---"] * len(self.columns), *self._text_rows()] if self.rows else []
        table = "\n".join(
            "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows
        )
        return "\n\n".join(filter(None, [f"## {self.title}", table, *self.notes])) + "\n"


def write_tables(tables: Sequence[ResultTable], output_format: str, file: TextIO) -> None:
    if output_format == "json":
        json.dump([asdict(table) for table in tables], file, ensure_ascii=False, indent=2)
        file.write("\n")
    elif output_format == "md":
        text = "\n".join(table.markdown() for table in tables)
        file.write(sealed(text, "reproduce", markup=True))
    else:
        with sealing_console(file, "reproduce") as console:
            console.print(*tables)
