"""Changes rule files and lexicons on disk, and tells the user's own from the shipped ones."""

import codecs
import difflib
from pathlib import Path

from reviewsent import shipped
from reviewsent.errors import ReviewsentError, SourceFile
from reviewsent.output import open_binary
from reviewsent.program.locating import read_source


class ConflictError(ReviewsentError):
    """The file on disk is not the one that the edit started from."""

    def __init__(self, path: Path, on_disk: str | None, unsaved: str) -> None:
        what = "deleted" if on_disk is None else "changed"
        super().__init__(f"{path.name} was {what} on disk after it was opened, and is not saved.")
        self.on_disk = on_disk
        # Without the two lines that name the file.
        self.difference = difference(SourceFile(path.name, on_disk or ""), unsaved)[2:]


def path_of(file: SourceFile) -> Path:
    return Path(file.path or file.name)


def is_installed(file: SourceFile) -> bool:
    """In a checkout the shipped files stand outside the package, and may be edited."""
    return path_of(file).is_relative_to(Path(shipped.__file__).resolve().parent)


def text_on_disk(path: Path) -> str | None:
    return read_source(path).text if path.exists() else None


def save(path: Path, text: str, *, over: str | None) -> None:
    """Replaces a file whose text is still `over`, and keeps its line ends and byte-order mark."""
    old = path.read_bytes() if path.exists() else b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    with open_binary(path) as draft:
        draft.write(mark + text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode())
        # As late as can be: leaving the block replaces the file.
        if (current := text_on_disk(path)) != over:
            raise ConflictError(path, current, text)


def difference(file: SourceFile, text: str) -> list[str]:
    """The lines of a unified diff from the file to the text."""
    old, new = file.text.splitlines(keepends=True), text.splitlines(keepends=True)
    return [line.rstrip("\n") for line in difflib.unified_diff(old, new, file.name, file.name, n=1)]
