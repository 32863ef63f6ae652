"""Everything that made one text's score, as plain data."""

from dataclasses import asdict, dataclass
from typing import Any

from reviewsent.engine.outcome import Result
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
class Sentence(Span):
    score: float
    weight: float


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


@dataclass(frozen=True)
class Trace:
    text: str
    rules: str
    result: Result
    tokens: tuple[Token, ...]
    sentences: tuple[Sentence, ...]
    steps: tuple[Step, ...]
    stopped: tuple[Stop, ...]
    """The cues that an exception or a barrier stopped."""
    idle: tuple[Stop, ...]
    """The cues that found no target."""

    @property
    def score(self) -> float:
        return self.result.score

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "rules": self.rules,
            **asdict(self.result),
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
            "sentences": list(map(asdict, self.sentences)),
            "tokens": list(map(asdict, self.tokens)),
        }

    def _repr_html_(self) -> str:
        # Notebooks look for this method here, so it is the one call upwards.
        from reviewsent.render.html import trace_fragment

        return trace_fragment(self)


def _located(event: Step | Stop) -> dict[str, Any]:
    return {
        "source": event.source,
        "where": event.where,
        "sentence": event.sentence,
        "cue": asdict(event.cue),
    }
