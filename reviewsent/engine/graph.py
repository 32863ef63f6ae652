"""Lays a pattern out as junctions, with ways between them that take one token or none.

A pattern has no unbounded repeats, so the graph has no cycles. It is built from its end, and every
way leads to a junction with a lower number.
"""

from functools import reduce
from operator import and_
from typing import NamedTuple

from reviewsent.engine.token_tests import Test, TokenStep
from reviewsent.syntax.nodes import Gap

END = 0


class Group(NamedTuple):
    """`operator` is either, sequence or optional."""

    operator: str
    parts: tuple["Shape", ...]


class Phrase(NamedTuple):
    """Quoted words. For each, the tests of a token that starts there, and its length in words."""

    words: tuple[tuple[tuple[TokenStep, int], ...], ...]


Shape = Group | Phrase | Gap | TokenStep


class Ways(NamedTuple):
    """The ways on from one junction, each with the junction that it leads to."""

    steps: list[tuple[int, Test | None, int, int]]
    """Atom, test, needs and target: a `TokenStep`, with the needs of the rest of the match too."""
    gaps: list[int]
    """These take any token that is allowed in a gap."""
    skips: list[int]
    """These take no token. The start has none."""


class Graph:
    def __init__(self, shape: Shape) -> None:
        self._ways, self._needs = [Ways([], [], [])], [0]
        self.closing = {END}
        """The junctions at which a match may end."""
        self.start = self._junction(self._without_skips(self._ways_of(shape, END)))
        self.needs = self._needs[self.start]
        """The atoms that every match needs."""
        self.junctions = [(number, *self._ways[number]) for number in range(self.start, END, -1)]

    def _junction(self, ways: Ways) -> int:
        number, (steps, gaps, skips) = len(self._ways), ways
        needs = [step[2] for step in steps] + [self._needs[target] for target in gaps + skips]
        self._ways.append(ways)
        self._needs.append(reduce(and_, needs) if needs else 0)
        if not self.closing.isdisjoint(skips):
            self.closing.add(number)
        return number

    def _without_skips(self, first: Ways) -> Ways:
        """A match may start at any junction that these ways skip to."""
        steps, gaps, skipped = first.steps, first.gaps, set(first.skips)
        for number in range(max(skipped, default=END), END, -1):
            if number in skipped:
                steps += self._ways[number].steps
                gaps += self._ways[number].gaps
                skipped.update(self._ways[number].skips)
        return Ways(steps, gaps, [])

    def _ways_of(self, shape: Shape, target: int) -> Ways:
        ways = Ways([], [], [])
        self._lead(ways, shape, target)
        return ways

    def _lead(self, ways: Ways, shape: Shape, target: int) -> None:
        """Adds the ways by which the shape leads to `target`."""
        if isinstance(shape, TokenStep):
            ways.steps.append((shape.atom, shape.test, shape.needs | self._needs[target], target))
        elif isinstance(shape, Gap):
            onward = target
            for _ in range(shape.length - 1):
                onward = self._junction(Ways([], [onward], [target]))
            ways.gaps.extend([onward] if shape.length else [])
            ways.skips.append(target)
        elif isinstance(shape, Phrase):
            self._lead_phrase(ways, shape, target)
        elif shape.operator == "sequence":
            for part in shape.parts[:0:-1]:
                target = self._junction(self._ways_of(part, target))
            self._lead(ways, shape.parts[0], target)
        else:
            for part in shape.parts:
                self._lead(ways, part, target)
            if shape.operator == "optional":
                ways.skips.append(target)

    def _lead_phrase(self, first: Ways, phrase: Phrase, target: int) -> None:
        later = [target]  # the junctions after a word, the nearest last
        for place in reversed(range(len(phrase.words))):
            ways = Ways([], [], []) if place else first
            for step, length in phrase.words[place]:
                self._lead(ways, step, later[-length])
            if place:
                later.append(self._junction(ways))
