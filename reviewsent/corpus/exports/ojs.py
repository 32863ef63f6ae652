"""The review report of Open Journal Systems: a row for each invitation in each round.

Its headers are in the interface's language, so its columns are known by their places.
"""

import dataclasses
import re
from collections import Counter
from html.parser import HTMLParser

from reviewsent.corpus import glossary
from reviewsent.corpus.dates import year_of
from reviewsent.corpus.ratings import parse_number
from reviewsent.corpus.review import Audience, Readership, Reason
from reviewsent.corpus.table import Record, Table, cell_text

_FEWEST_COLUMNS, _FEWEST_DATES = 15, 2
_BLOCKS = {"p", "div", "br", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_SAMPLE_ROWS = 500
_TAG = re.compile(r"</(?:p|blockquote)>")
_JOINT = re.compile(r"(?<=>); ")
# A review form is written as each question followed by its answer.
_FORM_END = re.compile(r"(?:</blockquote>|</ul><br>)(?:<br>)?$")
_FORM_ANSWER = re.compile(r"(?s)<blockquote>.*?</blockquote>")


class _PlainText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def handle_data(self, data: str) -> None:
        self.text += data

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.text += "\n" * (tag in _BLOCKS)


def _plain(comments: str) -> str:
    if _FORM_END.search(comments) and "</p>; " not in comments:
        comments = "".join(_FORM_ANSWER.findall(comments))
    parser = _PlainText()
    parser.feed(_JOINT.sub("<p>", comments))
    parser.close()
    lines = (" ".join(line.split()) for line in parser.text.splitlines())
    return "\n\n".join(filter(None, lines))


def _date_columns(table: Table) -> list[str]:
    """From the date of the invitation on, which every row has."""
    dated = [
        c for c in table.columns[5:-2] if any(len(v) > 5 and year_of(v) for v in table.values(c))
    ]
    return table.columns[table.columns.index(dated[0]) :] if len(dated) >= _FEWEST_DATES else []


def _own_columns(table: Table) -> list[str]:
    """Up to the comments, after which an editor may have added more."""
    for at, column in enumerate(table.columns[_FEWEST_COLUMNS - 1 :], _FEWEST_COLUMNS):
        is_named = glossary.key(column) in glossary.keys("ojs_comments")
        if is_named or any(_TAG.search(value) for value in table.values(column, _SAMPLE_ROWS)):
            return table.columns[:at]
    return table.columns


def _is_report(table: Table) -> bool:
    if len(table.columns) < _FEWEST_COLUMNS or not table.head():
        return False
    _, rounds, titles, papers, *_ = map(table.values, table.columns[:5])
    is_numbered = all(parse_number(number) is not None for number in rounds + papers)
    names_it = glossary.mentions(table.columns[7], ["orcid"]) or (
        glossary.key(table.columns[1]) in glossary.keys("ojs_round")
    )
    return bool(names_it and rounds and papers and titles and is_numbered and _date_columns(table))


def from_table(table: Table) -> Table | None:
    if not _is_report(table):
        return None
    _, round_, title, paper, login, *person = table.columns
    *_, flag, other_flag, recommendation, comments = _own_columns(table)
    dates = _date_columns(table)
    # Reports from before ORCID have a middle name, and no country or address.
    names = person[:2] if len(person) - len(dates) > 3 else person[: -len(dates)]
    addresses = [c for c in person[:6] if any("@" in value for value in table.values(c))]
    completed = dates[min(3, len(dates) - 1)]
    rows = [(r, {c: cell_text(r.cells.get(c)) for c in table.columns}) for r in table.records]

    def flags(cells: dict[str, str]) -> set[str]:
        """Declined and cancelled, in words that differ by language."""
        return {cells[name] for name in (flag, other_flag) if cells[name].isalpha()}

    noes = set().union(*(flags(cells) for _, cells in rows if cells[recommendation]))
    # The comments of all rounds are repeated in each. They open with those of the first.
    first: dict[tuple[str, str, str], tuple[Record, dict[str, str]]] = {}
    for record, cells in sorted(
        rows, key=lambda r: (not r[1][recommendation], parse_number(r[1][round_]) or 0)
    ):
        is_done = cells[completed] and cells[comments] and (flags(cells) <= noes or not noes)
        if cells[recommendation] or is_done:
            first.setdefault((cells[paper], cells[login], cells[comments]), (record, cells))
    numbers: Counter[str] = Counter()
    records = []
    for record, cells in sorted(first.values(), key=lambda kept: kept[0].row):
        numbers[cells[paper]] += 1
        own = {
            "id": f"{cells[paper]}-{numbers[cells[paper]]}",
            "reviewer name": " ".join(filter(None, map(cells.get, names))) or cells[login],
            comments: _plain(cells[comments]),
        }
        identity = "\n".join(cells[name] for name in (paper, title, login, round_))
        # Comments are only ever added to, so the longer cell is the later.
        records.append(
            Record(record.row, record.cells | own, identity=identity, edited=len(cells[comments]))
        )
    columns = ["id", "reviewer name", *table.columns]
    roles: dict[str, str | None] = dict.fromkeys(glossary.groups("roles"))
    roles |= {"id": "id", "paper": paper, "title": title, "reviewer": "reviewer name"}
    left_out = len(rows) - len(records)
    return dataclasses.replace(
        table,
        columns=columns,
        records=records,
        export="OJS",
        roles=roles | {"rating": recommendation, "date": completed},
        surely_text=[comments],
        identities=[login, *addresses],
        readership=Readership(Audience.COMMITTEE, Reason.MIXED),
        remarks=[f"rows left out as declined, unfinished or repeated: {left_out:,}."]
        * bool(left_out),
    )
