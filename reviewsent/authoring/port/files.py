"""Where a draft goes: a rule file, its lexicon, and a file of leanings."""

from dataclasses import dataclass
from pathlib import Path

from reviewsent.authoring.new import NewFiles, quoted


@dataclass(frozen=True, slots=True)
class DraftFiles(NewFiles):
    @property
    def leanings(self) -> Path:
        return self.rules.with_suffix(".leanings.rules")

    @property
    def paths(self) -> tuple[Path, ...]:
        return self.rules, self.lexicon, self.leanings

    def closing(self) -> str:
        return f"include {quoted(self.leanings.name)}"
