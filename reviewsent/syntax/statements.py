"""Parses a whole rule file, gathering clauses under their rule or classifier."""

from functools import lru_cache
from typing import NamedTuple

from reviewsent.cache import remembered
from reviewsent.errors import Diagnostic, Place, RuleError, SourceFile
from reviewsent.syntax import nodes as n
from reviewsent.syntax.lines import LogicalLine, code_of, logical_lines

MAX_LINES = 20_000
_RULE_OPENERS = ("rule", "replace", "aspect")
_NAMELESS = ("expect", "classes", "certainty", "review", "sentence", "disable", "stage")


class ParsedFile(NamedTuple):
    statements: tuple[n.Statement, ...]
    diagnostics: tuple[Diagnostic, ...]
    declares_all: bool
    """False if a mistake lost a statement that others may refer to."""


@lru_cache(maxsize=32)
def parse_file(file: SourceFile) -> ParsedFile:
    return remembered("rules", [file], lambda: _parse(file))


def _parse(file: SourceFile) -> ParsedFile:
    # Lark takes a tenth of a second to start, which a cached file saves.
    from reviewsent.syntax.parser import parse_line

    statements: list[n.Statement] = []
    diagnostics: list[Diagnostic] = []
    declares_all = True
    lines = logical_lines(file.text)
    if len(lines) > MAX_LINES:
        problem = f"A rule file may have at most {MAX_LINES:,} statements and clauses."
        excess = Diagnostic(Place(file, lines[MAX_LINES].number), problem, "Use a lexicon.")
        return ParsedFile((), (excess,), False)
    for head, *body in blocks(lines):
        known = len(diagnostics)
        parsed: list[n.Line | None] = []
        for line in (head, *body):
            try:
                parsed.append(parse_line(file, line))
            except RuleError as error:
                diagnostics += error.diagnostics
                parsed.append(None)
        if parsed[0] is None:
            declares_all &= head.keyword in _NAMELESS
            continue
        statement = None if _is_clause(head) else parsed.pop(0)
        for clause in filter(None, parsed):
            try:
                statement = _with_clause(statement, clause)
            except RuleError as error:
                diagnostics += error.diagnostics
        if len(diagnostics) == known:
            diagnostics += _missing_clauses(statement)
        if statement is not None:
            assert not isinstance(statement, n.Scope | n.Effects | n.Recipe)
            statements.append(statement)
    return ParsedFile(tuple(statements), tuple(diagnostics), declares_all)


def _is_clause(line: LogicalLine) -> bool:
    return line.keyword in ("when", "unless", "on", "then", "features", "learner")


def blocks(lines: list[LogicalLine]) -> list[list[LogicalLine]]:
    """Each statement with its clauses. An unknown word that is indented is a misspelt clause."""
    blocks: list[list[LogicalLine]] = []
    for line in lines:
        if blocks and _belongs_to(blocks[-1][0], line):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _belongs_to(head: LogicalLine, line: LogicalLine) -> bool:
    if line.is_statement:
        return False
    if line.keyword == "expect":
        has_body = code_of(head.text).rstrip().endswith(":") or head.keyword in _RULE_OPENERS
        return has_body and (line.is_indented or "fire" in code_of(line.text))
    return _is_clause(line) or line.is_indented


def _with_clause(statement: n.Line | None, clause: n.Line) -> n.Line:
    if isinstance(statement, n.RuleStatement) and not isinstance(clause, n.Recipe):
        return statement._replace(rule=_rule_with(statement.rule, clause))
    if isinstance(statement, n.Classifier) and isinstance(clause, n.Recipe):
        if clause.keyword == "features":
            return statement._replace(features=(*statement.features, clause.calls))
        if statement.learner:
            raise _error(clause.place, "A classifier has one learner.", "Chain them with 'then'.")
        return statement._replace(learner=clause.calls)
    assert isinstance(clause, n.Condition | n.Scope | n.Effects | n.Example | n.Recipe)
    owner = "classifier" if isinstance(clause, n.Recipe) else "rule"
    raise _error(clause.place, f"This line is outside a {owner}.", f"Start with '{owner} NAME:'.")


def _rule_with(rule: n.Rule, clause: n.Line) -> n.Rule:
    if isinstance(clause, n.Scope):
        if rule.scope:
            raise _error(clause.place, "A rule has one 'on' line.", "Join scopes with 'and'.")
        return rule._replace(scope=clause)
    if isinstance(clause, n.Effects):
        return rule._replace(effects=rule.effects + clause.effects)
    if isinstance(clause, n.Example):
        return rule._replace(examples=(*rule.examples, clause))
    assert isinstance(clause, n.Condition)
    if clause.keyword == "when":
        return rule._replace(cues=(*rule.cues, clause))
    return rule._replace(exceptions=(*rule.exceptions, clause))


def _missing_clauses(statement: n.Line | None) -> list[Diagnostic]:
    present: dict[str, object]
    if isinstance(statement, n.RuleStatement) and statement.action != "extend":
        owner: n.Rule | n.Classifier = statement.rule
        present = {"when": statement.rule.cues, "then": statement.rule.effects}
    elif isinstance(statement, n.Classifier):
        owner, present = statement, {"features": statement.features, "learner": statement.learner}
    else:
        return []
    return [
        Diagnostic(owner.place, f"'{owner.name}' has no '{keyword}' line.", "Add one below it.")
        for keyword, lines in present.items()
        if not lines
    ]


def _error(place: Place, message: str, hint: str) -> RuleError:
    return RuleError([Diagnostic(place, message, hint)])
