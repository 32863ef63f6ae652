"""Finds the files that a rule file names: on disk, or in a bundle that holds their text."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

from reviewsent import shipped
from reviewsent.errors import Diagnostic, Place, ReviewsentError, RuleError, SourceFile, suggest
from reviewsent.syntax.nodes import Reference
from reviewsent.text.language import Language, shipped_language
from reviewsent.text.stored import completed

MAX_FILE_BYTES = 10_000_000


class Sources(Protocol):
    def open(self, reference: Reference) -> SourceFile: ...

    def language(self, code: str) -> Language: ...

    def retired(self, file: SourceFile) -> str | None:
        """The file with what a shipped rule file or lexicon has dropped, if there is one."""


class DiskSources:
    """`edits` gives unsaved text to use in place of a file's."""

    def __init__(self, edits: Mapping[Path, str] | None = None) -> None:
        self._edits = {Path(path).resolve(): text for path, text in (edits or {}).items()}

    def entry(self, rules: str | os.PathLike[str]) -> SourceFile:
        given = os.fspath(rules)
        if Path(given).suffix.lower() in (".yaml", ".yml"):
            raise ReviewsentError(f"{given} is a lexicon. Name the rule file that uses it.")
        candidates = [Path(given).expanduser(), Path(f"{given}.rules")]
        if given in shipped.rule_names():
            candidates = [shipped.RULES / f"{given}.rules"]
        if found := self.first(candidates):
            return found
        if family := shipped.rule_family(given):
            members = " or ".join(family.values())
            raise ReviewsentError(f"'{given}' has a rule file for each language. Name {members}.")
        names = shipped.rule_names()
        hint = suggest(Path(given).stem, names, f"The shipped ones are {', '.join(names)}.")
        raise ReviewsentError(f"There is no rule file '{given}'. {hint}")

    def open(self, reference: Reference) -> SourceFile:
        is_rules = reference.keyword == "include"
        suffix, library = (".rules", shipped.RULES) if is_rules else (".yaml", shipped.LEXICONS)
        target = reference.target.replace("\\", "/")
        parent = Path(reference.place.file.path or "")
        folders = [parent.parent, library]
        candidates = [folder / name for folder in folders for name in (target, target + suffix)]
        # A file may build on the shipped one of its own name.
        others = [path for path in candidates if path != parent]
        if target.isprintable() and (found := self.first([*others, *candidates])):
            return found
        known = [str(path.relative_to(library)) for path in library.rglob(f"*{suffix}")]
        known += [path.name for path in parent.parent.glob(f"*{suffix}")]
        hint = suggest(target, known, "It is looked for beside this file, then among the shipped.")
        raise RuleError([Diagnostic(reference.place, f"There is no file '{target}'.", hint)])

    def language(self, code: str) -> Language:
        return shipped_language(code)

    def retired(self, file: SourceFile) -> str | None:
        target = _retired_target(file)
        return target if shipped.holds(file) and (shipped.RULES / target).is_file() else None

    def first(self, candidates: list[Path]) -> SourceFile | None:
        for candidate in candidates:
            path = Path(os.path.realpath(candidate))
            if path in self._edits:
                return _source(path, self._edits[path])
            if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name too long)
                return read_source(path)
        return None


class BundleSources:
    def __init__(self, bundle: Mapping[str, Any]) -> None:
        self._bundle = bundle
        self._files = {name: SourceFile(name, text) for name, text in bundle["files"].items()}
        self.entry = self._files[bundle["entry"]]

    def open(self, reference: Reference) -> SourceFile:
        return self._files[self._bundle["links"][reference.place.file.name][reference.target]]

    def language(self, code: str) -> Language:
        return Language(code, completed(code, self._bundle["language"]))

    def retired(self, file: SourceFile) -> str | None:
        target = _retired_target(file)
        return target if target in self._bundle["links"].get(file.name, ()) else None


def _retired_target(file: SourceFile) -> str:
    """As "retired/es_core.rules" for a rule file, and "retired/es/hotels.rules" for a lexicon."""
    return f"retired/{file.name.partition('/')[2].rpartition('.')[0]}.rules"


def read_source(path: Path) -> SourceFile:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ReviewsentError(f"{_name(path)} is over the limit of {MAX_FILE_BYTES:,} bytes.")
    try:
        return _source(path, path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ReviewsentError(
            f"{_name(path)}:{line}: this file is not UTF-8 text. Save it with the UTF-8 encoding."
        ) from None


def _source(path: Path, text: str) -> SourceFile:
    file = SourceFile(_name(path), text.replace("\r\n", "\n"), str(path))
    if len(text) > MAX_FILE_BYTES:
        raise RuleError([Diagnostic(Place(file, 1), f"The limit is {MAX_FILE_BYTES:,} bytes.")])
    return file


def _name(path: Path) -> str:
    """A short name, which shows no more of the user's folders than it must."""
    for folder in (shipped.RULES, shipped.LEXICONS):
        if path.is_relative_to(folder.resolve()):
            return f"{folder.name}/{path.relative_to(folder.resolve()).as_posix()}"
    here = Path.cwd().resolve()
    return path.relative_to(here).as_posix() if path.is_relative_to(here) else str(path)
