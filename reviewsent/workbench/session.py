"""The rules as the page has them. It sends its unsaved texts with each request."""

from pathlib import Path

from reviewsent.editing.rules import EditedRules
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.workbench.open_files import OpenFiles, View
from reviewsent.workbench.views import problem_views

Edits = dict[Path, str]


class Session:
    """All actions use it from one thread, so that none sees another's work half done."""

    def __init__(self, rules: str, tagger: str | None) -> None:
        self.files = OpenFiles(rules)
        self.rules = EditedRules(self.files.entry, tagger)
        self.load({})

    def load(self, edits: Edits) -> None:
        self.files.follow(edits)
        self.rules.load(edits)
        self.files.add(self.rules.program.files if self.rules.program else ())
        self._loaded_edits = edits

    def engine_for(self, edits: Edits) -> Engine | None:
        """The page asks for a trace first, and that has read the files."""
        if edits != self._loaded_edits:
            self.load(edits)
        return self.rules.engine

    def failure(self, error: ReviewsentError) -> View:
        return {"problems": problem_views([self.rules.failure(error)], self.files)}
