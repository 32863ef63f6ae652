"""Two editions of a conference may each have a paper 1."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from reviewsent.corpus import glossary
from reviewsent.corpus.dates import days_apart
from reviewsent.corpus.review import Review
from reviewsent.corpus.table import Table
from reviewsent.output import notice

# Longer than any round of reviewing, and shorter than a year.
_DAYS_BETWEEN_EDITIONS = 270


class _Paper(NamedTuple):
    edition: str
    title: str
    date: str
    # The file that its reviews come from, or the folder of files that have one reviewer each.
    origin: str


class Editions:
    """Tells, review by review, whether a paper is one that was met before under its id.

    Without evidence, papers of two files are two papers: their authors must not share a page.
    """

    def __init__(self) -> None:
        self._met: dict[tuple[str, str], list[_Paper]] = {}
        self._origin = ""
        self._has_said = False

    def enter(self, table: Table, roles: Mapping[str, str]) -> None:
        """Called before the reviews of each table."""
        reviewers = table.values(roles.get("reviewer", ""))
        path = PurePath(table.source)
        is_one_reviewers = len(reviewers) > 1 and len(set(reviewers)) == 1
        self._origin = str(path.parent if is_one_reviewers else path)

    def of(self, review: Review) -> str:
        if not review.paper or review.export == "OpenReview":  # whose ids are never used again
            return review.edition
        is_year = len(review.date) == len("2021") and review.date.isdecimal()
        edition = review.edition or (review.date if is_year else "")
        namesakes = self._met.setdefault((edition, review.paper), [])
        title = glossary.key(review.title)
        for paper in namesakes:
            is_near = edition or self._is_near(paper, review)
            if paper.title == title if paper.title and title else is_near:
                return paper.edition
        if namesakes:
            edition = f"{edition or PurePath(review.source).stem} ({len(namesakes) + 1})"
            if not self._has_said and not (title and namesakes[0].title):
                self._has_said = True
                notice(
                    f"{review.where}: paper {review.paper} is taken for another than the one with "
                    "that id in an earlier file or year. If they are one, give both the same "
                    "value in a column named 'paper title' or 'edition'."
                )
        namesakes.append(_Paper(edition, title, review.date, self._origin))
        return edition

    def _is_near(self, paper: _Paper, review: Review) -> bool:
        is_close = (
            paper.date == review.date
            or days_apart(paper.date, review.date) < _DAYS_BETWEEN_EDITIONS
        )
        return paper.origin == self._origin and is_close
