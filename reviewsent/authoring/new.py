"""Starts a rule file and a lexicon of the user's own, over an existing rule file."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Self

from reviewsent import shipped
from reviewsent.authoring.rewrite import written
from reviewsent.authoring.saving import path_of
from reviewsent.errors import ReviewsentError
from reviewsent.program import Program
from reviewsent.program.program import OPINION_STAGE
from reviewsent.syntax import nodes as n


@dataclass(frozen=True, slots=True)
class NewFiles:
    """Where a new rule file and its lexicon go, and the lines that tie them to their base."""

    rules: Path
    lexicon: Path

    @classmethod
    def named(cls, name: str) -> Self:
        """`name` may start with a folder, and end in .rules."""
        stem = name.removesuffix(".rules")
        if not re.fullmatch(r"\w[\w. -]*", os.path.basename(stem)):  # noqa: PTH119 (sees "a/")
            raise ReviewsentError(f"'{name}' cannot name a rule file. Use letters, digits and _.")
        files = cls(Path(f"{stem}.rules"), Path(f"{stem}.yaml"))
        if not files.rules.parent.is_dir():
            raise ReviewsentError(f"There is no folder {files.rules.parent}.")
        for path in files.paths:
            if os.path.lexists(path):
                raise ReviewsentError(f"{path} already exists. Choose another name.")
        return files

    @property
    def paths(self) -> tuple[Path, ...]:
        return self.rules, self.lexicon

    def opening(self, base: Program) -> str:
        file, folder = base.files[0], self.rules.parent.resolve()
        target = (
            path_of(file).name if shipped.holds(file) else os.path.relpath(path_of(file), folder)
        )
        return f"include {quoted(Path(target).as_posix())}\nlexicon {quoted(self.lexicon.name)}"

    def create(self, *texts: str) -> None:
        """Writes all of `paths` or none, and never over a file that has appeared meanwhile."""
        created: list[Path] = []
        try:
            for path, text in zip(self.paths, texts, strict=True):
                with path.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
                    created.append(path)
                    file.write(text)
        except BaseException:
            for path in created:
                path.unlink()
            raise


def quoted(text: str) -> str:
    """A string of the rule language."""
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def start_files(name: str, base: Program) -> NewFiles:
    """Files that score exactly as `base` does, with comments that show what can go in them."""
    files = NewFiles.named(name)
    samples: Mapping[str, str] = shipped.language_data(f"{base.language.code}/starter")
    params = [f"# param {p.name} = {written([p.value])}" for p in list(base.params.values())[:3]]
    scoring = [rule.name for rule in base.rules if rule.does(*n.SCORING_EFFECTS)]
    keyword = "" if OPINION_STAGE in base.stages else "# "
    fields = {
        **samples,
        "base": base.name,
        "rules": files.rules.name,
        "lexicon": files.lexicon.name,
        "opening": files.opening(base),
        "params": "\n".join(params) or "# param strength = 2 in 1 .. 3",
        "stage": f"{keyword}stage {OPINION_STAGE}",
        "some_rule": scoring[-1] if scoring else "NAME",
    }
    folder = Path(__file__).with_name("starter")
    files.create(
        *(
            Template((folder / template).read_text(encoding="utf-8")).substitute(fields)
            for template in ("rules.txt", "lexicon.txt")
        )
    )
    return files
