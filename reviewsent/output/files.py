"""Writes a file whole or not at all. No path, or "-", is standard output."""

import errno
import io
import json
import os
import signal
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from reviewsent.errors import ReviewsentError

Destination = Path | str | None

_WRITE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def open_binary(target: Destination) -> Iterator[BinaryIO]:
    """A stream whose bytes replace the target only if the block ends without an error."""
    if target is None or is_standard_output(target):
        with _standard_output() as text:
            yield text.buffer
        return
    path = Path(target)
    try:
        # A device or a named pipe cannot be replaced, only written to.
        is_special = path.exists() and not path.is_file()
        with (
            _unwinding_on_termination(),
            path.open("wb") if is_special else _replacing(path) as file,
        ):
            yield file
    except OSError as error:
        if error.errno in _WRITE_FAULTS:
            raise _unwritable(path, error.strerror) from error
        raise


@contextmanager
def open_text(target: Destination) -> Iterator[TextIO]:
    """Like `open_binary`, in UTF-8, with line ends written as they are given."""
    if target is None or is_standard_output(target):
        with _standard_output() as stream:
            yield stream
        return
    with open_binary(target) as file:
        # JSON input can hold half a surrogate pair, which UTF-8 cannot.
        text = io.TextIOWrapper(file, encoding="utf-8", errors="replace", newline="")
        yield text
        text.flush()
        text.detach()


def write_text(target: Destination, text: str) -> None:
    with open_text(target) as file:
        file.write(text)


def write_json(target: Destination, value: object) -> None:
    write_text(target, json.dumps(value, ensure_ascii=False, indent=2, allow_nan=False) + "\n")


def is_standard_output(target: Path | str) -> bool:
    # By name, because these resolve to the shell's file under `>> log`, which must not be replaced.
    return str(target) in ("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")


@contextmanager
def _standard_output() -> Iterator[TextIO]:
    try:
        sys.stdout.flush()
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(newline="")  # Windows would add a second CR to CSV's own
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in _WRITE_FAULTS:
            raise
        # Python would try the unwritten rest again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise _unwritable("the output", error.strerror) from error


@contextmanager
def _unwinding_on_termination() -> Iterator[None]:
    """By default `kill` or a closed terminal ends Python on the spot, leaving a draft behind."""
    is_main = threading.current_thread() is threading.main_thread()
    taken = [n for n in _ENDING_SIGNALS if is_main and signal.getsignal(n) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    final = Path(os.path.realpath(path))  # a link stays a link
    old = final.stat() if final.exists() else None
    if old and not os.access(final, os.W_OK):
        raise _unwritable(path, "the file is read-only")
    draft = final.with_name(f".{final.name[:40]}.{os.urandom(4).hex()}.part")
    try:
        descriptor = os.open(
            draft,
            os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0),
            0o600 if old else 0o666,
        )
    except FileNotFoundError as error:
        raise _unwritable(path, f"there is no folder {path.parent}") from error
    except OSError as error:
        raise _unwritable(path, error.strerror) from error
    try:
        with os.fdopen(descriptor, "wb") as file:
            if old:
                _copy_access(old, draft)
            yield file
            file.flush()
            os.fsync(descriptor)
        draft.replace(final)
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(old: os.stat_result, draft: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(PermissionError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    draft.chmod(stat.S_IMODE(old.st_mode))


def _unwritable(path: Path | str, cause: str | None) -> ReviewsentError:
    return ReviewsentError(f"Cannot write {path}: {cause}.")
