"""CSV and TSV, with whichever separator the header has."""

import csv
import itertools
from collections.abc import Iterable, Iterator, Sequence

from reviewsent.corpus.table import (
    HEAD_ROWS,
    MAX_REVIEW_CHARACTERS,
    Table,
    find_header,
    table_of_rows,
)
from reviewsent.errors import ReviewsentError

_SEPARATORS = ",;\t|"
# A file of one column has no separator, and Excel then leaves the others unquoted.
_NO_SEPARATOR = "\x1f"


def read_delimited(source: str, lines: Iterator[str], named: Sequence[str]) -> Table:
    csv.field_size_limit(MAX_REVIEW_CHARACTERS)
    head = list(itertools.islice(lines, 5 * HEAD_ROWS))
    separator = max(_SEPARATORS, key=lambda candidate: header_merit(head, candidate, named))
    if header_merit(head, separator, named)[1] == 1:
        separator = _NO_SEPARATOR
    quoted = separator != "\t" or not _has_bare_quotes(head)
    rows = _rows(source, itertools.chain(head, lines), separator, quoted)
    return table_of_rows(source, rows, named)


def header_merit(head: Sequence[str], separator: str, named: Sequence[str]) -> tuple[int, int]:
    """With this separator: how many of the header's names are known, and its width."""
    try:
        parsed = csv.reader(head, delimiter=separator, skipinitialspace=True)
        rows = list(itertools.islice(filter(any, parsed), HEAD_ROWS))
    except csv.Error:
        return 0, 0
    if not rows:
        return 0, 0
    index, known = find_header(rows, named)
    # With no known name, the commas of a text must not pass for the header's.
    return known, len(rows[index if known else 0])


def _has_bare_quotes(head: Sequence[str]) -> bool:
    """Tab-separated files are often written with no quoting, so a quotation mark is text."""
    try:
        list(csv.reader(head, delimiter="\t", strict=True))
    except csv.Error:
        return len({line.count("\t") for line in head if line.strip()}) == 1
    return False


def _rows(source: str, lines: Iterable[str], separator: str, quoted: bool) -> Iterator[list[str]]:
    reader = csv.reader(
        lines,
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    count = 0
    try:
        for row in reader:
            count += 1
            yield row
    except csv.Error as error:
        raise ReviewsentError(
            f"{source}, row {count + 1}: a double quote is not closed, or is not doubled inside "
            f"a quoted text ({error})."
        ) from error
