"""A review as every command sees it, and the options that say how to read one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from reviewsent.corpus.scale import Scale

INPUT_FORMATS = ("csv", "json", "jsonl", "text", "lines", "xlsx", "parquet")


class Audience(StrEnum):
    AUTHORS = "authors"
    COMMITTEE = "committee"
    UNKNOWN = "unknown"


class Part(NamedTuple):
    """Where one field of the review form lies in the review's text, without its heading."""

    name: str
    start: int
    end: int
    audience: Audience


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """A column that is not named here is found by its usual names."""

    text_columns: tuple[str, ...] = ()
    author_columns: tuple[str, ...] = ()
    id_column: str | None = None
    label: str | None = None
    paper_column: str | None = None
    reviewer_column: str | None = None
    scale: "Scale | None" = None
    encoding: str = "utf-8-sig"
    input_format: str | None = None


@dataclass(slots=True)
class Review:
    """What the file does not give is an empty string. `rating` and `confidence` are as written."""

    id: str
    text: str
    source: str = ""
    row: int = 1
    paper: str = ""
    title: str = ""
    abstract: str = ""
    decision: str = ""
    reviewer: str = ""
    date: str = ""
    rating: str = ""
    rating_column: str = ""
    confidence: str = ""
    parts: tuple[Part, ...] = ()
    # The row's columns other than those of the text, under their own names.
    fields: Mapping[str, Any] = field(default_factory=dict)
    # The name of the export that the review comes from, such as "OpenReview".
    export: str = ""

    @property
    def where(self) -> str:
        return f"{self.source}, row {self.row}"
