"""An explanation as coloured lines of text."""

import io
import re
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from reviewsent.engine.trace import Step, Trace
from reviewsent.output import console_for
from reviewsent.views.explanation import listing
from reviewsent.views.explanation.account import Account, Item, Term, account_of, figure
from reviewsent.views.explanation.colouring import pieces_of, tone_of

_MARGIN = 9
_OPINION_WIDTH = 32
_MOST_LINES = 4
_COLOURS = {"positive": "green", "negative": "red", "": ""}


def print_trace(trace: Trace, console: Console, *, full: bool = False) -> None:
    """With `full`, every step, stopped cue and tag is listed too."""
    text = Text()
    for piece in pieces_of(trace):
        style = f"{_COLOURS[piece.tone]} {'underline' * piece.is_topic}".strip()
        text.append(re.sub(r"\s+", " ", piece.text), style)
    console.print(text, end="\n\n")
    layout = _Layout(console)
    lines = [*(layout.listing(trace) if full else ()), *layout.account(trace, account_of(trace))]
    console.print(Text("\n").join(lines), soft_wrap=True)


def plain_explanation(trace: Trace) -> str:
    print_trace(trace, console_for(shown := io.StringIO()))
    return shown.getvalue()


def _number(value: float, style: str = "") -> Text:
    return Text(figure(value), f"{style} {_COLOURS[tone_of(value)]}".strip())


def _term(term: Term, detail: int) -> Text:
    """At `detail` 2 it has its cue and its place, at 1 a rule has no place, and at 0 no cue."""
    parts = [Text(term.operation), Text(term.rule, "cyan")]
    if term.cue and detail > 0:
        parts.append(Text(f"“{_elided(term.cue, _OPINION_WIDTH)}”"))
    if term.place and (detail > 1 or not term.rule):
        parts.append(Text(term.place.short, "dim"))
    return Text(" ").join(part for part in parts if part)


def _elided(text: str, width: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= width else f"{text[: width // 2 - 1]}…{text[-width // 2 :]}"


class _Layout:
    def __init__(self, console: Console) -> None:
        self._console, self._width = console, max(20, console.width - _MARGIN - 2)

    def account(self, trace: Trace, account: Account) -> Iterator[Text]:
        for subtotal in account.subtotals:
            for item in subtotal.items:
                yield from self._item(item)
            if subtotal.is_shown:
                terms = [_term(term, 1) for term in subtotal.terms]
                opening = Text(f"sentence {subtotal.number}:", "bold")
                result = Text.assemble("= " * bool(terms), _number(subtotal.weighed, "bold"))
                yield from self._packed(Text(), [opening, *terms, result])
        if account.cancelled:
            told = [
                Text.assemble(", ".join(f"“{word}”" for word in words), " by ", (rule, "cyan"))
                for words, rule, _ in account.cancelled
            ]
            yield from self._packed(Text("cancelled", "dim"), told)
        if account.subtotals or account.cancelled:
            yield Text()
        score = Text.assemble("= " * bool(account.total), _number(trace.score, "bold"))
        ending = [*(_term(term, 0) for term in account.total), score, Text(account.verdict, "bold")]
        yield from self._packed(Text("score", "bold"), ending)
        if account.aspects:
            scores = [Text.assemble(f"{name} ", _number(value)) for name, value in account.aspects]
            yield from self._packed(Text("aspects", "bold"), scores)
        yield from self._packed(Text("rules", "bold"), [Text(trace.rules)])

    def _item(self, item: Item) -> list[Text]:
        words = Text(_elided(item.text, self._width).ljust(_OPINION_WIDTH), "bold")
        head = self._packed(_number(item.value), [words, Text(_elided(item.about, self._width))])
        for detail in (2, 1, 0):
            lines = head + self._packed(Text(), [_term(term, detail) for term in item.terms])
            if len(lines) <= _MOST_LINES:
                break
        return lines

    def _packed(self, label: Text, parts: Iterable[Text]) -> list[Text]:
        """The parts beside the label, each on one line if it can be."""
        rows = [Text()]
        for part in filter(None, parts):
            if rows[-1] and rows[-1].cell_len + 3 + part.cell_len > self._width:
                rows.append(Text())
            rows[-1] = Text("   ").join(filter(None, (rows[-1], part)))
        lines = []
        for line in (line for row in rows for line in row.wrap(self._console, self._width)):
            line.rstrip()
            lines.append(Text.assemble(" " * (_MARGIN - len(label)), label, "  ", line))
            label = Text()
        return lines

    def listing(self, trace: Trace) -> Iterator[Text]:
        for section in listing.sections(trace):
            heading = Text(" ".join(section.sentence.text.split()))
            yield from self._packed(Text(f"{section.number}.", "bold"), [heading])
            for step in section.steps:
                yield from self._packed(Text(listing.signed(step.delta)), [_step(step)])
            for stop in section.stopped:
                told = f" at “{stop.cue.text}”: {stop.reason}  "
                line = Text.assemble((stop.source, "cyan"), told, (stop.where, "dim"))
                yield from self._packed(Text("stopped", "yellow"), [line])
            tags = [Text(f"{t.text} [{' '.join(t.tags)}]", "dim") for t in section.tokens if t.tags]
            yield from self._packed(Text("tags", "dim"), tags)
            yield Text()


def _step(step: Step) -> Text:
    cue = " ".join(step.cue.text.split())
    if step.kind == "rule":
        told = Text.assemble((step.source, "cyan"), f" at “{cue}”, {step.effect}: ")
    else:
        told = Text(f"lexicon {step.source}: “{cue}” ")
    return Text.assemble(told, listing.changes(step), (f"  {step.where}", "dim"))
