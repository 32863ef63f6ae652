"""The chair's report as flat tables."""

from collections.abc import Callable, Collection, Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from reviewsent.output import CsvWriter, is_standard_output, open_text

Data = dict[str, Any]
Rows = Iterator[list[Any]]
_MEASURES = ("score_vs_others", "score_vs_text", "tone_vs_others")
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
                    review, text = report["reviews"][quote["index"]], quote["text"]
                    yield [paper["id"], side, aspect, review["id"], review["reviewer"], text]


def _withheld(report: Data) -> Rows:
    yield ["paper", "review", "reviewer", "ground", "text"]
    for review in report["reviews"]:
        for ground, run in groupby(review["sentences"], itemgetter("withheld")):
            if ground:
                text = "".join(sentence["text"] for sentence in run).strip()
                yield [review["paper"], review["id"], review["reviewer"], ground, text]


def _reviewers(report: Data) -> Rows:
    ends = ("", "_low", "_high")
    yield ["reviewer", "year", "reviews", "verdict", *(m + end for m in _MEASURES for end in ends)]
    for reviewer in report["reviewers"]:
        for row in [reviewer, *reviewer["by_year"]]:
            cells = [reviewer["reviewer"], row.get("year"), row["reviews"], row.get("verdict")]
            for measure in map(row.get, _MEASURES):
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
    "withheld": _withheld,
    "reviewers": _reviewers,
    "aspects": _aspects,
}
# The fields by which the report's JSON is known.
JSON_FIELDS = ["left_out", "disagreements", "papers"]


def is_table(header: list[str], aspects: Collection[str]) -> bool:
    """Whether this is one of the tables, with no column of the user's own added to it."""
    empty: Data = {"aspects": []}
    tables = (next(rows(empty)) for rows in TABLES.values())
    return any(header[: len(own)] == own and {*header[len(own) :]} <= {*aspects} for own in tables)


def write_tables(
    report: Data, table: str | None, output: Path | None, protect: Callable[[Path | None], None]
) -> None:
    """A folder gets every table, and a file the main one, unless `table` names one."""
    targets = {table or ("disagreements" if report["disagreements"] else "reviews"): output}
    is_path = output and not is_standard_output(output)
    if output and is_path and (output.is_dir() or not (table or output.suffix)):
        targets = {name: output / f"{name}.csv" for name in ([table] if table else TABLES)}
        for target in targets.values():
            protect(target)
        output.mkdir(parents=True, exist_ok=True)
    for name, target in targets.items():
        with open_text(target) as file:
            CsvWriter(file).writerows(TABLES[name](report))
