"""A review as MILAM read it, sentence by sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class JudgedSentence:
    text: str
    polarity: float
    weight: float
    probabilities: dict[int, float]
    # A number for each sentence of the abstract. A network without memory has no attention.
    similarities: Sequence[float]
    attention: Sequence[float]

    @property
    def delta(self) -> float:
        return self.polarity * self.weight

    @property
    def closest(self) -> int | None:
        return _largest(self.similarities)

    @property
    def attended(self) -> int | None:
        return _largest(self.attention)


@dataclass(frozen=True)
class Verdict:
    predicted: int
    probabilities: dict[int, float]
    # The values between which the predicted class lies; None where there is no bound.
    cuts: tuple[float | None, float | None]
    sentences: Sequence[JudgedSentence]
    abstract: Sequence[str]

    @property
    def value(self) -> float:
        return sum(sentence.delta for sentence in self.sentences)

    def to_dict(self) -> dict[str, Any]:
        def quoted(place: int | None) -> str | None:
            return None if place is None else self.abstract[place]

        return {
            "predicted": self.predicted,
            "probabilities": _by_name(self.probabilities),
            "value": self.value,
            "cuts": list(self.cuts),
            "abstract": list(self.abstract),
            "sentences": [
                {
                    "text": sentence.text,
                    "polarity": sentence.polarity,
                    "weight": sentence.weight,
                    "delta": sentence.delta,
                    "probabilities": _by_name(sentence.probabilities),
                    "closest": quoted(sentence.closest),
                    "attended": quoted(sentence.attended),
                    "attention": list(sentence.attention),
                }
                for sentence in self.sentences
            ],
        }


def _largest(numbers: Sequence[float]) -> int | None:
    return numbers.index(max(numbers)) if numbers else None


def _by_name(probabilities: dict[int, float]) -> dict[str, float]:
    return {str(label): chance for label, chance in probabilities.items()}
