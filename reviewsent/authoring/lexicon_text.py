"""Writes lexicons as a person would."""

import math
import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from reviewsent.program.lexicon_file import HEADINGS, Addition

LINE_WIDTH = 100
_PLAIN = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


@dataclass(frozen=True, slots=True)
class Listing:
    """One entry of a lexicon, with a note that becomes its comment."""

    word: str
    heading: str = "words"
    value: float | None = None
    note: str = ""


def number_text(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".") if round(value, 3) else "0"


def comment(text: str) -> str:
    """A paragraph as comment lines, for a lexicon or a rule file."""
    return textwrap.fill(_one_line(text), LINE_WIDTH, initial_indent="# ", subsequent_indent="# ")


def class_text(name: str, listings: Iterable[Listing], parents: Sequence[str] = ()) -> str:
    """A class with its headings, each with its values from the highest down."""
    lines = [f"{name}:", *([f"  is: [{', '.join(parents)}]"] if parents else [])]
    groups: dict[str, dict[str | None, list[Listing]]] = {heading: {} for heading in HEADINGS}
    for listing in sorted(listings, key=lambda listing: -(listing.value or 0)):
        value = None if listing.value is None else number_text(listing.value)
        groups[listing.heading].setdefault(value, []).append(listing)
    for heading, by_value in groups.items():
        if None in by_value:
            lines += _list_lines(f"  {heading}:", by_value[None])
        elif by_value:
            lines.append(f"  {heading}:")
            for value, group in by_value.items():
                lines += _list_lines(f"    {value}:", group)
    return "\n".join(lines) + "\n"


def additions_text(additions: Iterable[Addition]) -> str:
    """The sections with a lexicon's abbreviations, emoticons and irregular forms."""
    sections: dict[str, Any] = {}
    for addition in additions:
        form = addition.form and addition.form.name
        *outer, key = filter(None, (addition.section, addition.lemma, form))
        holder = sections
        for name in outer:
            holder = holder.setdefault(name, {})
        holder.setdefault(key, []).append(addition.text)
    return yaml.safe_dump(sections, allow_unicode=True, default_flow_style=None, sort_keys=False)


def polar_classes_text(listings: Iterable[Listing]) -> str:
    """The classes praise, fault and neutral, by the sign of each value."""
    classes: dict[str, list[Listing]] = {"praise": [], "fault": [], "neutral": []}
    for one in listings:
        classes["neutral" if not one.value else "praise" if one.value > 0 else "fault"].append(one)
    return "\n".join(class_text(name, group) for name, group in classes.items() if group)


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def word_text(word: str) -> str:
    if _PLAIN.fullmatch(word):
        return word
    return yaml.dump(word, default_style='"', allow_unicode=True, width=math.inf).strip()


def _list_lines(key: str, listings: list[Listing]) -> list[str]:
    indent = " " * (len(key) - len(key.lstrip()) + 2)
    if any(listing.note for listing in listings):
        items = [
            f"{indent}- {word_text(one.word):<22}  # {_one_line(one.note)}" for one in listings
        ]
        return [key, *(item.removesuffix("# ").rstrip() for item in items)]
    lines = [f"{key} [{word_text(listings[0].word)},"]
    for listing in listings[1:]:
        item = word_text(listing.word) + ","
        if len(lines[-1]) + len(item) < LINE_WIDTH:
            lines[-1] += " " + item
        else:
            lines.append(indent + item)
    return [*lines[:-1], lines[-1][:-1] + "]"]
