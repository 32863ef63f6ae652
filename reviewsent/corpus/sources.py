"""From what the user names (files, folders, archives, standard input) to tables."""

import io
import itertools
import re
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO

from reviewsent.corpus.exports import recognise_json, recognise_tables
from reviewsent.corpus.formats import delimited, json_values, parquet, workbooks
from reviewsent.corpus.layout import named_roles
from reviewsent.corpus.review import ReadOptions
from reviewsent.corpus.table import MAX_REVIEW_CHARACTERS, Record, Table
from reviewsent.errors import ReviewsentError

STANDARD_INPUT = "standard input"
_FORMATS = {
    ".csv": "csv",
    ".tsv": "csv",
    ".tab": "csv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".txt": "text",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".xls": "xlsx",
    ".xml": "xlsx",
    ".parquet": "parquet",
}
_JSON_START = re.compile(r'\s*(\[\s*(\{|"|\]\s*$|$)|\{\s*("|$))')


@dataclass(frozen=True)
class Source:
    name: str
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    # The id of the review, when the whole file is one.
    id: str = "1"
    # False for a pipe, whose bytes can be read only once.
    rereadable: bool = True

    @property
    def format(self) -> str | None:
        return _FORMATS.get(PurePath(self.name).suffix.lower())


def _file(path: Path, review_id: str) -> Source:
    return Source(str(path), partial(path.open, "rb"), review_id, path.is_file())


@contextmanager
def _member(archive: Path, name: str) -> Iterator[IO[bytes]]:
    with workbooks.damaged(str(archive), "a zip archive"), zipfile.ZipFile(archive) as opened:
        if opened.getinfo(name).file_size > json_values.MAX_DOCUMENT_CHARACTERS:
            raise ReviewsentError(f"{archive}: {name} is too large to read packed. Unpack it.")
        content = opened.read(name)
    yield io.BytesIO(content)


def _wanted(names: Iterable[PurePath]) -> list[PurePath]:
    """The files of a folder or an archive that may hold reviews."""
    names = sorted(
        name
        for name in names
        if name.suffix.lower() in _FORMATS
        and not any(part.startswith((".", "~$", "__MACOSX")) for part in name.parts)
    )
    # EasyChair's other tables hold discussions and personal data, some under the name `text`.
    easychair = [name for name in names if name.name.lower() in ("review.csv", "submission.csv")]
    return easychair if len({name.name.lower() for name in easychair}) == 2 else names


def _contents(path: Path) -> list[Source]:
    if path.is_dir():
        names = _wanted(file.relative_to(path) for file in path.rglob("*") if file.is_file())
        return [_file(path / name, name.with_suffix("").as_posix()) for name in names]
    with workbooks.damaged(str(path), "a zip archive"), zipfile.ZipFile(path) as archive:
        members = {PurePath(name): name for name in archive.namelist()}
    return [
        Source(f"{path}/{name}", partial(_member, path, members[name]), str(name.with_suffix("")))
        for name in _wanted(members)
    ]


def find_sources(paths: Iterable[str | Path]) -> list[Source]:
    sources = []
    for path in map(Path, paths):
        if str(path) == "-":
            sources.append(
                Source(STANDARD_INPUT, lambda: nullcontext(sys.stdin.buffer), "1", False)
            )
        elif not path.exists():
            raise ReviewsentError(f"{path}: no such file or folder.")
        elif not path.is_dir() and path.suffix.lower() != ".zip":
            sources.append(_file(path, path.stem))
        elif contents := _contents(path):
            sources += contents
        else:
            raise ReviewsentError(f"{path} holds no file of reviews ({', '.join(_FORMATS)}).")
    return sources


def submissions_beside(source: Source) -> list[Source]:
    """EasyChair's `review.csv` has its papers in the file next to it."""
    path = Path(source.name)
    beside = path.with_name("submission.csv") if path.name.lower() == "review.csv" else None
    return [_file(beside, beside.stem)] if beside and beside.is_file() else []


def _decoded(source: Source, read: Callable[[], str], encoding: str) -> Iterator[str]:
    advice = "Name its encoding with --encoding, such as cp1252 or utf-16, or save it as UTF-8."
    try:
        while text := read():
            if "\0" in text:
                raise UnicodeError
            if len(text) > MAX_REVIEW_CHARACTERS:
                raise ReviewsentError(
                    f"{source.name}: a line or a review may have at most "
                    f"{MAX_REVIEW_CHARACTERS:,} characters."
                )
            yield text
    except UnicodeError as error:
        name = encoding.removesuffix("-sig")
        raise ReviewsentError(f"{source.name} is not {name} text. {advice}") from error


def _evident_format(opening: list[str], named: list[str]) -> str:
    """Of a pipe or a text file, whose name does not say."""
    first = "".join(opening).lstrip().partition("\n")[0]
    if _JSON_START.match(first):
        return "json"
    merits = [delimited.header_merit([first], separator, named) for separator in ",;\t"]
    known, width = max(merits)
    # A text may well open with the line "Review" or "Comments, questions and doubts".
    return "csv" if named or known > 1 or (known == 1 and 1 < width > first.count(" ")) else "text"


def _text_tables(
    source: Source, text: IO[str], options: ReadOptions, named: list[str]
) -> list[Table]:
    name, chosen = source.name, options.input_format or source.format
    lines = _decoded(source, partial(text.readline, MAX_REVIEW_CHARACTERS + 1), options.encoding)
    chunks = _decoded(source, partial(text.read, 1 << 18), options.encoding)
    opening: list[str] = []
    if not options.input_format and chosen in (None, "text"):
        opening = [next(_decoded(source, partial(text.readline, 1 << 16), options.encoding), "")]
        chosen = _evident_format(opening, named if chosen is None else [])
        if chosen == "text" and not source.format and opening[0].strip().lower() == "text":
            chosen = "csv"
    if chosen == "csv":
        return recognise_tables(
            [delimited.read_delimited(name, itertools.chain(opening, lines), named)]
        )
    if chosen == "jsonl":
        return [recognise_json(name, json_values.line_values(name, lines))]
    if chosen == "json":
        values = json_values.document_values(name, itertools.chain(opening, chunks))
        return [recognise_json(name, values)]
    column = options.text_columns[0] if options.text_columns else "text"
    if chosen == "lines":
        filled = (Record(row, {column: line}) for row, line in enumerate(lines, 1) if line.strip())
        return [Table(name, [column], filled)]
    rest = _decoded(source, partial(text.read, MAX_REVIEW_CHARACTERS + 1), options.encoding)
    whole = Record(1, {"id": source.id, column: "".join([*opening, *rest])})
    return [Table(name, list(whole.cells), [whole])]


@contextmanager
def open_tables(source: Source, options: ReadOptions) -> Iterator[list[Table]]:
    """A file's tables, whose records can be read while it is open."""
    named = [*options.text_columns, *named_roles(options).values()]
    chosen = options.input_format or source.format
    with source.open() as stream:
        if chosen not in ("xlsx", "parquet"):
            text = io.TextIOWrapper(stream, options.encoding, newline=None)
            try:
                yield _text_tables(source, text, options, named)
            finally:
                if not text.closed:
                    text.detach()  # or it would close standard input
            return
        seekable = stream if source.rereadable else io.BytesIO(stream.read())
        if chosen == "parquet":
            yield recognise_tables([parquet.read_parquet(source.name, seekable)])
            return
        packed = seekable.read(2) == b"PK"
        seekable.seek(0)
        read = workbooks.read_xlsx if packed else workbooks.read_xml_workbook
        yield recognise_tables(read(source.name, seekable, named))
