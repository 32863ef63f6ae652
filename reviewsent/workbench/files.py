"""The files that the workbench was opened on, which are the only ones that it writes."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from reviewsent.authoring.saving import is_installed, is_shipped, path_of, save, text_on_disk
from reviewsent.errors import ReviewsentError, RuleError, SourceFile
from reviewsent.program.sources import DiskSources
from reviewsent.syntax.nodes import Reference
from reviewsent.syntax.statements import parse_file


class OpenFiles:
    """A file's id is its resolved path."""

    def __init__(self, rules: str) -> None:
        sources = DiskSources()
        self.entry = sources.entry(rules)
        self._files = {file_id(self.entry): self.entry}
        self._lexicons: set[str] = set()
        self.in_view = {file_id(self.entry)}
        self._follow(self.entry, sources)
        # A shipped file is written only in a checkout, and only when one was asked for by name.
        wants_shipped = is_shipped(self.entry) and not is_installed(self.entry)
        self._writable = {
            name for name, file in self._files.items() if wants_shipped or not is_shipped(file)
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
                is_entrys_own = is_lexicon and parent is self.entry and is_shipped(parent)
                if is_entrys_own or not is_shipped(file):
                    self.in_view.add(file_id(file))
                if is_lexicon:
                    self._lexicons.add(file_id(file))
                else:
                    self._follow(file, sources)

    def described(self) -> list[dict[str, Any]]:
        """The files as they are on disk now, the rule file first. A deleted one has no text."""
        return [
            self.describe(file) | {"text": text_on_disk(path_of(file))}
            for file in self._files.values()
        ]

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
        if is_shipped(file):
            return "This shipped file is read-only. Override its words and rules in your own files."
        return "The workbench was not opened on this file. To edit it, save and start it again."

    def edits(self, texts: dict[str, str]) -> dict[Path, str]:
        if not texts.keys() <= self._files.keys():
            raise ReviewsentError("The workbench was not opened on that file.")
        return {Path(name): text for name, text in texts.items()}

    def save(self, name: str, text: str, over: str | None) -> None:
        if name not in self._writable:
            known = self._files.get(name)
            reason = known and self._why_unwritable(known)
            raise ReviewsentError(reason or "The workbench was not opened on that file.")
        path = Path(name)
        if Path(os.path.realpath(path)) != path:
            raise ReviewsentError(f"{path.name} is now a link to another file. Nothing was saved.")
        save(path, text, over=over)


def file_id(file: SourceFile) -> str:
    return str(path_of(file))
