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
    test: Test | int | None
    """A number is an atom, whose column is read with no call; None is a token of a gap."""
    follows: tuple[int, ...]
    is_first: bool


Hits = list[Bits]
"""For each position, the tokens that some beginning of a match puts there."""
Matches = tuple[Bits, Bits, Bits]
"""The matches' first tokens, their last tokens, and all their tokens."""


class Matcher:
    def __init__(self, positions: list[Position], lasts: list[int]) -> None:
        self._steps = [
            (
                index,
                test if isinstance(test, int) else None,
                test,
                follows,
                is_first,
                index in lasts,
            )
            for index, (test, follows, is_first) in enumerate(positions)
        ]
        self._lasts = lasts
        followed = {earlier for position in positions for earlier in position.follows}
        self._may_go_on = [last for last in lasts if last in followed]
        self._last_first = max(i for i, position in enumerate(positions) if position.is_first)

    def forward(self, state: State, firsts: Bits, allowed: Bits, in_gap: Bits) -> tuple[Hits, Bits]:
        """The hits and the ends of the matches that start in `firsts` and stay in `allowed`."""
        hits = [0] * len(self._steps)
        columns, ends, is_alive = state.columns, 0, False
        for index, atom, test, follows, is_first, is_last in self._steps:
            among = firsts if is_first else 0
            if is_alive:
                for earlier in follows:
                    if hits[earlier]:
                        among |= hits[earlier] << 1 & state.in_sentence
            elif index > self._last_first:
                break
            if not among:
                continue
            if atom is not None:
                among &= columns[atom] & allowed
            elif test is None:
                among &= in_gap
            else:
                among = test(state, among & allowed)  # type: ignore[operator]
            if among:
                hits[index], is_alive = among, True
                if is_last:
                    ends |= among
        return hits, ends

    def longest(self, state: State, hits: Hits, ends: Bits) -> Bits:
        """Without the matches that stop short of an optional part that is there."""
        if self._may_go_on:
            continued = self._backward(state, hits, ends)[1]
            for last in self._may_go_on:
                ends &= ~(hits[last] & continued[last])
        return ends

    def matches(self, state: State, hits: Hits, ends: Bits) -> Matches:
        """The matches that end at `ends`."""
        if len(hits) == 1:
            return ends, ends, ends
        starts = covered = 0
        for step, tokens in zip(self._steps, self._backward(state, hits, ends)[0], strict=True):
            if tokens:
                covered |= tokens
                if step[4]:
                    starts |= tokens
        return starts, ends, covered

    def _backward(self, state: State, hits: Hits, ends: Bits) -> tuple[list[Bits], list[Bits]]:
        """For each position, its tokens in whole matches, and those that a match goes on from."""
        used = [0] * len(hits)
        continued = used.copy()
        for last in self._lasts:
            used[last] = hits[last] and hits[last] & ends
        in_sentence = state.in_sentence
        for index in range(len(hits) - 1, -1, -1):
            if hits[index] and (tokens := used[index] | hits[index] & continued[index]):
                used[index] = tokens
                before = (tokens & in_sentence) >> 1
                for earlier in self._steps[index][3]:
                    continued[earlier] |= before
        return used, continued
