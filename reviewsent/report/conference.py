"""Reviews gathered by paper and by year."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from reviewsent.corpus import Review


@dataclass(frozen=True)
class Paper:
    id: str
    title: str
    # Of its reviews in the conference's list.
    positions: list[int]


def gather_papers(reviews: Sequence[Review]) -> list[Paper]:
    by_id: dict[str, list[int]] = defaultdict(list)
    for position, review in enumerate(reviews):
        if review.paper:
            by_id[review.paper].append(position)
    papers = []
    for paper_id, positions in by_id.items():
        for number, own in enumerate(_namesakes(reviews, positions), 1):
            # Titles that differ are the reviews' headlines.
            titles = {reviews[at].title for at in own} - {""}
            title = titles.pop() if len(titles) == 1 else ""
            papers.append(Paper(paper_id if number == 1 else f"{paper_id} ({number})", title, own))
    return papers


def _namesakes(reviews: Sequence[Review], positions: list[int]) -> Iterable[list[int]]:
    """Two editions may each have a paper 12: in files that title it differently, or by year."""
    titles = {reviews[at].source: reviews[at].title for at in positions}
    papers: dict[tuple[str, str], list[int]] = defaultdict(list)
    for at in positions:
        review = reviews[at]
        edition = review.date if len(review.date) == len("2021") else ""
        papers[titles[review.source] if all(titles.values()) else "", edition].append(at)
    return papers.values()


def year_of(written: str) -> int | None:
    """The year needs no guess about the order of day and month."""
    if found := re.search(r"(?<!\d)(19\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)", written):
        return int(found[1])
    if found := re.match(r"\d\d?[/.]\d\d?[/.](\d\d)\b", written):
        return 2000 + int(found[1])
    if found := re.fullmatch(r"([3-5]\d{4})(?:[.,]\d+)?", written):  # a spreadsheet's day number
        return (date(1899, 12, 30) + timedelta(int(found[1]))).year
    if found := re.fullmatch(r"(\d{10})(?:\d{3})?", written):  # seconds or milliseconds
        return (date(1970, 1, 1) + timedelta(seconds=int(found[1]))).year
    return None
