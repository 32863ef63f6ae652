"""Matches a pattern at every token of a batch at once.

A pattern is a list of positions, each with a test and the positions that may come before it.
It has no loops, so one pass forward finds the matches, in time linear in pattern and text.
"""

from collections.abc import Callable
from typing import NamedTuple

from reviewsent.engine.bits import Bits
from reviewsent.engine.state import State

Test = Callable[[State, Bits], Bits]
"""Of the tokens given, those of which something holds."""


class Position(NamedTuple):
    test: Test | None
    """None is a token of a gap."""
    follows: tuple[int, ...]
    is_first: bool


class Matches(NamedTuple):
    starts: Bits
    ends: Bits
    covered: Bits


class Matcher:
    def __init__(self, positions: list[Position], lasts: list[int], in_gap: Test) -> None:
        self._steps = [(p.test or in_gap, p.test is None, p.follows, p.is_first) for p in positions]
        self._lasts = lasts
        followed = {earlier for position in positions for earlier in position.follows}
        self._may_go_on = [last for last in lasts if last in followed]
        self._is_single = len(positions) == 1

    def forward(self, state: State, allowed: Bits, passable: Bits) -> list[Bits]:
        """For each position, the tokens that some beginning of a match puts there."""
        hits: list[Bits] = []
        in_sentence = state.batch.in_sentence
        for test, is_gap, follows, is_first in self._steps:
            among = passable if is_gap else allowed
            if not is_first:
                before = 0
                for earlier in follows:
                    before |= hits[earlier]
                if not before:
                    hits.append(0)
                    continue
                among &= before << 1 & in_sentence
            hits.append(test(state, among))
        return hits

    def ends(self, hits: list[Bits]) -> Bits:
        ends = 0
        for last in self._lasts:
            ends |= hits[last]
        return ends

    def longest_ends(self, state: State, hits: list[Bits]) -> Bits:
        """Without the matches that stop short of an optional part that is there."""
        ends = self.ends(hits)
        if ends and self._may_go_on:
            continued = self._backward(state, hits, ends)[1]
            for last in self._may_go_on:
                ends &= ~(hits[last] & continued[last])
        return ends

    def matches(self, state: State, hits: list[Bits], ends: Bits) -> Matches:
        """The matches that end at `ends`."""
        if self._is_single or not ends:
            return Matches(ends, ends, ends)
        starts = covered = 0
        for step, tokens in zip(self._steps, self._backward(state, hits, ends)[0], strict=True):
            if tokens:
                covered |= tokens
                if step[3]:
                    starts |= tokens
        return Matches(starts, ends, covered)

    def find(self, state: State) -> Matches:
        everything = state.batch.everything
        hits = self.forward(state, everything, everything)
        return self.matches(state, hits, self.ends(hits))

    def _backward(
        self, state: State, hits: list[Bits], ends: Bits
    ) -> tuple[list[Bits], list[Bits]]:
        """For each position, its tokens in whole matches, and those that a match goes on from."""
        used = [0] * len(hits)
        continued = used.copy()
        for last in self._lasts:
            used[last] = hits[last] and hits[last] & ends
        in_sentence = state.batch.in_sentence
        for index in range(len(hits) - 1, -1, -1):
            if hits[index] and (tokens := used[index] | hits[index] & continued[index]):
                used[index] = tokens
                before = (tokens & in_sentence) >> 1
                for earlier in self._steps[index][2]:
                    continued[earlier] |= before
        return used, continued
