"""Cuts a rule file into logical lines: a statement or clause with its continuation lines."""

import re
from typing import NamedTuple

# A class may be called "stage", "aspect" or "certainty", so those need a statement's shape.
_STATEMENT = re.compile(
    r"""\s*(?:
        (?: language|include|lexicon|param|define|extend|replace|rule|disable
          | clauses|sentence|review|classes|classifier )\b
        | stages?\s+\w+\s*(?:[,:]|$) | aspect\s+\w+\s*: | certainty\s+[-+−–.\d]
    )""",
    re.VERBOSE,
)
_CLAUSE_KEYWORDS = ("when", "unless", "on", "then", "expect", "features", "learner")

STRING = r'"(?:\\.|[^"\\\n])*"|[“„«][^“”»\n]*[”“»]'
NUMBER = r"[-+−–]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?"
_STRING_OR_COMMENT = re.compile(rf"({STRING})|#.*")
_CONTINUES = re.compile(r"\s*(?:\||(?:or|and|before|after|until|where|for)\b)")
_IS_CONTINUED = re.compile(r"(?:[|,]|\b(?:or|and))\s*$")
_FIRST_WORD = re.compile(r"\s*(\w*)")


class LogicalLine(NamedTuple):
    number: int
    text: str

    @property
    def keyword(self) -> str:
        return first_word(self.text)

    @property
    def is_statement(self) -> bool:
        return _STATEMENT.match(code_of(self.text)) is not None

    @property
    def is_indented(self) -> bool:
        return self.text[0].isspace()


def first_word(text: str) -> str:
    match = _FIRST_WORD.match(text)
    return match[1] if match else ""


def code_of(text: str) -> str:
    """The text without comments, and with its strings emptied."""
    return _STRING_OR_COMMENT.sub(lambda match: '""' if match[1] else "", text)


def without_prose(text: str) -> str:
    """A rule file without its comments and its examples' texts. Each line keeps its number."""
    physical = _STRING_OR_COMMENT.sub(lambda match: match[1] or "", text).split("\n")
    for line in logical_lines("\n".join(physical)):
        if line.keyword == "expect":
            emptied = code_of(line.text).split("\n")
            physical[line.number - 1 : line.number - 1 + len(emptied)] = emptied
    return "\n".join(physical)


def logical_lines(text: str) -> list[LogicalLine]:
    physical = text.split("\n")
    spans: list[list[int]] = []
    depth, is_open = 0, False
    for index, line in enumerate(physical):
        code = code_of(line)
        if not code.strip():
            continue
        # A keyword always starts afresh, so that a lost bracket spoils one line only.
        starts = _STATEMENT.match(code) or first_word(code) in _CLAUSE_KEYWORDS
        if spans and not starts and (depth > 0 or is_open or _CONTINUES.match(code)):
            spans[-1][1] = index
        else:
            spans.append([index, index])
            depth = 0
        depth += sum(map(code.count, "([")) - sum(map(code.count, ")]"))
        is_open = _IS_CONTINUED.search(code.rstrip()[-5:]) is not None
    return [LogicalLine(first + 1, "\n".join(physical[first : last + 1])) for first, last in spans]
