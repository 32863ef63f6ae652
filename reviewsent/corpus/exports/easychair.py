"""EasyChair's CSV tables and workbook. All of a review's fields share one cell, or one sheet."""

import dataclasses
import html
import re
from collections.abc import Iterable, Iterator

from reviewsent.corpus import form, vocabulary
from reviewsent.corpus.review import Audience
from reviewsent.corpus.table import Record, Table, cell_text, columns_of

_BRACKETS = re.compile(r"\(([^\W\d_](?:[^()\n]|\([^()\n]{0,80}\)){3,200})\)")
_SHEETS = ("Reviews", "Review texts", "Review form fields")
_SUBREVIEWER = ("reviewer first name", "reviewer last name")


def _values(table: Table, *names: str) -> Iterator[tuple[Record, list[str]]]:
    columns = [table.column(name) or "" for name in names]
    for record in table.records:
        yield record, [cell_text(record.cells.get(column)) for column in columns]


def _is_heading(found: re.Match[str]) -> bool:
    """Capitals in brackets within a sentence may also be an acronym."""
    name, before = found[1], found.string[max(found.start() - 4, 0) : found.start()].rstrip(" ")
    if not name.isupper():
        return " " in name and form.committee_opening(name) == 0
    stands_apart = before[-1:] in "\r\n" or (before[-1:] in ".!?" and " " in name)
    return stands_apart or form.audience_of(name) is not Audience.UNKNOWN


def _sections(text: str) -> dict[str, str]:
    """A `text` cell by heading. Nothing after a confidential heading is taken to be public."""
    sections: dict[str, str] = {}
    name, start = "review", 0
    for heading in filter(_is_heading, _BRACKETS.finditer(text)):
        sections[name] = f"{sections.get(name, '')}\n{text[start : heading.start()]}".strip()
        name, start = heading[1].capitalize(), heading.end()
        if form.audience_of(name) is Audience.COMMITTEE:
            break
    sections[name] = f"{sections.get(name, '')}\n{text[start:]}".strip()
    return sections


def _scores(cell: str) -> dict[str, str]:
    lines = (line.partition(":") for line in cell.splitlines())
    return {name.strip(): value.strip() for name, _, value in lines if value}


def _reviews(table: Table, rows: Iterable[tuple[Record, dict[str, str], dict[str, str]]]) -> Table:
    """One table from each review's own row, its texts and its scores."""
    rows = list(rows)
    text_names = {name for _, texts, _ in rows for name in texts}
    score_names = {name for _, _, scores in rows for name in scores}
    taken = {vocabulary.key(name) for name in [*table.columns, *score_names]}
    taken |= vocabulary.group_of("roles").keys()
    # The same field may have both a score and a text.
    column = {n: f"{n} (text)" if vocabulary.key(n) in taken else n for n in text_names}
    subreviewer = [table.column(name) or "" for name in _SUBREVIEWER]
    member, paper, number, version = (
        table.column(name) or "" for name in ("member name", "submission #", "number", "version")
    )
    latest: dict[object, Record] = {}
    for record, texts, scores in sorted(
        rows, key=lambda r: cell_text(r[0].cells.get(version)).zfill(9)
    ):
        cells = {name: v for name, v in record.cells.items() if vocabulary.key(name) != "text"}
        writer = " ".join(cell_text(cells.get(name)) for name in subreviewer).strip()
        cells["reviewer"] = (
            writer or cell_text(cells.get(member)) or cell_text(cells.get("member #"))
        )
        cells |= scores | {column[name]: text for name, text in texts.items()}
        slot = tuple(cell_text(cells.get(name)) for name in (paper, number, member))
        key = slot if version and all(slot) else record.row
        latest[key] = Record(record.row, cells)
    records = sorted(latest.values(), key=lambda record: record.row)
    columns = columns_of(records)
    return dataclasses.replace(
        table,
        columns=columns,
        records=records,
        export="EasyChair",
        not_text=[name for name in columns if name not in column.values()],
    )


def from_table(table: Table) -> Table | None:
    if (
        table.export
        or not table.has("submission #", "text")
        or not table.column("scores", "member name", "total score")
    ):
        return None
    return _reviews(
        table,
        (
            (record, _sections(text), _scores(scores))
            for record, (text, scores) in _values(table, "text", "scores")
        ),
    )


def from_workbook(tables: list[Table]) -> list[Table] | None:
    """The reviews, joined from their sheets, and the sheet of submissions."""
    sheets = {vocabulary.key(table.sheet): table for table in tables}
    if not all(vocabulary.key(name) in sheets for name in _SHEETS):
        return None
    reviews, texts, fields = (sheets[vocabulary.key(name)] for name in _SHEETS)
    titles = {number: html.unescape(title) for _, (number, title) in _values(fields, "#", "title")}

    def answers(sheet: Table | None, column: str) -> dict[str, dict[str, str]]:
        by_review: dict[str, dict[str, str]] = {}
        for _, (review, field, value) in (
            _values(sheet, "review #", "field #", column) if sheet else ()
        ):
            title = titles.get(field) or f"Field {field}"
            # Two fields of one name may have different readers.
            unique = title if list(titles.values()).count(title) < 2 else f"{title} {field}"
            by_review.setdefault(review, {})[unique] = html.unescape(value)
        return by_review

    written, scored = answers(texts, "text"), answers(sheets.get("reviewscores"), "score")
    rows = (
        (record, written.get(number, {}), scored.get(number, {}))
        for record, (number,) in _values(reviews, "#")
    )
    joined = [_reviews(reviews, rows)]
    if submissions := sheets.get("submissions"):
        unescaped = (
            Record(row, {name: html.unescape(cell_text(v)) for name, v in cells.items()})
            for row, cells, _ in submissions.records
        )
        joined.append(dataclasses.replace(submissions, records=unescaped))
    return joined
