"""Tables that describe papers, and how their facts are joined to the reviews."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from reviewsent.corpus import glossary
from reviewsent.corpus.layout import usual_roles
from reviewsent.corpus.review import Review
from reviewsent.corpus.table import Record, Table, cell_text, paper_id

_FACTS = ("title", "abstract", "decision")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?![\d-]\d)")
# The facts of each paper, by its edition and id.
Papers = dict[tuple[str, str], dict[str, str]]


def paper_columns(table: Table) -> dict[str, str]:
    """The roles of a table that describes papers; none if it does not."""
    roles = usual_roles(table)
    if not table.export and roles.keys() & {"rating", "reviewer"}:
        return {}  # reviews whose text is under an unknown name must not be passed over
    key = roles.get("paper") or roles.get("id")
    facts = {fact: roles[fact] for fact in _FACTS if fact in roles}
    if not key or not facts.keys() - {"title"}:
        return {}
    return {"paper": key, "edition": roles.get("edition", ""), **facts}


def papers_in(table: Table, records: Iterable[Record]) -> Papers:
    columns = paper_columns(table)
    papers: Papers = {}
    for record in records:
        facts = {role: cell_text(record.cells.get(column)) for role, column in columns.items()}
        paper, edition = paper_id(facts.pop("paper")), facts.pop("edition")
        for key in {(edition, paper), ("", paper)} if paper else ():
            papers.setdefault(key, {}).update({fact: v for fact, v in facts.items() if v})
    return papers


def nearest(source: str, others: Sequence[tuple[str, Papers]]) -> list[Papers]:
    """Two conferences may both have a paper 12, so the nearest files are the ones to trust."""
    years, words = set(_YEAR.findall(source)), set(glossary.words(source).split())
    possible = [
        (name, papers)
        for name, papers in others
        if not (own := set(_YEAR.findall(name))) or not years or own <= years or years <= own
    ]
    beside = [other for other in possible if PurePath(other[0]).parent == PurePath(source).parent]
    ranked = sorted(
        beside or possible, key=lambda other: -len(words & set(glossary.words(other[0]).split()))
    )
    return [papers for _, papers in ranked]


def join(review: Review, papers: Papers) -> None:
    facts = papers.get(review.paper_key) or papers.get(("", review.paper), {})
    if review.title and glossary.key(facts.get("title", review.title)) != glossary.key(
        review.title
    ):
        return  # another edition's paper
    if missing := {fact: value for fact, value in facts.items() if not getattr(review, fact)}:
        review.fields = {**missing, **review.fields}
        for fact, value in missing.items():
            setattr(review, fact, value)
