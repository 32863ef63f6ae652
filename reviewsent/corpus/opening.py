"""From a source's bytes to its tables, by the format that its name or its first lines show."""

import codecs
import io
import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from reviewsent.corpus.exports import recognise_json, recognise_tables
from reviewsent.corpus.formats import delimited, json_values, parquet, refusals, workbooks
from reviewsent.corpus.layout import named_roles
from reviewsent.corpus.read_options import ReadOptions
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
    if not chosen:
        refusals.check_name(source.name)
    with source.open() as stream:
        if chosen in ("xlsx", "parquet"):
            seekable = stream if source.rereadable else io.BytesIO(stream.read())
            yield recognise_tables(
                parquet.read_parquet(source.name, seekable)
                if chosen == "parquet"
                else workbooks.read_workbook(source.name, seekable, named)
            )
            return
        if options.encoding != ReadOptions.encoding and stream.seekable():
            _refuse_utf8(source, stream, options.encoding)
        text = io.TextIOWrapper(stream, options.encoding, newline="")
        try:
            yield _text_tables(source, text, options, named)
        finally:
            text.detach()  # or it would close standard input


def _refuse_utf8(source: Source, stream: IO[bytes], encoding: str) -> None:
    """Almost any bytes pass for cp1252, so naming it for one file would garble the others."""
    start, differs = stream.tell(), False
    utf8 = codecs.getincrementaldecoder("utf-8")()
    named = codecs.getincrementaldecoder(encoding)("replace")
    try:
        while (chunk := stream.read(_CHUNK)) and b"\0" not in chunk:
            differs |= utf8.decode(chunk) != named.decode(chunk)
        utf8.decode(b"", final=True)
    except UnicodeError:
        differs = False
    if differs and not chunk:
        raise ReviewsentError(
            f"{source.name} is UTF-8 text, which --encoding {encoding} would garble. Read it "
            "without that option, and save any file that needs the option as UTF-8."
        )
    stream.seek(start)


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
            "--encoding, such as cp1252 or utf-16, which then holds for all the files, or save it "
            "as UTF-8. A workbook under another name needs --input-format xlsx; Word and PDF "
            "files are not read."
        ) from error


def _is_table(source: Source, opening: str, named: list[str]) -> bool:
    """Of a `.txt` file, or of one whose name says nothing."""
    head = list(itertools.islice(io.StringIO(opening, newline=""), HEAD_ROWS))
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
    if chosen == "jsonl" or (not options.input_format and chosen != "json"):
        opening = next(chunks, "")
        refusals.check_opening(name, opening)
        if chosen in (None, "jsonl") and (_ARRAY_START if chosen else _JSON_START).match(opening):
            chosen = "json"
        else:
            opening += next(lines, "")  # the rest of its last line
    if not options.input_format and chosen in (None, "text"):
        chosen = "csv" if _is_table(source, opening, named) else "text"
        if chosen == "text":
            refusals.check_one_review(name, opening)
    lines = itertools.chain(io.StringIO(opening, newline=""), lines)
    if chosen == "csv":
        return recognise_tables([delimited.read_delimited(name, lines, named)])
    if chosen == "jsonl":
        return recognise_json(name, json_values.line_values(name, lines))
    if chosen == "json":
        whole = itertools.chain(filter(None, [opening]), chunks)
        return recognise_json(name, json_values.document_values(name, whole))
    column = options.text_columns[0] if options.text_columns else "text"
    if chosen == "lines":
        filled = (
            Record(row, {column: line.rstrip()})
            for row, line in enumerate(lines, 1)
            if line.strip()
        )
        return [Table(name, [column], filled, surely_text=[column], has_header=False)]
    rest = _pieces(source, text.read, MAX_REVIEW_CHARACTERS + 1, options.encoding)
    review = Record(1, {"id": source.id, column: "".join([opening, *rest])})
    return [Table(name, list(review.cells), [review], surely_text=[column], has_header=False)]
