"""Everything that made one text's score, as plain data."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from reviewsent.engine.result import Opinion, Result, Sentence
from reviewsent.errors import Place


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of the text as it was given."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Token(Span):
    sentence: int
    headword: str | None
    tags: tuple[str, ...]
    """Lexicon classes and forms, marks, and the tagger's tags if the rules load it."""
    listed: float
    value: float
    contribution: float


@dataclass(frozen=True, slots=True)
class Target(Span):
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Step:
    """A lexicon entry giving its value, or a rule acting from one cue.

    `delta` is the change times its sentence's weight in the review.
    """

    kind: str
    source: str
    place: Place
    sentence: int
    cue: Span
    effect: str
    targets: tuple[Target, ...]
    delta: float
    operations: tuple[tuple[str, float], ...]
    """The effects that change a number, each with its amount."""

    @property
    def where(self) -> str:
        return str(self.place)


@dataclass(frozen=True, slots=True)
class Stop:
    """A cue that a clause held back: `unless`, `until`, `where` or `on`."""

    source: str
    place: Place
    sentence: int
    cue: Span
    clause: str
    reason: str

    @property
    def where(self) -> str:
        return str(self.place)


@dataclass(frozen=True, slots=True)
class Grounds:
    """The rule that gave an opinion its topic, and the word that gave it its aspect."""

    topic_rule: str | None
    aspect_word: Span | None


@dataclass(frozen=True, slots=True)
class Weighing:
    """A factor of a sentence's weight: a rule's, or the cap's."""

    source: str
    place: Place
    sentence: int
    factor: float


@dataclass(frozen=True, slots=True)
class Length:
    """A review's sum is divided by `divisor`: a power of its weighted `count` of `unit`."""

    count: float
    unit: str
    power: float
    divisor: float


@dataclass(frozen=True)
class Trace:
    text: str
    rules: str
    result: Result
    tokens: tuple[Token, ...]
    grounds: tuple[Grounds, ...]
    """One for each of `opinions`."""
    weighings: tuple[Weighing, ...]
    length: Length
    steps: tuple[Step, ...]
    stopped: tuple[Stop, ...]
    """The cues that an exception or a barrier stopped."""
    idle: tuple[Stop, ...]
    """The cues that found no target."""

    @property
    def score(self) -> float:
        return self.result.score

    @property
    def opinions(self) -> Sequence[Opinion]:
        return self.result.opinions

    @property
    def sentences(self) -> Sequence[Sentence]:
        return self.result.sentences

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "rules": self.rules,
            **self.result.to_dict(),
            "steps": [
                _located(step)
                | {
                    "kind": step.kind,
                    "effect": step.effect,
                    "targets": list(map(asdict, step.targets)),
                    "delta": step.delta,
                }
                for step in self.steps
            ],
            "stopped": [
                _located(stop) | {"clause": stop.clause, "reason": stop.reason}
                for stop in self.stopped
            ],
            "sentences": [sentence._asdict() for sentence in self.sentences],
            "tokens": list(map(asdict, self.tokens)),
        }


def _located(event: Step | Stop) -> dict[str, Any]:
    return {
        "source": event.source,
        "where": event.where,
        "sentence": event.sentence,
        "cue": asdict(event.cue),
    }
