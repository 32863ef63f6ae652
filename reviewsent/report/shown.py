"""The reviews as the chair reads them: under pseudonyms, with names barred out of the texts."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reviewsent.corpus import Review, form, people
from reviewsent.report.conference import Conference, Paper
from reviewsent.report.marks import Offsets
from reviewsent.views.pages import wording

_BAR = "███"


def _pseudonym_numbers(reviews: Sequence[Review], keys: Sequence[str]) -> dict[str, int]:
    """A number for each reviewer that follows neither the names nor the file's order."""
    digests: dict[str, bytes] = defaultdict(bytes)
    for review, key in zip(reviews, keys, strict=True):
        if review.reviewer:
            digests[key] = hashlib.sha256(digests[key] + review.text.encode()).digest()
    order = sorted(digests, key=digests.__getitem__)
    return {key: number for number, key in enumerate(order, 1)}


class ShownReviews:
    """`reviewer_of` gives each review's place in `reviewers`, or -1."""

    def __init__(self, conference: Conference, language: str, *, show_names: bool) -> None:
        self._conference, self._show_names = conference, show_names
        reviews = conference.reviews
        keys = people.reviewer_keys(reviews)
        numbers = _pseudonym_numbers(reviews, keys)
        self.reviewer_of = np.array([numbers.get(key, 0) - 1 for key in keys])
        spelt = {key: review.reviewer for key, review in zip(keys, reviews, strict=True)}
        pseudonym = wording("report", language)["pseudonym"]
        self.reviewers = [
            spelt[key] if show_names else pseudonym.format(number)
            for key, number in numbers.items()
        ]
        self._edits = list(map(self._edits_of, range(len(reviews))))

    def id(self, position: int) -> str:
        review = self._conference.reviews[position]
        tells = not self._show_names and self._conference.names.gives_away(review)
        return f"#{position + 1}" if tells else review.id

    def reviewer(self, position: int) -> str | None:
        number = int(self.reviewer_of[position])
        return self.reviewers[number] if number >= 0 else None

    def title(self, paper: Paper) -> str:
        return paper.title if self._show_names else self._conference.unsigned_title(paper)

    def sentences(self, position: int) -> Iterator[dict[str, Any]]:
        """Their texts, each with the space before it, make up the review's."""
        analysis = self._conference.analyses[position]
        screening = self._conference.screenings[position]
        sentences = [(s.start, s.end, s.score) for s in analysis.sentences] if analysis else []
        done, length = 0, len(self._conference.reviews[position].text)
        if (last := sentences[-1][1] if sentences else 0) < length:
            sentences.append((last, length, 0))
        for start, end, score in sentences:
            ground = screening.ground((start, end))
            yield {
                "text": self._text(position, done, end),
                "score": round(score, 4),
                "committee": ground == "committee",
                "withheld": ground,
            }
            done = end

    def _edits_of(self, position: int) -> list[tuple[Offsets, str]]:
        """A bar over each name, and each field's own name in place of the rules' heading."""
        hidden = [] if self._show_names else self._conference.screenings[position].names
        headings = form.headings(self._conference.reviews[position])
        return sorted([*((span, _BAR) for span in hidden), *headings])

    def _text(self, position: int, start: int, end: int) -> str:
        """That stretch of a review with its edits made. Edits that touch become one."""
        text, pieces, at = self._conference.reviews[position].text, list[str](), start
        for (first, last), replacement in self._edits[position]:
            if first < end and last > at:
                if first > at or not pieces:
                    pieces += [text[at : max(first, at)], replacement]
                at = last
        return "".join(pieces) + text[at:end]
