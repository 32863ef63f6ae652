"""The chair's report as data: what `--format json` writes, and the page and the tables show."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from reviewsent.corpus import Audience, Review, Scale, form
from reviewsent.corpus.scale import find_scale, parse_rating, rating_of
from reviewsent.measure import decisions, rank_correlation
from reviewsent.report import privacy, quotes
from reviewsent.report.analysis import Analysis
from reviewsent.report.assessment import Assessment
from reviewsent.report.conference import Paper, gather_papers, year_of
from reviewsent.report.strictness import against_others, strictness
from reviewsent.report.wording import wording
from reviewsent.scoring import Route

if TYPE_CHECKING:
    from reviewsent.models import Model

Data = dict[str, Any]
_QUOTES_AN_ASPECT = 2


def scale_of(reviews: Sequence[Review], named: Scale | None) -> Scale | None:
    rated = [review for review in reviews if rating_of(review) is not None]
    return find_scale(rated, named) if rated else None


def _number(value: Any) -> float | None:
    return None if value is None or math.isnan(value) else round(float(value), 4)


def _mean(values: Any) -> float | None:
    known = values[~np.isnan(values)]
    return _number(known.mean()) if len(known) else None


class ChairReport:
    """Papers and rankings point at reviews by their `index` in the list of reviews."""

    def __init__(
        self,
        reviews: Sequence[Review],
        routes: Sequence[Route],
        analyses: Sequence[Analysis | None],
        *,
        scale: Scale | None,
        language: str,
        model: "Model | None" = None,
        show_names: bool = False,
    ) -> None:
        self._reviews, self._routes, self._analyses = reviews, routes, analyses
        self._scale, self._language, self._model = scale, language, model
        self._papers = gather_papers(reviews)
        self._paper_of = np.full(len(reviews), -1)
        for number, paper in enumerate(self._papers):
            self._paper_of[paper.positions] = number
        numbers = privacy.pseudonym_numbers(reviews)
        keys = list(map(privacy.reviewer_key, reviews))
        self._reviewer_of = np.array([numbers.get(key, 0) - 1 for key in keys])
        spelt = {key: review.reviewer for key, review in zip(keys, reviews, strict=True)}
        pseudonym = wording(language)["pseudonym"]
        self._labels = [spelt[k] if show_names else pseudonym.format(n) for k, n in numbers.items()]
        self._names = None if show_names else privacy.Names(reviews)
        self._edits = list(map(self._edits_of, reviews))
        self._passages = [list(privacy.passages(review)) for review in reviews]
        self._assessed = Assessment(reviews, analyses, self._paper_of, scale, model)
        self._weights = decisions.confidence_weights(reviews)

    def to_dict(self) -> Data:
        reviews = list(map(self._review, range(len(self._reviews))))
        papers = list(map(self._paper, self._papers))
        ranking = self._assessed.ranking()
        report = {
            "language": self._language,
            "scale": self._scale and self._scale_data(self._scale),
            "rules": sorted({analysis.rules for analysis in self._analyses if analysis}),
            "model": self._model and self._model.method,
            "pseudonyms": self._names is not None,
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

    @staticmethod
    def _scale_data(scale: Scale) -> Data:
        return {"name": str(scale), **vars(scale)}

    def _left_out(self, report: Data) -> Data:
        """Each section that the file lacks the columns for, with the reason."""
        has_reviewers = bool(self._labels)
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
        reasons = wording(self._language)["left_out"]
        return {section: reasons[section] for section, lacking in missing.items() if lacking}

    def _edits_of(self, review: Review) -> list[tuple[privacy.Span, str]]:
        """A bar over each name, and each field's own name in place of the rules' heading."""
        hidden = self._names.spans(review, review.text) if self._names else []
        return sorted([*((span, "███") for span in hidden), *form.headings(review)])

    def _shown(self, position: int, start: int, end: int) -> str:
        return privacy.edited(self._reviews[position].text, start, end, self._edits[position])

    def _id(self, position: int) -> str:
        review = self._reviews[position]
        tells = self._names and self._names.gives_away(review)
        return f"#{position + 1}" if tells else review.id

    def _sentences(self, position: int) -> Iterator[Data]:
        """Their texts, each with the space before it, make up the review's."""
        analysis, text = self._analyses[position], self._reviews[position].text
        private = [p for p in self._passages[position] if p.audience is Audience.COMMITTEE]
        sentences = analysis.sentences if analysis else []
        start = 0
        for sentence in sentences:
            yield {
                "text": self._shown(position, start, sentence.end),
                "score": _number(sentence.score),
                "committee": any(
                    p.start < sentence.end and sentence.start < p.end for p in private
                ),
            }
            start = sentence.end
        if start < len(text):
            yield {"text": self._shown(position, start, len(text)), "score": 0, "committee": False}

    def _review(self, position: int) -> Data:
        review, analysis, assessed = (
            self._reviews[position],
            self._analyses[position],
            self._assessed,
        )
        paper, reviewer = self._paper_of[position], self._reviewer_of[position]
        return {
            "index": position,
            "id": self._id(position),
            "paper": self._papers[paper].id if paper >= 0 else None,
            "reviewer": self._labels[reviewer] if reviewer >= 0 else None,
            "year": year_of(review.date),
            "rating": _number(assessed.ratings[position]),
            "confidence": parse_rating(review.confidence),
            "expected_rating": _number(assessed.expected[position]),
            "score": analysis and _number(analysis.score),
            "tone": _number(assessed.tones[position]),
            "support": _number(assessed.supports[position]),
            "language": self._routes[position].language,
            "reason": self._routes[position].reason,
            "unit": analysis and _number(analysis.unit),
            "aspects": {a: _number(s) for a, s in analysis.aspects.items()} if analysis else {},
            "sentences": list(self._sentences(position)),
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

    def _quotes(self, position: int) -> Iterator[quotes.Quote]:
        """A meta-review goes to the authors, so nothing said to the committee is offered for it."""
        parts = [p for p in self._passages[position] if p.audience is not Audience.COMMITTEE]
        if analysis := self._analyses[position]:
            for start, end, opinions in quotes.opinionated(analysis, parts):
                yield quotes.Quote(
                    position, quotes.tidy(self._shown(position, start, end)), opinions
                )

    def _paper(self, paper: Paper) -> Data:
        reviews = [self._reviews[at] for at in paper.positions]
        scored = [at for at in paper.positions if self._analyses[at]]
        said = [quote for at in scored for quote in self._quotes(at)]
        decision = next((review.decision for review in reviews if review.decision), "")
        supports = self._assessed.supports[scored].tolist()
        weights = self._weights and [self._weights[at] for at in scored]

        def cited(quote: quotes.Quote) -> Data:
            return {"index": quote.review, "text": quote.text}

        def strongest(sign: int) -> Data:
            found = quotes.by_aspect(said, sign, quotes.CLEAR_OPINION)
            return {a: list(map(cited, own[:_QUOTES_AN_ASPECT])) for a, own in found.items()}

        return {
            "id": paper.id,
            "title": self._names.title(paper, self._reviews) if self._names else paper.title,
            "abstract": next((review.abstract for review in reviews if review.abstract), ""),
            "decision": decision,
            "known_decision": decisions.known_decision(decision),
            "predicted": decisions.predict(supports, weights) if scored else {},
            "rating": _mean(self._assessed.ratings[paper.positions]),
            "tone": _mean(self._assessed.tones[paper.positions]),
            "reviews": paper.positions,
            "contradictions": [
                {"aspect": aspect, "pro": cited(pro), "con": cited(con)}
                for aspect, pro, con in quotes.contradictions(said)
            ],
            "pros": strongest(1),
            "cons": strongest(-1),
        }

    def _reviewers(self) -> list[Data]:
        assessed, reviewers = self._assessed, self._reviewer_of
        if np.bincount(reviewers + 1)[1:].max(initial=0) < 2:
            return []
        gaps = {
            "score_vs_others": against_others(assessed.ratings, self._paper_of, reviewers),
            "score_vs_text": assessed.ratings - assessed.expected,
            "tone_vs_others": against_others(assessed.tones, self._paper_of, reviewers),
        }
        return strictness(gaps, reviewers, self._labels, [year_of(r.date) for r in self._reviews])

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
