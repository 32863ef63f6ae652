"""The two-, three- and five-class tasks that a corpus's ratings pose."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

TASKS = {2: "binary", 3: "ternary", 5: "five"}
CLASSES = {2: (-1, 1), 3: (-1, 0, 1), 5: (-2, -1, 0, 1, 2)}


@dataclass(frozen=True)
class Task:
    """`labels` has a class for every review; it counts only where `included` is true."""

    classes: tuple[int, ...]
    labels: "NDArray[np.int64]"
    included: "NDArray[np.bool_]"

    @property
    def name(self) -> str:
        return TASKS[len(self.classes)]

    @property
    def present(self) -> list[int]:
        """The classes that some review has."""
        return sorted(set(self.labels[self.included].tolist()))

    def part(self, rows: "NDArray[np.int64]") -> "Task":
        return Task(self.classes, self.labels[rows], self.included[rows])

    def right(self, predicted: "NDArray[np.int64]") -> "NDArray[np.bool_]":
        """For each included review, whether its prediction is right."""
        right: NDArray[np.bool_] = (predicted == self.labels)[self.included]
        return right
