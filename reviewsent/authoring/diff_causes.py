"""Why two rule files give one text different scores or classes."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from reviewsent.authoring.rewrite import written
from reviewsent.engine import Engine, Result
from reviewsent.engine.trace import Step, Trace

NOISE = 1e-9
_MOST_CAUSES = 3
_NO_STEP_DIFFERS = "the rules' order, or how sentences are combined"

# Where a step's cue starts, its kind and its source.
_Key = tuple[int, str, str]


@dataclass(frozen=True)
class Cause:
    """`old` and `new` say what the step does on each side; None where it is absent."""

    source: str
    where: str | None
    old: str | None
    new: str | None
    cue: str | None = None
    sentence: str | None = None


def causes(old: Engine, new: Engine, text: str, before: Result, after: Result) -> list[Cause]:
    """The one responsible first."""
    found = []
    if abs(after.score - before.score) > NOISE:
        steps = _differing_steps(old.explain(text), new.explain(text), _run_order(old, new))
        found = steps[:_MOST_CAUSES] or [Cause(_NO_STEP_DIFFERS, None, None, None)]
    return found + list(_moved_thresholds(old, new, before, after))


def _moved_thresholds(old: Engine, new: Engine, before: Result, after: Result) -> Iterator[Cause]:
    """Those without whose move the new score would have another class."""
    for task, line in new.program.thresholds.items():
        was = old.program.thresholds[task].cuts
        moved_it = bisect_right(was, after.score) != bisect_right(line.cuts, after.score)
        if moved_it and getattr(before, task) != getattr(after, task):
            where = str(line.place) if line.place else None
            yield Cause(f"classes {task}", where, written(was), written(line.cuts))


def _run_order(old: Engine, new: Engine) -> dict[str, float]:
    """Each rule's place in the new file; one that was removed keeps its place among the rest."""
    order = {rule.name: float(index) for index, rule in enumerate(new.program.rules)}
    place = -1.0
    for rule in old.program.rules:
        place = order.setdefault(rule.name, place + 1 / (len(old.program.rules) + 1))
    return order


def _differing_steps(old: Trace, new: Trace, run_order: dict[str, float]) -> list[Cause]:
    """In each sentence that changed, the first step that differs: later ones may follow from it.

    The sentences that changed most come first.
    """
    starts = [sentence.start for sentence in new.sentences]

    def sentence_at(offset: int) -> int:
        return max(bisect_right(starts, offset) - 1, 0)

    shift: dict[int, float] = defaultdict(float)
    for sign, trace in ((-1, old), (1, new)):
        for token in trace.tokens:
            shift[sentence_at(token.start)] += sign * token.contribution
    sides = _scoring_steps(old), _scoring_steps(new)
    first: dict[int, tuple[float, Cause]] = {}
    for key in sides[0] | sides[1]:
        was, now = (side.get(key) for side in sides)
        if was and now and _action(was) == _action(now):
            continue
        step = now or sides[0][key]
        order = -1 if step.kind == "lexicon" else run_order[step.source]
        for index in {sentence_at(target.start) for target in step.targets}:
            if abs(shift[index]) > NOISE and (index not in first or order < first[index][0]):
                old_action, new_action = (_describe(side) if side else None for side in (was, now))
                text = new.sentences[index].text
                cause = Cause(step.source, step.where, old_action, new_action, step.cue.text, text)
                first[index] = order, cause
    return [first[index][1] for index in sorted(first, key=lambda index: -abs(shift[index]))]


def _scoring_steps(trace: Trace) -> dict[_Key, Step]:
    """Topics and aspects cannot change a score."""
    return {
        (step.cue.start, step.kind, step.source): step
        for step in trace.steps
        if step.operations or step.effect.startswith(("mark", "unmark"))
    }


def _action(step: Step) -> tuple[str, list[int]]:
    return step.effect, [target.start for target in step.targets]


def _describe(step: Step) -> str:
    targets = " ".join(target.text for target in step.targets)
    return step.effect if targets == step.cue.text else f"{step.effect} on “{targets}”"
