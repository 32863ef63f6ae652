"""Colours rule files wherever Pygments does, and for the language server."""

from typing import ClassVar

from pygments import token
from pygments.lexer import RegexLexer, bygroups, words

from reviewsent.program.keywords import BUILT_IN_TESTS, KEYWORDS
from reviewsent.syntax.lines import NUMBER, STRING

# An accent may be a character of its own.
NAME = r"[^\W\d][\w\u0300-\u036f]*"
_WORD_END = r"(?![\w\u0300-\u036f])"


class RulesLexer(RegexLexer):
    name = "reviewsent rules"
    aliases: ClassVar = ["rsrules", "rules"]
    filenames: ClassVar = ["*.rules"]

    tokens: ClassVar = {
        "root": [
            (r"\s+", token.Whitespace),
            (r"#.*", token.Comment.Single),
            (STRING, token.String),
            (
                rf"(rule|classifier|define|param|stage|aspect)( +)({NAME})",
                bygroups(token.Keyword, token.Whitespace, token.Name.Function),  # type: ignore[no-untyped-call]
            ),
            (words(sorted(KEYWORDS), suffix=_WORD_END), token.Keyword),
            (words(sorted(BUILT_IN_TESTS), suffix=_WORD_END), token.Name.Builtin),
            (NAME, token.Name),
            (f"{NUMBER}%?", token.Number),
            (r"\.\.|[-−–<>=|?^%]", token.Operator),
            (r"[()\[\],:]", token.Punctuation),
        ]
    }
