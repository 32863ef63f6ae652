"""The chair's report as one HTML page that loads nothing."""

from typing import Any

from reviewsent.views.pages import render


def chair_page(report: dict[str, Any]) -> str:
    # Sentences are most of the page, so they go without their keys.
    reviews = [
        {
            **review,
            "sentences": [[s["text"], s["score"], s["withheld"] or 0] for s in review["sentences"]],
        }
        for review in report["reviews"]
    ]
    return render("report", "chair.html", report["language"], data={**report, "reviews": reviews})
