"""A conference's reviews: gathered by paper, scored, and screened for what is not for authors."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from reviewsent.corpus import Review
from reviewsent.engine import Engine
from reviewsent.report.analysis import analyse
from reviewsent.report.quotes import Quote, find_quotes
from reviewsent.report.reviewer_names import Names
from reviewsent.report.withholding import screen
from reviewsent.scoring import Router


@dataclass(frozen=True)
class Paper:
    id: str
    title: str
    # Of its reviews in the conference's list.
    positions: list[int]


def gather_papers(reviews: Sequence[Review]) -> list[Paper]:
    """Where two editions have a paper 12, each one's id says which it is."""
    by_key: dict[tuple[str, str], list[int]] = defaultdict(list)
    for position, review in enumerate(reviews):
        if review.paper:
            by_key[review.paper_key].append(position)
    namesakes = Counter(paper for _, paper in by_key)
    return [
        Paper(
            f"{paper} ({edition})" if edition and namesakes[paper] > 1 else paper,
            next(filter(None, (reviews[at].title for at in positions)), ""),
            positions,
        )
        for (edition, paper), positions in by_key.items()
    ]


class Conference:
    """`routes`, `analyses` and `screenings` have an item for each review."""

    def __init__(
        self, reviews: Sequence[Review], router: Router, withholding: Sequence[Engine]
    ) -> None:
        self.reviews = reviews
        self.papers = gather_papers(reviews)
        self.names = Names(reviews)
        self.routes, self.analyses = analyse(reviews, router)
        self.languages = [analysis.language if analysis else None for analysis in self.analyses]
        self.screenings = screen(reviews, self.languages, withholding, self.names)
        self._quotes = find_quotes(reviews, self.analyses, self.screenings)

    def quotes(self, paper: Paper) -> list[Quote]:
        return [quote for at in paper.positions for quote in self._quotes[at]]

    def unsigned_title(self, paper: Paper) -> str:
        """Outside an export, a lone review's title may be its own: "Report by Ada Byron"."""
        review = self.reviews[paper.positions[0]]
        may_be_own = not review.export and len(paper.positions) == 1
        return "" if may_be_own and self.names.spans(review, paper.title) else paper.title
