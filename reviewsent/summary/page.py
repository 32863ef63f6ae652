"""The summary as one HTML page that loads nothing."""

from collections import Counter
from itertools import accumulate

from reviewsent.output import excerpt
from reviewsent.summary.figures import QUOTED_GROUPS, Data
from reviewsent.views.pages import render

_DISAGREEMENTS, _DISAGREEMENTS_OF_A_GROUP, _CHARACTERS = 30, 10, 1_500
_PERIODS = 5_000  # of all the groups together
_NO_DETAILS: Data = {"periods": None, "complaints": [], "praise": []}


def summary_page(summary: Data) -> str:
    """It leaves to the workbook the details that would make it slow to open."""
    rows = accumulate(len(group["periods"]) for group in summary["groups"][:QUOTED_GROUPS])
    opening = {
        group["group"] for group, n in zip(summary["groups"], rows, strict=False) if n <= _PERIODS
    }
    groups = [
        group if group["group"] in opening else group | _NO_DETAILS for group in summary["groups"]
    ]
    counts: Counter[str | None] = Counter()
    disagreements = []
    for at, row in enumerate(summary["disagreements"]):
        counts[row["group"]] += 1
        has_room = row["group"] in opening and counts[row["group"]] <= _DISAGREEMENTS_OF_A_GROUP
        if at < _DISAGREEMENTS or has_room:
            disagreements.append(row | {"text": excerpt(row["text"], _CHARACTERS)})
    data = summary | {
        "overall": summary["overall"] | {"disagreements": counts.total()},
        "groups": [group | {"disagreements": counts[group["group"]]} for group in groups],
        "disagreements": disagreements,
    }
    return render("summary", "summary.html", summary["language"], data=data)
