"""A command replaces only what is plainly an earlier output of its own.

A table, a JSON file or a model is known by the names of its fields. A text, a page or a lexicon is
known by its last line, the seal, whose checksum also shows that nobody has edited it since.
A workbook is known by who saved it last.
"""

import csv
import json
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path

from reviewsent.errors import ReviewsentError
from reviewsent.output.files import Destination, is_standard_output

# The fields that an output always has, or a test of a file's fields.
OwnFields = Collection[str] | Callable[[list[str]], bool]

_MOST_READ = 1 << 28


def signature(command: str) -> str:
    return f"rsrules {command}"


def sealed(text: str, command: str, *, markup: bool = False) -> str:
    """The text and its seal, as a `#` comment or, for HTML and Markdown, as one of theirs."""
    text = text.removesuffix("\n") + "\n"
    seal = _seal(text.encode(errors="replace"), command)
    return text + (f"<!-- {seal} -->\n" if markup else f"# {seal}\n")


def protect(
    target: Destination,
    command: str,
    inputs: Iterable[Path | str | None],
    *shapes: OwnFields,
    force: bool = False,
) -> None:
    """Refuses to replace an input and, unless forced, a file that is not the command's own."""
    if target is None or is_standard_output(target) or not (path := Path(target)).is_file():
        return
    _protect_inputs(path, inputs)
    if force or not path.stat().st_size:
        return
    fields = _fields(path)
    fits = (one(fields) if callable(one) else set(one) <= set(fields) for one in shapes)
    if not (fields and any(fits)) and not _is_sealed(path, command):
        raise ReviewsentError(
            f"{target} already exists, and is not a file as `{signature(command)}` left it. "
            "Give -o another name, or add --force to replace it."
        )


def _protect_inputs(target: Path, inputs: Iterable[Path | str | None]) -> None:
    sources = [Path(source) for source in inputs if source and Path(source).exists()]
    is_input = any(map(target.samefile, sources))
    with suppress(OSError):  # standard input may be closed
        is_input |= os.path.samestat(os.fstat(0), target.stat())
    if is_input:
        raise ReviewsentError(f"{target} is also an input. Give -o another name.")
    if any(target.resolve().is_relative_to(source.resolve()) for source in sources):
        raise ReviewsentError(f"{target} is in the input folder. Give -o a file outside it.")


def _seal(content: bytes, command: str) -> str:
    # Git on Windows changes line ends, which is no edit.
    checksum = zlib.crc32(content.replace(b"\r\n", b"\n"))
    return f"Written by {signature(command)}, checksum {checksum:08x}"


def _is_sealed(path: Path, command: str) -> bool:
    if zipfile.is_zipfile(path):
        # A spreadsheet puts its user's name here when it saves a workbook.
        saved_by = f">{signature(command)}</cp:lastModifiedBy>".encode()
        with suppress(KeyError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            return saved_by in archive.read("docProps/core.xml")
    if path.stat().st_size > _MOST_READ:
        return False
    text, _, last_line = path.read_bytes().rstrip().rpartition(b"\n")
    return _seal(text + b"\n", command).encode() in last_line


def _fields(path: Path) -> list[str]:
    """The names in a header or a first record, or of an archive's members."""
    with path.open("rb") as file:
        start = file.readline(1 << 20)
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                return archive.namelist()
        if start.startswith(b"PAR1"):
            from pyarrow.parquet import read_schema

            return list(read_schema(path).names)
        if start.startswith((b"{", b"[")):
            return _first_keys(path)
        line = start.decode().rstrip()
        if re.match(r"\w+[,\t]", line):
            return next(csv.reader([line], delimiter="," if re.match(r"\w+,", line) else "\t"))
        return re.split(" {2,}", line)
    except Exception:  # whatever cannot be read is not ours
        return []


def _first_keys(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as file:
        text = file.read(_MOST_READ).lstrip("[ \r\n")
    return list(json.JSONDecoder().raw_decode(text)[0].keys())
