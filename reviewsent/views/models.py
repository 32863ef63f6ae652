"""A model's figures and decisions, for a terminal."""

from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from reviewsent.models.explanation import Decision
from reviewsent.models.method import Explanation
from reviewsent.models.milam.explanation import Verdict
from reviewsent.output import counted, plain_table

if TYPE_CHECKING:
    from reviewsent.models.training import Validation

CAVEAT = (
    "If the rules were written or tuned on these reviews, every figure that uses them is "
    "optimistic: cross-validation does not undo that."
)
_PARTS_SHOWN = 10


def print_validation(validation: "Validation", method: str, rules: str, console: Console) -> None:
    console.print(
        f"{len(validation.model.classes)} classes, {counted(validation.model.count, 'review')}, "
        f"cross-validated in {validation.folds} folds that keep a paper's reviews together",
        style="bold",
    )
    table = plain_table("", "accuracy", "95 % interval", "F1", "macro F1")
    for name, metrics in (
        (method, validation.model),
        (f"rules alone ({rules})", validation.rules),
        ("rules alone, thresholds refitted", validation.rules_refitted),
        ("majority class", validation.majority),
    ):
        interval = "{:.2f} to {:.2f}".format(*metrics.interval)
        scores = (f"{metrics.f1:.3f}", f"{metrics.macro_f1:.3f}")
        table.add_row(name, f"{metrics.accuracy:.3f}", interval, *scores)
    console.print(table)
    console.print(
        f"The model's probabilities: log loss {validation.log_loss:.3f}, "
        f"calibration error {validation.calibration_error:.3f}."
    )
    console.print(CAVEAT, style="dim")


def print_decision(decision: Explanation, console: Console) -> None:
    console.print()
    if isinstance(decision, Decision):
        _print_shares(decision, console)
    else:
        assert isinstance(decision, Verdict)
        _print_sentences(decision, console)
    chances = ", ".join(f"{label}: {p:.0%}" for label, p in decision.probabilities.items())
    console.print(f"predicted {decision.predicted}  ({chances})", style="bold")


def _coloured(value: float, decimals: int) -> Text:
    return Text(f"{value:+.{decimals}f}", "green" if value > 0 else "red")


def _print_shares(decision: Decision, console: Console) -> None:
    table = plain_table("The model's decision", "part", "share")
    table.add_row("baseline", "", f"{decision.baseline:+.3f}")
    for title, parts in (
        ("the rules' share", decision.rules),
        ("the words' share", decision.words),
    ):
        table.add_row(title, "", f"{sum(parts.values()):+.3f}", style="bold")
        shown, rest = list(parts.items())[:_PARTS_SHOWN], list(parts.values())[_PARTS_SHOWN:]
        if rest:
            shown.append((f"({counted(len(rest), 'other')})", sum(rest)))
        for name, delta in shown:
            table.add_row(Text(f"  {name}"), _coloured(delta, 3), "")
    table.add_row("decision", "", f"{decision.decision:+.3f}", style="bold")
    console.print(table)
    console.print(_meaning(decision), style="dim")


def _meaning(decision: Decision) -> str:
    if decision.rival is not None:
        low, high = sorted((decision.predicted, decision.rival))
        return f"The decision is a log-odds: above 0 for class {high}, below 0 for class {low}."
    bounds = [
        f"{word} {cut:+.3f}"
        for word, cut in zip(("above", "below"), decision.cuts or (), strict=True)
        if cut is not None
    ]
    return (
        "The decision is a rating from about -1 to 1. "
        f"Class {decision.predicted} lies {' and '.join(bounds) or 'anywhere'}."
    )


def _print_sentences(verdict: Verdict, console: Console) -> None:
    links = ("closest", "attended") if verdict.abstract else ()
    table = plain_table("The model's sentences", "polarity", "weight", "delta", *links)
    for sentence in verdict.sentences:
        places = (sentence.closest, sentence.attended) if links else ()
        table.add_row(
            Text(sentence.text),
            _coloured(sentence.polarity, 2),
            f"{sentence.weight:.0%}",
            f"{sentence.delta:+.3f}",
            *("" if place is None else f"A{place + 1}" for place in places),
        )
    table.add_row("value", "", "", f"{verdict.value:+.3f}", style="bold")
    console.print(table)
    for number, text in enumerate(verdict.abstract, 1):
        console.print(f"A{number}  {text}", style="dim")
