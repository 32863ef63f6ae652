"""From a model's linear outputs to the probabilities of its classes."""

from dataclasses import dataclass

import numpy as np

from reviewsent.corpus.tasks import CLASSES
from reviewsent.models.findings import Floats, Ints
from reviewsent.models.method import Estimates, Stored


def softmax(scores: Floats) -> Floats:
    powers: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    powers /= powers.sum(axis=1, keepdims=True)
    return powers


def stored_labels(stored: Stored, classes: int) -> Ints:
    labels = stored.settings["labels"]
    if len(labels) < 2 or labels != [label for label in CLASSES[classes] if label in labels]:
        raise ValueError("unknown classes")
    return np.array(labels, dtype=np.int64)


@dataclass(frozen=True)
class Head:
    """A class's log-probability is `outputs @ slopes - softplus(outputs) @ gates + biases`.

    With no gates this is a softmax. A hierarchy's outputs are the log-odds of its questions:
    a gate opens for each question on the way to a class, and a slope for each answer of yes.
    """

    classes: int
    # The classes that the training reviews had. The others are never predicted.
    labels: Ints
    slopes: Floats
    gates: Floats
    biases: Floats

    @property
    def is_ordinal(self) -> bool:
        """Whether there is one output, which rises with the rating."""
        return len(self.slopes) == 1 and not self.gates.any()

    def estimate(self, outputs: Floats) -> Estimates:
        scores = outputs @ self.slopes - np.logaddexp(0, outputs) @ self.gates + self.biases
        every = np.array(CLASSES[self.classes])
        probabilities = np.zeros((len(outputs), self.classes))
        probabilities[:, np.searchsorted(every, self.labels)] = softmax(scores)
        values = outputs[:, 0] if self.is_ordinal else probabilities @ every / every[-1]
        return Estimates(probabilities, values)

    def contrast(self, winner: int, rival: int) -> tuple[Floats, float]:
        """The mix of outputs, and the constant, that favours one class over another."""
        one, other = np.searchsorted(self.labels, [winner, rival])
        asked_of_both = self.gates[:, one] == self.gates[:, other]
        mix = (self.slopes[:, one] - self.slopes[:, other]) * asked_of_both
        return mix, float(self.biases[one] - self.biases[other])

    def span(self, label: int) -> tuple[float | None, float | None]:
        """The cut points between which an ordinal model predicts a class."""
        own = int(np.searchsorted(self.labels, label))
        rises = self.slopes[0] - self.slopes[0, own]
        leads = self.biases[own] - self.biases
        lower, upper = ((leads[side] / rises[side]).tolist() for side in (rises < 0, rises > 0))
        return max(lower, default=None), min(upper, default=None)
