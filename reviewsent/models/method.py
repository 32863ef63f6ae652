"""What a learning method provides, so that every command can train it, store it and use it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from reviewsent.measure import CLASSES

if TYPE_CHECKING:
    from rich.console import RenderableType

    from reviewsent.models.reading import Reading

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


@dataclass(frozen=True)
class TrainingSet:
    """Rated reviews. Every array has one item for each text."""

    texts: Sequence[str]
    classes: int
    # One of CLASSES[classes]; with two classes, 0 is a neutral review, which has no class.
    labels: Ints
    # The full rating, moved to run from -1 to 1.
    ratings: Floats
    # Reviews of one paper share a number, and are never split between training and testing.
    groups: Ints
    abstracts: Sequence[str] | None = None

    @property
    def has_class(self) -> NDArray[np.bool_]:
        return np.isin(self.labels, CLASSES[self.classes])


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

    def __rich__(self) -> "RenderableType": ...


class Predictor(Protocol):
    """A fitted method. It pickles, so that worker processes can use it."""

    def estimate(self, reading: "Reading", abstracts: Sequence[str] | None) -> Estimates: ...

    def explain(self, text: str, abstract: str | None) -> Explanation: ...

    def stored(self) -> Stored: ...


class Trainer(Protocol):
    """A method with its training set, which it analyses once for all the folds."""

    def fit(self, rows: Ints) -> Predictor: ...

    def held_out(self, train: Ints, test: Ints) -> Estimates:
        """Estimates for the rows `test`, having learned from the rows `train` alone."""
