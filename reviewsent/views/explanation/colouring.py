"""Cuts a text into its opinions, their topics and the rest."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from reviewsent.engine.trace import Trace


class TonedText(NamedTuple):
    """`tone` is positive, negative or empty."""

    text: str
    start: int
    tone: str
    is_topic: bool


def tone_of(value: float) -> str:
    return "positive" if value > 0 else "negative" if value < 0 else ""


def pieces_of(trace: Trace) -> Iterator[TonedText]:
    tones, in_topic = [""] * len(trace.text), [False] * len(trace.text)
    for opinion in trace.opinions:
        tones[opinion.start : opinion.end] = [tone_of(opinion.value)] * len(opinion.text)
        if opinion.about:
            in_topic[opinion.about_start : opinion.about_end] = [True] * len(opinion.about)
    start = 0
    for look, run in groupby(zip(tones, in_topic, strict=True)):
        end = start + sum(1 for _ in run)
        yield TonedText(trace.text[start:end], start, *look)
        start = end
