"""The reviews of any number of files, in order, joined to their papers."""

import dataclasses
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from reviewsent.corpus import paper_facts
from reviewsent.corpus.copies import Copies
from reviewsent.corpus.editions import Editions
from reviewsent.corpus.layout import Layout, NoTextColumn
from reviewsent.corpus.opening import open_tables
from reviewsent.corpus.paper_facts import Papers
from reviewsent.corpus.read_options import ReadOptions
from reviewsent.corpus.review import Review
from reviewsent.corpus.sources import Source, find_sources, submissions_beside
from reviewsent.corpus.table import Record, Table
from reviewsent.output import counted, notice

_MOST_COLUMNS = 1000


def read_reviews(
    paths: Iterable[str | Path], options: ReadOptions | None = None
) -> Iterator[Review]:
    """Streams the reviews of files, folders and zip archives; "-" is standard input."""
    sources = find_sources([paths] if isinstance(paths, (str, Path)) else paths)
    return _SourceReader(sources, options or ReadOptions()).reviews()


class _Contents(NamedTuple):
    """A file's tables, by what they hold."""

    layouts: list[Layout]
    of_papers: list[Table]
    # Those that hold neither, each with the reason.
    others: list[tuple[Table, NoTextColumn]]
    failure: NoTextColumn | None

    @classmethod
    def of(cls, tables: list[Table], options: ReadOptions) -> "_Contents":
        layouts, of_papers, others, first_failure = [], [], [], None
        for table in tables:
            try:
                layouts += [Layout(table, options)] if table.columns else []
            except NoTextColumn as failure:
                first_failure = first_failure or failure
                if paper_facts.paper_columns(table):
                    of_papers.append(dataclasses.replace(table, records=list(table.records)))
                else:
                    others.append((table, failure))
        return cls(layouts, of_papers, others, first_failure)

    @property
    def is_companion(self) -> bool:
        """Whether the file is known to hold something other than reviews."""
        is_known = self.of_papers or any(table.holds_instead for table, _ in self.others)
        return bool(is_known and not self.layouts)


def _within_editions(layout: Layout, joined: list[Papers]) -> Table:
    """Ids start afresh with each edition, so a copy has the same paper's title, or else text."""
    table = layout.table
    if table.export in ("", "OpenReview") or "title" in layout.roles:
        return table

    def titled(record: Record) -> Record:
        review = layout.review(record, "")
        for papers in joined:
            paper_facts.join(review, papers)
        return record._replace(identity=f"{record.identity}\n{review.title or review.text}")

    records = [titled(record) if record.identity else record for record in table.records]
    return dataclasses.replace(table, records=records)


class _SourceReader:
    """Several files are looked through first: papers and later edits may be in any of them."""

    def __init__(self, sources: list[Source], options: ReadOptions) -> None:
        self._sources, self._options = sources, options
        self._copies, self._editions = Copies(), Editions()
        self._companions: dict[int, _Contents] = {}
        self._paper_tables: list[tuple[int, Table]] = []
        self._shared: list[tuple[Table, Papers]] = []
        self._said: set[str] = set()

    def _say(self, table: Table, remark: str) -> None:
        """Once, though a folder has a hundred files alike."""
        if remark not in self._said:
            self._said.add(remark)
            notice(f"{table.name}: {remark}")

    def _look_through(self, place: int, source: Source) -> _Contents:
        with open_tables(source, self._options) as tables:
            contents = _Contents.of(tables, self._options)
        for table in contents.of_papers:
            self._copies.meet(place, table)
        if contents.is_companion:
            self._companions[place] = contents
        # An OpenReview answer may hold the decision on a paper that another holds the reviews of.
        self._paper_tables += [
            (place, table)
            for table in contents.of_papers
            if contents.is_companion or table.export == "OpenReview"
        ]
        # An export's records are in memory, and so outlast the open file.
        listed = [one for one in contents.layouts if isinstance(one.table.records, list)]
        return contents._replace(layouts=[one for one in listed if one.table.export])

    def _papers_in(self, place: int, table: Table) -> Papers:
        latest = (record for record in table.records if self._copies.counts(place, table, record))
        return paper_facts.papers_in(table, latest)

    def reviews(self) -> Iterator[Review]:
        beside = [other for source in self._sources for other in submissions_beside(source)]
        every = self._sources + beside
        seen = {
            place: self._look_through(place, source)
            for place, source in enumerate(every if len(every) > 1 else [])
            if source.rereadable and source.format != "text"
        }
        self._shared = [(table, self._papers_in(at, table)) for at, table in self._paper_tables]
        for place, contents in seen.items():
            for layout in contents.layouts:
                joined = self._joined(place, every[place], contents)
                self._copies.meet(place, _within_editions(layout, joined))
        given = dict(enumerate(self._sources))
        places = [place for place in given if place not in self._companions] or list(given)
        for place in given.keys() - places:
            self._remark_on(self._companions[place])
        for place in places:
            prefix = f"{given[place].id}:" * (len(places) > 1)
            yield from self._reviews_of(place, given[place], prefix)

    def _joined(self, place: int, source: Source, contents: _Contents) -> list[Papers]:
        """The papers that a file's reviews may be about, the likeliest first."""
        named = [(table.source, papers) for table, papers in self._shared]
        return [
            *(self._papers_in(place, table) for table in contents.of_papers),
            *paper_facts.nearest(source.name, named),
            *(papers for table, papers in self._shared if table.export == "OpenReview"),
        ]

    def _remark_on(self, contents: _Contents) -> None:
        for table, _ in contents.others:
            holds = f"it holds {table.holds_instead}" if table.holds_instead else None
            notice(f"{table.name}: not read, as {holds or 'it has no text column'}.")
        for table in [*(layout.table for layout in contents.layouts), *contents.of_papers]:
            for remark in table.remarks:
                self._say(table, remark)

    def _reviews_of(self, place: int, source: Source, prefix: str) -> Iterator[Review]:
        with open_tables(source, self._options) as tables:
            contents = _Contents.of(tables, self._options)
            if contents.failure and not contents.layouts:
                raise contents.failure
            self._remark_on(contents)
            joined = self._joined(place, source, contents)
            count = copies = 0
            for layout in contents.layouts:
                table, known = layout.table, set(layout.table.columns)
                if table.has_header:
                    self._say(table, layout.describe())
                self._editions.enter(table, layout.roles)
                for record in _within_editions(layout, joined).records:
                    if record.identity and not self._copies.counts(place, table, record):
                        copies += 1
                        continue
                    # JSON records need not all have the same keys.
                    if not known.issuperset(record.cells) and len(known) < _MOST_COLUMNS:
                        layout = layout.widened(record, self._options)
                        known = set(layout.table.columns)
                        self._say(table, layout.describe())
                    count += 1
                    review = layout.review(record, f"{prefix}{count}")
                    for facts in joined:
                        paper_facts.join(review, facts)
                    review.edition = self._editions.of(review)
                    yield review
        if copies:
            notice(
                f"{source.name}: left out {counted(copies, 'review')} that another file has too."
            )
