"""What a learning method provides, so that every command can train it, store it and use it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from reviewsent.corpus.tasks import CLASSES, Task
from reviewsent.models.findings import Findings, Floats, Ints


@dataclass(frozen=True)
class Stored:
    """What a method keeps in a model file: JSON values and arrays of numbers."""

    settings: Mapping[str, Any]
    arrays: Mapping[str, NDArray[Any]]

    def array(self, name: str, *shape: int | None) -> NDArray[Any]:
        """The array of that name, which must have that shape; None is any length."""
        array = self.arrays[name]
        if any(want not in (None, have) for want, have in zip(shape, array.shape, strict=True)):
            raise ValueError(f"'{name}' has the wrong shape")
        return array


@dataclass(frozen=True)
class Estimates:
    """A row for each review and a column for each class. The likeliest class is predicted."""

    probabilities: Floats
    # Higher is more favourable; finer than the class, for ranking.
    values: Floats

    @property
    def predicted(self) -> Ints:
        labels = CLASSES[self.probabilities.shape[1]]
        return np.asarray(np.take(labels, self.probabilities.argmax(axis=1)))


class Explanation(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


class Predictor(Protocol):
    """A fitted method. It pickles, so that worker processes can use it."""

    def estimate(self, findings: Findings, abstracts: Sequence[str] | None) -> Estimates: ...

    def explain(self, text: str, abstract: str | None) -> Explanation: ...

    def stored(self) -> Stored: ...


class Trainer(Protocol):
    """A method with its corpus, which it analyses once for all the folds."""

    def fit(self, task: Task, rows: Ints) -> Predictor: ...

    def held_out(self, task: Task, train: Ints, test: Ints) -> Estimates:
        """Estimates for the rows `test`, having learned from the rows `train` alone."""
