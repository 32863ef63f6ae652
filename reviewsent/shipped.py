"""Where the files that come with the package are."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
# A wheel holds the top-level folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "shipped_files" if (_PACKAGE / "shipped_files").is_dir() else _PACKAGE.parent
GRAMMAR = ROOT / "grammar"
RULES = ROOT / "rules"
LEXICONS = ROOT / "lexicons"
LANGUAGES = _PACKAGE / "languages"


def rule_names() -> list[str]:
    return sorted(path.stem for path in RULES.glob("*.rules"))


def default_language() -> str:
    return str(language_data("defaults")["language"])


def rules_by_language() -> Mapping[str, str]:
    """The rule file that scores each language when the user names none."""
    rules: Mapping[str, str] = language_data("defaults")["rules"]
    return rules


def default_rules() -> str:
    return rules_by_language()[default_language()]


def language_codes() -> list[str]:
    return sorted(path.name for path in LANGUAGES.iterdir() if path.is_dir())


@cache
def language_data(name: str) -> Any:
    """A data file under `languages/`, such as "es/columns". Every scalar is a string."""
    return yaml.load((LANGUAGES / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
