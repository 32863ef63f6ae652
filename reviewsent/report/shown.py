"""The reviews as the chair reads them: under pseudonyms, with names barred out of the texts."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reviewsent.corpus import Audience, Review, form
from reviewsent.report import privacy
from reviewsent.report.analysis import Analysis
from reviewsent.report.conference import Paper
from reviewsent.report.quotes import Quote, opinionated, tidy
from reviewsent.views.pages import wording

_BAR = "███"


class ShownReviews:
    """`reviewer_of` gives each review's place in `reviewers`, or -1."""

    def __init__(self, reviews: Sequence[Review], language: str, *, show_names: bool) -> None:
        self._reviews = reviews
        numbers = privacy.pseudonym_numbers(reviews)
        keys = list(map(privacy.reviewer_key, reviews))
        self.reviewer_of = np.array([numbers.get(key, 0) - 1 for key in keys])
        spelt = {key: review.reviewer for key, review in zip(keys, reviews, strict=True)}
        pseudonym = wording("report", language)["pseudonym"]
        self.reviewers = [
            spelt[key] if show_names else pseudonym.format(number)
            for key, number in numbers.items()
        ]
        self._names = None if show_names else privacy.Names(reviews)
        self._edits = list(map(self._edits_of, reviews))
        self._passages = [list(privacy.passages(review)) for review in reviews]

    def id(self, position: int) -> str:
        review = self._reviews[position]
        tells = self._names and self._names.gives_away(review)
        return f"#{position + 1}" if tells else review.id

    def reviewer(self, position: int) -> str | None:
        number = int(self.reviewer_of[position])
        return self.reviewers[number] if number >= 0 else None

    def title(self, paper: Paper) -> str:
        return self._names.title(paper, self._reviews) if self._names else paper.title

    def sentences(self, position: int, analysis: Analysis | None) -> Iterator[dict[str, Any]]:
        """Their texts, each with the space before it, make up the review's."""
        private = [p for p in self._passages[position] if p.audience is Audience.COMMITTEE]
        start, length = 0, len(self._reviews[position].text)
        for sentence in analysis.sentences if analysis else ():
            is_private = any(p.start < sentence.end and sentence.start < p.end for p in private)
            text = self._text(position, start, sentence.end)
            yield {"text": text, "score": round(sentence.score, 4), "committee": is_private}
            start = sentence.end
        if start < length:
            yield {"text": self._text(position, start, length), "score": 0, "committee": False}

    def quotes(self, position: int, analysis: Analysis) -> Iterator[Quote]:
        """A meta-review goes to the authors, so nothing said to the committee is offered for it."""
        parts = [p for p in self._passages[position] if p.audience is not Audience.COMMITTEE]
        for start, end, opinions in opinionated(analysis, parts):
            yield Quote(position, tidy(self._text(position, start, end)), opinions)

    def _edits_of(self, review: Review) -> list[tuple[privacy.Span, str]]:
        """A bar over each name, and each field's own name in place of the rules' heading."""
        hidden = self._names.spans(review, review.text) if self._names else []
        return sorted([*((span, _BAR) for span in hidden), *form.headings(review)])

    def _text(self, position: int, start: int, end: int) -> str:
        """That stretch of a review with its edits made. Edits that touch become one."""
        text, pieces, at = self._reviews[position].text, list[str](), start
        for (first, last), replacement in self._edits[position]:
            if first < end and last > at:
                if first > at or not pieces:
                    pieces += [text[at : max(first, at)], replacement]
                at = last
        return "".join(pieces) + text[at:end]
