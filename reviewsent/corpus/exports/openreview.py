"""OpenReview's notes, from API v1 or v2, and the CSV of its documented recipe."""

import dataclasses
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from reviewsent.corpus.review import Audience, Readership, Reason
from reviewsent.corpus.table import Record, Table, cell_text, columns_of
from reviewsent.errors import ReviewsentError

Note = dict[str, Any]
_REVIEW = re.compile(r"(?i)(?<!/meta)(?<!/public)/(official_?review\d*|review)$")
_DECISION = re.compile(r"(?i)/(\w+_)?(decision|acceptance)$")
_AUTHORS = re.compile(r"everyone|(.*/)?Authors")


def is_answer(value: Note) -> bool:
    """Whether this is a note, or the API's list of them."""
    notes = value.get("notes")
    first = notes[0] if isinstance(notes, list) and notes else value
    return (
        isinstance(first, dict)
        and isinstance(first.get("content"), dict)
        and not first.keys().isdisjoint(["invitation", "invitations"])
    )


def _own_title(columns: list[str]) -> dict[str, str | None]:
    return {"title": None, "headline": "title"} if "title" in columns else {}


def from_table(table: Table) -> Table | None:
    if table.has("forum") and table.column("rating", "recommendation") and not table.has("text"):
        return dataclasses.replace(table, export="OpenReview", roles=_own_title(table.columns))
    return None


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _notes(source: str, values: list[Any]) -> Iterator[Note]:
    """Every note, whether it stands alone, in an answer, or under its submission."""
    waiting = values[::-1]
    while waiting:
        note = waiting.pop()
        if not isinstance(note, dict) or not isinstance(note.get("content") or {}, dict):
            raise ReviewsentError(f"{source}: an OpenReview note and its content must be objects.")
        if "notes" in note:
            waiting += _listed(note["notes"])[::-1]
            continue
        yield note
        if isinstance(details := note.get("details"), dict):
            replies = _listed(details.get("replies")) + _listed(details.get("directReplies"))
            waiting += replies[::-1]


def _is(note: Note, kind: re.Pattern[str]) -> bool:
    invitations = _listed(note.get("invitations") or note.get("invitation"))
    return any(kind.search(str(invitation)) for invitation in invitations)


def _content(note: Note) -> dict[str, Any]:
    fields = note.get("content") or {}
    return {name: v.get("value") if isinstance(v, dict) else v for name, v in fields.items()}


def _authors_read(holder: Any) -> bool | None:
    """Of a note or a field; None if it names no readers."""

    def names_authors(groups: Any) -> bool:
        return any(_AUTHORS.fullmatch(str(group)) for group in _listed(groups))

    if not isinstance(holder, dict):
        return None
    if names_authors(holder.get("nonreaders")):
        return False
    return None if holder.get("readers") is None else names_authors(holder["readers"])


def _readerships(note: Note) -> dict[str, Readership]:
    released = _authors_read(note)
    readerships = {}
    for name, field in (note.get("content") or {}).items():
        if _authors_read(field) is False:
            readerships[name] = Readership(Audience.COMMITTEE, Reason.EXPORT)
        elif released:
            readerships[name] = Readership(Audience.AUTHORS, Reason.EXPORT)
        elif released is False:
            readerships[name] = Readership(Audience.UNKNOWN, Reason.NOT_RELEASED)
    return readerships


def _date(note: Note) -> str:
    try:
        milliseconds = note.get("cdate") or note["tcdate"]
        return datetime.fromtimestamp(milliseconds / 1000, UTC).date().isoformat()
    except (KeyError, TypeError, ValueError, OverflowError, OSError):
        return ""


def from_notes(source: str, values: list[Any]) -> list[Table]:
    """The reviews, and the papers, whose reviews may be in another file."""
    latest = {cell_text(n.get("id")) or i: n for i, n in enumerate(_notes(source, values))}
    deleted = {key for key, note in latest.items() if note.get("ddate")}
    reviews: list[Record] = []
    papers: list[Record] = []
    for key, note in latest.items():
        forum, content = cell_text(note.get("forum")), _content(note)
        if key in deleted or forum in deleted:
            continue
        if key == forum:
            about = {"title": content.get("title"), "abstract": content.get("abstract")}
            papers.append(Record(0, {"forum": forum, **about}))
        elif _is(note, _DECISION):
            papers.append(Record(0, {"forum": forum, "decision": content.get("decision")}))
        elif _is(note, _REVIEW):
            reviewer = next(iter(_listed(note.get("signatures"))), "")
            about = {
                "id": note.get("id"),
                "forum": forum,
                "reviewer": reviewer,
                "date": _date(note),
            }
            reviews.append(Record(len(reviews) + 1, about | content | about, _readerships(note)))
    columns = columns_of(reviews)
    return [
        Table(source, columns, reviews, export="OpenReview", roles=_own_title(columns)),
        Table(source, ["forum", "title", "abstract", "decision"], papers, export="OpenReview"),
    ]
