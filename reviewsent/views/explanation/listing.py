"""The full listing of a trace: every step, stopped cue and tag, sentence by sentence."""

from collections import defaultdict
from typing import NamedTuple

from reviewsent.engine.result import Sentence
from reviewsent.engine.trace import Step, Stop, Token, Trace


class Section(NamedTuple):
    """A sentence, with what happened in it."""

    number: int
    sentence: Sentence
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
    return [
        Section(
            index + 1,
            sentence,
            tokens[index],
            steps[index],
            stopped[index],
        )
        for index, sentence in enumerate(trace.sentences)
    ]
