"""Finds what is legal in a rule file and its lexicons, but probably not meant."""

from collections.abc import Iterator
from itertools import takewhile

from reviewsent import shipped
from reviewsent.authoring.idle_tests import idle_tests
from reviewsent.authoring.lexicon_check import check_lexicons
from reviewsent.errors import Diagnostic, SourceFile, suggest, warning
from reviewsent.models.recipes import check_recipes
from reviewsent.program import Program
from reviewsent.program.program import OPINION_STAGE, POLARITIES
from reviewsent.syntax import nodes as n


def check_program(program: Program) -> list[Diagnostic]:
    """Findings in the user's own files; those in a shipped file only when it is the one checked."""
    own = _own_files(program)
    found = [*check_recipes(program), *_rule_findings(program), *_unused(program)]
    found += [*_unknown_aspects(program), *check_lexicons(program, own)]
    order = {file: index for index, file in enumerate(program.files)}
    kept = [d for d in dict.fromkeys(found) if d.place.file in own or d.severity == "error"]
    return sorted(kept, key=lambda d: (order[d.place.file], d.place.line, d.place.column))


def _own_files(program: Program) -> set[SourceFile]:
    entry = program.files[0]
    own = {file for file in program.files if not shipped.holds(file)}
    named = {file for (parent, _), file in program.links.items() if parent == entry}
    return own | {entry} | (set() if entry in own else named.intersection(program.lexicon.files))


def _rule_findings(program: Program) -> Iterator[Diagnostic]:
    left: set[str] = set(program.lexicon.classes).union(program.definitions)
    named: dict[str, n.Rule] = {}
    for rule in program.rules:
        yield from idle_tests(program, rule)
        yield from _too_late(program, rule)
        twin = named.setdefault(rule.name, rule)
        is_aspect_line = rule.stage == n.ASPECT_STAGE
        if twin is not rule and not is_aspect_line:
            own, other = sorted((rule, twin), key=lambda r: program.files.index(r.place.file))
            hint = (
                f"It is at {other.place}, and both run. Rename this one, or write 'replace rule'."
            )
            yield warning(own.place, f"There is already a rule '{rule.name}'.", hint)
        if not rule.examples and not is_aspect_line:
            hint = 'Add a line such as: expect "some text" > 0'
            yield warning(rule.place, f"The rule '{rule.name}' has no example.", hint)
        for node in rule.tests():
            if isinstance(node, n.Name) and node.name in program.marks - left:
                message = f"No earlier rule leaves the mark '{node.name}'."
                yield warning(node.place, message, "Move this rule below the one that does.")
        left |= {effect.name for effect in rule.effects if effect.kind == "mark"}
    for param in program.params.values():
        if param.range and not param.range[0] <= param.value <= param.range[1]:
            yield warning(param.place, f"'{param.name}' is outside its range.", "Widen the range.")


def _too_late(program: Program, rule: n.Rule) -> Iterator[Diagnostic]:
    """A rule that its author put in a later stage is left alone, unless it only quotes words."""
    if OPINION_STAGE not in program.stages or not rule.finds_opinions:
        return
    later = program.stages[program.stages.index(OPINION_STAGE) + 1 :]
    earlier_rules = takewhile(lambda other: other is not rule, program.rules)
    if not any(other.stage in later and other.does("multiply", "flip") for other in earlier_rules):
        return
    tests = rule.tests()
    names = {node.name for node in tests if isinstance(node, n.Name)}
    reads_earlier_work = bool(names & program.marks.union(POLARITIES)) or any(
        isinstance(node, n.Comparison) and node.column == "value" for node in tests
    )
    quotes_words = any(isinstance(x, n.Literal) and x.text[:1].isalnum() for x in tests)
    is_plain = quotes_words and not rule.exceptions and names <= {"word", "number"}
    if not reads_earlier_work and (rule.stage is None or is_plain):
        yield warning(
            rule.place,
            f"'{rule.name}' finds its opinion too late to be denied, strengthened or weighed.",
            f"Put it under a line 'stage {OPINION_STAGE}', with no 'before' or 'after'.",
        )


def _unknown_aspects(program: Program) -> Iterator[Diagnostic]:
    for example in program.examples:
        if example.aspect and example.aspect not in program.aspects:
            hint = suggest(example.aspect, program.aspects, "This example can never pass.")
            yield warning(example.place, f"There is no aspect '{example.aspect}'.", hint)


def _unused(program: Program) -> Iterator[Diagnostic]:
    tested = program.tested_names()
    used = {amount.param for amount in program.amounts()}
    for param in program.params.values():
        if param.name not in used:
            message = f"The parameter '{param.name}' is unused."
            yield warning(param.place, message, "Use it in a rule, or remove it.")
    for name, (definition, *_) in program.definitions.items():
        if name not in tested:
            yield warning(definition.place, f"'{name}' is unused.", "Test it, or remove it.")
