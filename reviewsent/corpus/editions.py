"""Two editions of a conference may each have a paper 1."""

from pathlib import PurePath
from typing import NamedTuple

from reviewsent.corpus import vocabulary
from reviewsent.corpus.review import Review


class _Paper(NamedTuple):
    edition: str
    title: str
    source: str


class Editions:
    """Tells, review by review, whether a paper is one that was met before under its id."""

    def __init__(self) -> None:
        self._met: dict[tuple[str, str], list[_Paper]] = {}

    def of(self, review: Review) -> str:
        if not review.paper or review.export == "OpenReview":  # whose ids are never used again
            return review.edition
        namesakes = self._met.setdefault(review.paper_key, [])
        title = vocabulary.key(review.title)
        for paper in namesakes:
            if paper.title == title if paper.title and title else paper.source == review.source:
                return paper.edition
        edition = review.edition
        if namesakes:
            edition = f"{edition or PurePath(review.source).stem} ({len(namesakes) + 1})"
        namesakes.append(_Paper(edition, title, review.source))
        return edition
