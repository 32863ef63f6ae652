"""The errors that users see, as data that a terminal or a page can render."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Literal


class ReviewsentError(Exception):
    """Bad input, with a message that names the cause. Never shown as a traceback."""


@dataclass(frozen=True, slots=True)
class SourceFile:
    """A rule file or lexicon. `name` is how messages and traces call it."""

    name: str
    text: str = field(repr=False)
    path: str | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """A line and a column in a source file, both from 1."""

    file: SourceFile
    line: int
    column: int = 1

    @property
    def source_line(self) -> str:
        return "".join(self.file.text.split("\n", self.line)[self.line - 1 : self.line])

    @property
    def short(self) -> str:
        """Without the file's folders."""
        return f"{PurePath(self.file.name).name}:{self.line}"

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}"


@dataclass(frozen=True, slots=True)
class Diagnostic:
    place: Place
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        place = self.place
        start = max(0, place.column - 100)
        lines = [
            f"{place}:{place.column}: {self.severity}: {self.message}",
            "    " + place.source_line[start : start + 160].replace("\t", " "),
            "    " + " " * (place.column - 1 - start) + "^",
        ]
        return "\n".join([*lines, f"    {self.hint}"] if self.hint else lines)


def warning(place: Place, message: str, hint: str) -> Diagnostic:
    return Diagnostic(place, message, hint, "warning")


class RuleError(ReviewsentError):
    """All the mistakes found in a rule file, its includes and its lexicons."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(dict.fromkeys(diagnostics))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A "did you mean" hint for a misspelt name."""
    # One wrong letter is a larger share of a short name.
    close = difflib.get_close_matches(name, sorted(known), 1, 0.75 if len(name) > 4 else 0.6)
    return f"Did you mean '{close[0]}'?" if close else otherwise
