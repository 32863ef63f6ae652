"""The files behind what the user names: folders, archives and standard input."""

import io
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO

from reviewsent.corpus.formats.damage import MAX_UNPACKED_BYTES, damaged
from reviewsent.errors import ReviewsentError
from reviewsent.output import counted, notice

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
    ".xlsb": "xlsx",
    ".xls": "xlsx",
    ".ods": "xlsx",
    ".xml": "xlsx",
    ".parquet": "parquet",
}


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
    return Source(str(path), lambda: path.open("rb"), review_id, path.is_file())


@contextmanager
def _member(archive: Path, name: str) -> Iterator[IO[bytes]]:
    with damaged(str(archive), "a zip archive"), zipfile.ZipFile(archive) as opened:
        if opened.getinfo(name).file_size > MAX_UNPACKED_BYTES:
            raise ReviewsentError(f"{archive}: {name} is too large to read packed. Unpack it.")
        content = opened.read(name)
    yield io.BytesIO(content)


def _wanted(names: Iterable[PurePath]) -> list[PurePath]:
    """The files of a folder or an archive that may hold reviews."""
    visible = [n for n in names if not any(p.startswith((".", "~$", "__MACOSX")) for p in n.parts)]
    names = sorted(name for name in visible if name.suffix.lower() in _FORMATS)
    if others := sorted(
        str(name) for name in visible if name.suffix and name.suffix.lower() not in _FORMATS
    ):
        notice(f"{counted(len(others), 'file')} of another format not read, such as {others[0]}.")
    # EasyChair's other tables hold discussions and personal data, some under the name `text`.
    joined = {"review.csv", "submission.csv"}
    found = {(name.parent, name.name.lower()) for name in names}
    easychair = {n.parent for n in names if all((n.parent, name) in found for name in joined)}
    return [name for name in names if name.parent not in easychair or name.name.lower() in joined]


def _contents(path: Path) -> list[Source]:
    if path.is_dir():
        names = _wanted(file.relative_to(path) for file in path.rglob("*") if file.is_file())
        return [_file(path / name, name.with_suffix("").as_posix()) for name in names]
    with damaged(str(path), "a zip archive"), zipfile.ZipFile(path) as archive:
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
