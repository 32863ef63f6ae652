"""The files that the workbench was opened on, which are the only ones that it writes."""

import codecs
import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from reviewsent import shipped
from reviewsent.errors import ReviewsentError, RuleError, SourceFile
from reviewsent.output import open_binary
from reviewsent.program.sources import DiskSources, read_source
from reviewsent.syntax.nodes import Reference
from reviewsent.syntax.statements import parse_file

_IS_INSTALLED = shipped.ROOT.is_relative_to(shipped.LANGUAGES.parent)


class ConflictError(ReviewsentError):
    """The file on disk is not the one that the edit started from."""

    def __init__(self, message: str, on_disk: dict[str, str]) -> None:
        super().__init__(message)
        self.on_disk = on_disk


class OpenFiles:
    """A file's id is its resolved path. Its version is a digest of its bytes."""

    def __init__(self, rules: str) -> None:
        sources = DiskSources()
        self.entry = sources.entry(rules)
        self._files = {file_id(self.entry): self.entry}
        self._lexicons: set[str] = set()
        self.in_view = {file_id(self.entry)}
        self._follow(self.entry, sources)
        # A shipped file is written only in a checkout, and only when one was asked for by name.
        wants_shipped = _is_shipped(self.entry) and not _IS_INSTALLED
        self._writable = {
            name for name, file in self._files.items() if wants_shipped or not _is_shipped(file)
        }

    def _follow(self, parent: SourceFile, sources: DiskSources) -> None:
        """Unlike loading the program, this works on files with mistakes."""
        for statement in parse_file(parent).statements:
            if not isinstance(statement, Reference) or statement.keyword == "language":
                continue
            with suppress(RuleError):
                file = sources.open(statement)
                if file_id(file) in self._files:
                    continue
                self._files[file_id(file)] = file
                is_lexicon = statement.keyword == "lexicon"
                if not _is_shipped(file) or (
                    is_lexicon and parent is self.entry and _is_shipped(parent)
                ):
                    self.in_view.add(file_id(file))
                if is_lexicon:
                    self._lexicons.add(file_id(file))
                else:
                    self._follow(file, sources)

    def described(self) -> list[dict[str, Any]]:
        """The files as they are on disk now, the rule file first."""
        return [self.describe(file) | self._on_disk(name) for name, file in self._files.items()]

    def describe(self, file: SourceFile) -> dict[str, Any]:
        name = file_id(file)
        return {
            "id": name,
            "name": Path(name).name if name in self.in_view else file.name,
            "text": file.text,
            "is_lexicon": name in self._lexicons or Path(name).suffix in (".yaml", ".yml"),
            "in_view": name in self.in_view,
            "editable": name in self._writable or (not self._writable and name in self._files),
            "note": "" if name in self._writable else self._why_unwritable(file),
        }

    def _why_unwritable(self, file: SourceFile) -> str:
        if not self._writable:
            return (
                "Edits to an installed file can be tried here, but not saved. For files of your "
                f"own, run: rsrules new mine --from {Path(self.entry.name).stem}"
            )
        if _is_shipped(file):
            return "This shipped file is read-only. Override its words and rules in your own files."
        return "The workbench was not opened on this file. To edit it, save and start it again."

    def edits(self, texts: dict[str, str]) -> dict[Path, str]:
        if not texts.keys() <= self._files.keys():
            raise ReviewsentError("The workbench was not opened on that file.")
        return {Path(name): text for name, text in texts.items()}

    def save(self, name: str, text: str, version: str) -> dict[str, str]:
        """Replaces the whole file, keeping its line ends and byte order mark."""
        if name not in self._writable:
            known = self._files.get(name)
            reason = known and self._why_unwritable(known)
            raise ReviewsentError(reason or "The workbench was not opened on that file.")
        path = Path(name)
        if Path(os.path.realpath(path)) != path:
            raise ReviewsentError(f"{path.name} is now a link to another file. Nothing was saved.")
        old = _read(path) or b""
        new = text.replace("\r\n", "\n").replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
        new = codecs.BOM_UTF8 + new if old.startswith(codecs.BOM_UTF8) else new
        with open_binary(path) as draft:
            draft.write(new)
            # As late as can be: leaving the block replaces the file.
            if _version(current := _read(path)) != version:
                what = "deleted" if current is None else "changed"
                message = f"{path.name} was {what} on disk after it was opened, and is not saved."
                raise ConflictError(message, self._on_disk(name))
        return {"text": text, "version": _version(new)}

    def _on_disk(self, name: str) -> dict[str, str]:
        # The version is read first, so that a write in between shows up as a conflict.
        content = _read(Path(name))
        text = "" if content is None else read_source(Path(name)).text
        return {"text": text, "version": _version(content)}


def file_id(file: SourceFile) -> str:
    return file.path or file.name


def _is_shipped(file: SourceFile) -> bool:
    folders = (shipped.RULES, shipped.LEXICONS)
    return any(Path(file_id(file)).is_relative_to(folder.resolve()) for folder in folders)


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _version(content: bytes | None) -> str:
    return "missing" if content is None else hashlib.sha256(content).hexdigest()
