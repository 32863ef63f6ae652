"""Watches the run over one text, and notes what each cue did or why it did not."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Bits, Flags
from reviewsent.engine.interpreter import CompiledRule, Cues
from reviewsent.engine.spans import Spans
from reviewsent.engine.state import State
from reviewsent.engine.trace import Stop, Weighing
from reviewsent.errors import Place
from reviewsent.syntax import nodes as n

ValueChange = tuple[int, float, float]
"""A token, with its value before and after."""


class Firing(NamedTuple):
    rule: n.Rule
    cue: range
    changes: list[ValueChange]


class Recorder:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self.spans = Spans(batch)
        self._sentence_of = self.spans.sentence_of
        self._values = batch.listed.copy()
        self._weights = np.ones(batch.sentence_count)
        self.weighings: list[Weighing] = []
        self._pending: dict[int, tuple[range, list[int]]] = {}
        self.firings: list[Firing] = []
        self.stopped: list[Stop] = []
        self.idle: list[Stop] = []

    def considered(self, state: State, rule: CompiledRule, found: Cues, kept: Cues) -> None:
        if found.ends != kept.ends:
            self._note_exceptions(state, rule, found, kept)
        self._pending = {}
        taken = 0
        for ends in rule.rounds(kept.ends, self._batch):
            cues = self._cue_spans(state, rule, kept, ends)
            targets = rule.targets(state, kept, ends)
            reached = self._by_cue(rule, cues, targets)
            own = reached if rule.for_each else self._by_cue(rule, cues, targets & ~taken)
            self._pending |= {cue[-1]: (cue, own[cue]) for cue in cues}
            taken |= targets
            if rule.scope:
                lost = rule.targets(state, kept, ends, barriers=False) & ~targets
                self._note_misses(state, rule, lost, reached)
        if rule.is_linking and not rule.for_each:
            self._pending = {end: (cue, []) for end, (cue, _) in self._pending.items()}
            for link in rule.links(state, kept, kept.ends, taken):
                for target, end in zip(*(side.tolist() for side in link.pairs()), strict=True):
                    self._pending[end][1].append(target)

    def applied(self, state: State, rule: CompiledRule, ends: Bits, targets: Bits) -> None:
        for end in bits.to_positions(ends).tolist():
            cue, tokens = self._pending[end]
            if tokens:
                before, after = self._values[tokens].tolist(), state.values[tokens].tolist()
                changes = list(zip(tokens, before, after, strict=True))
                self.firings.append(Firing(rule.node, cue, changes))
        self._values = state.values.copy()
        for sentence in (state.weights != self._weights).nonzero()[0].tolist():
            factor = float(state.weights[sentence] / self._weights[sentence])
            self.weighings.append(Weighing(rule.node.name, rule.node.place, sentence, factor))
        self._weights = state.weights.copy()

    def _cue_spans(self, state: State, rule: CompiledRule, cues: Cues, ends: Bits) -> list[range]:
        """`ends` has at most one token in each sentence."""
        starts = bits.to_positions(rule.matches(state, cues, ends).starts).tolist()
        first = {self._sentence_of[start]: start for start in reversed(starts)}
        return [range(first[self._sentence_of[e]], e + 1) for e in bits.to_positions(ends).tolist()]

    def _by_cue(
        self, rule: CompiledRule, cues: list[range], tokens: Bits
    ) -> dict[range, list[int]]:
        """Gives each token to the cue of its sentence, or to the heading that it is under."""
        groups: dict[range, list[int]] = {cue: [] for cue in cues}
        reaches = rule.node.scope.reaches if rule.node.scope else ()
        if {reach.kind for reach in reaches} == {"section"}:
            firsts = [cue[0] for cue in cues]
        else:
            firsts = [self.spans.sentence(self._sentence_of[cue[0]])[0] for cue in cues]
        for token in bits.to_positions(tokens).tolist():
            groups[cues[max(bisect_right(firsts, token) - 1, 0)]].append(token)
        return groups

    def _note_exceptions(self, state: State, rule: CompiledRule, found: Cues, kept: Cues) -> None:
        covered = [
            bits.to_flags(test(state, state.everything), self._batch.size)
            for test in rule.exceptions
        ]
        for ends in rule.rounds(found.ends & ~kept.ends, self._batch):
            for cue in self._cue_spans(state, rule, found, ends):
                for condition, flags in zip(rule.node.exceptions, covered, strict=True):
                    if inside := [token for token in cue if flags[token]]:
                        reason = f"the exception matches “{self._stretch(flags, inside[0])}”"
                        stop = self._stop(rule, condition.place, cue, "unless", reason)
                        self.stopped.append(stop)
                        break

    def _stretch(self, flags: Flags, token: int) -> str:
        """The text of the flagged tokens around this one, within its sentence."""
        first = last = token
        sentence = self.spans.sentence(self._sentence_of[token])
        while first - 1 in sentence and flags[first - 1]:
            first -= 1
        while last + 1 in sentence and flags[last + 1]:
            last += 1
        return self.spans.bounds(first, last)[0]

    def _note_misses(
        self, state: State, rule: CompiledRule, lost: Bits, reached: dict[range, list[int]]
    ) -> None:
        """`lost` are the tokens that would be targets but for a barrier."""
        scope = rule.node.scope
        assert scope and rule.scope
        barriers = bits.to_positions(lost and rule.scope.barriers(state, state.everything)).tolist()
        for cue, beyond in self._by_cue(rule, list(reached), lost).items():
            missed = [token for token in beyond if state.values[token]]
            if not missed and not reached[cue] and scope.where is not None:
                missed = beyond
            if missed:
                reason = self._kept_from(cue, missed, barriers)
                self.stopped.append(self._stop(rule, scope.place, cue, "until", reason))
            elif not reached[cue]:
                clause = "on" if scope.where is None else "where"
                reason = "no token in its scope" + ("" if clause == "on" else " passes the filter")
                self.idle.append(self._stop(rule, scope.place, cue, clause, reason))

    def _kept_from(self, cue: range, missed: list[int], barriers: list[int]) -> str:
        nearest = min(missed, key=lambda token: abs(token - cue[-1]))
        if nearest > cue[-1]:
            barrier = barriers[min(bisect_right(barriers, cue[-1]), len(barriers) - 1)]
        else:
            barrier = barriers[max(bisect_left(barriers, cue[0]) - 1, 0)]
        word = self.spans.word
        return f"the barrier “{word(barrier)}” keeps it from “{word(nearest)}”"

    def _stop(self, rule: CompiledRule, place: Place, cue: range, clause: str, reason: str) -> Stop:
        sentence = self._sentence_of[cue[0]]
        return Stop(rule.node.name, place, sentence, self.spans.span(cue), clause, reason)
