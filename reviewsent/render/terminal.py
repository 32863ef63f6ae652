"""A trace as coloured text and tables."""

import re
from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from reviewsent.engine.trace import Trace
from reviewsent.render import view


def print_trace(trace: Trace, console: Console) -> None:
    """The text, each sentence with its steps and tags, and the result."""
    sections = view.sections(trace)
    if len(sections) > 1:
        console.print(_coloured(view.whole_text(trace)), end="\n\n")
    for section in sections:
        heading = Text(f"{section.number}. ", "bold") + _coloured(section.pieces)
        console.print(heading)
        for part in (_steps(section), *_stops(section), _tags(section), _subtotal(section)):
            if part:
                console.print(Padding(part, (0, 0, 0, 3), expand=False))
        console.print()
    for label, value in [*view.summary(trace), ("rules", trace.rules)]:
        style = f"bold {_colour(trace.score)}" if label == "score" else ""
        console.print(Text.assemble((f"{label:9}", "bold"), (value, style)))


def _colour(value: float) -> str:
    return "green" if value > 0 else "red" if value < 0 else ""


def _coloured(pieces: Iterable[view.Piece]) -> Text:
    text = Text()
    for piece in pieces:
        style = ("bold " if abs(piece.strength) >= 0.5 else "") + _colour(piece.strength)
        text.append(re.sub(r"\s+", " ", piece.text), style)
    return text


def _steps(section: view.Section) -> Table | None:
    if not section.steps:
        return None
    table = Table(box=None, pad_edge=False, header_style="dim")
    for header in ("step", "cue", "effect on targets"):
        table.add_column(header, overflow="fold")
    table.add_column("delta", justify="right", no_wrap=True)
    # A place that is cut in two cannot be clicked or searched for.
    table.add_column("where", style="dim", no_wrap=True)
    for step in section.steps:
        is_rule = step.kind == "rule"
        table.add_row(
            Text(step.source, "cyan") if is_rule else Text(f"lexicon: {step.source}"),
            Text(" ".join(step.cue.text.split())),
            Text(f"{step.effect}: " * is_rule + view.changes(step)),
            Text(view.signed(step.delta), _colour(step.delta)),
            Text(step.where),
        )
    return table


def _stops(section: view.Section) -> list[Text]:
    return [
        Text.assemble(
            ("stopped ", "yellow"),
            (stop.source, "cyan"),
            f" at “{stop.cue.text}”: {stop.reason} ",
            (f"({stop.clause}, {stop.where})", "dim"),
        )
        for stop in section.stopped
    ]


def _tags(section: view.Section) -> Text | None:
    tagged = [f"{token.text} [{' '.join(token.tags)}]" for token in section.tokens if token.tags]
    return Text("tags: " + " · ".join(tagged), "dim") if tagged else None


def _subtotal(section: view.Section) -> Text:
    score, weight = section.sentence.score, section.sentence.weight
    return Text.assemble(
        f"sentence {view.signed(score)} × weight {weight:.4g} = ",
        (view.signed(score * weight), _colour(score)),
    )
