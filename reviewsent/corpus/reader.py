"""The reviews of any number of files, in order, joined to their papers."""

import dataclasses
from collections.abc import Iterable, Iterator
from pathlib import Path

from reviewsent.corpus.layout import Layout, NoTextColumn, usual_roles
from reviewsent.corpus.review import ReadOptions, Review
from reviewsent.corpus.sources import Source, find_sources, open_tables, submissions_beside
from reviewsent.corpus.table import Table, cell_text

_PAPER_FACTS = ("title", "abstract", "decision")
Papers = dict[str, dict[str, str]]


def read_reviews(
    paths: Iterable[str | Path], options: ReadOptions | None = None
) -> Iterator[Review]:
    """Streams the reviews of files, folders and zip archives; "-" is standard input."""
    options = options or ReadOptions()
    sources = find_sources([paths] if isinstance(paths, (str, Path)) else paths)
    papers: Papers = {}
    beside = [other for source in sources for other in submissions_beside(source)]
    if len(sources) + len(beside) > 1:
        # A file of papers may come after the reviews that it is about.
        tabular = [s for s in sources + beside if s.rereadable and s.format in ("csv", "xlsx")]
        only_papers = {s.name for s in tabular if _read_papers(s, options, papers)}
        sources = [s for s in sources if s.name not in only_papers] or sources
    for source in sources:
        prefix = f"{source.id}:" if len(sources) > 1 else ""
        with open_tables(source, options) as tables:
            layouts = _layouts(tables, options, papers)
            for review in _reviews(layouts, options, prefix):
                for fact, value in papers.get(review.paper, {}).items():
                    setattr(review, fact, getattr(review, fact) or value)
                yield review


def _read_papers(source: Source, options: ReadOptions, papers: Papers) -> bool:
    """Whether the file has papers and no reviews."""
    with open_tables(source, options) as tables:
        try:
            _layouts(tables, options, papers)
        except NoTextColumn:
            return any(map(_paper_columns, tables))
    return False


def _paper_columns(table: Table) -> dict[str, str]:
    """The roles of a table that describes papers; none if it does not."""
    roles = usual_roles(table)
    key = roles.get("paper") or roles.get("id")
    facts = {fact: roles[fact] for fact in _PAPER_FACTS if fact in roles}
    return {"paper": key, **facts} if key and facts.keys() - {"title"} else {}


def _layouts(tables: list[Table], options: ReadOptions, papers: Papers) -> list[Layout]:
    """Of the tables that hold reviews. Those that describe papers go into `papers`."""
    layouts, failures = [], []
    for table in tables:
        try:
            if table.columns:
                layouts.append(Layout(table, options))
        except NoTextColumn as failure:
            failures.append(failure)
            columns = _paper_columns(table)
            for record in table.records if columns else ():
                facts = {role: cell_text(record.cells.get(at)) for role, at in columns.items()}
                known = papers.setdefault(facts.pop("paper"), {})
                known |= {fact: value for fact, value in facts.items() if value}
            papers.pop("", None)
    if failures and not layouts:
        raise failures[0]
    return layouts


def _reviews(layouts: list[Layout], options: ReadOptions, prefix: str) -> Iterator[Review]:
    count = 0
    for layout in layouts:
        known = set(layout.table.columns)
        for record in layout.table.records:
            # JSON records need not all have the same keys.
            if not known.issuperset(record.cells) and len(known) < 1000:
                columns = list(dict.fromkeys([*layout.table.columns, *record.cells]))
                layout = Layout(dataclasses.replace(layout.table, columns=columns), options)
                known = set(columns)
            count += 1
            yield layout.review(record, f"{prefix}{count}")
