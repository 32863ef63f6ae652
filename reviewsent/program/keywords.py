"""The words that the rule language gives a meaning."""

import re
from functools import cache

import yaml

from reviewsent import shipped
from reviewsent.program.program import BUILT_IN_NAMES, YIELDING_NAMES

_GRAMMAR = re.sub(r"//.*", "", (shipped.GRAMMAR / "rules.lark").read_text(encoding="utf-8"))

KEYWORDS = frozenset(re.findall(r'"([a-z_]+)"', _GRAMMAR)) - BUILT_IN_NAMES
BUILT_IN_TESTS = BUILT_IN_NAMES.union(YIELDING_NAMES, ["amount"])


def meaning_of(word: str) -> str:
    """Empty for a word that is no keyword or built-in test, or that means nothing by itself."""
    return _meanings().get(word, "")


@cache
def _meanings() -> dict[str, str]:
    listed = yaml.load((shipped.GRAMMAR / "keywords.yaml").read_bytes(), yaml.CBaseLoader)
    return {word: meaning for words, meaning in listed.items() for word in words.split()}
