"""Matches a pattern at every token of a batch at once.

One pass forward through its graph finds where its matches end, and one pass back finds the tokens
that they hold, in time linear in pattern and text.
"""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from reviewsent.engine.bits import Bits, without
from reviewsent.engine.graph import END, Graph, Shape
from reviewsent.engine.state import State
from reviewsent.engine.token_tests import Test, TokenStep, anywhere, test_of


class Matches(NamedTuple):
    starts: Bits
    ends: Bits
    covered: Bits
    """All their tokens."""
    named: Bits
    """Those that a test matched, and not a gap."""

    @property
    def inner(self) -> Bits:
        """The tokens that are in one match with the token before them."""
        return without(self.covered & self.covered << 1, self.ends << 1 & self.starts)


Matcher = Callable[[State, Bits, Bits, Bits], Matches]
"""Takes the tokens allowed in a match, those allowed in a gap, and those that it may end at."""
_Trail = list[tuple[int, int, Bits, bool]]
"""The ways that a pass took: from where, to where, the tokens, and whether a test named them."""

_NO_MATCHES = Matches(0, 0, 0, 0)


def matcher(shape: Shape) -> Matcher:
    """Leaves out the matches that stop short of an optional part that is there."""
    if isinstance(shape, TokenStep):
        return _of_one_token(test_of(shape))
    graph = Graph(shape)

    def match(state: State, allowed: Bits, in_gap: Bits, wanted: Bits) -> Matches:
        ends, trail = _forward(graph, state, state.everything, allowed, in_gap)
        if not ends:
            return _NO_MATCHES
        matches, continued = _back(graph, state, trail, ends)
        kept = without(ends, continued) & wanted
        return matches if kept == ends else _back(graph, state, trail, kept)[0]

    return match


def _of_one_token(test: Test) -> Matcher:
    def match(state: State, allowed: Bits, in_gap: Bits, wanted: Bits) -> Matches:
        ends = test(state, allowed) & wanted
        return Matches(ends, ends, ends, ends) if ends else _NO_MATCHES

    return match


def in_match(shape: Shape, role: str) -> TokenStep:
    """The tokens that are `starts` or `ends` of a longer pattern's matches, or are `covered`."""
    graph, field = Graph(shape), Matches._fields.index(role)

    def test(state: State, among: Bits) -> Bits:
        firsts = among if role == "starts" else state.everything
        ends, trail = _forward(graph, state, firsts, state.everything, state.in_gap)
        if not ends or role == "ends":
            return among & ends
        return among & _back(graph, state, trail, ends)[0][field]

    return anywhere(test, graph.needs)


def _forward(
    graph: Graph, state: State, firsts: Bits, allowed: Bits, in_gap: Bits
) -> tuple[Bits, _Trail]:
    """Where the matches that start at `firsts` end."""
    columns, absent, start = state.columns, state.absent, graph.start
    trail: _Trail = []
    # For each junction, the last tokens taken on the way to it. `compress` sees it change.
    reached = [0] * start + [firsts]
    for number, steps, gaps, skips in compress(graph.junctions, reversed(reached)):
        following = firsts if number == start else reached[number] << 1 & state.in_sentence
        among = following & allowed
        for atom, test, needs, target in steps:
            if needs & absent or not (hits := among & columns[atom]):
                continue
            if not test or (hits := test(state, hits)):
                reached[target] |= hits
                trail.append((number, target, hits, True))
        for target in gaps:
            if hits := following & in_gap:
                reached[target] |= hits
                trail.append((number, target, hits, False))
        for target in skips:
            reached[target] |= reached[number]
            trail.append((number, target, 0, False))
    return reached[END], trail


def _back(graph: Graph, state: State, trail: _Trail, ends: Bits) -> tuple[Matches, Bits]:
    """The matches with these ends, and the tokens at which one could have ended but went on."""
    starts = named = in_gaps = continued = 0
    # For each junction, the tokens after which a match goes on from it.
    needed = [0] * graph.start
    for source, target, hits, is_named in reversed(trail):
        if not hits:
            needed[source] |= needed[target]
            continue
        used = hits & needed[target]
        if target in graph.closing:
            continued |= used
            used |= hits & ends
        if not used:
            continue
        if is_named:
            named |= used
        else:
            in_gaps |= used
        if source == graph.start:
            starts |= used
        else:
            needed[source] |= (used & state.in_sentence) >> 1
    return Matches(starts, ends, named | in_gaps, named), continued
