"""OpenReview's notes, from API v1 or v2, and the CSV of its documented recipe."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from reviewsent.corpus import dates, form, glossary
from reviewsent.corpus.review import Audience, Readership, Reason
from reviewsent.corpus.table import Record, Table, cell_text, columns_of
from reviewsent.errors import ReviewsentError

Note = dict[str, Any]
_REVIEW = re.compile(r"(?i)/[a-z\d_]*review_?\d*$")
_NOT_BY_A_REVIEWER = re.compile(
    r"(?i)(?:meta|public|ethics?|ethical|author|chair|editor|(?<![a-z])(?:ai|llm|s?ac|post|rate))"
    r"[a-z]*[_/]?review_?\d*$"
)
_DECISION = re.compile(r"(?i)/(\w+_)?(decision|acceptance)$")
_AUTHORS = re.compile(r"everyone|(.*/)?Authors")


def is_answer(value: Note) -> bool:
    """Whether this is a note, or the API's list of them."""
    notes = value.get("notes")
    if notes == [] and value.keys() <= {"notes", "count"}:
        return True  # the page after the last
    first = notes[0] if isinstance(notes, list) and notes else value
    return (
        isinstance(first, dict)
        and isinstance(first.get("content"), dict)
        and not first.keys().isdisjoint(["invitation", "invitations"])
    )


def _own_title(columns: list[str]) -> dict[str, str | None]:
    return {"title": None, "headline": "title"} if "title" in columns else {}


def from_table(table: Table) -> Table | None:
    forum = table.column("forum")
    if not forum or table.has("text"):
        return None
    has_rating = table.column(*glossary.groups("roles")["rating"])
    if table.column("abstract", "decision") and not has_rating and not table.has("review"):
        # The console's table of papers, whose `number` and `Meta Review` are no part of a review.
        roles = {"paper": forum}
        return dataclasses.replace(table, export="OpenReview", roles=roles, holds_instead="papers")
    if not (has_rating or table.has("review") or any(map(form.known_heading, table.columns))):
        return None
    roles_of_review = {"paper": forum, **_own_title(table.columns)}
    return dataclasses.replace(table, export="OpenReview", roles=roles_of_review)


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


def _invitations(note: Note) -> list[str]:
    return list(map(str, _listed(note.get("invitations") or note.get("invitation"))))


def _is_review(note: Note) -> bool:
    return any(_REVIEW.search(i) and not _NOT_BY_A_REVIEWER.search(i) for i in _invitations(note))


def _edited(note: Note) -> float:
    times = (note.get(name) for name in ("tmdate", "mdate", "ddate"))
    return next((time for time in times if isinstance(time, (int, float))), 0)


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
    written = cell_text(note.get("cdate") or note.get("tcdate"))
    return day.isoformat() if (day := dates.unix_day(written)) else written


def _review(row: int, note: Note) -> Record:
    about = {
        "id": note.get("id"),
        "forum": cell_text(note.get("forum")),
        "reviewer": next(iter(_listed(note.get("signatures"))), ""),
        "date": _date(note),
    }
    return Record(row, about | _content(note) | about, _readerships(note))


def from_notes(source: str, values: list[Any]) -> list[Table]:
    """The reviews, and the papers, whose reviews may be in another file."""
    latest: dict[str, Note] = {}
    for number, note in enumerate(_notes(source, values)):
        key = cell_text(note.get("id")) or f"{source}:{number}"
        if _edited(note) >= _edited(latest.setdefault(key, note)):
            latest[key] = note
    deleted = {key: _edited(note) for key, note in latest.items() if note.get("ddate")}
    reviews: list[Record] = []
    papers: list[Record] = []
    others: Counter[str] = Counter()
    for key, note in latest.items():
        forum, content = cell_text(note.get("forum")), _content(note)
        known_as: dict[str, Any] = {"identity": key, "edited": _edited(note)}
        if key in deleted or forum in deleted:
            continue
        if key == forum:
            about = {"title": content.get("title"), "abstract": content.get("abstract")}
            papers.append(Record(0, {"forum": forum, **about}, **known_as))
        elif any(map(_DECISION.search, _invitations(note))):
            decision = content.get("decision") or content.get("recommendation")
            papers.append(Record(0, {"forum": forum, "decision": decision}, **known_as))
        elif _is_review(note):
            reviews.append(_review(len(reviews) + 1, note)._replace(**known_as))
        else:
            others[next(iter(_invitations(note)), "").rpartition("/")[2]] += 1
    skipped = ", ".join(f"{kind[:40]!r} ({count:,})" for kind, count in others.most_common(12))
    columns = columns_of(reviews)
    return [
        Table(source, columns, reviews, export="OpenReview", roles=_own_title(columns)),
        Table(
            source,
            ["forum", "title", "abstract", "decision"],
            papers,
            export="OpenReview",
            holds_instead="papers",
            deleted=deleted,
            remarks=[f"notes that are not reviews are left out: {skipped}."] if others else [],
        ),
    ]
