"""From a source's bytes to its tables, by the format that its name or its first lines show."""

import io
import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from reviewsent.corpus.exports import recognise_json, recognise_tables
from reviewsent.corpus.formats import delimited, json_values, parquet, workbooks
from reviewsent.corpus.layout import named_roles
from reviewsent.corpus.review import ReadOptions
from reviewsent.corpus.sources import Source
from reviewsent.corpus.table import HEAD_ROWS, Record, Table
from reviewsent.errors import ReviewsentError
from reviewsent.text.limits import MAX_REVIEW_CHARACTERS

_JSON_START = re.compile(r'\s*(\[\s*(\{|"[^"]*"\s*[,\]]|\]\s*$|$)|\{\s*("|$))')
_ARRAY_START = re.compile(r"\s*\[")
_CHUNK = 1 << 18


@contextmanager
def open_tables(source: Source, options: ReadOptions) -> Iterator[list[Table]]:
    """A file's tables, whose records can be read while it is open."""
    named = [*options.text_columns, *named_roles(options).values()]
    chosen = options.input_format or source.format
    with source.open() as stream:
        if chosen in ("xlsx", "parquet"):
            seekable = stream if source.rereadable else io.BytesIO(stream.read())
            yield recognise_tables(
                parquet.read_parquet(source.name, seekable)
                if chosen == "parquet"
                else workbooks.read_workbook(source.name, seekable, named)
            )
            return
        text = io.TextIOWrapper(stream, options.encoding)
        try:
            yield _text_tables(source, text, options, named)
        finally:
            text.detach()  # or it would close standard input


def _pieces(source: Source, read: Callable[[int], str], size: int, encoding: str) -> Iterator[str]:
    try:
        while piece := read(size):
            if "\0" in piece:  # UTF-16 and many binary files decode as UTF-8, with these
                raise UnicodeError
            if len(piece) > MAX_REVIEW_CHARACTERS:
                raise ReviewsentError(
                    f"{source.name}: a line or a review may have at most "
                    f"{MAX_REVIEW_CHARACTERS:,} characters."
                )
            yield piece
    except UnicodeError as error:
        raise ReviewsentError(
            f"{source.name} is not {encoding.removesuffix('-sig')} text. Name its encoding with "
            "--encoding, such as cp1252 or utf-16, or save it as UTF-8. A workbook under "
            "another name needs --input-format xlsx; Word and PDF files are not read."
        ) from error


def _is_table(source: Source, opening: str, named: list[str]) -> bool:
    """Of a `.txt` file, or of one whose name says nothing."""
    if opening.startswith("<?xml"):
        raise ReviewsentError(
            f"{source.name} is XML. If it is a workbook, add --input-format xlsx."
        )
    head = list(itertools.islice(io.StringIO(opening), HEAD_ROWS))
    if source.format == "text":
        return delimited.has_header(head, "\t", named)  # as Excel saves a table
    return bool(named) or delimited.has_header(head, "\t,;", named)


def _text_tables(
    source: Source, text: IO[str], options: ReadOptions, named: list[str]
) -> list[Table]:
    name, chosen = source.name, options.input_format or source.format
    lines = _pieces(source, text.readline, MAX_REVIEW_CHARACTERS + 1, options.encoding)
    chunks = _pieces(source, text.read, _CHUNK, options.encoding)
    opening = ""
    if chosen == "jsonl" or (not options.input_format and chosen in (None, "text")):
        opening = next(chunks, "")
        if chosen != "text" and (_ARRAY_START if chosen else _JSON_START).match(opening):
            chosen = "json"
        else:
            opening += next(lines, "")  # the rest of its last line
    if not options.input_format and chosen in (None, "text"):
        chosen = "csv" if _is_table(source, opening, named) else "text"
    lines = itertools.chain(io.StringIO(opening), lines)
    if chosen == "csv":
        return recognise_tables([delimited.read_delimited(name, lines, named)])
    if chosen == "jsonl":
        return recognise_json(name, json_values.line_values(name, lines))
    if chosen == "json":
        whole = itertools.chain(filter(None, [opening]), chunks)
        return recognise_json(name, json_values.document_values(name, whole))
    column = options.text_columns[0] if options.text_columns else "text"
    if chosen == "lines":
        filled = (Record(row, {column: line}) for row, line in enumerate(lines, 1) if line.strip())
        return [Table(name, [column], filled)]
    rest = _pieces(source, text.read, MAX_REVIEW_CHARACTERS + 1, options.encoding)
    review = Record(1, {"id": source.id, column: "".join([opening, *rest])})
    return [Table(name, list(review.cells), [review])]
