"""From a rule's cues to its targets."""

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.bits import Bits, without
from reviewsent.engine.matcher import Matches
from reviewsent.engine.patterns import PatternCompiler
from reviewsent.engine.state import State
from reviewsent.syntax import nodes as n

_AROUND_THE_CUE = ("cue", "clause", "sentence", "review")
_FORWARD = ("next", "section", "next sentence")
_BACKWARD = ("previous", "previous sentence")


class CompiledScope:
    def __init__(self, scope: n.Scope, compiler: PatternCompiler) -> None:
        self._reaches = scope.reaches
        self._nearest = scope.nearest
        self._until = None if scope.until is None else compiler.test(scope.until)
        self._where = None if scope.where is None else compiler.test(scope.where)
        self._kinds = {reach.kind for reach in scope.reaches}
        self.leaves_sentence = bool(self._kinds & {"review", "next sentence", "previous sentence"})
        self.follows_tree = "tree" in self._kinds
        if self.follows_tree:
            compiler.uses_tagger = compiler.uses_parser = True

    def targets(self, state: State, cues: Matches, all_cues: Bits, barriers: bool = True) -> Bits:
        """`all_cues` are the tokens of every cue of the rule, at which a section ends."""
        stops = 0
        if barriers and self._until:
            stops = self._until(state, self._in_reach(state, cues, all_cues))
        reached = self.reached(state, cues, all_cues, stops, 0)
        if self._where is None:
            return reached & state.live
        found = self._where(state, reached & state.live)
        if self._nearest and found & found - 1:
            return found & self.reached(state, cues, all_cues, stops, found)
        return found

    def following(self, state: State, cues: Matches, all_cues: Bits, targets: Bits) -> Bits:
        """The targets that belong to a cue before them. That cue wins where two reach one."""
        if self._kinds.intersection(_AROUND_THE_CUE):
            targets = without(targets, cues.covered)
        if self._kinds <= {"cue", *_FORWARD}:
            return targets
        if self._kinds <= {"cue", *_BACKWARD}:
            return 0
        if self.follows_tree:
            return targets & bits.walk(cues.ends, state.in_sentence, True, None)
        stops = self.barriers(state, self._in_reach(state, cues, all_cues))
        return targets & self.reached(state, cues, all_cues, stops, 0, backward=False)

    def _in_reach(self, state: State, cues: Matches, all_cues: Bits) -> Bits:
        """Where a barrier could matter. The tagger is slow enough to be asked about no more."""
        if not state.batch.tags:
            return state.everything
        on_a_path = state.batch.whole_sentences(cues.ends) if self.follows_tree else 0
        return on_a_path | self.reached(state, cues, all_cues, 0, 0)

    def barriers(self, state: State, among: Bits) -> Bits:
        return self._until(state, among) if self._until else 0

    def reached(
        self,
        state: State,
        cues: Matches,
        all_cues: Bits,
        stops: Bits,
        finals: Bits,
        backward: bool = True,
    ) -> Bits:
        """The scope enters none of `stops`, and goes no further than one of `finals`."""
        batch, reached = state.batch, 0
        starts, ends, covered, _ = cues
        for kind, limit, path in self._reaches:
            if kind == "tree":
                reached |= _follow(state, ends, path, stops)
                continue
            if kind in _AROUND_THE_CUE:
                reached |= covered
            if kind == "cue":
                continue
            open_ = batch.everything ^ stops
            joined = batch.in_sentence
            if kind == "clause":
                open_ = without(open_, state.clause_breaks())
            elif kind == "section":
                open_, joined = without(open_, all_cues), batch.in_review
            elif kind == "review":
                joined = batch.in_review
            after, before = ends, starts
            if kind == "next sentence":
                after = without(bits.flood_right(ends, joined), joined >> 1)
                reached |= (after := after << 1 & batch.in_review & open_)
                after = without(after, finals)
            elif kind == "previous sentence" and backward:
                before = without(bits.flood_left(starts, joined >> 1), joined)
                reached |= (before := (before & batch.in_review) >> 1 & open_)
                before = without(before, finals)
            if kind not in _BACKWARD:
                reached |= _walk(after, open_ & joined, finals << 1, True, limit)
            if kind not in _FORWARD and backward:
                reached |= _walk(before, open_ & joined >> 1, finals >> 1, False, limit)
        return reached


def _walk(seeds: Bits, open_: Bits, beyond_finals: Bits, forward: bool, limit: int | None) -> Bits:
    if not beyond_finals:
        return bits.walk(seeds, open_, forward, limit)
    # The first step is free: a cue that is a match itself does not end its own search.
    first = bits.walk(seeds, open_, forward, 1)
    if limit == 1:
        return first
    return first | bits.walk(first, without(open_, beyond_finals), forward, limit and limit - 1)


def _follow(state: State, cues: Bits, path: tuple[str, ...], stops: Bits) -> Bits:
    """Follows the dependency parse from the cues."""
    state.tags.parse(cues)
    size, heads = state.batch.size, state.tags.heads
    open_ = ~bits.to_flags(stops, size)
    has_head = heads != np.arange(size)
    flags = bits.to_flags(cues, size)
    for step in path:
        if step == "head":
            flags = (np.bincount(heads[flags & has_head], minlength=size) > 0) & open_
        elif step == "children":
            flags = flags[heads] & has_head & open_
        else:
            while (below := flags[heads] & open_ & ~flags).any():
                flags = flags | below
    return bits.from_flags(flags)
