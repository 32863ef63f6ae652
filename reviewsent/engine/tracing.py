"""Puts a recorded run together as a trace."""

from collections.abc import Iterator, Mapping

from reviewsent.engine import bits
from reviewsent.engine.outcome import Outcome
from reviewsent.engine.recorder import Change, Recorder
from reviewsent.engine.spans import Spans
from reviewsent.engine.state import State
from reviewsent.engine.trace import Sentence, Step, Target, Token, Trace
from reviewsent.errors import Place
from reviewsent.program import Program
from reviewsent.syntax import nodes as n


def trace_of(
    program: Program, recorder: Recorder, state: State, tags: Mapping[int, list[str]]
) -> Trace:
    outcome, spans = Outcome(program, state), recorder.spans
    weights = outcome.sentence_weights.tolist()
    sentences = []
    for number, score in enumerate(outcome.sentence_scores.tolist()):
        tokens = spans.sentence(number)
        sentences.append(
            Sentence(*spans.bounds(tokens[0], tokens[-1]), score + 0.0, weights[number])
        )
    return Trace(
        state.batch.texts[0],
        program.name,
        outcome.results()[0],
        tuple(_tokens(spans, state, weights, tags)),
        tuple(sentences),
        tuple(_steps(recorder, state, weights)),
        tuple(recorder.stopped),
        tuple(recorder.idle),
    )


def _tokens(
    spans: Spans, state: State, weights: list[float], tags: Mapping[int, list[str]]
) -> Iterator[Token]:
    batch = state.batch
    marks: dict[int, list[str]] = {}
    for name, marked in sorted((state.marks | {"ignored": batch.everything ^ state.live}).items()):
        for token in bits.to_positions(marked).tolist():
            marks.setdefault(token, []).append(name)
    rows = zip(batch.readings(), batch.listed.tolist(), state.values.tolist(), strict=True)
    for token, (reading, listed, value) in enumerate(rows):
        names = (*sorted(reading.classes), *sorted(reading.forms)) if reading else ()
        sentence = spans.sentence_of[token]
        yield Token(
            *spans.bounds(token, token),
            sentence,
            reading.entry.text if reading else None,
            (*tags.get(token, ()), *names, *marks.get(token, ())),
            listed,
            value + 0.0,
            value * weights[sentence] + 0.0,
        )


def _steps(recorder: Recorder, state: State, weights: list[float]) -> Iterator[Step]:
    spans = recorder.spans

    def step(
        kind: str, source: str, place: Place, cue: range, effect: str, changes: list[Change]
    ) -> Step:
        targets = tuple(
            Target(*spans.bounds(token, token), before + 0.0, after + 0.0)
            for token, before, after in changes
        )
        delta = sum((new - old) * weights[spans.sentence_of[t]] for t, old, new in changes)
        sentence = spans.sentence_of[cue[0]]
        return Step(kind, source, place, sentence, spans.span(cue), effect, targets, delta + 0.0)

    for token, reading in enumerate(state.batch.readings()):
        if reading and (value := reading.entry.value):
            entry, cue, effect = reading.entry, range(token, token + 1), f"set {value:g}"
            yield step("lexicon", entry.text, entry.place, cue, effect, [(token, 0.0, value)])
    for rule, cue, changes in recorder.firings:
        effect = ", ".join(_describe(effect, state.params) for effect in rule.effects)
        yield step("rule", rule.name, rule.place, cue, effect, changes)


def _describe(effect: n.Effect, params: Mapping[str, float]) -> str:
    if effect.amount is None:
        return f"{effect.kind} {effect.name}".rstrip()
    return f"{effect.kind} {effect.amount.value(params):g}"
