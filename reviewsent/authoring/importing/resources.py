"""Reads SentiWordNet tables, ML-SentiCon files and word lists as senses of words."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from defusedxml import ElementTree

from reviewsent import shipped
from reviewsent.errors import ReviewsentError
from reviewsent.program.lexicon_file import MAX_VALUE

_HEADINGS = {"a": "adjectives", "s": "adjectives", "n": "nouns", "v": "verbs"}
_NUMBER = re.compile(r"[-+]?(?:\d{1,9}(?:[.,]\d+)?|[.,]\d+)(?:[eE](?:-\d+|\+?0*\d))?")
_SYNSET_LINE = re.compile(r"^[asnvr]\t\d+\t[^\t]+\t[^\t]+\t\S+#\d", re.MULTILINE)
_NO_TRANSLATION = "None"
_WORD_LIST = "word list"

NumberedCells = tuple[int, list[str]]
"""A line's number and its cells."""


@dataclass(frozen=True, slots=True)
class Sense:
    word: str
    value: float
    heading: str = "words"
    synset: str = ""
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Resource:
    kind: str
    senses: list[Sense]
    notices: tuple[str, ...] = ()
    name: str = ""

    @property
    def is_dictionary(self) -> bool:
        return self.kind != _WORD_LIST


def read_resource(path: Path, *, language: str, encoding: str) -> Resource:
    """Tells the kind of resource from its contents."""
    try:
        text = unicodedata.normalize("NFC", path.read_text(encoding)).removeprefix("\ufeff")
        resource = _parse(text, language)
    except UnicodeError as error:
        raise ReviewsentError(
            f"{path} is not {encoding.removesuffix('-sig')} text. Save it as such, or name its "
            "encoding, as in --encoding cp1252 or --encoding utf-16."
        ) from error
    except (ValueError, csv.Error, ElementTree.ParseError) as error:
        raise ReviewsentError(f"{path}: {error}") from error
    senses = [sense for sense in resource.senses if sense.word]
    if not senses:
        raise ReviewsentError(
            f"{path} gives no word a value. It should be a SentiWordNet table, an ML-SentiCon "
            "file, or a word and a number on each line."
        )
    return replace(resource, senses=senses, name=path.name)


def _parse(text: str, language: str) -> Resource:
    if re.match(r"\s*<[?!a-zA-Z]", text):
        return Resource("ML-SentiCon", list(_senticon(text)))
    if _SYNSET_LINE.search(text):
        return Resource("SentiWordNet", list(_synset_lines(text)))
    rows = _rows(text)
    for index, (_, cells) in enumerate(rows):
        names = [cell.lower() for cell in cells]
        if {"pos", "positive", "negative"} <= set(names):
            return Resource("SentiWordNet", list(_table(names, rows[index + 1 :], language)))
    return _word_list(rows)


def _senticon(text: str) -> Iterator[Sense]:
    for lemma in ElementTree.fromstring(text.strip()).iterfind(".//{*}lemma"):
        word = _word(lemma.text or "")
        value = _number(lemma.get("pol", ""), f"the pol of '{word}'")
        yield Sense(word, value, _HEADINGS.get(lemma.get("pos", ""), "words"))


def _synset_lines(text: str) -> Iterator[Sense]:
    """SentiWordNet's own layout. A word's nth commonest sense weighs 1/n."""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        pos, synset, positive, negative, terms = _cells((number, line.split("\t")), 5)[:5]
        value = _number(positive, f"line {number}") - _number(negative, f"line {number}")
        for word, rank in re.findall(r"(\S+)#([1-9]\d*)", terms):
            heading = _HEADINGS.get(pos, "words")
            yield Sense(_word(word), value, heading, pos + synset, 1 / int(rank))


def _table(names: list[str], rows: list[NumberedCells], language: str) -> Iterator[Sense]:
    """A translated SentiWordNet, with one word of one synset in each row."""
    codes = [language, *shipped.language_codes()]
    known = [name for c in codes for name in shipped.language_data(f"{c}/import")["word_columns"]]
    column = next((name for name in known if name in names), None)
    if column is None:
        raise ValueError(f"no column of words. Call it one of: {', '.join(dict.fromkeys(known))}.")
    for row in rows:
        cell, line = dict(zip(names, _cells(row, len(names)), strict=False)), f"line {row[0]}"
        # Some tables write the negative score with a minus sign, and some without.
        value = _number(cell["positive"], line) - abs(_number(cell["negative"], line))
        if cell[column] != _NO_TRANSLATION:
            synset = cell.get("synset", "") and cell["pos"] + cell["synset"].lstrip("0")
            yield Sense(
                _word(cell[column]), value, _HEADINGS.get(cell["pos"].lower(), "words"), synset
            )


def _word_list(rows: list[NumberedCells]) -> Resource:
    labels = {
        label: value
        for code in shipped.language_codes()
        for value, names in shipped.language_data(f"{code}/import")["labels"].items()
        for label in names
    }
    senses: list[Sense] = []
    skipped: list[str] = []
    has_header = False
    for number, row in rows:
        cells = [cell for cell in row if cell]
        if "".join(cells).count('"') % 2:
            raise ValueError(f"line {number} has half a pair of quotation marks.")
        word, value = [*cells, ""][:2]
        is_reversed = _is_number(word) and not _is_number(value)
        if is_reversed:
            word, value = value, word
        value = labels.get(value.lower(), value)
        if not senses and not has_header and not _is_number(value):
            has_header = bool(value)
            skipped.append(f"Line {number} has no value, and is taken for a heading: {word[:40]}")
        elif len(cells) > 2 and (_is_number if is_reversed else str.isdigit)(cells[2]):
            raise ValueError(
                f"line {number} has two numbers, {value} and {cells[2]}. A word list has two "
                "columns; write decimals with a point, as in 0.5."
            )
        else:
            senses.append(Sense(_word(word), _number(value, f"line {number}")))
    return Resource(_WORD_LIST, senses, tuple(skipped))


def _rows(text: str) -> list[NumberedCells]:
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    delimiter = next((d for d in "\t;|" if 2 * sum(d in line for line in lines) >= len(lines)), ",")
    spaced = sum(bool(re.fullmatch(r"[^,]*\s[^,\s]+(,\d+)?\s*", line)) for line in lines)
    if delimiter == "," and 2 * spaced > len(lines):
        cells = [line.rsplit(maxsplit=1) for line in text.split("\n")]
    else:
        # Line by line, so that a stray quotation mark cannot swallow the rows below it.
        cells = [
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            for line in io.StringIO(text)
        ]
    rows = [(number, [cell.strip() for cell in row]) for number, row in enumerate(cells, 1)]
    return [(number, row) for number, row in rows if any(row) and not row[0].startswith("#")]


def _cells(row: NumberedCells, count: int) -> list[str]:
    number, cells = row
    if len(cells) < count:
        raise ValueError(f"line {number} has {len(cells)} columns where {count} were expected.")
    return cells


def _word(typed: str) -> str:
    return " ".join(typed.replace("_", " ").lower().split())


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.strip().replace("−", "-")))


def _number(text: str, where: str) -> float:
    if not _is_number(text):
        raise ValueError(f"{where} has {text[:40]!r} where a number was expected.")
    number = float(text.replace("−", "-").replace(",", "."))
    if abs(number) > MAX_VALUE:
        raise ValueError(f"{where} has {text[:40]}, and a value may be at most {MAX_VALUE:,}.")
    return number
