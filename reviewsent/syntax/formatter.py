"""Tidies a rule file's spacing, quotes and indentation. Comments and line breaks stay."""

import re

from reviewsent.errors import RuleError, SourceFile
from reviewsent.syntax.lines import NUMBER, STRING, logical_lines
from reviewsent.syntax.statements import blocks, parse_file

_INDENT = "    "
_TOKEN = re.compile(rf"{STRING}|#.*|\b(?:form|morph|dep)\s*\([^()#]*\)|\.\.|[<>]=?|{NUMBER}|\w+|\S")
_NO_SPACE_BEFORE = frozenset(",:)]?%")
_NO_SPACE_AFTER = frozenset("([-−–")


def format_rules(file: SourceFile) -> str:
    if diagnostics := parse_file(file).diagnostics:
        raise RuleError(diagnostics)
    physical = file.text.split("\n")
    depths: dict[int, int] = {}
    keywords: dict[int, str] = {}
    for block in blocks(logical_lines(file.text)):
        for line in block:
            for offset in range(line.text.count("\n") + 1):
                index = line.number - 1 + offset
                depths[index] = (line is not block[0]) + (offset > 0)
                keywords[index] = line.keyword
    tidied: list[str] = []
    depth = 0
    # Backwards, since a comment is indented like the line that it stands over.
    for index in reversed(range(len(physical))):
        text = physical[index]
        if not text.strip():
            depth = 0
            if tidied and tidied[-1]:
                tidied.append("")
            continue
        depth = depths.get(index, depth or int(text[0].isspace()))
        has_calls = keywords.get(index) in ("features", "learner")
        tidied.append(_INDENT * depth + _spaced(_TOKEN.findall(text), has_calls))
    return "\n".join(reversed(tidied)).strip("\n") + "\n" if tidied else ""


def _spaced(tokens: list[str], has_calls: bool) -> str:
    text = previous = ""
    for token in tokens:
        is_tight = token in _NO_SPACE_BEFORE or previous in _NO_SPACE_AFTER
        if token.startswith("#"):
            return f"{text}  {token}".strip()
        if text and not is_tight and not (has_calls and token == "("):
            text += " "
        text += _plain(token)
        previous = token
    return text


def _plain(token: str) -> str:
    if token[0] in "“„«":
        return token if '"' in token or "\\" in token else f'"{token[1:-1]}"'
    return token if token[0] == '"' else "".join(token.split()).replace("−", "-").replace("–", "-")
