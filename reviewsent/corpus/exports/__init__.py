"""Conference systems' exports, each recognised by its shape and made one table of reviews."""

import itertools
from collections.abc import Iterator
from typing import Any

from reviewsent.corpus.exports import cmt, easychair, hotcrp, ojs, openreview, paper_reviews
from reviewsent.corpus.formats.json_values import as_record, records_within
from reviewsent.corpus.table import Table, table_of_records


def recognise_tables(tables: list[Table]) -> list[Table]:
    if joined := easychair.from_workbook(tables):
        tables = joined
    return [
        table
        if table.export
        else ojs.from_table(table)
        or easychair.from_table(table)
        or cmt.from_table(table)
        or openreview.from_table(table)
        or hotcrp.from_table(table)
        or table
        for table in tables
    ]


def recognise_json(source: str, values: Iterator[tuple[int, Any]]) -> list[Table]:
    head = list(itertools.islice(values, 2))
    rows = itertools.chain(head, values)
    first = head[0][1] if head else None
    if isinstance(first, dict):
        if openreview.is_answer(first):
            return openreview.from_notes(source, [value for _, value in rows])
        if paper_reviews.is_corpus(first):
            return [paper_reviews.from_documents(source, (value for _, value in rows))]
        if len(head) == 1 and (records := records_within(first)) is not None:
            return recognise_json(source, enumerate(records, 1))
    table = table_of_records(source, (as_record(source, row, value) for row, value in rows))
    return recognise_tables([table])
