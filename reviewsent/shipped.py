"""Where the files that come with the package are."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from reviewsent.errors import SourceFile

_PACKAGE = Path(__file__).parent
# A wheel holds the top-level folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "shipped_files" if (_PACKAGE / "shipped_files").is_dir() else _PACKAGE.parent
GRAMMAR = ROOT / "grammar"
RULES = ROOT / "rules"
LEXICONS = ROOT / "lexicons"
LANGUAGES = _PACKAGE / "languages"
# es_core and en_core. With its folder, so that no file called "core" can stand in for them.
GENERAL_RULES = str(RULES / "core")


def holds(file: SourceFile) -> bool:
    return (file.path or "").startswith(_folders())


@cache
def _folders() -> tuple[str, ...]:
    return tuple(f"{folder.resolve()}{os.sep}" for folder in (RULES, LEXICONS))


def rule_names() -> list[str]:
    return sorted(path.stem for path in RULES.glob("*.rules"))


def default_language() -> str:
    return str(language_data("defaults")["language"])


def rules_by_language() -> Mapping[str, str]:
    """The rule file that scores each language when the user names none."""
    rules: Mapping[str, str] = language_data("defaults")["rules"]
    return rules


def rule_family(name: str) -> dict[str, str]:
    """For a name such as `hotels`, each language's rule file: `es_hotels` and `en_hotels`.

    They may be shipped or the user's. A name that is a rule file's own has no family.
    """
    stem = Path(name).name
    members = {code: f"{name.removesuffix(stem)}{code}_{stem}" for code in rules_by_language()}
    found = {code: member for code, member in members.items() if is_rule_file(member)}
    return {} if is_rule_file(name) else found


def is_rule_file(name: str) -> bool:
    paths = (os.path.expanduser(name), f"{name}.rules")  # noqa: PTH111
    return name in rule_names() or any(map(os.path.isfile, paths))


def default_rules() -> str:
    return rules_by_language()[default_language()]


def language_codes() -> list[str]:
    return sorted(path.name for path in LANGUAGES.iterdir() if path.is_dir())


@cache
def language_data(name: str) -> Any:
    """A data file under `languages/`, such as "es/columns". Every scalar is a string."""
    return yaml.load((LANGUAGES / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
