"""JSON and JSON Lines, one record at a time."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from reviewsent.corpus import glossary
from reviewsent.corpus.table import Record
from reviewsent.errors import ReviewsentError

MAX_DOCUMENT_CHARACTERS = 250_000_000
_SPACE = re.compile(r"\s*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_DECODER = json.JSONDecoder(strict=False)


def _decode(text: str, start: int) -> tuple[Any, int]:
    value, end = _DECODER.raw_decode(text, start)
    if _SURROGATE_ESCAPE.search(text, start, end):
        # Half of an emoji, left by a program that cut a text short, cannot be written again.
        value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    return value, end


def _invalid(where: str, error: Exception) -> ReviewsentError:
    cause = error.msg if isinstance(error, json.JSONDecodeError) else "too large or too deep"
    return ReviewsentError(f"{where}: not valid JSON ({cause.removesuffix(' at')}).")


def line_values(source: str, lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    for row, line in enumerate(lines, 1):
        if line := line.strip():
            try:
                value, end = _decode(line, 0)
                if line[end:] not in ("", ","):
                    raise json.JSONDecodeError("Extra data", line, end)
            except (ValueError, RecursionError) as error:
                raise _invalid(f"{source}, row {row}", error) from error
            yield row, value


class _Scanner:
    """A window on a JSON text, which holds little more than the value being read."""

    def __init__(self, source: str, chunks: Iterator[str]) -> None:
        self.source, self.chunks = source, chunks
        self.text, self.at, self.lines_before = "", 0, 0

    def _grow(self) -> bool:
        """Multiplies what is left of the window, so that a long value is read in linear time."""
        left = self.text[self.at :]
        more, size = [], 0
        while size <= 3 * len(left) and (chunk := next(self.chunks, "")):
            more.append(chunk)
            size += len(chunk)
            if len(left) + size > MAX_DOCUMENT_CHARACTERS:
                raise ReviewsentError(
                    f"{self.source}: one JSON value may have at most {MAX_DOCUMENT_CHARACTERS:,} "
                    "characters. An array or JSON Lines may be of any length."
                )
        if more:
            self.lines_before += self.text.count("\n", 0, self.at)
            self.text, self.at = "".join([left, *more]), 0
        return bool(more)

    def peek(self) -> str:
        while True:
            self.at = _SPACE.match(self.text, self.at).end()  # type: ignore[union-attr]
            if self.at < len(self.text) or not self._grow():
                return self.text[self.at : self.at + 1]

    def take(self, sign: str) -> bool:
        found = self.peek() == sign
        self.at += found
        return found

    def fail(self, row: int, error: Exception) -> ReviewsentError:
        line = self.lines_before + self.text.count("\n", 0, getattr(error, "pos", self.at)) + 1
        return _invalid(f"{self.source}, row {row} (line {line})", error)

    def value(self, row: int) -> Any:
        self.peek()
        while True:
            try:
                value, self.at = _decode(self.text, self.at)
            except json.JSONDecodeError as error:
                cut_short = error.msg.startswith("Unterminated") or len(self.text) - error.pos < 16
                if not (cut_short and self._grow()):
                    raise self.fail(row, error) from error
            except (ValueError, RecursionError) as error:
                raise self.fail(row, error) from error
            else:
                return value


def document_values(source: str, chunks: Iterator[str]) -> Iterator[tuple[int, Any]]:
    """The items of an array, or the values of a file that has one or several."""
    scanner, row = _Scanner(source, chunks), 0
    while scanner.peek():
        if not scanner.take("["):
            row += 1
            yield row, scanner.value(row)
            continue
        while not scanner.take("]"):
            row += 1
            yield row, scanner.value(row)
            if not scanner.take(",") and scanner.peek() != "]":
                error = json.JSONDecodeError("Expecting ',' or ']'", scanner.text, scanner.at)
                raise scanner.fail(row + 1, error)


def records_within(document: dict[str, Any]) -> list[Any] | None:
    """The records of an object that is not itself one: wrapped, by id, or column by column."""
    values, keys = list(document.values()), set(map(glossary.key, document))
    if values and all(isinstance(value, dict) for value in values):
        if keys.isdisjoint(glossary.column_keys()):
            return [{"id": name, **record} for name, record in document.items()]
        if all(column.keys() == values[0].keys() for column in values) and len(values) > 1:
            return [{name: document[name][row] for name in document} for row in values[0]]
    lists = {name: value for name, value in document.items() if isinstance(value, list)}
    of_objects = [items for items in lists.values() if any(isinstance(i, dict) for i in items)]
    if len(lists) == len(values) == 1:
        return list(values[0])
    if len(lists) == len(values) and len(set(map(len, values))) == 1 and not of_objects:
        return [dict(zip(lists, row, strict=True)) for row in zip(*values, strict=True)]
    is_review = any(glossary.key(n) in glossary.text_keys() for n in document.keys() - lists)
    return of_objects[0] if len(of_objects) == 1 and not is_review else None


def as_record(source: str, row: int, value: Any) -> Record:
    if isinstance(value, str):
        return Record(row, {"text": value})
    if not isinstance(value, dict):
        raise ReviewsentError(f"{source}, row {row}: a review must be a JSON object or a string.")
    return Record(row, value)
