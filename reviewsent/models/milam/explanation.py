"""A review as MILAM read it, sentence by sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from reviewsent.models.explanation import verdict_line
from reviewsent.output import plain_table


@dataclass(frozen=True)
class SentenceView:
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
    sentences: Sequence[SentenceView]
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

    def __rich__(self) -> RenderableType:
        links = ("closest", "attended") if self.abstract else ()
        table = plain_table("The model's sentences", "polarity", "weight", "delta", *links)
        for sentence in self.sentences:
            places = (sentence.closest, sentence.attended) if links else ()
            table.add_row(
                Text(sentence.text),
                Text(f"{sentence.polarity:+.2f}", "green" if sentence.polarity > 0 else "red"),
                f"{sentence.weight:.0%}",
                f"{sentence.delta:+.3f}",
                *("" if place is None else f"A{place + 1}" for place in places),
            )
        table.add_row("value", "", "", f"{self.value:+.3f}", style="bold")
        abstract = [Text(f"A{n}  {text}", "dim") for n, text in enumerate(self.abstract, 1)]
        verdict = Text(verdict_line(self.predicted, self.probabilities), "bold")
        return Group(table, *abstract, verdict)


def _largest(numbers: Sequence[float]) -> int | None:
    return numbers.index(max(numbers)) if numbers else None


def _by_name(probabilities: dict[int, float]) -> dict[str, float]:
    return {str(label): chance for label, chance in probabilities.items()}
