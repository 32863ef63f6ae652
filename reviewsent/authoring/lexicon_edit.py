"""Adds a word to a lexicon, or removes one, without disturbing the file's layout."""

import re
from collections.abc import Iterator, Sequence

import yaml

from reviewsent.authoring.lexicon_text import LINE_WIDTH, Listing, number_text, word_text
from reviewsent.errors import ReviewsentError


def add_word(text: str, word_class: str, listing: Listing) -> tuple[str, int]:
    """The lexicon with one more entry, and that entry's line.

    A value replaces those that the same file gave to the word before.
    """
    path = [word_class, listing.heading]
    try:
        if listing.value is not None:
            path.append(number_text(listing.value))
            while shorter := _without_valued_entry(text, listing.word):
                text = shorter
        text = _with_brackets(text, path)
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ReviewsentError("The lexicon has a mistake in its layout. Fix that first.") from error
    entry = word_text(listing.word)
    if root is None:
        position, addition = len(text), "\n" + _block(path, entry, 0) + "\n"
    else:
        position, addition = _addition(text, root, path, entry)
    head = text[:position] + addition
    return head + text[position:], head.rstrip().count("\n") + 1


def _block(path: Sequence[str], entry: str, indent: int) -> str:
    lines = [" " * (indent + 2 * depth) + f"{key}:" for depth, key in enumerate(path)]
    return "\n".join(lines) + f" [{entry}]"


def _flow(path: Sequence[str], entry: str) -> str:
    return f"{{{path[0]}: {_flow(path[1:], entry)}}}" if path else f"[{entry}]"


def _with_brackets(text: str, path: Sequence[str]) -> str:
    """Makes a list of a lone word that stands at the path."""
    node = yaml.compose(text, yaml.BaseLoader)
    for name in path:
        node = {key.value: value for key, value in _pairs(node)}.get(name)
    if not (isinstance(node, yaml.ScalarNode) and node.value):
        return text
    return f"{text[: node.start_mark.index]}[{word_text(node.value)}]{text[node.end_mark.index :]}"


def _addition(text: str, node: yaml.Node, path: Sequence[str], entry: str) -> tuple[int, str]:
    """Where to insert what, so that the list at `path` below `node` ends with the entry."""
    indent = node.start_mark.column
    if not node.value and isinstance(node, yaml.ScalarNode):
        return node.end_mark.index, " " + _flow(path, entry)
    if isinstance(node, yaml.MappingNode) and path:
        for key, child in reversed(node.value):
            if key.value == path[0]:
                return _addition(text, child, path[1:], entry)
        if node.flow_style:
            return _flow_addition(node, _flow(path, entry)[1:-1])
        return _line_end(text, node), ("\n" if indent else "\n\n") + _block(path, entry, indent)
    if isinstance(node, yaml.SequenceNode) and not path:
        if node.flow_style:
            return _flow_addition(node, entry)
        line = text.split("\n")[node.value[-1].start_mark.line]
        return _line_end(text, node), f"\n{line.partition('-')[0]}- {entry}"
    wanted = "takes no values" if path else "gives every word a value"
    raise ReviewsentError(f"That class {wanted} under this heading. Choose another class.")


def _flow_addition(node: yaml.Node, item: str) -> tuple[int, str]:
    if not node.value:
        return node.start_mark.index + 1, item
    last = _last_child(node).end_mark
    fits = last.column + len(item) + 3 <= LINE_WIDTH
    return last.index, (", " if fits else ",\n" + " " * (node.start_mark.column + 1)) + item


def _last_child(node: yaml.Node) -> yaml.Node:
    child: yaml.Node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return child


def _line_end(text: str, node: yaml.Node) -> int:
    # A block's own end mark lies past the comments that introduce the next one.
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = _last_child(node)
    return (text + "\n").index("\n", node.end_mark.index)


def _pairs(node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node]]:
    return list(node.value) if isinstance(node, yaml.MappingNode) else []


def _valued_lists(text: str) -> Iterator[tuple[yaml.Node, yaml.SequenceNode]]:
    for _, headings in _pairs(yaml.compose(text, yaml.BaseLoader)):
        for _, values in _pairs(headings):
            for key, items in _pairs(values):
                if isinstance(items, yaml.SequenceNode):
                    yield key, items


def _without_valued_entry(text: str, word: str) -> str | None:
    for key, items in _valued_lists(text):
        for item in items.value:
            if str(item.value).lower() != word.lower():
                continue
            before, after = text[: item.start_mark.index], text[item.end_mark.index :]
            if len(items.value) == 1 and not items.flow_style:
                return text[: key.end_mark.index] + ": []" + after
            if not items.flow_style:
                return before.rpartition("\n")[0] + "\n" + after.partition("\n")[2]
            if comma := re.match(r"\s*, *", after):
                return before + after[comma.end() :]
            return before.rstrip(" ").removesuffix(",") + after
    return None
