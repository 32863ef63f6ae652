"""The formats that `score` writes, each a batch at a time."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any

from reviewsent.corpus import Review
from reviewsent.corpus.table import cell_text
from reviewsent.errors import ReviewsentError
from reviewsent.output import CsvWriter, excerpt, open_binary, open_text
from reviewsent.output.files import Destination
from reviewsent.output.workbook import Heading, open_workbook
from reviewsent.scoring.columns import Columns
from reviewsent.scoring.scorer import FIELDS, Row

Write = Callable[[Sequence[Review], Sequence[Row]], None]

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=str)
# JSON allows these as they are, but a terminal obeys some and line readers split at the others.
_UNSAFE_IN_A_LINE = re.compile("[\x7f-\x9f\u2028\u2029]")
# Only what a spreadsheet would show as it is written: not 007, 1.10 or a long code.
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}|-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,5}[1-9]")
_BYTES_IN_A_GROUP = 32_000_000
_SHOWN = {
    "review": ["score", "binary", "ternary", "five", "language", "opinions", "certainty"],
    "opinion": ["text", "start", "end", "value", "aspect", "about"],
    "sentence": ["text", "start", "end", "score"],
}


def open_writer(name: str, target: Destination, columns: Columns) -> AbstractContextManager[Write]:
    match name:
        case "table":
            return _table(target, columns)
        case "csv" | "tsv":
            return _delimited(target, columns, "," if name == "csv" else "\t")
        case "xlsx":
            return _workbook(target, columns)
        case "parquet":
            return _parquet(target, columns)
        case _:
            return _json(target, columns, as_array=name == "json")


@contextmanager
def _json(target: Destination, columns: Columns, *, as_array: bool) -> Iterator[Write]:
    with open_text(target) as file:
        started = False

        def write(reviews: Sequence[Review], rows: Sequence[Row]) -> None:
            nonlocal started
            lines = map(_json_line, columns.nested(reviews, rows))
            if as_array:
                file.write((",\n" if started else "[\n") + ",\n".join(lines))
            else:
                file.write("\n".join(lines) + "\n")
            started = True

        yield write
        if as_array:
            file.write("\n]\n" if started else "[]\n")


def _json_line(row: Row) -> str:
    try:
        line = _ENCODER.encode(row)
    except ValueError:  # a kept cell holds NaN, which JSON lacks
        lenient = json.dumps(row, default=str)
        line = _ENCODER.encode(json.loads(lenient, parse_constant=lambda name: None))
    return line if line.isascii() else _UNSAFE_IN_A_LINE.sub(lambda c: f"\\u{ord(c[0]):04x}", line)


@contextmanager
def _delimited(target: Destination, columns: Columns, delimiter: str) -> Iterator[Write]:
    with open_text(target) as file:
        writer, started = CsvWriter(file, delimiter), False

        def write(reviews: Sequence[Review], rows: Sequence[Row]) -> None:
            nonlocal started
            cells = columns.flat(reviews, rows)
            writer.writerows(cells if started else [columns.types, *cells])
            started = True

        yield write
        if not started:
            writer.writerow(columns.types)


@contextmanager
def _workbook(target: Destination, columns: Columns) -> Iterator[Write]:
    with open_workbook(target, "score") as workbook:
        started = False

        def start() -> None:
            headings = [Heading(name, 60 * name.endswith("text")) for name in columns.types]
            workbook.start_sheet(f"{columns.scorer.by}s", headings)

        def write(reviews: Sequence[Review], rows: Sequence[Row]) -> None:
            nonlocal started
            cells = columns.flat(reviews, rows)
            for index, (name, kind) in enumerate(columns.types.items()):
                if kind is object and not name.endswith("text"):
                    for row in cells:
                        row[index] = _as_number(row[index])
            if not started:
                start()
            workbook.add_rows(cells)
            started = True

        yield write
        if not started:
            start()


def _as_number(cell: object) -> object:
    """A CSV file's ratings come as text, of which a spreadsheet takes no average."""
    return json.loads(cell) if isinstance(cell, str) and _PLAIN_NUMBER.fullmatch(cell) else cell


@contextmanager
def _parquet(target: Destination, columns: Columns) -> Iterator[Write]:
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError as error:
        raise ReviewsentError("Parquet needs pyarrow: pip install 'reviewsent[parquet]'") from error
    arrow: Any = pyarrow
    kinds = {int: arrow.int32(), float: arrow.float64()}

    def table_of(cells: list[list[Any]]) -> Any:
        # A kept column's type can change from one batch to the next, so it is written as text.
        return arrow.table(
            {
                name: arrow.array(
                    [row[index] if kind in kinds else _text(row[index]) for row in cells],
                    kinds.get(kind, arrow.string()),
                )
                for index, (name, kind) in enumerate(columns.types.items())
            }
        )

    with open_binary(target) as file, ExitStack() as closing:
        pending: list[Any] = []
        writer = None

        def flush() -> None:
            nonlocal writer
            table = arrow.concat_tables(pending)
            writer = writer or closing.enter_context(
                arrow.parquet.ParquetWriter(file, table.schema)
            )
            writer.write_table(table)
            pending.clear()

        def write(reviews: Sequence[Review], rows: Sequence[Row]) -> None:
            if sum(table.nbytes for table in pending) > _BYTES_IN_A_GROUP:
                flush()
            pending.append(table_of(columns.flat(reviews, rows)))

        yield write
        pending.append(table_of([]))
        flush()


def _text(value: object) -> bytes | None:
    return None if value is None else cell_text(value).encode(errors="replace")


@contextmanager
def _table(target: Destination, columns: Columns) -> Iterator[Write]:
    """Lines of fixed widths, since a table that fits its cells would have to hold them all."""
    by = columns.scorer.by
    fields = {name: FIELDS[by].get(name, int) for name in _SHOWN[by]}
    fields |= {"predicted": int} if columns.scorer.model else {}
    # The aspects come last, as they are the widest.
    last = ["aspects"] * ("aspects" in FIELDS[by])
    with open_text(target) as file:
        widths: list[int] = []

        def write(reviews: Sequence[Review], rows: Sequence[Row]) -> None:
            all_kept = columns.kept(reviews)
            lines = [
                [
                    excerpt(review.id, 200),
                    *(_shown(name, row[name]) for name in fields),
                    *(excerpt(cell_text(value), 40) for value in kept.values()),
                    *(row.get("reason") or _aspects(row[name]) for name in last),
                ]
                for review, row, kept in zip(reviews, rows, all_kept, strict=True)
            ]
            titles = [excerpt(name, 40) for name in all_kept[0]]
            header = ["id", *fields, *titles, *last]
            if len(header) != len(widths):
                lines.insert(0, header)
                widths[:] = (max(map(len, column)) for column in zip(*lines, strict=True))
            aligns = [">" if fields.get(name) in (int, float) else "<" for name in header]
            layout = "  ".join(f"{{:{a}{width}}}" for a, width in zip(aligns, widths, strict=True))
            file.writelines(layout.format(*line).rstrip() + "\n" for line in lines)

        yield write


def _shown(name: str, value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}" if name == "certainty" else f"{value:+.3f}"
    return excerpt(value, 60) if isinstance(value, str) else "-" if value is None else str(value)


def _aspects(scores: dict[str, float]) -> str:
    return ", ".join(f"{name} {round(value, 1):+g}" for name, value in scores.items())
