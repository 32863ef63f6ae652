"""Runs the rules in order. Scoring, tallying and explaining differ only in who watches."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from reviewsent.engine import bits
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Bits
from reviewsent.engine.effects import LINKING_EFFECTS, apply_effects, apply_links, claim
from reviewsent.engine.links import Link
from reviewsent.engine.matcher import Matches
from reviewsent.engine.patterns import PatternCompiler
from reviewsent.engine.scopes import CompiledScope
from reviewsent.engine.state import State
from reviewsent.program import Program
from reviewsent.syntax import nodes as n


class Cues:
    """A rule's cues, which hold none of the tokens that its exceptions have `blocked`."""

    __slots__ = ("blocked", "ends", "matches")

    def __init__(self, matches: Matches, blocked: Bits = 0) -> None:
        self.matches, self.ends, self.blocked = matches, matches.ends, blocked


class CompiledRule:
    def __init__(self, rule: n.Rule, compiler: PatternCompiler) -> None:
        self.node = rule
        self.claims = rule.finds_opinions and rule.scope is None
        self.is_linking, self._attaches = rule.does(*LINKING_EFFECTS), rule.does("attach")
        cue = n.any_of(tuple(cue.pattern for cue in rule.cues))
        self.match = compiler.matcher(cue)
        self.exceptions = [compiler.test(exception.pattern) for exception in rule.exceptions]
        self.scope = CompiledScope(rule.scope, compiler) if rule.scope else None
        # In a tree, the nearest cue need not be the one that reached a target.
        links_a_tree = self.is_linking and self.scope and self.scope.follows_tree
        self.for_each = bool(links_a_tree or (rule.scope and rule.scope.for_each))

    def unblocked(self, state: State, cues: Cues) -> Cues:
        blocked = 0
        for exception in self.exceptions:
            blocked |= exception(state, cues.matches.covered)
        return Cues(self._avoiding(state, blocked, state.everything), blocked) if blocked else cues

    def matches(self, state: State, cues: Cues, ends: Bits) -> Matches:
        """Those of the cues that end at `ends`."""
        if ends == cues.ends:
            return cues.matches
        if not cues.matches.covered & cues.matches.covered << 1:
            return Matches(ends, ends, ends, ends)  # every cue is one token
        return self._avoiding(state, cues.blocked, ends)

    def targets(self, state: State, cues: Cues, ends: Bits, barriers: bool = True) -> Bits:
        """The targets of the cues that end at `ends`."""
        if self.scope is None:
            targets = ends & state.live
        else:
            matches = self.matches(state, cues, ends)
            targets = self.scope.targets(state, matches, cues.matches.covered, barriers)
        return bits.without(targets, state.links.attached) if self._attaches else targets

    def links(self, state: State, cues: Cues, ends: Bits, targets: Bits) -> list[Link]:
        following = 0
        if self.scope:
            matches = self.matches(state, cues, ends)
            following = self.scope.following(state, matches, cues.matches.covered, targets)
        sides = ((following, True), (targets ^ following, False))
        return [Link(self.node.name, ends, some, follows) for some, follows in sides if some]

    def rounds(self, ends: Bits, batch: Batch) -> Iterator[Bits]:
        """The cues in groups whose scopes cannot meet: each sentence's first, then its second..."""
        joined = batch.in_review if self.scope and self.scope.leaves_sentence else batch.in_sentence
        while ends:
            later = ends & bits.walk(ends, joined, True, None)
            yield ends ^ later
            ends = later

    def _avoiding(self, state: State, blocked: Bits, ends: Bits) -> Matches:
        free = state.everything ^ blocked
        return self.match(state, state.live & free, state.in_gap & free, ends)


class Watcher(Protocol):
    def considered(self, state: State, rule: CompiledRule, found: Cues, kept: Cues) -> None:
        """The rule has cues, of which its exceptions left `kept`. No effect is applied yet."""

    def applied(self, state: State, rule: CompiledRule, ends: Bits, targets: Bits) -> None:
        """The effects of the cues that end at `ends` have just been applied."""


class Variant(NamedTuple):
    """A run with other parameters, or without some rules."""

    params: Mapping[str, float] = {}
    without: Collection[str] = ()


class Interpreter:
    def __init__(self, program: Program) -> None:
        compiler = PatternCompiler(program)
        self._clause_break = None if program.clauses is None else compiler.test(program.clauses)
        self._clauses_move = compiler.sees_effects
        self.rules = [CompiledRule(rule, compiler) for rule in program.rules]
        self._params_in_patterns = compiler.params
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
        self._apply(state, _all_but(self.rules, without), watcher)
        return state

    def branches(
        self, batch: Batch, params: Mapping[str, float], variants: Sequence[Variant]
    ) -> Iterator[tuple[int, State]]:
        """Each variant's number and final state, short of the topics, in no set order."""
        rules = self.rules.copy()
        while rules and not rules[-1].node.does(*n.SCORING_EFFECTS):
            rules.pop()

        def first_difference(variant: Variant) -> int:
            changed = {name for name, value in variant.params.items() if value != params[name]}
            if changed & self._params_in_patterns:
                return 0
            for index, rule in enumerate(rules):
                read = {effect.amount.param for effect in rule.node.effects if effect.amount}
                if changed & read or rule.node.name in variant.without:
                    return index
            return len(rules)

        trunk, done = State(batch, params, self._clause_break), 0
        for start, index in sorted((first_difference(one), i) for i, one in enumerate(variants)):
            self._apply(trunk, rules[done:start], None)
            branch, done = trunk.copy(variants[index].params), start
            self._apply(branch, _all_but(rules[start:], variants[index].without), None)
            yield index, branch

    def _apply(self, state: State, rules: list[CompiledRule], watcher: Watcher | None) -> None:
        batch = state.batch
        for rule in rules:
            matches = rule.match(state, state.live, batch.in_gap, batch.everything)
            if not matches.ends:
                continue
            found = Cues(matches)
            cues = rule.unblocked(state, found) if rule.exceptions else found
            if watcher:
                watcher.considered(state, rule, found, cues)
            if not cues.ends:
                continue
            rounds = rule.rounds(cues.ends, batch) if rule.for_each else (cues.ends,)
            # Every cue sees the values as they stood before the rule.
            for ends, targets in [(ends, rule.targets(state, cues, ends)) for ends in rounds]:
                if rule.is_linking and targets:
                    links = rule.links(state, cues, ends, targets)
                    apply_links(state, rule.node.effects, rule.matches(state, cues, ends), links)
                if rule.claims:
                    claim(state, cues.matches)
                apply_effects(state, rule.node.effects, ends, targets)
                if watcher:
                    watcher.applied(state, rule, ends, targets)
            if self._clauses_move:
                state.forget_clauses()


def _all_but(rules: list[CompiledRule], names: Collection[str]) -> list[CompiledRule]:
    return [rule for rule in rules if rule.node.name not in names] if names else rules
