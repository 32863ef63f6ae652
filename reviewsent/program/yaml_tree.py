"""Reads YAML as text with positions, within limits. No scalar becomes a boolean or a number."""

import re
from typing import NamedTuple

import yaml

from reviewsent.errors import Diagnostic, Place, RuleError, SourceFile

MAX_DEPTH = 8
MAX_ALIASES = 100

_TYPOGRAPHIC_QUOTES = re.compile(r"""(?<![^\s\[,])[“‘«]([^“”‘’«»"\n]+)[”’»](?![^\s\],:])""")


class Node(NamedTuple):
    """A scalar has `text`; a mapping's `items` are its keys and values in turn."""

    kind: str
    text: str
    items: list["Node"]
    line: int
    column: int


def _as_meant(text: str) -> str:
    return _TYPOGRAPHIC_QUOTES.sub(r'"\1"', text).replace("\xa0", " ").expandtabs(4)


def without_comments(text: str) -> str:
    """Valid YAML without its comments. Each line keeps its number."""
    text, parts, done = _as_meant(text), [], 0
    for token in yaml.scan(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        assert token.start_mark and token.end_mark
        start, end = max(token.start_mark.index, done), max(token.end_mark.index, done)
        parts += [re.sub("#.*", "", text[done:start]), text[start:end]]
        done = end
    return "".join(parts)


def read_tree(file: SourceFile) -> Node | None:
    text = _as_meant(file.text)
    try:
        return _compose(text, file)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if error.context_mark and ("flow" in str(error.context) or "key" in str(error.context)):
            mark = error.context_mark
        place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file, 1)
        hint = 'Check the indentation and brackets, and quote entries with punctuation: ":(".'
        if place.source_line.lstrip().startswith("```"):
            hint = "Remove the lines of ```, which belong to Markdown."
        problem = f"This is not valid YAML: {error.problem}."
        raise RuleError([Diagnostic(place, problem, hint)]) from None
    except (yaml.YAMLError, UnicodeError):
        lines = text.split("\n")
        line = next((i for i, shown in enumerate(lines, 1) if not shown.isprintable()), 1)
        problem = "This line holds a control character."
        raise RuleError(
            [Diagnostic(Place(file, line), problem, "Save the file as UTF-8.")]
        ) from None


def _compose(text: str, file: SourceFile) -> Node | None:
    documents: list[Node] = []
    stack = [documents]
    anchors: dict[str, Node] = {}
    aliases = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        assert event.start_mark
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        problem = None
        if isinstance(event, yaml.ScalarEvent):
            node = Node("scalar", event.value, [], line, column)
        elif isinstance(event, yaml.CollectionStartEvent):
            kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
            node = Node(kind, "", [], line, column)
            problem = len(stack) > MAX_DEPTH and f"This nests more than {MAX_DEPTH} levels deep."
        elif isinstance(event, yaml.AliasEvent):
            aliases += 1
            if event.anchor not in anchors:
                problem = (
                    f"There is no anchor '&{event.anchor}'. Quote an entry that starts with *."
                )
            elif aliases > MAX_ALIASES:
                problem = f"A lexicon may have at most {MAX_ALIASES} aliases."
            else:
                stack[-1].append(anchors[event.anchor])
                continue
        else:
            if isinstance(event, yaml.CollectionEndEvent):
                stack.pop()
            continue
        if len(stack) == 1 and documents and (node.text or node.kind != "scalar"):
            problem = "A lexicon is one YAML document; remove the '---' above."
        if problem:
            raise RuleError([Diagnostic(Place(file, line, column), problem)])
        stack[-1].append(node)
        if event.anchor:
            anchors[event.anchor] = node
        if node.kind != "scalar":
            stack.append(node.items)
    return documents[0] if documents else None
