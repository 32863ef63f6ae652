"""Builds the node for each rule and alias of the grammar."""

import re
from itertools import pairwise

from reviewsent.errors import Diagnostic, Place, RuleError
from reviewsent.syntax import nodes as n

MAX_GAP = 50
MAX_WINDOW = 200
MAX_NUMBER = 1_000_000


class Lexeme(str):
    """A token of a rule file. `kind` is its terminal in the grammar."""

    kind: str
    place: Place


class Builder:
    def __init__(self, start: Place) -> None:
        self._start = start

    def _error(self, place: Place, message: str, hint: str = "") -> RuleError:
        return RuleError([Diagnostic(place, message, hint)])

    def _number(self, token: Lexeme) -> float:
        if abs(float(token)) > MAX_NUMBER:
            raise self._error(token.place, f"A number may be at most {MAX_NUMBER:,}.")
        return float(token)

    def _count(self, token: Lexeme, what: str, most: int) -> int:
        count = float(token)
        if not (1 <= count <= most and count.is_integer()):
            raise self._error(token.place, f"{what} takes a whole number from 1 to {most}.")
        return int(count)

    def language(self, code: Lexeme) -> n.Reference:
        return n.Reference("language", str(code), code.place)

    def include(self, path: Lexeme) -> n.Reference:
        return n.Reference("include", path[1:-1], path.place)

    def lexicon(self, path: Lexeme) -> n.Reference:
        return n.Reference("lexicon", path[1:-1], path.place)

    def param(
        self, name: Lexeme, value: Lexeme, low: Lexeme | None, high: Lexeme | None
    ) -> n.Param:
        bounds = None if low is None or high is None else (self._number(low), self._number(high))
        if bounds and bounds[0] > bounds[1]:
            raise self._error(name.place, "This range is empty.", "Give its low end first.")
        return n.Param(str(name), self._number(value), bounds, name.place)

    def define(self, name: Lexeme, pattern: n.Pattern) -> n.Definition:
        return n.Definition(str(name), pattern, False, name.place)

    def extend(self, name: Lexeme, pattern: n.Pattern) -> n.Definition:
        return n.Definition(str(name), pattern, True, name.place)

    def rule(
        self, action: Lexeme | None, name: Lexeme, side: Lexeme | None, anchor: Lexeme | None
    ) -> n.RuleStatement:
        return n.RuleStatement(
            str(action or "rule"),
            n.Rule(str(name), name.place),
            None if side is None else str(side),
            None if anchor is None else self.name(anchor),
        )

    def stages(self, *names: Lexeme) -> n.Stages:
        return n.Stages(tuple(map(self.name, names)))

    def stage(self, name: Lexeme) -> n.Stage:
        return n.Stage(str(name), name.place)

    def aspect(self, name: Lexeme, pattern: n.Pattern) -> n.RuleStatement:
        rule = n.Rule(
            str(name),
            name.place,
            cues=(self.when(pattern),),
            scope=self.on((n.Reach("cue"),), None, None, None, None),
            effects=(n.Effect("aspect", None, str(name), name.place),),
            stage=n.ASPECT_STAGE,
        )
        return n.RuleStatement("rule", rule, None, None)

    def disable(self, *names: Lexeme) -> n.Disable:
        return n.Disable(tuple(map(self.name, names)))

    def disable_lexicon(self, path: Lexeme) -> n.Reference:
        return n.Reference("disable", path[1:-1], path.place)

    def clauses(self, pattern: n.Pattern) -> n.Condition:
        return n.Condition("clauses", pattern, self._start)

    def sentence(self, cap: n.Amount | None) -> n.SentenceScore:
        return n.SentenceScore(cap, self._start)

    def review_mean(self, polar: Lexeme | None, unit: Lexeme) -> n.ReviewScore:
        return self.review_sum(polar, unit, None)

    def review_sum(
        self, polar: Lexeme | None, unit: Lexeme | None, power: n.Amount | None
    ) -> n.ReviewScore:
        power = power or n.Amount(1.0 if unit else 0.0)
        return n.ReviewScore(str(unit or "sentences"), polar is not None, power, self._start)

    def classes(self, task: Lexeme, *cuts: Lexeme) -> n.Thresholds:
        return n.Thresholds(str(task), tuple(map(self._number, cuts)), task.place)

    def certainty(self, *points: tuple[float, float]) -> n.Certainty:
        if any(left[0] >= right[0] for left, right in pairwise(points)):
            raise self._error(
                self._start, "The distances are out of order.", "Start at the lowest."
            )
        return n.Certainty(points, self._start)

    def point(self, distance: Lexeme, chance: Lexeme) -> tuple[float, float]:
        if not 0 <= float(chance) <= 1:
            raise self._error(chance.place, "A chance runs from 0 to 1.", "Write 0.9 for 90 %.")
        return self._number(distance), float(chance)

    def classifier(self, name: Lexeme) -> n.Classifier:
        return n.Classifier(str(name), (), (), name.place)

    def when(self, pattern: n.Pattern) -> n.Condition:
        return n.Condition("when", pattern, self._start)

    def unless(self, pattern: n.Pattern) -> n.Condition:
        return n.Condition("unless", pattern, self._start)

    def on(
        self,
        reaches: tuple[n.Reach, ...],
        until: n.Pattern | None,
        nearest: Lexeme | None,
        where: n.Pattern | None,
        for_each: Lexeme | None,
    ) -> n.Scope:
        return n.Scope(reaches, until, where, bool(nearest), bool(for_each), self._start)

    def then(self, *effects: n.Effect) -> n.Effects:
        return n.Effects(effects, self._start)

    def expect_score(
        self, text: Lexeme, part: Lexeme | None, relation: Lexeme, other: Lexeme
    ) -> n.Example:
        aspect = str(part) if part and part.kind == "NAME" else None
        about = _unquote(part) if part and part.kind == "STRING" else None
        compared = self._number(other) if other.kind == "NUMBER" else _unquote(other)
        return n.Example(_unquote(text), str(relation), compared, aspect, self._start, about)

    def expect_firing(self, text: Lexeme, verb: Lexeme) -> n.Example:
        relation = "fires" if verb == "fires" else "does not fire"
        return n.Example(_unquote(text), relation, None, None, self._start)

    def features(self, *calls: n.Call) -> n.Recipe:
        return n.Recipe("features", calls, self._start)

    def learner(self, *calls: n.Call) -> n.Recipe:
        return n.Recipe("learner", calls, self._start)

    def either(self, *parts: n.Pattern) -> n.Pattern:
        return n.any_of(parts)

    def sequence(self, *parts: n.Pattern) -> n.Pattern:
        # Read aloud, "A before B" is one token, so a context joins the test next to it.
        items: list[list[n.Pattern]] = []
        for part in parts:
            previous: list[n.Pattern] = items[-1] if items else [n.Gap(0)]
            joins = _opens_with_context(part) or all(map(_is_context, previous))
            if joins and not any(isinstance(test, n.Gap) for test in (part, *previous)):
                previous.append(part)
            else:
                items.append([part])
        joined = tuple(self.both(*item) for item in items)
        return joined[0] if len(joined) == 1 else n.Combination("sequence", joined)

    def both(self, *parts: n.Pattern) -> n.Pattern:
        return parts[0] if len(parts) == 1 else n.Combination("both", parts)

    def group(self, inner: n.Pattern) -> n.Pattern:
        # Brackets keep a context from joining the test before it.
        return n.Combination("either", (inner,)) if _opens_with_context(inner) else inner

    def gap(self, length: Lexeme) -> n.Gap:
        return n.Gap(self._count(length, "A gap", MAX_GAP))

    def negation(self, part: n.Pattern) -> n.Pattern:
        return n.Combination("not", (part,))

    def beside(self, side: Lexeme, gap: n.Gap | None, part: n.Pattern) -> n.Pattern:
        if gap:
            part = n.Combination("sequence", (part, gap) if side == "after" else (gap, part))
        return n.Combination(str(side), (part,))

    def optional(self, part: n.Pattern) -> n.Pattern:
        return n.Combination("optional", (part,))

    def literal(self, forms: Lexeme | None, text: Lexeme) -> n.Literal:
        return n.Literal(_unquote(text), forms is not None, text.place)

    def literals(self, forms: Lexeme, *texts: Lexeme) -> n.Pattern:
        return n.any_of(tuple(self.literal(forms, text) for text in texts))

    def name(self, name: Lexeme) -> n.Name:
        return n.Name(str(name), name.place)

    def comparison(self, column: Lexeme, operator: Lexeme, amount: n.Amount) -> n.Comparison:
        if column not in ("value", "listed", "amount"):
            hint = "Compare 'value', 'listed', or a number's 'amount'."
            raise self._error(column.place, f"'{column}' cannot be compared with a number.", hint)
        return n.Comparison(str(column), str(operator), amount)

    def feature(self, kind: Lexeme, label: Lexeme) -> n.Feature:
        return n.Feature(str(kind), str(label), label.place)

    def edge(self, side: Lexeme, unit: Lexeme) -> n.Edge:
        return n.Edge(str(side), str(unit), side.place)

    def part(self, side: Lexeme, size: Lexeme, unit: Lexeme) -> n.Part:
        return n.Part(str(side), self._number(size), unit == "%")

    def reaches(self, *reaches: n.Reach) -> tuple[n.Reach, ...]:
        return reaches

    def window(self, kind: Lexeme, limit: Lexeme | None) -> n.Reach:
        return n.Reach(str(kind), self._count(limit, "A window", MAX_WINDOW) if limit else None)

    def neighbour(self, side: Lexeme) -> n.Reach:
        return n.Reach(f"{side} sentence")

    def span(self, kind: Lexeme) -> n.Reach:
        return n.Reach(str(kind))

    def tree(self, *path: Lexeme) -> n.Reach:
        return n.Reach("tree", path=tuple(map(str, reversed(path))))

    def arithmetic(self, kind: Lexeme, amount: n.Amount) -> n.Effect:
        return n.Effect(str(kind), amount, "", kind.place)

    def labelling(self, kind: Lexeme, name: Lexeme) -> n.Effect:
        return n.Effect(str(kind), None, str(name), name.place)

    def default_aspect(self, keyword: Lexeme, name: Lexeme) -> n.Effect:
        return n.Effect(f"{keyword} aspect", None, str(name), name.place)

    def plain(self, kind: Lexeme) -> n.Effect:
        return n.Effect(str(kind), None, "", kind.place)

    def amount(self, first: Lexeme | None, name: Lexeme | None = None) -> n.Amount:
        if name is not None:
            return n.Amount(-1.0 if first else 1.0, str(name), name.place)
        assert first is not None
        return n.Amount(self._number(first), None, first.place)

    def call(self, name: Lexeme, *settings: tuple[Lexeme, n.Setting]) -> n.Call:
        given: dict[str, n.Setting] = {}
        for key, value in settings:
            if key in given:
                raise self._error(key.place, f"'{key}' is set twice.", "Keep one of the two.")
            given[str(key)] = value
        return n.Call(str(name), given, name.place)

    def setting(self, name: Lexeme, value: n.Setting) -> tuple[Lexeme, n.Setting]:
        return name, self._setting(value)

    def values(self, *values: n.Setting) -> tuple[n.Setting, ...]:
        return tuple(map(self._setting, values))

    def _setting(self, value: n.Setting) -> n.Setting:
        if not isinstance(value, Lexeme):
            return value
        if value.kind == "NUMBER":
            return self._number(value)
        return _unquote(value) if value.kind == "STRING" else str(value)


def _is_context(pattern: n.Pattern) -> bool:
    if not isinstance(pattern, n.Combination):
        return False
    is_denied = pattern.operator == "not" and _is_context(pattern.parts[0])
    return is_denied or pattern.operator in ("after", "before")


def _opens_with_context(pattern: n.Pattern) -> bool:
    if isinstance(pattern, n.Combination) and pattern.operator == "both":
        pattern = pattern.parts[0]
    return _is_context(pattern)


def _unquote(string: str) -> str:
    return re.sub(r"\\(.)", lambda match: "\n" if match[1] == "n" else match[1], string[1:-1])
