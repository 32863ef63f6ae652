"""The files that the rule file names, which are the only ones that the workbench writes."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from reviewsent import shipped
from reviewsent.authoring.saving import is_installed, path_of, save, text_on_disk
from reviewsent.editing.named_files import LEXICON_SUFFIXES, named_files
from reviewsent.errors import Place, ReviewsentError, SourceFile
from reviewsent.program.locating import DiskSources
from reviewsent.syntax.nodes import Reference

View = dict[str, Any]
_SUFFIXES = {"include": (".rules",), "lexicon": LEXICON_SUFFIXES}


class OpenFiles:
    """A file's id is its resolved path. Once named, a file stays open, as it may have edits."""

    def __init__(self, rules: str) -> None:
        self.entry = DiskSources().entry(rules)
        # A shipped file is written only in a checkout, and only when one was asked for by name.
        self._writes_shipped = shipped.holds(self.entry) and not is_installed(self.entry)
        self._files: dict[Path, SourceFile] = {}
        self._references: dict[Path, Reference] = {}
        self._missing: list[Reference] = []
        self._first_named: set[Path] = set()
        self.follow({})
        self._first_named = set(self._files)

    def follow(self, edits: dict[Path, str]) -> None:
        """Opens the files that the rule file names now."""
        sources = DiskSources(edits)
        with suppress(ReviewsentError):
            self.entry = sources.entry(path_of(self.entry))
        named = named_files(self.entry, sources)
        self._files |= named.files
        self._references |= named.references
        self._missing = named.missing

    def add(self, files: Iterable[SourceFile]) -> None:
        """A program may hold shipped files that no line names."""
        self._files |= {path_of(file): file for file in files}

    def changed(self, versions: dict[str, str | None]) -> list[View]:
        """The files whose text on disk is not of the version that the page has."""
        views = []
        for path, file in self._files.items():
            with suppress(ReviewsentError):  # loading the rules tells why it cannot be read
                state = disk_state(text_on_disk(path))
                if str(path) not in versions or versions[str(path)] != state["version"]:
                    views.append(self._described(file, self._references.get(path)) | state)
        return views

    def missing_at(self, place: Place) -> View | None:
        """The file that this line names in vain, if the page may create it."""
        for reference in self._missing:
            suffixes, folder = _SUFFIXES.get(reference.keyword), path_of(place.file).parent
            if reference.place != place or not suffixes or not reference.target.isprintable():
                continue
            path = Path(os.path.realpath(folder / reference.target))
            path = path if path.suffix else Path(f"{path}{suffixes[0]}")
            file = SourceFile(path.name, "", str(path))
            if path.suffix in suffixes and path.parent.is_dir() and not shipped.holds(file):
                return self._described(file, reference) | disk_state(None)
        return None

    def is_editable(self, file: SourceFile) -> bool:
        """Edits to an installed rule file can be tried, though not saved."""
        return is_installed(self.entry) or not self._why_unwritable(file)

    def save(self, path: Path, text: str, over: str | None) -> None:
        if path not in self._files:
            raise ReviewsentError("The workbench was not opened on that file.")
        if reason := self._why_unwritable(self._files[path]):
            raise ReviewsentError(reason)
        if Path(os.path.realpath(path)) != path:
            raise ReviewsentError(f"{path.name} is now a link to another file. Nothing was saved.")
        save(path, text, over=over)

    def _described(self, file: SourceFile, reference: Reference | None) -> View:
        is_lexicon = reference is not None and reference.keyword != "include"
        parent = reference.place.file if reference else self.entry
        is_entrys_own = is_lexicon and shipped.holds(self.entry) and parent.path == self.entry.path
        in_view = file.path == self.entry.path or is_entrys_own or not shipped.holds(file)
        return {
            "id": file_id(file),
            "name": path_of(file).name if in_view else file.name,
            "is_lexicon": is_lexicon,
            "in_view": in_view,
            "editable": self.is_editable(file),
            "note": self._why_unwritable(file),
        }

    def _why_unwritable(self, file: SourceFile) -> str:
        if is_installed(self.entry):
            return (
                "Edits to an installed file can be tried here, but not saved. For files of your "
                f"own, run: rsrules new mine --from {Path(self.entry.name).stem}"
            )
        if shipped.holds(file) and not self._writes_shipped:
            return "This shipped file is read-only. Override its words and rules in your own files."
        path = path_of(file)
        if path not in self._first_named and path.suffix not in (".rules", *LEXICON_SUFFIXES):
            return "A newly named file can be edited here only if it ends in .rules or .yaml."
        return ""


def file_id(file: SourceFile) -> str:
    return str(path_of(file))


def disk_state(text: str | None) -> View:
    """A file that is not on disk has no text and no version."""
    version = None if text is None else hashlib.sha256(text.encode()).hexdigest()[:16]
    return {"text": text, "version": version}
