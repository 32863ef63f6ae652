"""The Paper Reviews corpus of Keith, Fuentes and Meneses: papers, each with its reviews."""

from collections.abc import Iterable
from typing import Any

from reviewsent.corpus.review import Audience, Readership, Reason
from reviewsent.corpus.table import Record, Table, cell_text, columns_of
from reviewsent.errors import ReviewsentError

_READERSHIPS = {"remarks": Readership(Audience.COMMITTEE, Reason.EXPORT)}


def is_corpus(document: dict[str, Any]) -> bool:
    papers = document.get("paper")
    return isinstance(papers, list) and any(isinstance(p, dict) and "review" in p for p in papers)


def _objects(source: str, holder: Any, name: str) -> list[dict[str, Any]]:
    items = holder.get(name) or [] if isinstance(holder, dict) else None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ReviewsentError(f"{source}: {name!r} must be a list of objects.")
    return items


def from_documents(source: str, documents: Iterable[Any]) -> Table:
    records: list[Record] = []
    for paper in (p for document in documents for p in _objects(source, document, "paper")):
        paper_id = cell_text(paper.get("id"))
        about = {name: value for name, value in paper.items() if name not in ("id", "review")}
        for number, review in enumerate(_objects(source, paper, "review"), 1):
            review_id = f"{paper_id}-{cell_text(review.get('id')) or number}"
            cells = {"id": "", "paper": "", "text": "", "remarks": "", **about, **review}
            cells |= {"id": review_id, "paper": paper_id}
            records.append(Record(len(records) + 1, cells, _READERSHIPS))
    columns = columns_of(records)
    return Table(
        source,
        columns,
        records,
        export="Paper Reviews",
        surely_text=["text", "remarks"],
        headed=False,
    )
