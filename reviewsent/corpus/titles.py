"""Whether a column of titles holds each review's own, or that of the work reviewed."""

from collections import defaultdict
from collections.abc import Mapping

from reviewsent.corpus import vocabulary
from reviewsent.corpus.table import Table, cell_text

# Enough to meet two reviews of one paper in a file that is not sorted by paper.
SAMPLE_ROWS = 2000


def own_and_papers(table: Table, roles: Mapping[str, str]) -> tuple[str | None, str | None]:
    """The column of the reviews' own titles, and that of the papers'.

    One that could be either is neither: it is not scored, and heads no page.
    """
    own, title = roles.get("headline"), roles.get("title")
    unclear = table.column(*vocabulary.names("unclear_titles"))
    if own or table.export or not unclear:
        return own, title
    if title != unclear:
        return unclear, title
    is_own = _is_own(table, unclear, roles)
    return (unclear if is_own else None), (unclear if is_own is False else None)


def _is_own(table: Table, column: str, roles: Mapping[str, str]) -> bool | None:
    describes_a_work = table.column(*vocabulary.names("describe_a_work"))
    if "paper" not in roles:
        titles = table.values(column, SAMPLE_ROWS)
        # A work's title comes again with each of its reviews.
        return not describes_a_work and 3 * len(set(titles)) > 2 * len(titles)
    by_paper = defaultdict(list)
    for record in table.head(SAMPLE_ROWS):
        edition, paper, title = (
            cell_text(record.cells.get(name))
            for name in (roles.get("edition", ""), roles["paper"], column)
        )
        if title:
            by_paper[edition, paper].append(vocabulary.key(title))
    if shared := [titles for titles in by_paper.values() if len(titles) > 1]:
        return 2 * sum(len(set(titles)) == len(titles) for titles in shared) >= len(shared)
    return False if describes_a_work else None
