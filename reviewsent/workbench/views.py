"""Traces, examples and problems, in the shape in which the page draws them."""

from collections.abc import Iterable

from reviewsent.editing.extents import item_at
from reviewsent.engine import Engine
from reviewsent.engine.examples import ExampleResult
from reviewsent.errors import Diagnostic, Place, SourceFile
from reviewsent.program.lexicon import Reading
from reviewsent.views.explanation.account import figure
from reviewsent.views.explanation.html import trace_fragment
from reviewsent.workbench.open_files import OpenFiles, View, file_id

_MOST_PROBLEMS = 100


def problem_views(diagnostics: list[Diagnostic], files: OpenFiles) -> list[View]:
    return [
        located(one.place)
        | {
            "message": f"{one.message} {one.hint}",
            "severity": one.severity,
            "missing": files.missing_at(one.place),
        }
        for one in diagnostics[:_MOST_PROBLEMS]
    ]


def trace_view(engine: Engine, text: str, all_steps: bool) -> View:
    trace = engine.explain(text)
    ends = [0, *(token.end for token in trace.tokens)]
    readings = engine.analyse([text]).readings()
    tokens = [
        {
            "space": text[end : token.start],
            "text": text[max(end, token.start) : token.end],
            "start": token.start,
            "listed": token.listed,
            "value": token.value,
            "figure": figure(token.value),
            "entry": reading and _entry_view(reading),
        }
        for token, end, reading in zip(trace.tokens, ends, readings, strict=False)
    ]
    return trace.result.to_dict() | {
        "figure": figure(trace.score),
        "aspects": [(name, value, figure(value)) for name, value in trace.result.aspects.items()],
        "tokens": tokens,
        "explanation": trace_fragment(trace, styled=False, with_text=False, full=all_steps),
        "files": {file.name: file_id(file) for file in engine.program.files},
    }


def _entry_view(reading: Reading) -> View:
    entry = reading.entry
    return {
        "word": entry.text,
        "word_class": entry.word_class,
        "heading": entry.heading,
        "value": entry.value,
        "classes": sorted(reading.classes),
        "file": file_id(entry.file),
        "where": entry.place.short,
    }


def example_views(results: Iterable[ExampleResult], entry: SourceFile) -> list[View]:
    """Failures first, and then the examples of the rule file before those that it includes."""
    ordered = sorted(results, key=lambda one: (one.passed, one.example.place.file != entry))
    return [
        {
            "file": file_id(example.place.file),
            "line": example.place.line,
            "where": example.place.short,
            "text": example.text,
            "wording": example.place.source_line.strip().removeprefix("expect "),
            "rule": rule.name if rule else "",
            "passed": passed,
            "detail": detail,
        }
        for example, rule, passed, detail in ordered
    ]


def located(place: Place) -> View:
    column = item_at(place).start + 1
    return {
        "file": file_id(place.file),
        "line": place.line,
        "column": column,
        "where": place.short,
    }
