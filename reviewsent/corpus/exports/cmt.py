"""Microsoft CMT's reviews workbook: a column for each question, and another for its score."""

import dataclasses
import re

from reviewsent.corpus import form, vocabulary
from reviewsent.corpus.table import Record, Table, cell_text

_QUESTION = re.compile(r"(?is)(Q\d+) \(.*?(-\s+Value)?\)")


def _scored_question(role: str, scores: list[str]) -> str | None:
    for name in vocabulary.groups("roles")[role]:
        asking = [column for column in scores if vocabulary.mentions(form.question(column), [name])]
        if asking:
            return asking[0] if len(asking) == 1 else None
    return None


def from_table(table: Table) -> Table | None:
    paper = table.column("Paper ID")
    if not paper:
        return None
    has_text = table.column(*vocabulary.text_keys())
    if table.has("Paper Title", "Abstract", "Status") and not has_text:
        # The papers export: its questions are the authors', not the reviewers'.
        roles = {"decision": table.column("Status")}
        return dataclasses.replace(table, export="CMT", roles=roles, not_text=table.columns)
    questions = {c: found for c in table.columns if (found := _QUESTION.fullmatch(c))}
    if not questions:
        return None
    scores = [column for column, found in questions.items() if found[2]]
    scored = {questions[column][1]: column for column in scores}
    numbers = {c: scored[found[1]] for c, found in questions.items() if found[1] in scored}
    confidence = _scored_question("confidence", scores)
    others = [column for column in scores if column != confidence]
    rating = others[0] if len(others) == 1 else _scored_question("rating", others)
    number = table.column("Reviewer Number") or ""

    def identified(record: Record) -> Record:
        key = [cell_text(record.cells.get(column)) for column in (paper, number)]
        return record._replace(cells={"id": "-".join(key) if all(key) else "", **record.cells})

    columns = ["id", *table.columns]
    return dataclasses.replace(
        table,
        columns=columns,
        records=map(identified, table.records),
        export="CMT",
        roles={"rating": rating, "confidence": confidence},
        not_text=[c for c in columns if c not in questions or c in numbers],
        numbers=numbers,
        hides_any_field=True,
    )
