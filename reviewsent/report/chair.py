"""The chair's report as data: what `--format json` writes, and the page and the tables show."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from reviewsent.corpus import Audience, Scale, form
from reviewsent.corpus.dates import year_of
from reviewsent.corpus.ratings import parse_confidence
from reviewsent.measure import decisions
from reviewsent.measure.metrics import rank_correlation
from reviewsent.report import quotes
from reviewsent.report.assessment import Assessment
from reviewsent.report.conference import Conference, Paper
from reviewsent.report.shown import ShownReviews
from reviewsent.report.strictness import against_others, strictness
from reviewsent.views.pages import wording

if TYPE_CHECKING:
    from reviewsent.models import Model

Data = dict[str, Any]


def _number(value: Any) -> float | None:
    return None if value is None or math.isnan(value) else round(float(value), 4)


def _mean(values: Any) -> float | None:
    known = values[~np.isnan(values)]
    return _number(known.mean()) if len(known) else None


class ChairReport:
    """Papers and rankings point at reviews by their `index` in the list of reviews."""

    def __init__(
        self,
        conference: Conference,
        *,
        scale: Scale | None,
        language: str,
        model: "Model | None",
        show_names: bool,
    ) -> None:
        reviews, analyses = conference.reviews, conference.analyses
        self._conference, self._reviews, self._analyses = conference, reviews, analyses
        self._scale, self._language, self._model = scale, language, model
        self._papers = conference.papers
        self._paper_of = np.full(len(reviews), -1)
        for number, paper in enumerate(self._papers):
            self._paper_of[paper.positions] = number
        self._shown = ShownReviews(conference, language, show_names=show_names)
        self._show_names = show_names
        self._assessed = Assessment(reviews, analyses, self._paper_of, scale, model)
        self._weights = decisions.confidence_weights(reviews)

    def to_dict(self) -> Data:
        reviews = list(map(self._review, range(len(self._reviews))))
        papers = list(map(self._paper, self._papers))
        ranking = self._assessed.ranking()
        report = {
            "language": self._language,
            "scale": self._scale and self._scale.to_dict(),
            "rules": sorted({analysis.rules for analysis in self._analyses if analysis}),
            "model": self._model and self._model.method,
            "pseudonyms": not self._show_names,
            "fields_not_quoted": self._fields_not_quoted(),
            "correlation": _number(
                rank_correlation(self._assessed.expected[ranking], self._assessed.ratings[ranking])
                if len(ranking) > 2
                else None
            ),
            "disagreements": [self._disagreement(reviews[at]) for at in ranking],
            "decision_accuracy": decisions.accuracy(papers),
            "reviewers": self._reviewers(),
            "aspects": list(self._aspects()),
            "papers": papers,
            "reviews": reviews,
        }
        return {"left_out": self._left_out(report), **report}

    def _left_out(self, report: Data) -> Data:
        """Each section that the file lacks the columns for, with the reason."""
        has_reviewers = bool(self._shown.reviewers)
        missing = {
            "disagreements": not report["disagreements"],
            "papers": not self._papers,
            "decision_accuracy": self._papers and not report["decision_accuracy"],
            "weighted": self._papers and not self._weights,
            "reviewers": not has_reviewers,
            "strictness": has_reviewers and not report["reviewers"],
            "years": report["reviewers"] and not any(r["by_year"] for r in report["reviewers"]),
            "aspects": not report["aspects"],
        }
        reasons = wording("report", self._language)["left_out"]
        return {section: reasons[section] for section, lacking in missing.items() if lacking}

    def _fields_not_quoted(self) -> list[str]:
        """Those that may or may not be for the authors, and so give no pros and cons."""
        parts = (part for review in self._reviews for part in review.parts)
        return sorted({form.question(p.name) for p in parts if p.audience is Audience.UNKNOWN})

    def _as_written(self, rating: float | None) -> float | None:
        """Ratings are assessed with the highest as the best, and shown as reviewers gave them."""
        return (
            _number(self._scale.as_written(rating)) if self._scale and rating is not None else None
        )

    def _review(self, position: int) -> Data:
        review, analysis = self._reviews[position], self._analyses[position]
        assessed, paper = self._assessed, self._paper_of[position]
        route = self._conference.routes[position]
        return {
            "index": position,
            "id": self._shown.id(position),
            "paper": self._papers[paper].id if paper >= 0 else None,
            "reviewer": self._shown.reviewer(position),
            "year": year_of(review.date),
            "rating": self._as_written(assessed.ratings[position]),
            "confidence": parse_confidence(review.confidence),
            "expected_rating": self._as_written(assessed.expected[position]),
            "score": analysis and _number(analysis.score),
            "tone": _number(assessed.tones[position]),
            "support": _number(assessed.supports[position]),
            "language": route.language,
            "reason": route.reason,
            "unit": analysis and _number(analysis.unit),
            "aspects": {a: _number(s) for a, s in analysis.aspects.items()} if analysis else {},
            "sentences": list(self._shown.sentences(position)),
        }

    def _disagreement(self, review: Data) -> Data:
        position = review["index"]
        facts = ("index", "id", "paper", "reviewer", "rating", "expected_rating")
        responsible = (review["sentences"][at] for at in self._assessed.responsible(position))
        return {
            **{fact: review[fact] for fact in facts},
            "disagreement": _number(self._assessed.disagreements[position]),
            "flagged": self._assessed.is_flagged(position),
            "sentences": [{**s, "text": " ".join(s["text"].split())} for s in responsible],
        }

    def _paper(self, paper: Paper) -> Data:
        reviews = [self._reviews[at] for at in paper.positions]
        scored = [at for at in paper.positions if self._analyses[at]]
        said = self._conference.quotes(paper)
        decision = next((review.decision for review in reviews if review.decision), "")
        supports = self._assessed.supports[scored].tolist()
        weights = self._weights and [self._weights[at] for at in scored]

        def cited(quote: quotes.Quote) -> Data:
            return {"index": quote.review, "text": quote.text}

        def strongest(side: int) -> Data:
            main, _ = quotes.choose(said, side)
            found = quotes.by_aspect(main, quotes.QUOTES_AN_ASPECT)
            return {aspect: list(map(cited, own)) for aspect, own in found.items()}

        return {
            "id": paper.id,
            "title": self._shown.title(paper),
            "abstract": next((review.abstract for review in reviews if review.abstract), ""),
            "decision": decision,
            "known_decision": decisions.known_decision(decision),
            "predicted": decisions.predict(supports, weights) if scored else {},
            "rating": self._as_written(_mean(self._assessed.ratings[paper.positions])),
            "tone": _mean(self._assessed.tones[paper.positions]),
            "reviews": paper.positions,
            "contradictions": [
                {"aspect": aspect, "pro": cited(pro), "con": cited(con)}
                for aspect, pro, con in quotes.contradictions(said)
            ],
            "pros": strongest(quotes.PRO),
            "cons": strongest(quotes.CON),
        }

    def _reviewers(self) -> list[Data]:
        assessed, reviewers = self._assessed, self._shown.reviewer_of
        if np.bincount(reviewers + 1)[1:].max(initial=0) < 2:
            return []
        gaps = {
            "score_vs_others": against_others(assessed.ratings, self._paper_of, reviewers),
            "score_vs_text": assessed.ratings - assessed.expected,
            "tone_vs_others": against_others(assessed.tones, self._paper_of, reviewers),
        }
        years = [year_of(review.date) for review in self._reviews]
        return strictness(gaps, reviewers, self._shown.reviewers, years)

    def _aspects(self) -> Iterator[Data]:
        mentions = [analysis.aspects for analysis in self._analyses if analysis]
        for aspect in sorted({aspect for aspects in mentions for aspect in aspects}):
            scores = np.array([aspects[aspect] for aspects in mentions if aspect in aspects])
            yield {
                "aspect": aspect,
                "positive": int((scores > 0).sum()),
                "neutral": int((scores == 0).sum()),
                "negative": int((scores < 0).sum()),
                "mean": _mean(scores),
            }
