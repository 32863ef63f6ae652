"""Puts a recorded run together as a trace."""

from collections.abc import Iterator, Mapping

from reviewsent.engine import bits
from reviewsent.engine.opinions import NONE, OpinionTable
from reviewsent.engine.outcome import Outcome
from reviewsent.engine.recorder import Recorder, ValueChange
from reviewsent.engine.spans import Spans
from reviewsent.engine.state import State
from reviewsent.engine.trace import Grounds, Length, Step, Target, Token, Trace, Weighing
from reviewsent.errors import Place
from reviewsent.program import Program
from reviewsent.syntax import nodes as n


class NotebookTrace(Trace):
    """A notebook asks the trace itself for its HTML, which is the one call upwards."""

    def _repr_html_(self) -> str:
        from reviewsent.views.explanation.html import trace_fragment

        return trace_fragment(self)


def trace_of(
    program: Program, recorder: Recorder, state: State, tags: Mapping[int, list[str]]
) -> Trace:
    outcome, spans = Outcome(program, state), recorder.spans
    weights = outcome.sentence_weights.tolist()
    review = program.review
    length = Length(
        float(outcome.lengths[0]),
        f"polar {review.unit}" if review.polar_only else review.unit,
        review.power.value(state.params),
        float(outcome.divisors[0]),
    )
    return NotebookTrace(
        state.batch.texts[0],
        program.name,
        outcome.results()[0],
        tuple(_tokens(spans, state, weights, tags)),
        tuple(_grounds(spans, state, outcome.opinions)),
        (*recorder.weighings, *_caps(program, state, outcome)),
        length,
        tuple(_steps(recorder, state, weights)),
        tuple(recorder.stopped),
        tuple(recorder.idle),
    )


def _caps(program: Program, state: State, outcome: Outcome) -> Iterator[Weighing]:
    cap, place = program.sentence
    if cap and place:
        most = cap.value(state.params)
        for sentence, size in enumerate(abs(outcome.sentence_scores).tolist()):
            if size > most:
                yield Weighing(f"capped at {most:g}", place, sentence, most / size)


def _grounds(spans: Spans, state: State, table: OpinionTable) -> Iterator[Grounds]:
    links = state.links.attachments + state.links.shares
    for link, word in zip(table.link.tolist(), table.aspect_word.tolist(), strict=True):
        yield Grounds(
            None if link == NONE else links[link].rule,
            None if word == NONE else spans.span(range(word, word + 1)),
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
        kind: str,
        source: str,
        place: Place,
        cue: range,
        effects: tuple[n.Effect, ...],
        changes: list[ValueChange],
    ) -> Step:
        targets = tuple(
            Target(*spans.bounds(token, token), before + 0.0, after + 0.0)
            for token, before, after in changes
        )
        return Step(
            kind,
            source,
            place,
            spans.sentence_of[cue[0]],
            spans.span(cue),
            ", ".join(_describe(effect, state.params) for effect in effects),
            targets,
            sum((new - old) * weights[spans.sentence_of[t]] for t, old, new in changes) + 0.0,
            tuple(
                (effect.kind, effect.amount.value(state.params) if effect.amount else 0.0)
                for effect in effects
                if effect.kind in n.SCORING_EFFECTS
            ),
        )

    for token, reading in enumerate(state.batch.readings()):
        if reading and (value := reading.entry.value):
            entry, cue = reading.entry, range(token, token + 1)
            effect = n.Effect("set", n.Amount(value), "", entry.place)
            yield step("lexicon", entry.text, entry.place, cue, (effect,), [(token, 0.0, value)])
    for rule, cue, changes in recorder.firings:
        yield step("rule", rule.name, rule.place, cue, rule.effects, changes)


def _describe(effect: n.Effect, params: Mapping[str, float]) -> str:
    if effect.amount is None:
        return f"{effect.kind} {effect.name}".rstrip()
    return f"{effect.kind} {effect.amount.value(params):g}"
