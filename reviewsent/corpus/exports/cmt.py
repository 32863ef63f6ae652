"""Microsoft CMT's reviews workbook: a column for each question, and another for its score."""

import dataclasses
import re
from pathlib import PurePath

from reviewsent.corpus import answers, form, glossary, ratings
from reviewsent.corpus.dates import moment_of
from reviewsent.corpus.table import Record, Table, cell_text

_QUESTION = re.compile(r"(?is)(Q\d+) \(.*?(-\s+Value)?\)")
# Other exports have questions too. A column's name or the file's shows which.
_OTHER_EXPORTS = {"metareview": "meta-reviews", "authorfeedback": "authors' feedback"}


def _is_answered_by_choice(table: Table, column: str) -> bool:
    values = table.values(column)
    is_rating = (
        ratings.parse_number(v) is not None or ratings.lean_of(v) is not None for v in values
    )
    return bool(values) and (all(is_rating) or max(map(answers.length, values)) < 4)


def _asking_for(role: str, hints: list[str], questions: dict[str, str]) -> str | None:
    """The question that is called as the role is, or else the only one with the surest hint."""
    for name in glossary.groups("roles")[role]:
        for column, question in questions.items():
            if glossary.key(form.lead(question)) == glossary.key(name):
                return column
    for hint in hints:
        if asking := [
            c for c, question in questions.items() if glossary.mentions(question, [hint])
        ]:
            return asking[0] if len(asking) == 1 else None
    return None


def _other_export(table: Table, questions: list[str]) -> str:
    names = [PurePath(table.source).stem, *(c for c in table.columns if c not in questions)]
    if table.has("Reviewer Name"):
        return ""
    found = (what for key, what in _OTHER_EXPORTS.items() for n in names if key in glossary.key(n))
    return next(found, "")


def from_table(table: Table) -> Table | None:
    paper = table.column("Paper ID")
    if not paper:
        return None
    has_text = table.column(*glossary.text_keys())
    if table.has("Paper Title", "Abstract", "Status") and not has_text:
        # Its questions are the authors', not the reviewers'.
        roles = {"decision": table.column("Status")}
        return dataclasses.replace(table, export="CMT", roles=roles, holds_instead="CMT's papers")
    questions = {c: found for c in table.columns if (found := _QUESTION.fullmatch(c))}
    if not questions:
        return None
    if other := _other_export(table, list(questions)):
        return dataclasses.replace(table, export="CMT", holds_instead=f"CMT's {other}")
    scored = {found[1]: column for column, found in questions.items() if found[2]}
    numbers = {c: scored[found[1]] for c, found in questions.items() if found[1] in scored}
    choices = {
        numbers.get(column, column): form.question(column).replace(found[2] or "\0", "")
        for column, found in questions.items()
        if column in numbers or _is_answered_by_choice(table, column)
    }
    confidence = _asking_for("confidence", glossary.groups("roles")["confidence"], choices)
    choices.pop(confidence or "", None)
    rating = _asking_for("rating", glossary.names("overall"), choices)
    title, number, writer, modified = (
        table.column(*names) or ""
        for names in [
            ["Paper Title"],
            ["Reviewer Number"],
            ["Reviewer Email", "Reviewer Name", "Reviewer Number"],
            ["Last Modified"],
        ]
    )
    # A snapshot holds the reviews as they once were.
    undated = -1 if "snapshot" in PurePath(table.source).name.lower() else 0

    def identified(record: Record) -> Record:
        cells = {
            c: cell_text(record.cells.get(c)) for c in (paper, title, number, writer, modified)
        }
        own_id = f"{cells[paper]}-{cells[number]}" if cells[paper] and cells[number] else ""
        return record._replace(
            cells={"id": own_id, **record.cells},
            identity=cells[writer] and "\n".join([cells[paper], cells[title], cells[writer]]),
            edited=moment_of(cells[modified], "mdy") + undated,
        )

    columns = ["id", *table.columns]
    return dataclasses.replace(
        table,
        columns=columns,
        records=list(map(identified, table.records)),
        export="CMT",
        roles={"id": "id" if number else None, "rating": rating, "confidence": confidence},
        not_text=[c for c in columns if c not in questions or c in numbers],
        numbers=numbers,
        hides_any_field=True,
    )
