"""The tuned values as an edit to the rule file that was tuned, never to one that it includes."""

import difflib
from dataclasses import dataclass
from pathlib import Path

from reviewsent import shipped
from reviewsent.errors import ReviewsentError
from reviewsent.measure.rewrite import with_param, with_thresholds
from reviewsent.measure.tuning import Tuning
from reviewsent.output import write_text
from reviewsent.program import Program


@dataclass(frozen=True)
class RuleFile:
    """`text` is as on disk, with any byte-order mark and carriage returns."""

    name: str
    path: Path
    text: str

    @classmethod
    def of(cls, program: Program) -> "RuleFile":
        entry = program.files[0]
        path = Path(entry.path or entry.name)
        return cls(entry.name, path, path.read_bytes().decode())

    def check_writable(self) -> None:
        if self.path.resolve().is_relative_to(Path(shipped.__file__).resolve().parent):
            raise ReviewsentError(
                f"{self.name} belongs to the installed package, and an upgrade would undo the "
                f"change. Tune a file of your own: rsrules new NAME --from {self.path.stem}"
            )

    def tuned(self, tuning: Tuning) -> str:
        text = self.text
        for name, value in tuning.params.items():
            text = with_param(text, name, value)
        for task, cuts in tuning.thresholds.items():
            text = with_thresholds(text, task, cuts)
        return text

    def diff(self, text: str) -> list[str]:
        old, new = self.text.splitlines(), text.splitlines()
        return list(difflib.unified_diff(old, new, self.name, self.name, n=1, lineterm=""))

    def write(self, text: str) -> None:
        if self.path.read_bytes() != self.text.encode():
            raise ReviewsentError(
                f"{self.name} changed while it was being tuned; it is left alone."
            )
        write_text(self.path, text)
