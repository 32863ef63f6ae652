"""Matches a pattern at every token of a batch at once.

A pattern has no unbounded repeats. One pass forward finds where its matches end, and one pass
back finds the tokens that they hold, in time linear in pattern and text.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from reviewsent.engine.bits import Bits
from reviewsent.engine.code import Code
from reviewsent.engine.state import State
from reviewsent.engine.token_tests import StepWriter
from reviewsent.syntax.nodes import Gap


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
        return self.covered & self.covered << 1 & ~(self.ends << 1 & self.starts)


Matcher = Callable[[State, Bits, Bits, Bits], Matches]
"""Takes the tokens allowed in a match, those allowed in a gap, and those that it may end at."""


class Group(NamedTuple):
    """`operator` is either, sequence or optional."""

    operator: str
    parts: tuple["Shape", ...]


class Phrase(NamedTuple):
    """Quoted words. A span is the test of words `start` to `end` as one token."""

    length: int
    spans: tuple[tuple[int, int, StepWriter], ...]


Shape = Group | Phrase | Gap | StepWriter


def matcher(shape: Shape, tells_gaps: bool) -> Matcher:
    """Leaves out the matches that stop short of an optional part that is there.

    Unless it `tells_gaps`, which takes time, all the tokens of a match count as named.
    """
    code = Code("allowed", "in_gap", "wanted")
    search = _Search(code, shape, None, "allowed", "in_gap")
    matches = code.variable(code.constant(Matches(0, 0, 0, 0)))
    with code.if_any(search.ends):
        if search.may_go_on:
            code.line(f"{search.ends} &= ~{search.back('continued')['continued']}")
        code.line(f"{search.ends} &= wanted")
        found = search.back("starts", "covered", *["named"] * tells_gaps)
        named = found["named" if tells_gaps else "covered"]
        fields = f"{found['starts']}, {search.ends}, {found['covered']}, {named}"
        code.line(f"{matches} = {code.constant(Matches)}({fields})")
    function: Matcher = code.function(matches)
    return function


def in_match(shape: Shape, role: str) -> StepWriter:
    """The tokens that are `starts` or `ends` of a longer pattern's matches, or are `covered`."""

    def step(code: Code, among: str) -> str:
        found = code.variable("0")
        with code.if_any(among):
            firsts = among if role == "starts" else None
            search = _Search(code, shape, firsts, None, "state.in_gap")
            with code.if_any(search.ends):
                tokens = search.ends if role == "ends" else search.back(role)[role]
                code.line(f"{found} = {among} & {tokens}")
        return found

    return step


class _Front(NamedTuple):
    """How far a pass has come: a variable with the tokens reached, and whether it may not have
    taken any yet."""

    tokens: str | None
    at_edge: bool = False


_Back = Callable[[_Front], _Front]
"""Writes the pass back over a part, whose pass forward has been written."""


class _Search:
    """Writes the pass forward at once, and a pass back on request. None allows every token."""

    def __init__(
        self, code: Code, shape: Shape, firsts: str | None, allowed: str | None, in_gap: str
    ) -> None:
        self._code, self._firsts, self._allowed, self._in_gap = code, firsts, allowed, in_gap
        front, self._back = self._part(shape, _Front(None, at_edge=True))
        self.ends = code.variable(front.tokens or "0")
        self.may_go_on = _may_go_on(shape)

    def back(self, *wanted: str) -> dict[str, str]:
        """A variable for each field of `Matches`, or for the ends that a match has `continued`."""
        self._found = {name: self._code.variable("0") for name in wanted}
        self._back(_Front(None, at_edge=True))
        return self._found

    def _part(self, shape: Shape, front: _Front) -> tuple[_Front, _Back]:
        if isinstance(shape, Phrase):
            return self._phrase(shape, front)
        if isinstance(shape, Gap):
            return self._gap(shape.length, front)
        if not isinstance(shape, Group):
            return self._token(shape, front)
        if shape.operator == "sequence":
            return self._sequence(shape.parts, front)
        passes = [self._part(part, front) for part in shape.parts]
        if shape.operator == "optional":
            passes.append((front, lambda goal: goal))
        return (
            self._union(reached for reached, _ in passes),
            lambda goal: self._union(back(goal) for _, back in passes),
        )

    def _token(self, step: StepWriter | None, front: _Front) -> tuple[_Front, _Back]:
        """A token of a gap has no `step`."""
        code = self._code
        limits = [self._allowed if step else self._in_gap]
        following = front.tokens and f"{front.tokens} << 1 & in_sentence"
        if not front.at_edge:
            limits.append(following)
        elif self._firsts:
            limits.append(f"({self._firsts} | {following})" if following else self._firsts)
        among = " & ".join(filter(None, limits)) or "state.everything"
        if not step or " " in among:
            among = code.name(among)
        hits = code.name(step(code, among)) if step else among

        def back(goal: _Front) -> _Front:
            wanted = " | ".join(filter(None, (goal.tokens, self.ends if goal.at_edge else None)))
            used = code.variable(f"{hits} and {hits} & ({wanted})")
            gains = {
                "covered": used,
                "named": step and used,
                "starts": front.at_edge and used,
                "continued": goal.at_edge and goal.tokens and f"{used} & {goal.tokens}",
            }
            lines = [f"{found} |= {gains[one]}" for one, found in self._found.items() if gains[one]]
            if front.tokens:
                lines.append(f"{used} = ({used} & in_sentence) >> 1")
            if lines:
                with code.if_any(used):
                    for line in lines:
                        code.line(line)
            return _Front(used)

        return _Front(hits), back

    def _gap(self, length: int, front: _Front) -> tuple[_Front, _Back]:
        """So many optional tokens, as a loop that keeps each turn's hits for the pass back."""
        code = self._code
        reached, turns = code.variable(front.tokens or "0"), code.variable("[]")
        with code.loop("_", code.constant(range(length))):
            (hits, _), back = self._token(None, _Front(reached, front.at_edge))
            code.line(f"{turns}.append({hits})")
            code.line(f"{reached} |= {hits}")

        def back_over_all(goal: _Front) -> _Front:
            needed = code.variable(goal.tokens or "0")
            with code.loop(str(hits), f"{turns}[::-1]"):
                code.line(f"{needed} |= {back(_Front(needed, goal.at_edge)).tokens}")
            return _Front(needed, goal.at_edge)

        return _Front(reached, front.at_edge), back_over_all

    def _sequence(self, parts: Sequence[Shape], front: _Front) -> tuple[_Front, _Back]:
        code = self._code
        backs: list[_Back] = []
        reached = code.variable("0")
        with ExitStack() as guards:
            for previous, part in zip((None, *parts), parts, strict=False):
                if backs and not front.at_edge and not _is_optional(previous):
                    guards.enter_context(code.if_any(str(front.tokens)))
                front, back = self._part(part, front)
                backs.append(back)
            code.line(f"{reached} = {front.tokens}")

        def back_over_all(goal: _Front) -> _Front:
            # If nothing got through, the later parts were skipped and have no hits.
            needed = code.variable("0")
            with code.if_any(reached):
                for back in reversed(backs):
                    goal = back(goal)
                code.line(f"{needed} = {goal.tokens}")
            return _Front(needed, goal.at_edge)

        return _Front(reached, front.at_edge), back_over_all

    def _phrase(self, phrase: Phrase, front: _Front) -> tuple[_Front, _Back]:
        at_word, backs = {0: front}, []
        for start, end, step in phrase.spans:
            reached, back = self._token(step, at_word[start])
            at_word[end] = self._union(filter(None, (at_word.get(end), reached)))
            backs.append((start, end, back))

        def back_over_all(goal: _Front) -> _Front:
            goals = {phrase.length: goal}
            for start, end, back in reversed(backs):
                goals[start] = self._union(filter(None, (goals.get(start), back(goals[end]))))
            return goals[0]

        return at_word[phrase.length], back_over_all

    def _union(self, fronts: Iterable[_Front]) -> _Front:
        fronts = list(fronts)
        first, *others = [front.tokens for front in fronts if front.tokens]
        tokens = self._code.variable(f"{first} | {others.pop()}") if others else first
        for other in others:
            self._code.line(f"{tokens} |= {other}")
        return _Front(tokens, any(front.at_edge for front in fronts))


def _is_optional(shape: Shape | None) -> bool:
    if not isinstance(shape, Group):
        return isinstance(shape, Gap)
    combine = any if shape.operator == "either" else all
    return shape.operator == "optional" or combine(map(_is_optional, shape.parts))


def _may_go_on(shape: Shape) -> bool:
    """Whether a match can end before an optional part."""
    if not isinstance(shape, Group):
        return isinstance(shape, Gap)
    if shape.operator != "sequence":
        return any(map(_may_go_on, shape.parts))
    return _is_optional(shape.parts[-1]) or _may_go_on(shape.parts[-1])
