"""Adds a word to a lexicon, or removes one, without disturbing the file's layout."""

import re
from collections.abc import Iterator, Sequence

import yaml

from reviewsent.authoring.comments import with_comment_above, without_lines
from reviewsent.authoring.lexicon_text import LINE_WIDTH, Listing, number_text, word_text
from reviewsent.errors import ReviewsentError
from reviewsent.program.lexicon_file import HEADINGS

_Path = tuple[tuple[yaml.Node, yaml.Node], ...]
"""The keys and values from a class down to one of its lists."""


def add_word(text: str, word_class: str, listing: Listing) -> tuple[str, int]:
    """The lexicon with one more entry, and that entry's line.

    A value replaces those that the same file gave to the word before.
    """
    path = [word_class, listing.heading]
    try:
        if listing.value is not None:
            path.append(number_text(listing.value))
            while valued := [one for one in _places(text, listing.word) if _is_valued(one[0])]:
                text = _without_item(text, *valued[0])
        return _with_item(text, path, word_text(listing.word))
    except yaml.YAMLError as error:
        raise ReviewsentError("The lexicon has a mistake in its layout. Fix that first.") from error


def add_parent(text: str, word_class: str, parent: str) -> str:
    return _with_item(text, [word_class, "is"], parent)[0]


def remove_word(text: str, word_class: str, word: str) -> str:
    """A value, heading or class that this leaves empty goes too."""
    places = [(path, item) for path, item in _places(text, word) if path[0][0].value == word_class]
    if not places:
        return text
    path, item = places[0]
    if len(path[-1][1].value) > 1 or any(_is_flow(node) for _, node in path[:-1]):
        return _without_item(text, path, item)
    while len(path) > 1 and sum(key.value != "is" for key, _ in path[-2][1].value) == 1:
        path = path[:-1]
    key, value = path[-1]
    lines = text.split("\n")
    first, last = key.start_mark.line, text.count("\n", 0, _line_end(text, value))
    return without_lines(lines, slice(with_comment_above(lines, first), last + 1))


def _with_item(text: str, path: Sequence[str], entry: str) -> tuple[str, int]:
    text = _with_brackets(text, path)
    root = yaml.compose(text, yaml.BaseLoader)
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


def _lists(node: yaml.Node | None, path: _Path = ()) -> Iterator[_Path]:
    for key, value in _pairs(node):
        if isinstance(value, yaml.SequenceNode) and key.value != "is":
            yield (*path, (key, value))
        yield from _lists(value, (*path, (key, value)))


def _is_valued(path: _Path) -> bool:
    return len(path) == 3 and path[1][0].value in HEADINGS


def _places(text: str, word: str) -> Iterator[tuple[_Path, yaml.Node]]:
    for path in _lists(yaml.compose(text, yaml.BaseLoader)):
        items = path[-1][1].value
        yield from ((path, item) for item in items if str(item.value).lower() == word.lower())


def _without_item(text: str, path: _Path, item: yaml.Node) -> str:
    key, items = path[-1]
    before, after = text[: item.start_mark.index], text[item.end_mark.index :]
    if not _is_flow(items):
        if len(items.value) == 1:
            return text[: key.end_mark.index] + ": []" + after
        return before.rpartition("\n")[0] + "\n" + after.partition("\n")[2]
    if comma := re.match(r"\s*, *", after):
        return before + after[comma.end() :]
    return before.rstrip(" ").removesuffix(",") + after


def _is_flow(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style)
