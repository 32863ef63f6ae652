"""What the terminal and the page both show of a trace."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from reviewsent.engine.result import Sentence
from reviewsent.engine.trace import Step, Stop, Token, Trace


class Piece(NamedTuple):
    """A stretch of the text. `strength` is its share of the largest contribution, with its sign."""

    text: str
    strength: float = 0.0
    token: Token | None = None


class Section(NamedTuple):
    """A sentence, with what happened in it."""

    number: int
    sentence: Sentence
    pieces: list[Piece]
    tokens: list[Token]
    steps: list[Step]
    stopped: list[Stop]


def signed(value: float) -> str:
    return f"{value:+.4f}".rstrip("0").rstrip(".") if round(value, 4) else "0"


def changes(step: Step) -> str:
    """The step's targets, with the values that it changed."""
    moved = [target for target in step.targets if target.before != target.after]
    if step.kind == "lexicon":
        return signed(step.targets[0].after)
    if step.effect.startswith("weigh"):
        return "this sentence"
    if moved:
        return ", ".join(f"{t.text} {signed(t.before)} → {signed(t.after)}" for t in moved)
    valued = [f"{target.text} {signed(target.before)}" for target in step.targets if target.before]
    words = [target.text for target in step.targets]
    return ", ".join(valued) or " ".join(
        words if len(words) <= 7 else [*words[:3], "…", *words[-3:]]
    )


def summary(trace: Trace) -> list[tuple[str, str]]:
    result = trace.result
    classes = {"binary": result.binary, "ternary": result.ternary, "five": result.five}
    rows = [
        ("score", signed(result.score)),
        ("classes", ", ".join(f"{task} {signed(value or 0)}" for task, value in classes.items())),
    ]
    aspects = ", ".join(f"{name} {signed(value)}" for name, value in result.aspects.items())
    return [*rows, ("aspects", aspects)] if aspects else rows


def whole_text(trace: Trace) -> list[Piece]:
    return list(_pieces(trace, list(trace.tokens), 0, len(trace.text), _largest(trace)))


def sections(trace: Trace) -> list[Section]:
    tokens: dict[int, list[Token]] = defaultdict(list)
    steps: dict[int, list[Step]] = defaultdict(list)
    stopped: dict[int, list[Stop]] = defaultdict(list)
    for token in trace.tokens:
        tokens[token.sentence].append(token)
    for step in trace.steps:
        steps[step.sentence].append(step)
    for stop in trace.stopped:
        stopped[stop.sentence].append(stop)
    largest = _largest(trace)
    return [
        Section(
            index + 1,
            sentence,
            list(_pieces(trace, tokens[index], sentence.start, sentence.end, largest)),
            tokens[index],
            steps[index],
            stopped[index],
        )
        for index, sentence in enumerate(trace.sentences)
    ]


def _largest(trace: Trace) -> float:
    return max((abs(token.contribution) for token in trace.tokens), default=0.0) or 1.0


def _pieces(
    trace: Trace, tokens: list[Token], start: int, end: int, largest: float
) -> Iterator[Piece]:
    for token in tokens:
        if token.start > start:
            yield Piece(trace.text[start : token.start])
        yield Piece(
            trace.text[max(start, token.start) : token.end], token.contribution / largest, token
        )
        start = token.end
    yield Piece(trace.text[start:end])
