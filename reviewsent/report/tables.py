"""The chair's report as flat tables."""

from collections.abc import Callable, Iterator
from typing import Any

Data = dict[str, Any]
Rows = Iterator[list[Any]]
MEASURES = ("score_vs_others", "score_vs_text", "tone_vs_others")
_RULES = ("vote", "mean", "weighted")


def _disagreements(report: Data) -> Rows:
    facts = ["id", "paper", "reviewer", "rating", "expected_rating", "disagreement", "flagged"]
    yield ["rank", *facts, "sentences"]
    for rank, row in enumerate(report["disagreements"], 1):
        sentences = "\n".join(sentence["text"] for sentence in row["sentences"])
        yield [rank, *(row[fact] for fact in facts), sentences]


def _reviews(report: Data) -> Rows:
    facts = ["id", "paper", "reviewer", "year", "rating", "confidence", "expected_rating"]
    facts += ["score", "tone", "language", "reason"]
    aspects = [row["aspect"] for row in report["aspects"]]
    yield facts + aspects
    for review in report["reviews"]:
        yield [*(review[fact] for fact in facts), *map(review["aspects"].get, aspects)]


def _papers(report: Data) -> Rows:
    facts = ["id", "title", "rating", "tone", "decision"]
    predictions = [name for rule in _RULES for name in (rule, f"{rule}_value")]
    yield [*facts, "reviews", *predictions, "contradictions"]
    for paper in report["papers"]:
        predicted = [paper["predicted"].get(rule, {}) for rule in _RULES]
        yield [
            *(paper[fact] for fact in facts),
            len(paper["reviews"]),
            *(rule.get(part) for rule in predicted for part in ("decision", "value")),
            " ".join(clash["aspect"] for clash in paper["contradictions"]),
        ]


def _quotes(report: Data) -> Rows:
    yield ["paper", "side", "aspect", "review", "reviewer", "text"]
    for paper in report["papers"]:
        for side in ("pro", "con"):
            for aspect, quotes in paper[f"{side}s"].items():
                for quote in quotes:
                    review = report["reviews"][quote["index"]]
                    yield [
                        paper["id"],
                        side,
                        aspect,
                        review["id"],
                        review["reviewer"],
                        quote["text"],
                    ]


def _reviewers(report: Data) -> Rows:
    ends = ("", "_low", "_high")
    yield ["reviewer", "year", "reviews", "verdict", *(m + end for m in MEASURES for end in ends)]
    for reviewer in report["reviewers"]:
        for row in [reviewer, *reviewer["by_year"]]:
            cells = [reviewer["reviewer"], row.get("year"), row["reviews"], row.get("verdict")]
            for measure in map(row.get, MEASURES):
                cells += [measure["estimate"], *measure["interval"]] if measure else [None] * 3
            yield cells


def _aspects(report: Data) -> Rows:
    facts = ["aspect", "positive", "neutral", "negative", "mean"]
    yield facts
    for row in report["aspects"]:
        yield [row[fact] for fact in facts]


TABLES: dict[str, Callable[[Data], Rows]] = {
    "disagreements": _disagreements,
    "reviews": _reviews,
    "papers": _papers,
    "quotes": _quotes,
    "reviewers": _reviewers,
    "aspects": _aspects,
}
