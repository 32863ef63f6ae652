"""Keeps what was made of the shipped rule files and lexicons, so that a run starts quickly.

Nothing is kept of a user's own files, which may quote reviews. A cached file is used only if its
sources and the code that read them are the same to the byte, and it cannot run code.
"""

import hashlib
import io
import os
import pickle
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from reviewsent import shipped
from reviewsent.collector import collector_paused
from reviewsent.errors import Place, SourceFile

_Made = TypeVar("_Made")
_PACKAGE = Path(__file__).parent
_READING_CODE = ("*.py", "text/*.py", "syntax/*.py", "program/*.py")


def remembered(
    kind: str, files: Sequence[SourceFile], make: Callable[[], _Made], settings: str = ""
) -> _Made:
    """What `make` makes of these files and settings: built-in containers and named tuples."""
    if not files or not all(map(shipped.holds, files)):
        return make()
    name = _digest(kind, *(file.name for file in files)).hex()[:32]
    path = platformdirs.user_cache_path("reviewsent", appauthor=False) / name
    key = _digest(_code(), settings, *(file.text for file in files))
    with suppress(OSError, pickle.UnpicklingError), collector_paused():
        seal, content = (stored := path.read_bytes())[: len(key)], stored[len(key) :]
        if seal == _digest(key, content):
            found: _Made = _Unpickler(content, files).load()
            return found
    made = make()
    with suppress(OSError):
        # An editor's unsaved text stands under a shipped file's name too.
        if all(Path(file.path or "").read_text("utf-8-sig") == file.text for file in files):
            content = _pickled(made, files)
            _replace(path, _digest(key, content) + content)
    return made


class _Unpickler(pickle.Unpickler):
    """Builds nothing but the package's own records."""

    def __init__(self, content: bytes, files: Sequence[SourceFile]) -> None:
        super().__init__(io.BytesIO(content))
        self._files = files

    def persistent_load(self, number: int) -> SourceFile:
        return self._files[number]

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None)
        is_record = isinstance(found, type) and (issubclass(found, tuple) or found is Place)
        if is_record and module.startswith("reviewsent."):
            return found
        raise pickle.UnpicklingError(name)


def _pickled(made: object, files: Sequence[SourceFile]) -> bytes:
    numbers = {file: number for number, file in enumerate(files)}

    class Pickler(pickle.Pickler):
        def persistent_id(self, value: object) -> int | None:
            return numbers[value] if isinstance(value, SourceFile) else None

        def reducer_override(self, value: object) -> Any:
            if isinstance(value, Place):
                return Place, (value.file, value.line, value.column)
            return NotImplemented

    stream = io.BytesIO()
    Pickler(stream).dump(made)
    return stream.getvalue()


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@cache
def _code() -> bytes:
    paths = [path for pattern in _READING_CODE for path in sorted(_PACKAGE.glob(pattern))]
    paths += sorted(shipped.GRAMMAR.glob("*.lark"))
    return _digest(sys.version, *(path.read_bytes() for path in paths))


def _digest(*parts: str | bytes) -> bytes:
    encoded = (p.encode(errors="surrogatepass") if isinstance(p, str) else p for p in parts)
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in encoded)).digest()
