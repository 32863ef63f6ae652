"""Whether a column of titles holds each review's own, or that of the work reviewed."""

from collections import defaultdict
from collections.abc import Mapping

from reviewsent.corpus import glossary
from reviewsent.corpus.table import Table, cell_text

# Enough to meet two reviews of one paper in a file that is not sorted by paper.
SAMPLE_ROWS = 2000


def own_and_papers(table: Table, roles: Mapping[str, str]) -> tuple[str | None, str | None]:
    """The column of the reviews' own titles, and that of the papers'.

    One that could be either is neither: it is not scored, and heads no page.
    """
    own, title = roles.get("headline"), roles.get("title")
    unclear = table.column(*glossary.names("unclear_titles"))
    if own or table.export or not unclear:
        return own, title
    if title != unclear:
        return unclear, title
    is_own = _is_own(table, unclear, roles)
    return (unclear if is_own else None), (unclear if is_own is False else None)


def _shared_titles(table: Table, column: str, *work: str) -> list[list[str]]:
    """The titles of each work that has several reviews; `work` are the columns that name it."""
    by_work = defaultdict(list)
    for record in table.head(SAMPLE_ROWS):
        title, *names = (cell_text(record.cells.get(name)) for name in (column, *work))
        if title:
            by_work[tuple(names)].append(glossary.key(title))
    return [titles for titles in by_work.values() if len(titles) > 1]


def _is_own(table: Table, column: str, roles: Mapping[str, str]) -> bool | None:
    describes_a_work = table.column(*glossary.names("describe_a_work"))
    if "paper" in roles:
        if shared := _shared_titles(table, column, roles.get("edition", ""), roles["paper"]):
            return 2 * sum(len(set(titles)) == len(titles) for titles in shared) >= len(shared)
        return False if describes_a_work else None
    subject = table.column(*glossary.names("subjects"))
    if subject and (shared := _shared_titles(table, column, subject)):
        return 2 * sum(len(set(titles)) > 1 for titles in shared) >= len(shared)
    titles = table.values(column, SAMPLE_ROWS)
    # A work's title comes again with each of its reviews.
    return not describes_a_work and 3 * len(set(titles)) > 2 * len(titles)
