"""Puts the rules of all a program's files in the order in which they run."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count

from reviewsent.errors import Place
from reviewsent.syntax import nodes as n


@dataclass(eq=False)
class _Slot:
    rule: n.Rule
    age: int
    """Counts up as the files are read."""
    is_disabled: bool = False


class RuleOrder:
    def __init__(
        self,
        report: Callable[[Place, str, str], None],
        report_unknown: Callable[[str, n.Name, Iterable[str], str], None],
    ) -> None:
        self._report, self._report_unknown = report, report_unknown
        self._line: list[_Slot | str] = []
        """The rules, with each stage's name at that stage's end."""
        self._ages = count()

    def stages(self) -> tuple[str, ...]:
        return tuple(item for item in self._line if isinstance(item, str))

    def rules(self) -> tuple[n.Rule, ...]:
        """A word keeps the first aspect that it gets, so a later file's `aspect` lines go first."""
        rules = self._enabled()
        declared = [rule for rule in rules if rule.stage == n.ASPECT_STAGE]
        files = list(dict.fromkeys(rule.place.file for rule in declared))
        declared.sort(key=lambda rule: -files.index(rule.place.file))
        others = [rule for rule in rules if rule.stage != n.ASPECT_STAGE]
        # What a rule did is told by its name, so an aspect's line must not pass for that rule.
        taken = {rule.name for rule in others}
        apart = (r._replace(name=f"aspect {r.name}") if r.name in taken else r for r in declared)
        return (*others, *apart)

    def aspects(self) -> tuple[str, ...]:
        """In the order of their `aspect` lines, and then of the other rules that name them."""
        rules = sorted(self._enabled(), key=lambda rule: rule.stage != n.ASPECT_STAGE)
        effects = (effect for rule in rules for effect in rule.effects)
        return tuple(dict.fromkeys(e.name for e in effects if e.kind in n.ASPECT_EFFECTS))

    def declare(self, stages: n.Stages) -> None:
        for name, place in stages.names:
            if name in self._line:
                self._report(place, f"There is already a stage '{name}'.", "List only new ones.")
            else:
                self._line.append(name)

    def stage_named(self, stage: n.Stage) -> str | None:
        if stage.name in (known := self.stages()):
            return stage.name
        advice = f"The stages are {', '.join(known)}."
        if not known:
            advice = "Include a file that has stages above this line, or list them: stages a, b"
        self._report_unknown("stage", n.Name(*stage), known, advice)
        return None

    def place(self, statement: n.RuleStatement, stage: str | None) -> None:
        """`stage` is that of the nearest `stage` line above."""
        rule = statement.rule
        if statement.action == "rule":
            if self._is_duplicate(rule):
                return
            rule = rule._replace(stage=rule.stage or stage)
            is_staged = stage is not None and rule.stage == stage
            position = self._line.index(str(stage)) if is_staged else len(self._line)
            slot = _Slot(rule, next(self._ages))
        elif old := self._find(n.Name(rule.name, rule.place)):
            position = self._line.index(old)
            del self._line[position]
            rule = _extended(old.rule, rule) if statement.action == "extend" else rule
            slot = _Slot(rule._replace(stage=old.rule.stage), old.age)
        else:
            return
        if statement.anchor and (anchor := self._find(statement.anchor)):
            position = self._line.index(anchor) + (statement.side == "after")
            beside = anchor.rule.stage
            slot.rule = slot.rule._replace(stage=None if beside == n.ASPECT_STAGE else beside)
        self._line.insert(position, slot)

    def disable(self, statement: n.Disable) -> None:
        for name in statement.names:
            if found := self._find(name):
                found.is_disabled = True

    def _slots(self) -> list[_Slot]:
        return [item for item in self._line if isinstance(item, _Slot)]

    def _enabled(self) -> list[n.Rule]:
        return [slot.rule for slot in self._slots() if not slot.is_disabled]

    def _is_duplicate(self, rule: n.Rule) -> bool:
        """Another file's name may recur, or each new shipped rule could break a user's file."""
        for slot in self._slots():
            if slot.rule.name == rule.name and slot.rule.place.file == rule.place.file:
                hint = f"It is at {slot.rule.place}. Rename this one, or write 'replace rule'."
                self._report(rule.place, f"There is already a rule '{rule.name}'.", hint)
                return True
        return False

    def _find(self, wanted: n.Name) -> _Slot | None:
        slots = self._slots()
        if named := [slot for slot in slots if slot.rule.name == wanted.name]:
            return max(named, key=lambda slot: slot.age)
        advice = "It must be defined or included above this line."
        self._report_unknown("rule", wanted, [slot.rule.name for slot in slots], advice)
        return None


def _extended(rule: n.Rule, more: n.Rule) -> n.Rule:
    return rule._replace(
        cues=rule.cues + more.cues,
        exceptions=rule.exceptions + more.exceptions,
        scope=more.scope or rule.scope,
        effects=rule.effects + more.effects,
        examples=rule.examples + more.examples,
    )
