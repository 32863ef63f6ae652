"""From a rule's cues to its targets."""

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.bits import Bits
from reviewsent.engine.matcher import Matches
from reviewsent.engine.patterns import PatternCompiler
from reviewsent.engine.state import State
from reviewsent.syntax import nodes as n


class Scope:
    def __init__(self, scope: n.Scope, compiler: PatternCompiler) -> None:
        self._reaches = scope.reaches
        self._nearest = scope.nearest
        self._until = None if scope.until is None else compiler.test(scope.until)
        self._where = None if scope.where is None else compiler.test(scope.where)
        self._follows_tree = any(reach.kind == "tree" for reach in scope.reaches)
        if self._follows_tree:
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

    def _in_reach(self, state: State, cues: Matches, all_cues: Bits) -> Bits:
        """Where a barrier could matter. The tagger is slow enough to be asked about no more."""
        if not state.batch.tags:
            return state.everything
        on_a_path = state.batch.whole_sentences(cues.ends) if self._follows_tree else 0
        return on_a_path | self.reached(state, cues, all_cues, 0, 0)

    def barriers(self, state: State, among: Bits) -> Bits:
        return self._until(state, among) if self._until else 0

    def reached(
        self, state: State, cues: Matches, all_cues: Bits, stops: Bits, finals: Bits
    ) -> Bits:
        """The scope enters none of `stops`, and goes no further than one of `finals`."""
        batch, reached = state.batch, 0
        starts, ends, covered = cues
        for kind, limit, path in self._reaches:
            if kind == "tree":
                reached |= _follow(state, ends, path, stops)
                continue
            if kind in ("cue", "clause", "sentence"):
                reached |= covered
            if kind == "cue":
                continue
            open_ = batch.everything ^ stops
            joined = batch.in_sentence
            if kind == "clause":
                open_ &= ~state.clause_breaks()
            elif kind == "section":
                open_, joined = open_ & ~all_cues, batch.everything ^ batch.starts["review"]
            if kind != "previous":
                reached |= _walk(ends, open_ & joined, finals << 1, True, limit)
            if kind not in ("next", "section"):
                reached |= _walk(starts, open_ & joined >> 1, finals >> 1, False, limit)
        return reached


def _walk(seeds: Bits, open_: Bits, beyond_finals: Bits, forward: bool, limit: int | None) -> Bits:
    if not beyond_finals:
        return bits.walk(seeds, open_, forward, limit)
    # The first step is free: a cue that is a match itself does not end its own search.
    first = bits.walk(seeds, open_, forward, 1)
    if limit == 1:
        return first
    return first | bits.walk(first, open_ & ~beyond_finals, forward, limit and limit - 1)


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
