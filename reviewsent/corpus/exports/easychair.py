"""EasyChair's CSV tables and workbook. All of a review's fields share one cell, or one sheet."""

import dataclasses
import html
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from reviewsent.corpus import form, glossary, ratings
from reviewsent.corpus.review import Audience
from reviewsent.corpus.table import Record, Table, cell_text, columns_of, paper_id

# Only looking ahead, so that a reviewer's unclosed bracket does not hide the heading after it.
_BRACKETS = re.compile(r"\((?=([^\W\d_](?:[^()]|\([^()]{0,80}\)){3,200})\))")
_SHEETS = ("Reviews", "Review texts", "Review form fields")
_SUBREVIEWER = ("reviewer first name", "reviewer last name")


def _values(table: Table, *names: str) -> Iterator[tuple[Record, list[str]]]:
    columns = [table.column(name) or "" for name in names]
    for record in table.records:
        yield record, [cell_text(record.cells.get(column)) for column in columns]


def _is_heading(found: re.Match[str]) -> bool:
    """Words in brackets within a sentence may also be an acronym or an aside."""
    name, before = found[1], found.string[max(found.start() - 4, 0) : found.start()].rstrip(" ")
    opens_line = before[-1:] in "\r\n"
    stands_apart = opens_line or (before[-1:] in ".!?" and " " in name)
    is_known = form.audience_of(name) is not Audience.UNKNOWN
    if name.isupper():
        return stands_apart or is_known
    if " " in name and form.audience_of(name) is Audience.COMMITTEE and form.asks_for_text(name):
        return True
    # A cell that opens with a heading in small letters has the others so too.
    first = _BRACKETS.match(found.string)
    small = first and not first[1].isupper() and form.audience_of(first[1]) is not Audience.UNKNOWN
    return (stands_apart and is_known) or bool(opens_line and small and name[0].isupper())


def _sections(text: str) -> dict[str, str]:
    """A `text` cell by heading. Nothing after a confidential heading is taken to be public."""
    sections: dict[str, str] = {}
    name, start = "review", 0
    for heading in filter(_is_heading, _BRACKETS.finditer(text)):
        if heading.start() < start:
            continue
        sections[name] = f"{sections.get(name, '')}\n{text[start : heading.start()]}".strip()
        name, start = " ".join(heading[1].split()).capitalize(), heading.end(1) + 1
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
    taken = {glossary.key(name) for name in [*table.columns, *score_names]}
    taken |= glossary.group_of("roles").keys()
    # The same field may have both a score and a text.
    column = {n: f"{n} (text)" if glossary.key(n) in taken else n for n in text_names}
    subreviewer = [table.column(name) or "" for name in _SUBREVIEWER]
    member, paper, number, version = (
        table.column(name) or "" for name in ("member name", "submission #", "number", "version")
    )
    latest: dict[object, Record] = {}
    for record, texts, scores in sorted(
        rows, key=lambda r: cell_text(r[0].cells.get(version)).zfill(9)
    ):
        cells = {name: v for name, v in record.cells.items() if glossary.key(name) != "text"}
        writer = " ".join(cell_text(cells.get(name)) for name in subreviewer).strip()
        cells["reviewer"] = (
            writer or cell_text(cells.get(member)) or cell_text(cells.get("member #"))
        )
        cells |= scores | {column[name]: text for name, text in texts.items()}
        slot = tuple(glossary.key(paper_id(cells.get(name))) for name in (paper, number, member))
        key = slot if version and all(slot) else record.row
        identity = "\n".join(slot) if slot[0] and slot[2] else ""
        edited = ratings.parse_number(cell_text(cells.get(version))) or 0
        latest[key] = Record(record.row, cells, identity=identity, edited=edited)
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
    has_scores = table.column("scores", "total score")
    by_members = has_scores or table.column("member name", "member #")
    if not (by_members and table.has("submission #", "text")):
        return None
    if not has_scores and not PurePath(table.source).name.lower().startswith("review"):
        # The committee's comments and meta-reviews have the same columns, but no scores.
        return dataclasses.replace(
            table, export="EasyChair", holds_instead="EasyChair's comments or meta-reviews"
        )
    rows = (
        (record, _sections(text), _scores(scores))
        for record, (text, scores) in _values(table, "text", "scores")
    )
    return dataclasses.replace(_reviews(table, rows), whole_form="text")


def from_workbook(tables: list[Table]) -> list[Table] | None:
    """The reviews, joined from their sheets, and the sheet of submissions."""
    sheets = {glossary.key(table.sheet): table for table in tables}
    if not all(glossary.key(name) in sheets for name in _SHEETS):
        return None
    reviews, texts, fields = (sheets[glossary.key(name)] for name in _SHEETS)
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
            for row, cells, *_ in submissions.records
        )
        joined.append(dataclasses.replace(submissions, records=unescaped))
    return joined
