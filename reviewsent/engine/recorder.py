"""Watches the run over one text, and tells it cue by cue."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from reviewsent.engine import bits
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Bits
from reviewsent.engine.interpreter import CompiledRule, Cues, one_per_sentence
from reviewsent.engine.outcome import Outcome
from reviewsent.engine.state import State
from reviewsent.engine.trace import Sentence, Span, Step, Stop, Target, Token, Trace
from reviewsent.errors import Place
from reviewsent.syntax import nodes as n


class _Firing(NamedTuple):
    rule: n.Rule
    cue: range
    changes: list[tuple[int, float, float]]


class Recorder:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._text = batch.texts[0]
        self._offsets: list[list[int]] = batch.offsets().tolist()
        self._sentence_of: list[int] = batch.sentence_of_token.tolist()
        self._values = batch.listed.copy()
        self._pending: dict[int, tuple[range, list[int]]] = {}
        self._firings: list[_Firing] = []
        self._stopped: list[Stop] = []
        self._idle: list[Stop] = []

    def considered(self, state: State, rule: CompiledRule, found: Cues, kept: Cues) -> None:
        if found.ends != kept.ends:
            self._note_exceptions(state, rule, found, kept)
        self._pending = {}
        taken = 0
        for ends in one_per_sentence(kept.ends, self._batch):
            cues = self._cue_spans(state, rule, kept, ends)
            targets = rule.targets(state, kept, ends)
            reached = self._by_cue(cues, targets)
            own = reached if rule.for_each else self._by_cue(cues, targets & ~taken)
            self._pending |= {cue[-1]: (cue, own[cue]) for cue in cues}
            taken |= targets
            if rule.scope:
                self._note_misses(state, rule, kept, ends, reached)

    def applied(self, state: State, rule: CompiledRule, ends: Bits, targets: Bits) -> None:
        for end in bits.to_positions(ends).tolist():
            cue, tokens = self._pending[end]
            if tokens:
                before, after = self._values[tokens].tolist(), state.values[tokens].tolist()
                changes = list(zip(tokens, before, after, strict=True))
                self._firings.append(_Firing(rule.node, cue, changes))
        self._values = state.values.copy()

    def _cue_spans(self, state: State, rule: CompiledRule, cues: Cues, ends: Bits) -> list[range]:
        """`ends` has at most one token in each sentence."""
        starts = bits.to_positions(rule.matches(state, cues, ends)[0]).tolist()
        first = {self._sentence_of[start]: start for start in reversed(starts)}
        return [range(first[self._sentence_of[e]], e + 1) for e in bits.to_positions(ends).tolist()]

    def _by_cue(self, cues: list[range], tokens: Bits) -> dict[range, list[int]]:
        """Gives each token to the cue of its sentence, or to the heading that it is under."""
        groups: dict[range, list[int]] = {cue: [] for cue in cues}
        sentences = [self._sentence_of[cue[0]] for cue in cues]
        for token in bits.to_positions(tokens).tolist():
            groups[cues[bisect_right(sentences, self._sentence_of[token]) - 1]].append(token)
        return groups

    def _note_exceptions(self, state: State, rule: CompiledRule, found: Cues, kept: Cues) -> None:
        everything = self._batch.everything
        covered = [
            bits.to_flags(test(state, everything), self._batch.size) for test in rule.exceptions
        ]
        for ends in one_per_sentence(found.ends & ~kept.ends, self._batch):
            for cue in self._cue_spans(state, rule, found, ends):
                for condition, flags in zip(rule.node.exceptions, covered, strict=True):
                    if inside := [token for token in cue if flags[token]]:
                        first = last = inside[0]
                        sentence = self._sentence(first)
                        while first - 1 in sentence and flags[first - 1]:
                            first -= 1
                        while last + 1 in sentence and flags[last + 1]:
                            last += 1
                        reason = (
                            f"the exception matches “{self._span(range(first, last + 1)).text}”"
                        )
                        self._stopped.append(
                            self._stop(rule, condition.place, cue, "unless", reason)
                        )
                        break

    def _note_misses(
        self,
        state: State,
        rule: CompiledRule,
        kept: Cues,
        ends: Bits,
        reached: dict[range, list[int]],
    ) -> None:
        scope, cues = rule.node.scope, list(reached)
        assert scope and rule.scope
        targets = rule.targets(state, kept, ends)
        lost = rule.targets(state, kept, ends, barriers=False) & ~targets
        barriers = bits.to_positions(
            rule.scope.barriers(state, self._batch.everything) if lost else 0
        )
        for cue, beyond in self._by_cue(cues, lost).items():
            beyond = [token for token in beyond if state.values[token] or scope.where is not None]
            valued = [token for token in beyond if state.values[token]]
            if beyond and (valued or not reached[cue]):
                missed = min(valued or beyond, key=lambda token: abs(token - cue[-1]))
                if missed > cue[-1]:
                    index = min(
                        int(barriers.searchsorted(cue[-1], side="right")), len(barriers) - 1
                    )
                else:
                    index = max(int(barriers.searchsorted(cue[0])) - 1, 0)
                barrier, word = (
                    self._span(range(t, t + 1)).text for t in (barriers[index], missed)
                )
                reason = f"the barrier “{barrier}” keeps it from “{word}”"
                self._stopped.append(self._stop(rule, scope.place, cue, "until", reason))
            elif not reached[cue]:
                clause = "on" if scope.where is None else "where"
                reason = "no token in its scope" + ("" if clause == "on" else " passes the filter")
                self._idle.append(self._stop(rule, scope.place, cue, clause, reason))

    def _stop(self, rule: CompiledRule, place: Place, cue: range, clause: str, reason: str) -> Stop:
        return Stop(
            rule.node.name, place, self._sentence_of[cue[0]], self._span(cue), clause, reason
        )

    def _sentence(self, token: int) -> range:
        number = self._sentence_of[token]
        return range(*self._batch.sentence_starts[number : number + 2])

    def _bounds(self, tokens: range) -> tuple[str, int, int]:
        start, end = self._offsets[tokens[0]][0], self._offsets[tokens[-1]][1]
        return self._text[start:end], start, end

    def _span(self, tokens: range) -> Span:
        return Span(*self._bounds(tokens))

    def trace(
        self, rules: str, state: State, outcome: Outcome, tags: Mapping[int, list[str]]
    ) -> Trace:
        weights = outcome.sentence_weights.tolist()
        firsts = self._batch.sentence_starts[:-1].tolist()
        sentences = tuple(
            Sentence(*self._bounds(self._sentence(first)), score + 0.0, weight)
            for first, score, weight in zip(
                firsts, outcome.sentence_scores.tolist(), weights, strict=True
            )
        )
        return Trace(
            self._text,
            rules,
            outcome.results()[0],
            tuple(self._tokens(state, weights, tags)),
            sentences,
            tuple(self._steps(state.params, weights)),
            tuple(self._stopped),
            tuple(self._idle),
        )

    def _tokens(
        self, state: State, weights: list[float], tags: Mapping[int, list[str]]
    ) -> Iterator[Token]:
        batch = self._batch
        marks = {name: bits.to_flags(tokens, batch.size) for name, tokens in state.marks.items()}
        marks["ignored"] = ~bits.to_flags(state.live, batch.size)
        rows = zip(batch.readings(), batch.listed.tolist(), state.values.tolist(), strict=True)
        for token, (reading, listed, value) in enumerate(rows):
            names = [*sorted(reading.classes), *sorted(reading.forms)] if reading else []
            names += [name for name in sorted(marks) if marks[name][token]]
            sentence = self._sentence_of[token]
            yield Token(
                *self._bounds(range(token, token + 1)),
                sentence,
                reading.entry.text if reading else None,
                (*tags.get(token, ()), *names),
                listed,
                value + 0.0,
                value * weights[sentence] + 0.0,
            )

    def _steps(self, params: Mapping[str, float], weights: list[float]) -> Iterator[Step]:
        def step(
            kind: str, source: str, place: Place, cue: range, effect: str,
            changes: list[tuple[int, float, float]],
        ) -> Step:  # fmt: skip
            targets = tuple(
                Target(*self._bounds(range(token, token + 1)), before + 0.0, after + 0.0)
                for token, before, after in changes
            )
            delta = sum((new - old) * weights[self._sentence_of[t]] for t, old, new in changes)
            sentence = self._sentence_of[cue[0]]
            return Step(
                kind, source, place, sentence, self._span(cue), effect, targets, delta + 0.0
            )

        for token, reading in enumerate(self._batch.readings()):
            if reading and (value := reading.entry.value):
                entry, cue = reading.entry, range(token, token + 1)
                yield step(
                    "lexicon", entry.text, entry.place, cue, f"set {value:g}", [(token, 0.0, value)]
                )
        for rule, cue, changes in self._firings:
            effect = ", ".join(_describe(effect, params) for effect in rule.effects)
            yield step("rule", rule.name, rule.place, cue, effect, changes)


def _describe(effect: n.Effect, params: Mapping[str, float]) -> str:
    if effect.amount is None:
        return f"{effect.kind} {effect.name}".rstrip()
    return f"{effect.kind} {effect.amount.value(params):g}"
