"""A trace as coloured text and tables."""

import re
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from reviewsent.engine.trace import Step, Trace
from reviewsent.views.explanation import view

_MARGIN = 10


def print_trace(trace: Trace, console: Console) -> None:
    """The text, each sentence with its steps and tags, and the result."""
    sections = view.sections(trace)
    if len(sections) > 1:
        console.print(_coloured(view.whole_text(trace)), end="\n\n")
    for section in sections:
        console.print(Text.assemble((f"{section.number}. ", "bold"), _coloured(section.pieces)))
        lines = [line for row in _rows(section) for line in _hanging(console, *row)]
        console.print(Text("\n").join(lines), end="\n\n", soft_wrap=True)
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


def _number(value: float) -> Text:
    return Text(view.signed(value), _colour(value) or "dim")


def _rows(section: view.Section) -> Iterator[tuple[Text, Text]]:
    """What goes in the margin, and what goes beside it."""
    for step in section.steps:
        yield _number(step.delta), _step(step)
    for stop in section.stopped:
        told = f" at “{stop.cue.text}”: {stop.reason}  "
        yield (
            Text("stopped", "yellow"),
            Text.assemble((stop.source, "cyan"), told, (stop.where, "dim")),
        )
    tagged = [f"{token.text} [{' '.join(token.tags)}]" for token in section.tokens if token.tags]
    if tagged:
        yield Text("tags", "dim"), Text(" · ".join(tagged), "dim")
    score, weight = section.sentence.score, section.sentence.weight
    total = Text.assemble("= ", _number(score * weight), style="bold")
    yield total, Text(f"sentence {view.signed(score)} × weight {weight:.4g}", "bold")


def _step(step: Step) -> Text:
    cue = " ".join(step.cue.text.split())
    if step.kind == "rule":
        told = Text.assemble((step.source, "cyan"), f" at “{cue}”, {step.effect}: ")
    else:
        told = Text(f"lexicon {step.source}: “{cue}” ")
    return Text.assemble(told, view.changes(step), (f"  {step.where}", "dim"))


def _hanging(console: Console, label: Text, body: Text) -> Iterator[Text]:
    for line in body.wrap(console, max(20, console.width - _MARGIN - 2)):
        line.rstrip()
        yield Text.assemble(" " * (_MARGIN - len(label)), label, "  ", line)
        label = Text()
