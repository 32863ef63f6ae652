"""Traces, examples and problems, in the shape in which the page draws them."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from typing import Any

from reviewsent.engine import Engine
from reviewsent.engine.examples import run_examples
from reviewsent.engine.trace import Span, Step
from reviewsent.errors import Diagnostic, Place
from reviewsent.syntax.nodes import Example
from reviewsent.views.explanation.listing import changes
from reviewsent.workbench.files import file_id

View = dict[str, Any]
_MOST_PROBLEMS = 100


def problem_views(diagnostics: Iterable[Diagnostic]) -> list[View]:
    return [
        _located(one.place) | {"message": f"{one.message} {one.hint}", "severity": one.severity}
        for one in diagnostics
    ][:_MOST_PROBLEMS]


def trace_view(engine: Engine, text: str) -> View:
    trace = engine.explain(text)
    starts = [token.start for token in trace.tokens]
    ends = [0, *(token.end for token in trace.tokens)]
    readings = engine.analyse([text]).readings()
    tokens = [
        {
            "space": text[end : token.start],
            "text": text[max(end, token.start) : token.end],
            "listed": token.listed,
            "value": token.value,
            "headword": token.headword,
            "heading": reading.entry.heading if reading else "words",
            "classes": sorted(reading.classes) if reading else [],
        }
        for token, end, reading in zip(trace.tokens, ends, readings, strict=False)
    ]

    def row(place: Place, source: str, kind: str, detail: str, *spans: Span) -> View:
        ranges = (range(bisect_left(starts, s.start), bisect_left(starts, s.end)) for s in spans)
        covered = [index for indices in ranges for index in indices]
        return _located(place) | {
            "source": source,
            "kind": kind,
            "detail": detail,
            "tokens": covered,
        }

    rows = [
        (
            step.sentence,
            row(step.place, step.source, step.kind, _detail(step), step.cue, *step.targets)
            | {"delta": step.delta},
        )
        for step in trace.steps
    ]
    rows += [
        (
            stop.sentence,
            row(stop.place, stop.source, "stopped", f"held back: {stop.reason}", stop.cue),
        )
        for stop in trace.stopped
    ]
    steps = [view for _, view in sorted(rows, key=lambda pair: pair[0])]
    return trace.result.to_dict() | {"tokens": tokens, "steps": steps}


def _detail(step: Step) -> str:
    if step.kind == "lexicon":
        return f"“{step.cue.text}” is {step.targets[0].after:g} in the lexicon"
    return f"{step.effect}: {changes(step)}"


def claim(example: Example) -> object:
    """What an example says, wherever an edit moves its line."""
    return file_id(example.place.file), example.text, example.relation, example.other


def example_views(engine: Engine, hidden: Collection[object]) -> list[View]:
    """Failures first, and then the examples of the rule file before those that it includes."""
    entry = engine.program.files[0]
    results = [r for r in run_examples(engine) if r.passed or claim(r.example) not in hidden]
    results.sort(key=lambda result: (result.passed, result.example.place.file != entry))
    return [
        _located(example.place)
        | {
            "text": example.text,
            "wording": example.place.source_line.strip().removeprefix("expect "),
            "rule": rule.name if rule else "",
            "passed": passed,
            "detail": detail,
        }
        for example, rule, passed, detail in results
    ]


def _located(place: Place) -> View:
    where = str(place).replace("\\", "/").rpartition("/")[2]
    return {"file": file_id(place.file), "line": place.line, "column": place.column, "where": where}
