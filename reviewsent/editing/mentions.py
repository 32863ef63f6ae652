"""Where a file names what: the ground for hover, definitions and references."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from reviewsent.authoring.saving import path_of
from reviewsent.editing.extents import item_at
from reviewsent.editing.named_files import is_lexicon
from reviewsent.errors import Place, SourceFile
from reviewsent.program.lexicon_file import read_lexicon
from reviewsent.syntax import nodes as n
from reviewsent.syntax.statements import parse_file

TEST = "test"
TEST_KINDS = ("class", "definition", "mark")
"""A pattern tests all three by their name alone."""
_EFFECT_KINDS = {"mark": TEST, "unmark": TEST} | dict.fromkeys(n.ASPECT_EFFECTS, "aspect")


class Mention(NamedTuple):
    """`kind` is test, parameter, rule, aspect, stage, word or file."""

    kind: str
    name: str
    place: Place
    declares: bool = False

    def is_of_same(self, other: "Mention") -> bool:
        return (self.kind, self.name) == (other.kind, other.name)


def mention_at(file: SourceFile, line: int, index: int) -> Mention | None:
    """The innermost one, as a lexicon's phrase may name a class."""
    for mention in reversed([one for one in mentions_in(file) if one.place.line == line]):
        extent = item_at(mention.place)
        if extent.start <= index <= extent.end:
            return mention
    return None


@lru_cache(maxsize=64)
def mentions_in(file: SourceFile) -> list[Mention]:
    if is_lexicon(path_of(file)):
        return list(_in_lexicon(file))
    return [one for statement in parse_file(file).statements for one in _in_statement(statement)]


def _in_lexicon(file: SourceFile) -> Iterator[Mention]:
    lexicon = read_lexicon(file)
    for declared in lexicon.classes:
        yield Mention(TEST, declared.name, declared.place, declares=True)
        yield from (Mention(TEST, *parent) for parent in declared.parents)
    for entry in lexicon.entries:
        yield Mention("word", entry.text, entry.place, declares=True)
        for name in re.findall(r"<(\w+)>", entry.text):
            yield from _found_after(entry.place, "<", TEST, name)


def _in_statement(statement: n.Statement) -> Iterator[Mention]:
    match statement:
        case n.Reference(keyword, target, place) if keyword != "language":
            yield Mention("file", target, place)
        case n.Param(name, _, _, place):
            yield Mention("parameter", name, place, declares=True)
        case n.Definition(name, pattern, extends, place):
            yield Mention(TEST, name, place, declares=not extends)
            yield from _in_pattern(pattern)
        case n.RuleStatement(action, rule, _, anchor):
            if rule.stage != n.ASPECT_STAGE:
                yield Mention("rule", rule.name, rule.place, declares=action != "extend")
            yield from [Mention("rule", *anchor)] if anchor else []
            yield from _in_rule(rule)
        case n.Disable(names):
            yield from (Mention("rule", *name) for name in names)
        case n.Stages(names):
            yield from (Mention("stage", *name, declares=True) for name in names)
        case n.Stage(name, place):
            yield Mention("stage", name, place)
        case n.Condition(_, pattern):
            yield from _in_pattern(pattern)
        case n.SentenceScore(amount) | n.ReviewScore(_, _, amount):
            yield from _in_amount(amount)
        case n.Example(aspect=str(aspect)):
            yield from _found_after(statement.place, r"aspect\s+", "aspect", aspect)


def _in_rule(rule: n.Rule) -> Iterator[Mention]:
    for pattern in rule.patterns():
        yield from _in_pattern(pattern)
    for effect in rule.effects:
        yield from _in_amount(effect.amount)
        if kind := _EFFECT_KINDS.get(effect.kind):
            yield Mention(kind, effect.name, effect.place, declares=effect.kind != "unmark")
    for example in rule.examples:
        yield from _in_statement(example)


def _in_pattern(pattern: n.Pattern) -> Iterator[Mention]:
    for node in n.walk(pattern):
        if isinstance(node, n.Name):
            yield Mention(TEST, *node)
        elif isinstance(node, n.Literal):
            yield Mention("word", node.text, node.place)
        elif isinstance(node, n.Comparison):
            yield from _in_amount(node.amount)


def _in_amount(amount: n.Amount | None) -> Iterator[Mention]:
    if amount and amount.param and amount.place:
        yield Mention("parameter", amount.param, amount.place)


def _found_after(place: Place, lead: str, kind: str, name: str) -> Iterator[Mention]:
    """For a name that has no place of its own."""
    if found := re.compile(rf"{lead}({name})\b").search(place.source_line, place.column - 1):
        yield Mention(kind, name, Place(place.file, place.line, found.start(1) + 1))
