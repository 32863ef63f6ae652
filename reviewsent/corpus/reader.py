"""The reviews of any number of files, in order, joined to their papers."""

import dataclasses
from collections.abc import Iterable, Iterator
from pathlib import Path

from reviewsent.corpus.editions import Editions
from reviewsent.corpus.layout import Layout, NoTextColumn, usual_roles
from reviewsent.corpus.opening import open_tables
from reviewsent.corpus.review import ReadOptions, Review
from reviewsent.corpus.sources import Source, find_sources, submissions_beside
from reviewsent.corpus.table import Table, cell_text, paper_id
from reviewsent.output import notice

_PAPER_FACTS = ("title", "abstract", "decision")
# The facts of each paper, by its id.
Papers = dict[str, dict[str, str]]


def read_reviews(
    paths: Iterable[str | Path], options: ReadOptions | None = None
) -> Iterator[Review]:
    """Streams the reviews of files, folders and zip archives; "-" is standard input."""
    options = options or ReadOptions()
    sources = find_sources([paths] if isinstance(paths, (str, Path)) else paths)
    candidates = sources + [other for source in sources for other in submissions_beside(source)]
    # A file of papers may come after the reviews that it is about.
    companions = {
        source: papers
        for source in (candidates if len(candidates) > 1 else [])
        if source.rereadable and source.format != "text"
        if (papers := _papers_alone(source, options)) is not None
    }
    sources = [source for source in sources if source not in companions] or sources
    notes: set[tuple[str, str]] = set()
    editions = Editions()
    for source in sources:
        # Two conferences may both have a paper 12, so the nearest files are the ones to trust.
        near = [papers for other, papers in companions.items() if other.folder == source.folder]
        with open_tables(source, options) as tables:
            layouts, own, failure = _sorted_out(tables, options)
            if failure and not layouts:
                raise failure
            for table in tables:
                is_read = any(layout.table is table for layout in layouts) or _paper_columns(table)
                if table.columns and not is_read:
                    notice(f"{table.name}: not read, as it has no text column.")
            joined = [own, *(near or companions.values())]
            for review in _reviews(layouts, options, f"{source.id}:" * (len(sources) > 1)):
                if review.export == "OpenReview" and (note := review.fields.get("id")):
                    # A note may be both under its submission and in a file of replies.
                    if (review.paper, str(note)) in notes:
                        continue
                    notes.add((review.paper, str(note)))
                for papers in joined:
                    _join(review, papers.get(review.paper, {}))
                review.edition = editions.of(review)
                yield review


def _join(review: Review, facts: dict[str, str]) -> None:
    if missing := {fact: value for fact, value in facts.items() if not getattr(review, fact)}:
        review.fields = {**missing, **review.fields}
        for fact, value in missing.items():
            setattr(review, fact, value)


def _papers_alone(source: Source, options: ReadOptions) -> Papers | None:
    """The papers of a file that has no reviews."""
    with open_tables(source, options) as tables:
        layouts, papers, _ = _sorted_out(tables, options)
        return papers if not layouts and any(map(_paper_columns, tables)) else None


def _paper_columns(table: Table) -> dict[str, str]:
    """The roles of a table that describes papers; none if it does not."""
    roles = usual_roles(table)
    if not table.export and roles.keys() & {"rating", "reviewer"}:
        return {}  # reviews whose text is under an unknown name must not be passed over
    key = roles.get("paper") or roles.get("id")
    facts = {fact: roles[fact] for fact in _PAPER_FACTS if fact in roles}
    return {"paper": key, **facts} if key and facts.keys() - {"title"} else {}


def _sorted_out(
    tables: list[Table], options: ReadOptions
) -> tuple[list[Layout], Papers, NoTextColumn | None]:
    """The tables of reviews, the papers of the others, and why the first of those is none."""
    layouts, first_failure = [], None
    papers: Papers = {}
    for table in tables:
        try:
            if table.columns:
                layouts.append(Layout(table, options))
        except NoTextColumn as failure:
            first_failure = first_failure or failure
            columns = _paper_columns(table)
            for record in table.records if columns else ():
                facts = {role: cell_text(record.cells.get(at)) for role, at in columns.items()}
                known = papers.setdefault(paper_id(facts.pop("paper")), {})
                known |= {fact: value for fact, value in facts.items() if value}
    papers.pop("", None)
    return layouts, papers, first_failure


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
