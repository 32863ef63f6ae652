"""Describes a program's names. One name may be several things, such as a class and a rule."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import groupby

from reviewsent.authoring.comments import comment_at
from reviewsent.authoring.lookup.description import Citation, Description, cited
from reviewsent.errors import Place, SourceFile
from reviewsent.output import counted
from reviewsent.program import Program
from reviewsent.program.lexicon_file import Entry, WordClass
from reviewsent.syntax import nodes as n
from reviewsent.syntax.statements import parse_file
from reviewsent.text.chunks import splitter_for


def rules_by_stage(program: Program) -> list[tuple[str | None, list[n.Rule]]]:
    """In the order in which they run. Rules that are in no stage stand under None."""
    return [(stage, list(rules)) for stage, rules in groupby(program.rules, lambda r: r.stage)]


def names_by_kind(program: Program) -> dict[str, Collection[str]]:
    return {
        "class": program.lexicon.classes,
        "definition": program.definitions,
        "mark": program.marks,
        "parameter": program.params,
        "aspect": program.aspects,
        "stage": program.stages,
        "rule": [rule.name for rule in program.rules if rule.stage != n.ASPECT_STAGE],
    }


def describe_name(
    program: Program, name: str, kinds: Collection[str] | None = None
) -> list[Description]:
    return [
        _DESCRIBERS[kind](program, name)
        for kind, names in names_by_kind(program).items()
        if name in names and (kinds is None or kind in kinds)
    ]


def users_of(program: Program, is_wanted: Callable[[n.Pattern], bool]) -> tuple[str, ...]:
    """The rules and definitions with such a test in a pattern."""
    owned = [(name, part.pattern) for name, parts in program.definitions.items() for part in parts]
    owned += [(rule.name, pattern) for rule in program.rules for pattern in rule.patterns()]
    return tuple(dict.fromkeys(name for name, one in owned if any(map(is_wanted, n.walk(one)))))


def _testers(program: Program, name: str) -> tuple[str, ...]:
    return users_of(program, lambda node: isinstance(node, n.Name) and node.name == name)


def _class(program: Program, name: str) -> Description:
    lexicon = program.lexicon
    splitter = splitter_for(lexicon.language)
    members: dict[tuple[SourceFile, str], list[Entry]] = defaultdict(list)
    for entry in lexicon.entries:
        if name not in lexicon.lineage(entry.word_class):
            continue
        # A later entry may have given the word another value, or taken it out of the class.
        reading = lexicon.read(splitter.words(entry.text))
        if reading is None or name in reading.classes:
            value = reading.entry.value if reading and entry.value is not None else entry.value
            members[entry.file, entry.word_class].append(entry._replace(value=value))
    declared = [one for one in lexicon.declarations if name in lexicon.lineage(one.name)]
    declared.sort(key=lambda one: one.name != name)
    citations = tuple(_listing(one, members[one.place.file, one.name]) for one in declared)
    count = len({entry.text for entries in members.values() for entry in entries})
    parents = ", ".join(sorted(lexicon.lineage(name) - {name}))
    summary = counted(count, "member") + (f", all of them also in {parents}" if parents else "")
    return Description("class", name, summary, citations, _testers(program, name))


def _listing(declared: WordClass, entries: list[Entry]) -> Citation:
    groups: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        value = "" if entry.value is None else f" {entry.value:+g}" if entry.value else " 0"
        groups[entry.heading + value].append(entry.text)
    lines = [f"    {heading}: {', '.join(words)}" for heading, words in groups.items()]
    return Citation(declared.place, comment_at(declared.place), (f"{declared.name}:", *lines))


def _definition(program: Program, name: str) -> Description:
    citations = tuple(cited(part.place) for part in program.definitions[name])
    return Description("definition", name, "", citations, _testers(program, name))


def _mark(program: Program, name: str) -> Description:
    left = list(_effects(program, name, "mark"))
    rules = ", ".join(dict.fromkeys(rule.name for rule, _ in left))
    summary = f"left by {rules}" if left else "left only by a disabled rule"
    citations = tuple(Citation(place, comment_at(rule.place)) for rule, place in left)
    return Description("mark", name, summary, citations, _testers(program, name))


def _parameter(program: Program, name: str) -> Description:
    param = program.params[name]
    summary = f"{param.value:g}"
    if param.range:
        summary += ", which `tune` may move from {:g} to {:g}".format(*param.range)
    # A line that only changes the value seldom repeats what it means.
    comments = [
        comment_at(statement.place)
        for statement in (param, *_statements(program))
        if isinstance(statement, n.Param) and statement.name == name
    ]
    compared = users_of(program, lambda x: isinstance(x, n.Comparison) and x.amount.param == name)
    applied = [
        r.name for r in program.rules for e in r.effects if e.amount and e.amount.param == name
    ]
    citation = Citation(param.place, next(filter(None, comments), ""))
    users = tuple(dict.fromkeys([*compared, *applied]))
    return Description("parameter", name, summary, (citation,), users)


def _aspect(program: Program, name: str) -> Description:
    rules = dict.fromkeys(rule for rule, _ in _effects(program, name, *n.ASPECT_EFFECTS))
    return Description("aspect", name, "", tuple(p for rule in rules for p in _citations(rule)))


def _stage(program: Program, name: str) -> Description:
    stages = program.stages
    summary = f"number {stages.index(name) + 1} of {', '.join(stages)}"
    citations = []
    for file in program.files:
        rules = [r.name for r in program.rules if r.stage == name and r.place.file == file]
        statements = parse_file(file).statements if rules else ()
        if line := next((s for s in statements if isinstance(s, n.Stage) and s.name == name), None):
            citations.append(Citation(line.place, comment_at(line.place), (", ".join(rules),)))
    declared = [
        Citation(one.place)
        for statement in _statements(program)
        if isinstance(statement, n.Stages)
        for one in statement.names
        if one.name == name
    ]
    return Description("stage", name, summary, (*declared, *citations))


def _rule(program: Program, name: str) -> Description:
    """Rules of different files may share a name."""
    rules = [rule for rule in program.rules if rule.name == name and rule.stage != n.ASPECT_STAGE]
    summary = "; ".join(
        (f"in stage {rule.stage}" if rule.stage else "in no stage")
        + f", runs as number {program.rules.index(rule) + 1} of {len(program.rules)}"
        for rule in rules
    )
    return Description("rule", name, summary, tuple(p for rule in rules for p in _citations(rule)))


def _citations(rule: n.Rule) -> list[Citation]:
    """One for its own file, and one for each file that extends it."""
    clauses = (*rule.cues, *rule.exceptions, rule.scope, *rule.effects, *rule.examples)
    places: dict[SourceFile, list[Place]] = defaultdict(list)
    for place in (rule.place, *(clause.place for clause in clauses if clause)):
        places[place.file].append(place)
    return [cited(*some) for some in places.values()]


def _effects(program: Program, name: str, *kinds: str) -> Iterator[tuple[n.Rule, Place]]:
    for rule in program.rules:
        yield from ((rule, e.place) for e in rule.effects if e.kind in kinds and e.name == name)


def _statements(program: Program) -> Iterator[n.Statement]:
    """Also those that a later line overrides."""
    for file in program.files:
        if file not in program.lexicon.files:
            yield from parse_file(file).statements


_DESCRIBERS = {
    "class": _class,
    "definition": _definition,
    "mark": _mark,
    "parameter": _parameter,
    "aspect": _aspect,
    "stage": _stage,
    "rule": _rule,
}
