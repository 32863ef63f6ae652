"""The files that the editor has open, and the rule files that give each its meaning."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from reviewsent.authoring.saving import path_of
from reviewsent.editing.named_files import NamedFiles, is_lexicon, named_files, references_in
from reviewsent.editing.rules import EditedRules
from reviewsent.errors import ReviewsentError, SourceFile
from reviewsent.program.locating import DiskSources

# Rule files are looked for in this many of the folders that hold a file, and in their `rules/`.
_FOLDERS_UP = 4


class Project:
    def __init__(self, tagger: str | None) -> None:
        self._tagger = tagger
        self._texts: dict[Path, str] = {}
        self._entries: dict[Path, SourceFile | None] = {}
        self._rules: dict[Path, EditedRules] = {}

    def edit(self, path: Path, text: str | None) -> None:
        """None is a file that was closed, or changed on disk."""
        if text is None:
            self._texts.pop(path, None)
        else:
            self._texts[path] = text
        # Only a rule file can change which files belong together.
        if not is_lexicon(path):
            self._entries.clear()
        elif text is None:
            self._entries.pop(path, None)

    def open_paths(self) -> list[Path]:
        return list(self._texts)

    def file(self, path: Path) -> SourceFile | None:
        with suppress(ReviewsentError, OSError):
            return DiskSources(self._texts).first([path])
        return None

    def entry_for(self, path: Path) -> SourceFile | None:
        """The rule file itself. A lexicon, or a rule file that names no other file and so may lean
        on the one that includes it, takes the nearest rule file that names it."""
        if path not in self._entries:
            file = None if is_lexicon(path) else self.file(path)
            if not (file and references_in(file)):
                users = (one.references[path].place.file for one in self.around(path))
                file = next(users, file)
            self._entries[path] = file
        return self._entries[path]

    def rules_for(self, path: Path) -> EditedRules | None:
        """As the editor has them now."""
        if (entry := self.entry_for(path)) is None:
            return None
        rules = self._rules.setdefault(path_of(entry), EditedRules(entry, self._tagger))
        rules.load(self._texts)
        return rules

    def around(self, path: Path) -> Iterator[NamedFiles]:
        """The files of each rule file nearby that uses this file, itself or through others."""
        folders = [near for up in path.parents[:_FOLDERS_UP] for near in (up, up / "rules")]
        nearby = (found.resolve() for folder in folders for found in sorted(folder.glob("*.rules")))
        for candidate in dict.fromkeys([*self._texts, *nearby]):
            if not is_lexicon(candidate) and (entry := self.file(candidate)):
                named = self.files_of(entry)
                if path in named.references:
                    yield named

    def files_of(self, entry: SourceFile) -> NamedFiles:
        return named_files(entry, DiskSources(self._texts))

    def forget_all_but(self, entries: set[Path]) -> None:
        self._rules = {path: rules for path, rules in self._rules.items() if path in entries}
