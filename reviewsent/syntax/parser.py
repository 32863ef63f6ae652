"""Parses one logical line with Lark."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken
from lark.lark import PostLex
from lark.lexer import PatternStr

from reviewsent import shipped
from reviewsent.errors import Diagnostic, Place, RuleError, SourceFile
from reviewsent.syntax import nodes as n
from reviewsent.syntax.builder import Builder, Lexeme
from reviewsent.syntax.lines import LogicalLine
from reviewsent.syntax.slips import describe_slip

MAX_NESTING = 30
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
    start = Place(file, line.number, len(line.text) - len(line.text.lstrip()) + 1)
    builder = Builder(start)

    def build(tree: Any, depth: int) -> Any:
        if isinstance(tree, Token):
            lexeme = Lexeme(tree)
            lexeme.kind = tree.type
            lexeme.place = Place(file, line.number + (tree.line or 1) - 1, tree.column or 1)
            return lexeme
        # A bracket is four levels of the grammar.
        if depth > 4 * (MAX_NESTING + 2):
            raise RuleError([Diagnostic(start, f"This nests more than {MAX_NESTING} levels deep.")])
        return tree and getattr(builder, tree.data)(*[build(c, depth + 1) for c in tree.children])

    try:
        node: n.Line = build(_tree(line.text), 0)
    except UnexpectedInput as error:
        raise RuleError([_syntax_error(file, line, error)]) from None
    return node


def _syntax_error(file: SourceFile, line: LogicalLine, error: UnexpectedInput) -> Diagnostic:
    row, column = error.line, error.column
    if isinstance(error, UnexpectedToken):
        expected, found = error.accepts or error.expected, str(error.token)
        if error.token.type == "$END":
            row, column = error.token.end_line or 1, error.token.end_column or 1
    else:
        expected, found = getattr(error, "allowed", set()), getattr(error, "char", "")
    place = Place(file, line.number + row - 1, column)
    return describe_slip(place, line.text, found, _spelt(expected))


def choices_after(text: str) -> list[str]:
    """What may follow this start of a line: keywords and signs as spelt, and kinds such as NAME."""
    parser = _lark().parse_interactive(unicodedata.normalize("NFC", text).translate(_SAME_AS))
    try:
        parser.exhaust_lexer()
    except UnexpectedInput:
        return []
    return _spelt(parser.accepts())  # type: ignore[no-untyped-call]


def _spelt(terminals: Iterable[str]) -> list[str]:
    patterns = {terminal.name: terminal.pattern for terminal in _lark().terminals}
    return [
        pattern.value if isinstance(pattern := patterns.get(name), PatternStr) else name
        for name in terminals
    ]
