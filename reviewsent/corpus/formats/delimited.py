"""CSV and TSV, with whichever separator the header has."""

import csv
import itertools
from collections.abc import Iterable, Iterator, Sequence

from reviewsent.corpus import glossary
from reviewsent.corpus.table import HEAD_ROWS, Table, find_header, table_of_rows
from reviewsent.errors import ReviewsentError
from reviewsent.text.limits import MAX_REVIEW_CHARACTERS

_SEPARATORS = ",;\t|"
# A file of one column has no separator, and Excel then leaves the others unquoted.
_NO_SEPARATOR = "\x1f"


def read_delimited(source: str, lines: Iterator[str], named: Sequence[str]) -> Table:
    csv.field_size_limit(MAX_REVIEW_CHARACTERS)
    head = list(itertools.islice(lines, 5 * HEAD_ROWS))
    separator = max(_SEPARATORS, key=lambda candidate: _header_merit(head, candidate, named))
    if _header_merit(head, separator, named)[1] == 1:
        separator = _NO_SEPARATOR
    quoted = separator != "\t" or not _has_bare_quotes(head)
    rows = _rows(source, itertools.chain(head, lines), separator, quoted)
    return table_of_rows(source, rows, named)


def has_header(head: Sequence[str], separators: str, named: Sequence[str]) -> bool:
    """Whether lines of unknown format are a table. A review may open with the word "Review"."""
    surest = glossary.text_tiers()[0]
    text_keys = glossary.text_keys().union(map(glossary.key, named))
    for separator in separators:
        rows = _sample(head, separator)
        index, known = find_header(rows, named)
        keys = list(map(glossary.key, rows[index])) if known else []
        if len(keys) == 1 and "," in separators and index == 0 and keys[0] in surest:
            return True
        full = len(keys) > 1 and all(len(row) == len(keys) for row in rows[index + 1 : index + 2])
        if full and (known > 1 or "id" in keys or not text_keys.isdisjoint(keys)):
            return True
    return False


def _sample(head: Sequence[str], separator: str) -> list[list[str]]:
    try:
        parsed = csv.reader(head, delimiter=separator, skipinitialspace=True)
        return list(itertools.islice(filter(any, parsed), HEAD_ROWS))
    except csv.Error:
        return []


def _header_merit(head: Sequence[str], separator: str, named: Sequence[str]) -> tuple[int, int]:
    """With this separator: how many of the header's names are known, and its width."""
    rows = _sample(head, separator)
    index, known = find_header(rows, named)
    # With no known name, the commas of a text must not pass for the header's.
    return known, len(rows[index if known else 0]) if rows else 0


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
