"""Runs the `expect` lines of a program."""

from collections.abc import Mapping
from typing import NamedTuple

from reviewsent.engine.engine import Engine
from reviewsent.engine.result import Result
from reviewsent.engine.state import COMPARISONS
from reviewsent.syntax import nodes as n


class ExampleResult(NamedTuple):
    example: n.Example
    rule: n.Rule | None
    passed: bool
    detail: str


def run_examples(
    engine: Engine, *, params: Mapping[str, float] | None = None
) -> list[ExampleResult]:
    program = engine.program
    owned: list[tuple[n.Example, n.Rule | None]] = [
        (example, rule) for rule in program.rules for example in rule.examples
    ]
    owned += [(example, None) for example in program.examples]
    texts = list(
        dict.fromkeys(t for e, _ in owned for t in (e.text, e.other) if isinstance(t, str))
    )
    outcome = engine.run(engine.analyse(texts), params=params, tally=True)
    results = dict(zip(texts, outcome.results(), strict=True))
    firsts = outcome.batch.first_sentences.tolist()
    sentences = {text: slice(*firsts[index : index + 2]) for index, text in enumerate(texts)}
    checked = []
    for example, rule in owned:
        if rule and example.other is None:
            fires = bool(outcome.fired[rule.name][sentences[example.text]].any())
            verdict = fires == (example.relation == "fires"), "fires" if fires else "does not fire"
        else:
            verdict = _compare(example, results)
        checked.append(ExampleResult(example, rule, *verdict))
    return checked


def _compare(example: n.Example, results: dict[str, Result]) -> tuple[bool, str]:
    def value(side: str | float | None) -> float | None:
        if not isinstance(side, str):
            return side
        result = results[side]
        if example.about is not None:
            wanted = example.about.casefold()
            values = [o.value for o in result.opinions if (o.about or "").casefold() == wanted]
            # "= 0" says that nothing is attached to this topic.
            return sum(values) if values or example.other == 0 else None
        return result.aspects.get(example.aspect) if example.aspect else result.score

    left, right = value(example.text), value(example.other)
    if left is None or right is None:
        missing = f"has no opinion about “{example.about}”"
        return False, f"does not mention {example.aspect}" if example.aspect else missing
    # An example states a score to fewer digits than the engine keeps.
    passed = COMPARISONS[example.relation](round(left, 9), round(right, 9))
    against = f" against {right:g}" if isinstance(example.other, str) else ""
    return passed, f"scores {left:g}{against}"
