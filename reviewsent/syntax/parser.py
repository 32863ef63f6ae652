"""Parses one logical line with Lark, and builds its node."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken
from lark.lark import PostLex
from lark.lexer import PatternStr

from reviewsent import shipped
from reviewsent.errors import Diagnostic, Place, RuleError, SourceFile
from reviewsent.syntax import nodes as n
from reviewsent.syntax.lines import LogicalLine
from reviewsent.syntax.slips import describe_slip

MAX_NESTING = 30
MAX_GAP = 50
MAX_WINDOW = 200
MAX_NUMBER = 1_000_000
_SAME_AS = str.maketrans("−–", "--")


class _WholeWords(PostLex):
    """Has the lexer read a name anywhere, so that "multiplyy" is not "multiply" and "y"."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def _lark() -> Lark:
    grammar = (shipped.GRAMMAR / "rules.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="line", parser="lalr", postlex=_WholeWords())


@lru_cache(maxsize=4096)
def _tree(text: str) -> Tree[Token]:
    return _lark().parse(unicodedata.normalize("NFC", text).translate(_SAME_AS))


def parse_line(file: SourceFile, line: LogicalLine) -> n.Line:
    builder = _Builder(file, line)
    try:
        node: n.Line = builder.build(_tree(line.text))
    except UnexpectedInput as error:
        raise RuleError([builder.syntax_error(error)]) from None
    return node


class _Builder:
    """Has a method for each rule and alias of the grammar."""

    def __init__(self, file: SourceFile, line: LogicalLine) -> None:
        self._file, self._line = file, line
        self._start = Place(file, line.number, len(line.text) - len(line.text.lstrip()) + 1)

    def build(self, tree: Any, depth: int = 0) -> Any:
        if not isinstance(tree, Tree):
            return tree
        # A bracket is three levels of the grammar.
        if depth > 3 * MAX_NESTING:
            raise self._error(self._start, f"This nests more than {MAX_NESTING} levels deep.")
        return getattr(self, tree.data)(*[self.build(child, depth + 1) for child in tree.children])

    def syntax_error(self, error: UnexpectedInput) -> Diagnostic:
        line, column = error.line, error.column
        if isinstance(error, UnexpectedToken):
            expected, found = error.accepts or error.expected, str(error.token)
            if error.token.type == "$END":
                line, column = error.token.end_line or 1, error.token.end_column or 1
        else:
            expected, found = getattr(error, "allowed", set()), getattr(error, "char", "")
        patterns = {terminal.name: terminal.pattern for terminal in _lark().terminals}
        choices = [
            pattern.value if isinstance(pattern := patterns.get(name), PatternStr) else name
            for name in expected
        ]
        place = Place(self._file, self._line.number + line - 1, column)
        return describe_slip(place, self._line.text, found, choices)

    def _at(self, token: Token) -> Place:
        return Place(self._file, self._line.number + (token.line or 1) - 1, token.column or 1)

    def _error(self, place: Place, message: str, hint: str = "") -> RuleError:
        return RuleError([Diagnostic(place, message, hint)])

    def _number(self, token: Token) -> float:
        if abs(float(token)) > MAX_NUMBER:
            raise self._error(self._at(token), f"A number may be at most {MAX_NUMBER:,}.")
        return float(token)

    def _count(self, token: Token, what: str, most: int) -> int:
        count = float(token)
        if not (1 <= count <= most and count.is_integer()):
            raise self._error(self._at(token), f"{what} takes a whole number from 1 to {most}.")
        return int(count)

    def language(self, code: Token) -> n.Reference:
        return n.Reference("language", str(code), self._at(code))

    def include(self, path: Token) -> n.Reference:
        return n.Reference("include", path[1:-1], self._at(path))

    def lexicon(self, path: Token) -> n.Reference:
        return n.Reference("lexicon", path[1:-1], self._at(path))

    def param(self, name: Token, value: Token, low: Token | None, high: Token | None) -> n.Param:
        bounds = None if low is None or high is None else (self._number(low), self._number(high))
        if bounds and bounds[0] > bounds[1]:
            raise self._error(self._at(name), "This range is empty.", "Give its low end first.")
        return n.Param(str(name), self._number(value), bounds, self._at(name))

    def define(self, name: Token, pattern: n.Pattern) -> n.Definition:
        return n.Definition(str(name), pattern, False, self._at(name))

    def extend(self, name: Token, pattern: n.Pattern) -> n.Definition:
        return n.Definition(str(name), pattern, True, self._at(name))

    def rule(
        self, action: Token | None, name: Token, side: Token | None, anchor: Token | None
    ) -> n.RuleStatement:
        return n.RuleStatement(
            str(action or "rule"),
            n.Rule(str(name), self._at(name)),
            None if side is None else str(side),
            None if anchor is None else self.name(anchor),
        )

    def disable(self, *names: Token) -> n.Disable:
        return n.Disable(tuple(map(self.name, names)))

    def disable_lexicon(self, path: Token) -> n.Reference:
        return n.Reference("disable", path[1:-1], self._at(path))

    def clauses(self, pattern: n.Pattern) -> n.Condition:
        return n.Condition("clauses", pattern, self._start)

    def sentence(self, cap: n.Amount | None) -> n.SentenceScore:
        return n.SentenceScore(cap, self._start)

    def review_mean(self, polar: Token | None, unit: Token) -> n.ReviewScore:
        return self.review_sum(polar, unit, None)

    def review_sum(
        self, polar: Token | None, unit: Token | None, power: n.Amount | None
    ) -> n.ReviewScore:
        power = power or n.Amount(1.0 if unit else 0.0)
        return n.ReviewScore(str(unit or "sentences"), polar is not None, power, self._start)

    def classes(self, task: Token, *cuts: Token) -> n.Thresholds:
        return n.Thresholds(str(task), tuple(map(self._number, cuts)), self._at(task))

    def classifier(self, name: Token) -> n.Classifier:
        return n.Classifier(str(name), (), (), self._at(name))

    def when(self, pattern: n.Pattern) -> n.Condition:
        return n.Condition("when", pattern, self._start)

    def unless(self, pattern: n.Pattern) -> n.Condition:
        return n.Condition("unless", pattern, self._start)

    def on(
        self,
        reaches: tuple[n.Reach, ...],
        until: n.Pattern | None,
        nearest: Token | None,
        where: n.Pattern | None,
        for_each: Token | None,
    ) -> n.Scope:
        return n.Scope(reaches, until, where, bool(nearest), bool(for_each), self._start)

    def then(self, *effects: n.Effect) -> n.Effects:
        return n.Effects(effects, self._start)

    def expect_score(
        self, text: Token, aspect: Token | None, relation: Token, other: Token
    ) -> n.Example:
        named = None if aspect is None else str(aspect)
        compared = self._number(other) if other.type == "NUMBER" else _unquote(other)
        return n.Example(_unquote(text), str(relation), compared, named, self._start)

    def expect_firing(self, text: Token, verb: Token) -> n.Example:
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

    def gap(self, length: Token) -> n.Gap:
        return n.Gap(self._count(length, "A gap", MAX_GAP))

    def negation(self, part: n.Pattern) -> n.Pattern:
        return n.Combination("not", (part,))

    def beside(self, side: Token, gap: n.Gap | None, part: n.Pattern) -> n.Pattern:
        if gap:
            part = n.Combination("sequence", (part, gap) if side == "after" else (gap, part))
        return n.Combination(str(side), (part,))

    def optional(self, part: n.Pattern) -> n.Pattern:
        return n.Combination("optional", (part,))

    def literal(self, forms: Token | None, text: Token) -> n.Literal:
        return n.Literal(_unquote(text), forms is not None, self._at(text))

    def name(self, name: Token) -> n.Name:
        return n.Name(str(name), self._at(name))

    def comparison(self, column: Token, operator: Token, amount: n.Amount) -> n.Comparison:
        return n.Comparison(str(column), str(operator), amount)

    def feature(self, kind: Token, label: Token) -> n.Feature:
        return n.Feature(str(kind), str(label), self._at(label))

    def edge(self, side: Token, unit: Token) -> n.Edge:
        return n.Edge(str(side), str(unit), self._at(side))

    def part(self, side: Token, size: Token, unit: Token) -> n.Part:
        return n.Part(str(side), self._number(size), unit == "%")

    def reaches(self, *reaches: n.Reach) -> tuple[n.Reach, ...]:
        return reaches

    def window(self, kind: Token, limit: Token | None) -> n.Reach:
        return n.Reach(str(kind), self._count(limit, "A window", MAX_WINDOW) if limit else None)

    def span(self, kind: Token) -> n.Reach:
        return n.Reach(str(kind))

    def tree(self, *path: Token) -> n.Reach:
        return n.Reach("tree", path=tuple(map(str, reversed(path))))

    def arithmetic(self, kind: Token, amount: n.Amount) -> n.Effect:
        return n.Effect(str(kind), amount, "", self._at(kind))

    def labelling(self, kind: Token, name: Token) -> n.Effect:
        return n.Effect(str(kind), None, str(name), self._at(name))

    def plain(self, kind: Token) -> n.Effect:
        return n.Effect(str(kind), None, "", self._at(kind))

    def amount(self, first: Token | None, name: Token | None = None) -> n.Amount:
        if name is not None:
            return n.Amount(-1.0 if first else 1.0, str(name), self._at(name))
        assert first is not None
        return n.Amount(self._number(first), None, self._at(first))

    def call(self, name: Token, *settings: tuple[Token, n.Setting]) -> n.Call:
        given: dict[str, n.Setting] = {}
        for key, value in settings:
            if key in given:
                raise self._error(self._at(key), f"'{key}' is set twice.", "Keep one of the two.")
            given[str(key)] = value
        return n.Call(str(name), given, self._at(name))

    def setting(self, name: Token, value: n.Setting) -> tuple[Token, n.Setting]:
        return name, self._setting(value)

    def values(self, *values: n.Setting) -> tuple[n.Setting, ...]:
        return tuple(map(self._setting, values))

    def _setting(self, value: n.Setting) -> n.Setting:
        if not isinstance(value, Token):
            return value
        if value.type == "NUMBER":
            return self._number(value)
        return _unquote(value) if value.type == "STRING" else str(value)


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
