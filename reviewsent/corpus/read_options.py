"""The options that say how to read a file of reviews."""

from dataclasses import dataclass

from reviewsent.corpus.scale import Scale

INPUT_FORMATS = ("csv", "json", "jsonl", "text", "lines", "xlsx", "parquet")


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """A column that is not named here is found by its usual names."""

    text_columns: tuple[str, ...] = ()
    author_columns: tuple[str, ...] = ()
    id_column: str | None = None
    label: str | None = None
    paper_column: str | None = None
    reviewer_column: str | None = None
    date_column: str | None = None
    scale: Scale | None = None
    encoding: str = "utf-8-sig"
    input_format: str | None = None
