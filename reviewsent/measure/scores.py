"""A corpus's scores as columns, from which any thresholds give the classes that `score` would."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine import Engine, Outcome, batches_of, classify
from reviewsent.engine.bits import Flags, Floats


class Scores(NamedTuple):
    values: Floats
    has_opinion: Flags

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Scores":
        parts = [(outcome.scores, np.diff(outcome.first_opinions) > 0) for outcome in outcomes]
        return cls(*map(np.concatenate, zip((np.zeros(0), np.zeros(0, bool)), *parts, strict=True)))

    @classmethod
    def under(cls, engine: Engine, texts: Iterable[str]) -> "Scores":
        return cls.of(engine.run(engine.analyse(batch)) for batch in batches_of(texts))

    def part(self, rows: NDArray[np.int64]) -> "Scores":
        return Scores(self.values[rows], self.has_opinion[rows])

    def changed(self, values: Floats) -> "Scores":
        """The same reviews under other rules. A score that falls to 0 is no opinion."""
        return Scores(values, (values != 0) | (self.has_opinion & (self.values == 0)))

    def classes(self, cuts: Sequence[float]) -> NDArray[np.int64]:
        """0 for a review with no opinion, which is neutral, and neither binary class."""
        return classify(self.values, cuts) * self.has_opinion
