"""A score as a sum that a reader can redo: opinion by opinion, with only what changed a number.

Each list of terms is worked from left to right.
"""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from reviewsent.engine.result import Result
from reviewsent.engine.trace import Step, Target, Trace
from reviewsent.errors import Place

_CLASS_WORDS = {-1: "negative", 0: "neutral", 1: "positive"}


class Term(NamedTuple):
    """An operation such as "× 1.5", the rule and cue that it comes from, and where that stands."""

    operation: str
    rule: str = ""
    cue: str = ""
    place: Place | None = None


class Item(NamedTuple):
    """An opinion, with what it is about and how it got its value."""

    text: str
    start: int
    end: int
    value: float
    about: str
    terms: list[Term]


class Subtotal(NamedTuple):
    """A sentence that has opinions."""

    number: int
    items: list[Item]
    terms: list[Term]
    """The sum of its opinions and its weights, if it has any weights."""
    weighed: float
    is_shown: bool
    """False if it only repeats a figure."""


class Cancelled(NamedTuple):
    """Words that had a value until this rule took it away."""

    words: list[str]
    rule: str
    place: Place


class Account(NamedTuple):
    subtotals: list[Subtotal]
    cancelled: list[Cancelled]
    total: list[Term]
    """From the sentences to the score."""
    verdict: str
    aspects: list[tuple[str, float]]


def figure(value: float) -> str:
    """With its sign and two decimals, or more if it is small."""
    if abs(value) < 1e-9:
        return "0"
    decimals = 2 if round(value, 2) == round(value, 9) else 2 - math.floor(math.log10(abs(value)))
    return f"{value:+.{max(decimals, 2)}f}".replace("-", "−")


def _short(value: float, sign: str = "") -> str:
    return f"{value:{sign}.4g}".replace("-", "−")


def account_of(trace: Trace) -> Account:
    items, cancelled = _items(trace)
    starts = [sentence.start for sentence in trace.sentences]
    weights: dict[int, list[Term]] = defaultdict(list)
    for one in trace.weighings:
        weights[one.sentence].append(Term(f"× {_short(one.factor)}", one.source, "", one.place))
    subtotals = []
    for number, group in groupby(items, lambda item: bisect_right(starts, item.start)):
        sentence = trace.sentences[number - 1]
        weighed = sentence.score * sentence.weight * trace.length.divisor
        own, factors = list(group), weights[number - 1]
        terms = [Term(figure(sentence.score)), *factors] if factors else []
        is_shown = bool(factors) or 1 < len(own) < len(items)
        subtotals.append(Subtotal(number, own, terms, weighed, is_shown))
    return Account(
        subtotals,
        cancelled,
        list(_total(trace, subtotals)),
        _verdict(trace.result),
        list(trace.result.aspects.items()),
    )


def _total(trace: Trace, subtotals: list[Subtotal]) -> Iterator[Term]:
    if len(subtotals) > 1:
        yield from (Term(figure(subtotal.weighed)) for subtotal in subtotals)
        if trace.length.divisor != 1:
            yield Term(f"= {figure(sum(subtotal.weighed for subtotal in subtotals))}")
    elif subtotals and trace.length.divisor != 1:
        yield Term(figure(subtotals[0].weighed))
    if subtotals and trace.length.divisor != 1:
        length = trace.length
        weighed = "" if length.count.is_integer() else "weighed "
        power = "" if length.power == 1 else f" ^ {length.power:g}"
        counted = f"{_short(length.count)} {weighed}{length.unit}{power}"
        yield Term(f"÷ {_short(length.divisor)}", f"length ({counted})")


def _verdict(result: Result) -> str:
    if result.binary is None:
        return "no opinion"
    words = ("very " if abs(result.five) == 2 else "") + _CLASS_WORDS[result.ternary]
    if result.ternary != result.binary:
        words += f", leaning {_CLASS_WORDS[result.binary]}"
    return words if result.certainty is None else f"{words} ({result.certainty:.0%} certain)"


def _items(trace: Trace) -> tuple[list[Item], list[Cancelled]]:
    rows = zip(trace.opinions, trace.grounds, strict=True)
    items = []
    for _, group in groupby(rows, lambda row: row[0].start):
        abouts = []
        for opinion, grounds in group:
            topic = opinion.about and f"{opinion.about} ({grounds.topic_rule})"
            aspect, word = opinion.aspect, grounds.aspect_word
            if word and word.text != opinion.about:
                aspect = f"{aspect} (from “{word.text}”)"
            abouts.append(" · ".join(filter(None, (topic, aspect))))
        about = " ".join(", ".join(abouts).split())
        items.append(Item(opinion.text, opinion.start, opinion.end, opinion.value, about, []))
    starts, values = [item.start for item in items], [0.0] * len(items)
    gone: dict[tuple[str, Place], list[str]] = defaultdict(list)
    for step in trace.steps:
        changed: dict[int, list[Target]] = defaultdict(list)
        for target in step.targets:
            index = bisect_right(starts, target.start) - 1
            if target.before == target.after:
                continue
            if index >= 0 and target.start < items[index].end:
                changed[index].append(target)
            elif not target.after:
                gone[step.source, step.place].append(target.text)
        for index, targets in changed.items():
            before = values[index]
            values[index] += sum(target.after - target.before for target in targets)
            items[index].terms.append(_term(step, items[index], before, values[index]))
    return items, [Cancelled(list(dict.fromkeys(words)), *key) for key, words in gone.items()]


def _term(step: Step, item: Item, before: float, after: float) -> Term:
    # A cue is worth showing unless it is the opinion, or the very word that it multiplies.
    is_own = step.cue.start == step.targets[0].start and step.targets[0].before
    cue = "" if is_own or step.cue.text == item.text else " ".join(step.cue.text.split())
    operation = _short(after - before, "+")
    match step.operations:
        case [("multiply" | "divide" | "flip" as kind, amount)] if before:
            factor = {"multiply": amount, "divide": 1 / (amount or 1), "flip": -1}[kind]
            # A rule may have reached only one of an opinion's words.
            if math.isclose(before * factor, after):
                operation = f"÷ {_short(amount)}" if kind == "divide" else f"× {_short(factor)}"
        case [("set" | "ignore", _)] if before and step.kind == "rule":
            operation = f"→ {_short(after, '+' * bool(after))}"
    return Term(operation, step.source if step.kind == "rule" else "", cue, step.place)
