"""Files that decode as text and would score as one review, though they are something else."""

import re
from functools import cache
from pathlib import PurePath

from reviewsent.corpus import glossary
from reviewsent.errors import ReviewsentError

_SAVE = "Save the reviews as a table (.csv, .xlsx) or as plain text (.txt)."
_DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".numbers"}
_PLAIN_TEXT = re.compile(r"(?i)|\.(?:txt|text|md|markdown|\d+)")
_OPENINGS = {
    "RTF": re.compile(r"\s*\{\\rtf"),
    "a PDF": re.compile(r"%PDF-"),
    "a web page": re.compile(r"(?is)\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html\b|table\b)"),
    "LaTeX": re.compile(r"(?:\s*%.*\n)*\s*\\documentclass"),
}


def check_name(source: str) -> None:
    if (suffix := PurePath(source).suffix.lower()) in _DOCUMENTS:
        raise ReviewsentError(f"{source}: {suffix} files are not read. {_SAVE}")


def check_opening(source: str, opening: str) -> None:
    for kind, pattern in _OPENINGS.items():
        if pattern.match(opening[:2000]):
            raise ReviewsentError(f"{source} is {kind}, which is not read. {_SAVE}")
    if opening.startswith("<?xml"):
        raise ReviewsentError(f"{source} is XML. If it is a workbook, add --input-format xlsx.")


@cache
def _review_heading() -> re.Pattern[str]:
    """A line such as HotCRP's "Review #12A" or EasyChair's "---- REVIEW 2 ----"."""
    words = "|".join(re.escape(w) for w in glossary.names("reviewer_labels") if len(w) > 3)
    return re.compile(rf"(?im)^[^\w\n]{{0,80}}(?:{words}) ?#?\d+([a-z]{{0,2}})[^\w\n]{{0,80}}$")


def check_one_review(source: str, text: str) -> None:
    """Of a file that is neither JSON nor a table."""
    insist = "If it is one review in plain text, add --input-format text."
    if not _PLAIN_TEXT.fullmatch(suffix := PurePath(source).suffix):
        raise ReviewsentError(f"{source}: {suffix} files are not read. {_SAVE} {insist}")
    # Even one of HotCRP's holds the reviewer's name, the scores and the comments for the committee.
    letters = _review_heading().findall(text)
    if len(letters) > 1 or any(letters):
        raise ReviewsentError(
            f"{source} is a listing of reviews, which is not read. Download them as a table, such "
            f'as HotCRP\'s "Reviews (CSV)", or save each in a file of its own. {insist}'
        )
