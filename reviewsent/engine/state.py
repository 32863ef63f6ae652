"""What the rules have made of a batch so far."""

import copy
import operator
from collections import defaultdict
from collections.abc import Callable, Mapping

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.engine.links import Links
from reviewsent.engine.tags import Tags

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
    "!=": operator.ne,
}


Credit = tuple[str, Indices, Floats]
"""An aspect, tokens, and what each gives to it."""


class Comparisons(dict[tuple[str, float], Bits]):
    """The tokens whose value stands in a relation to a number, found when first asked for."""

    def __init__(self, values: Floats) -> None:
        self._values = values

    def __missing__(self, key: tuple[str, float]) -> Bits:
        found = self[key] = bits.from_flags(COMPARISONS[key[0]](self._values, key[1]))
        return found


class State:
    def __init__(
        self,
        batch: Batch,
        params: Mapping[str, float],
        clause_break: "Callable[[State, Bits], Bits] | None",
    ) -> None:
        self.batch = batch
        self.columns, self.absent = batch.columns, batch.absent
        self.everything, self.in_gap = batch.everything, batch.in_gap
        self.in_sentence = batch.in_sentence
        self.params = params
        self.values: Floats = batch.listed.copy()
        self.weights: Floats = np.ones(batch.sentence_count)
        self.live: Bits = batch.everything
        """The tokens that no rule has ignored."""
        self.marks: dict[str, Bits] = defaultdict(int)
        self.credits: list[Credit] = []
        self.links = Links()
        self.compared = {"listed": Comparisons(batch.listed), "value": Comparisons(self.values)}
        self.edges: dict[tuple[str, str], Bits] = {}
        self._clause_break = clause_break
        self._clause_breaks: Bits | None = None

    def copy(self, params: Mapping[str, float]) -> "State":
        other = copy.copy(self)
        other.params, other.values, other.weights = params, self.values.copy(), self.weights.copy()
        other.marks, other.credits = copy.copy(self.marks), self.credits.copy()
        other.compared = self.compared | {"value": Comparisons(other.values)}
        other.edges, other.links = self.edges.copy(), self.links.copy()
        return other

    @property
    def tags(self) -> Tags:
        assert self.batch.tags is not None
        return self.batch.tags

    def clause_breaks(self) -> Bits:
        if self._clause_breaks is None:
            self._clause_breaks = 0
            if self._clause_break:
                self._clause_breaks = self._clause_break(self, self.batch.everything)
        return self._clause_breaks

    def forget_clauses(self) -> None:
        self._clause_breaks, self.edges = None, {}

    def starts(self, unit: str) -> Bits:
        """The first token of each clause, sentence, line or review."""
        if unit != "clause":
            return self.batch.starts[unit]
        breaks = self.clause_breaks()
        return self.batch.starts["sentence"] | (breaks | breaks << 1) & self.batch.everything
