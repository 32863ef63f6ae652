"""The files that a rule file names, found quickly and whatever mistakes they have."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from reviewsent.authoring.saving import path_of
from reviewsent.errors import ReviewsentError, RuleError, SourceFile
from reviewsent.program.locating import DiskSources
from reviewsent.syntax.nodes import Reference
from reviewsent.syntax.statements import parse_file

LEXICON_SUFFIXES = (".yaml", ".yml")


def is_lexicon(path: Path) -> bool:
    return path.suffix.lower() in LEXICON_SUFFIXES


@dataclass
class NamedFiles:
    """The rule file, and all that it names through its includes, each with the line that does."""

    files: dict[Path, SourceFile] = field(default_factory=dict)
    references: dict[Path, Reference] = field(default_factory=dict)
    missing: list[Reference] = field(default_factory=list)


def named_files(entry: SourceFile, sources: DiskSources) -> NamedFiles:
    found = NamedFiles({path_of(entry): entry})
    pending = [entry]
    while pending:
        for reference in references_in(pending.pop(0)):
            with suppress(ReviewsentError):
                try:
                    file = sources.open(reference)
                except RuleError:
                    found.missing.append(reference)
                    continue
                if path_of(file) not in found.files:
                    found.files[path_of(file)], found.references[path_of(file)] = file, reference
                    pending += [file] if reference.keyword == "include" else []
    return found


def references_in(file: SourceFile) -> list[Reference]:
    """Its `include` and `lexicon` lines."""
    statements = parse_file(file).statements
    return [s for s in statements if isinstance(s, Reference) and s.keyword != "language"]
