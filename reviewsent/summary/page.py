"""The summary as one HTML page that loads nothing."""

from collections import Counter

from reviewsent.output import excerpt
from reviewsent.summary.figures import QUOTED_GROUPS, Data
from reviewsent.views.pages import render

_DISAGREEMENTS, _DISAGREEMENTS_OF_A_GROUP, _CHARACTERS = 30, 10, 1_500


def summary_page(summary: Data) -> str:
    """It leaves to the workbook the details that would make it slow to open."""
    groups = [
        group if at < QUOTED_GROUPS else group | {"periods": None, "complaints": [], "praise": []}
        for at, group in enumerate(summary["groups"])
    ]
    counts: Counter[str | None] = Counter()
    disagreements = []
    for at, row in enumerate(summary["disagreements"]):
        counts[row["group"]] += 1
        if at < _DISAGREEMENTS or counts[row["group"]] <= _DISAGREEMENTS_OF_A_GROUP:
            disagreements.append(row | {"text": excerpt(row["text"], _CHARACTERS)})
    data = summary | {
        "overall": summary["overall"] | {"disagreements": counts.total()},
        "groups": [group | {"disagreements": counts[group["group"]]} for group in groups],
        "disagreements": disagreements,
    }
    return render("summary", "summary.html", summary["language"], data=data)
