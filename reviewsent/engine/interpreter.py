"""Runs the rules in order. Scoring, tallying and explaining differ only in who watches."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, Protocol

from reviewsent.engine import bits
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Bits
from reviewsent.engine.effects import apply_effects
from reviewsent.engine.matcher import Hits, Matches
from reviewsent.engine.patterns import PatternCompiler
from reviewsent.engine.scopes import Scope
from reviewsent.engine.state import State
from reviewsent.program import Program
from reviewsent.syntax import nodes as n


class Cues(NamedTuple):
    """A rule's cues, as the matcher found them. `hits` lets it recover their other tokens."""

    hits: Hits
    ends: Bits


class CompiledRule:
    def __init__(self, rule: n.Rule, compiler: PatternCompiler) -> None:
        self.node = rule
        self.matcher = compiler.matcher(n.any_of(tuple(cue.pattern for cue in rule.cues)))
        self.exceptions = [compiler.test(exception.pattern) for exception in rule.exceptions]
        self.scope = Scope(rule.scope, compiler) if rule.scope else None
        self.for_each = bool(rule.scope and rule.scope.for_each)

    def unblocked(self, state: State, cues: Cues) -> Cues:
        covered = self.matches(state, cues, cues.ends)[2]
        blocked = 0
        for exception in self.exceptions:
            blocked |= exception(state, covered)
        if not blocked:
            return cues
        allowed, in_gap = state.live & ~blocked, state.batch.in_gap & ~blocked
        hits, ends = self.matcher.forward(state, state.batch.everything, allowed, in_gap)
        return Cues(hits, self.matcher.longest(state, hits, ends))

    def matches(self, state: State, cues: Cues, ends: Bits) -> Matches:
        return self.matcher.matches(state, cues.hits, ends)

    def targets(self, state: State, cues: Cues, ends: Bits, barriers: bool = True) -> Bits:
        """The targets of the cues that end at `ends`."""
        if self.scope is None:
            return ends & state.live
        matches = self.matches(state, cues, ends)
        whole = matches if ends == cues.ends else self.matches(state, cues, cues.ends)
        return self.scope.targets(state, matches, whole[2], barriers)


def one_per_sentence(ends: Bits, batch: Batch) -> Iterator[Bits]:
    """Each sentence's first cue, then each one's second, and so on."""
    while ends:
        later = ends & bits.walk(ends, batch.in_sentence, True, None)
        yield ends ^ later
        ends = later


class Watcher(Protocol):
    def considered(self, state: State, rule: CompiledRule, found: Cues, kept: Cues) -> None:
        """The rule has cues, of which its exceptions left `kept`. No effect is applied yet."""

    def applied(self, state: State, rule: CompiledRule, ends: Bits, targets: Bits) -> None:
        """The effects of the cues that end at `ends` have just been applied."""


class Interpreter:
    def __init__(self, program: Program) -> None:
        compiler = PatternCompiler(program)
        self.rules = [CompiledRule(rule, compiler) for rule in program.rules]
        self._clause_break = None if program.clauses is None else compiler.test(program.clauses)
        self.atoms = compiler.atoms
        self.uses_tagger, self.uses_parser = compiler.uses_tagger, compiler.uses_parser

    def run(
        self,
        batch: Batch,
        params: Mapping[str, float],
        without: Collection[str] = (),
        watcher: Watcher | None = None,
    ) -> State:
        state = State(batch, params, self._clause_break)
        for rule in self.rules:
            hits, ends = rule.matcher.forward(state, batch.everything, state.live, batch.in_gap)
            if not ends or rule.node.name in without:
                continue
            found = Cues(hits, rule.matcher.longest(state, hits, ends))
            cues = rule.unblocked(state, found) if rule.exceptions else found
            if watcher:
                watcher.considered(state, rule, found, cues)
            if not cues.ends:
                continue
            rounds = one_per_sentence(cues.ends, batch) if rule.for_each else (cues.ends,)
            # Every cue sees the values as they stood before the rule.
            for ends, targets in [(ends, rule.targets(state, cues, ends)) for ends in rounds]:
                apply_effects(state, rule.node.effects, ends, targets)
                if watcher:
                    watcher.applied(state, rule, ends, targets)
        return state
