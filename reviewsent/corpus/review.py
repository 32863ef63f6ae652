"""A review as every command sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from reviewsent.corpus import glossary


class Audience(StrEnum):
    AUTHORS = "authors"
    COMMITTEE = "committee"
    UNKNOWN = "unknown"


class Reason(StrEnum):
    """How a field's audience is known, or why it is not."""

    EXPORT = "the export shows who reads it"
    NAME = "its name says who reads it"
    ONLY_TEXT = "it is the table's one text"
    CHAIR = "it was named with --author-column"
    MIXED = "it joins what was written for the authors and for the editor alone"
    NOT_RELEASED = "the review is not released to its authors"
    NOT_RECORDED = "the system lets a chair hide any field, and the export does not say which"
    NOT_SAID = "nothing says that authors may read it"


class Readership(NamedTuple):
    audience: Audience
    reason: Reason


class FormPart(NamedTuple):
    """Where one field of the review form lies in the review's text, without its heading."""

    name: str
    start: int
    end: int
    audience: Audience
    reason: Reason = Reason.NOT_SAID


@dataclass(slots=True)
class Review:
    """What the file does not give is an empty string. `rating` and `confidence` are as written."""

    id: str
    text: str
    source: str = ""
    row: int = 1
    paper: str = ""
    # Tells apart two papers with one id. It is empty for the first, unless a column names it.
    edition: str = ""
    # The paper's title. A review's own title is the first line of its text.
    title: str = ""
    abstract: str = ""
    decision: str = ""
    reviewer: str = ""
    # Every name, login and e-mail address that the row gives for whoever wrote the review.
    identities: tuple[str, ...] = ()
    date: str = ""
    rating: str = ""
    rating_column: str = ""
    # The words of the rating, where the export has them in a column apart from its number.
    rating_wording: str = ""
    confidence: str = ""
    parts: tuple[FormPart, ...] = ()
    # The row's columns other than those of the text, under their own names.
    fields: Mapping[str, Any] = field(default_factory=dict)
    # The name of the export that the review comes from, such as "OpenReview".
    export: str = ""

    @property
    def paper_key(self) -> tuple[str, str]:
        """The same for all the reviews of one paper, and for no others."""
        return self.edition, self.paper

    def cell(self, column: str) -> Any:
        """Any of `fields`, whatever the case and accents of its name; None if there is none."""
        if column in self.fields:
            return self.fields[column]
        wanted = glossary.key(column)
        return next((v for name, v in self.fields.items() if glossary.key(name) == wanted), None)

    @property
    def where(self) -> str:
        return f"{self.source}, row {self.row}"
