"""How far each reviewer stands from their own texts and from their co-reviewers.

Every figure is a mean gap, negative for a strict reviewer, shrunk as if the reviewer had written
a few more reviews with no gap.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from reviewsent.engine.bits import Floats, Indices
from reviewsent.measure.intervals import Z_95

_IMAGINED_REVIEWS = 3
_ROUNDS = 20


def _totals(gaps: Floats, reviewers: Indices, count: int) -> tuple[Floats, Indices]:
    known = ~np.isnan(gaps) & (reviewers >= 0)
    return (
        np.bincount(reviewers[known], gaps[known], count).astype(float),
        np.bincount(reviewers[known], minlength=count),
    )


def against_others(values: Floats, papers: Indices, reviewers: Indices) -> Floats:
    """Each value less the mean of the paper's others, allowing for those others' own strictness.

    A paper or a reviewer that is not known is -1, and a gap that is not known is NaN.
    """
    known = ~np.isnan(values) & (papers >= 0)
    paper, reviewer, value = papers[known], reviewers[known], values[known]
    others = np.bincount(paper)[paper] - 1.0
    others[others == 0] = np.nan
    # The last effect, always 0, is that of reviewer -1.
    effects, gaps = np.zeros(reviewers.max() + 2), np.full(len(values), np.nan)
    for _ in range(_ROUNDS):
        fair = value - effects[reviewer]
        gaps[known] = value - (np.bincount(paper, fair)[paper] - fair) / others
        sums, counts = _totals(gaps, reviewers, len(effects))
        # Half steps, or two reviewers who always meet would push each other to and fro.
        effects = (effects + sums / (counts + _IMAGINED_REVIEWS)) / 2
    return gaps


def _noise(gaps: Floats, reviewers: Indices, count: int) -> float:
    """How much one reviewer's gaps vary; with few reviews, nearer to how much all gaps do."""
    known = ~np.isnan(gaps) & (reviewers >= 0)
    if not known.any():
        return 0.0
    sums, counts = _totals(gaps, reviewers, count)
    deviations = gaps[known] - (sums / np.maximum(counts, 1))[reviewers[known]]
    squares = (deviations**2).sum() + _IMAGINED_REVIEWS * (gaps[known] ** 2).mean()
    return float(np.sqrt(squares / (np.maximum(counts - 1, 0).sum() + _IMAGINED_REVIEWS)))


def _estimate(gaps: Floats, noise: float) -> dict[str, Any] | None:
    gaps = gaps[~np.isnan(gaps)]
    if not len(gaps):
        return None
    weight = len(gaps) + _IMAGINED_REVIEWS
    centre, margin = float(gaps.sum()) / weight, Z_95 * noise / weight**0.5
    interval = [round(centre - margin, 3), round(centre + margin, 3)]
    return {"estimate": round(centre, 3), "interval": interval, "reviews": len(gaps)}


def _verdict(estimates: dict[str, Any]) -> str | None:
    """By the first measure that the reviewer has, where its interval leaves out 0."""
    low, high = next((e["interval"] for e in estimates.values() if e), (0, 0))
    return "strict" if high < 0 else "lenient" if low > 0 else None


def _leniency(row: dict[str, Any]) -> tuple[int, float]:
    """The two measures of scores have partly different noise, so together they rank better."""
    scores = [gap for measure in ("score_vs_others", "score_vs_text") if (gap := row[measure])]
    gaps = scores or filter(None, [row["tone_vs_others"]])
    return {"strict": -1, None: 0, "lenient": 1}[row["verdict"]], sum(g["estimate"] for g in gaps)


def strictness(
    gaps: dict[str, Floats], reviewers: Indices, names: Sequence[str], years: Sequence[int | None]
) -> list[dict[str, Any]]:
    """A row for each reviewer, the strictest first. `gaps` has the main measure first."""
    noise = {measure: _noise(gaps[measure], reviewers, len(names)) for measure in gaps}

    def estimates(positions: list[int]) -> dict[str, Any]:
        return {m: _estimate(gaps[m][positions], noise[m]) for m in gaps}

    written: dict[int, list[int]] = defaultdict(list)
    for position in np.flatnonzero(reviewers >= 0).tolist():
        written[int(reviewers[position])].append(position)
    rows = []
    for reviewer, positions in sorted(written.items()):
        overall = estimates(positions)
        by_year = [
            {"year": year, "reviews": len(own), **estimates(own)}
            for year in sorted(set(filter(None, (years[at] for at in positions))))
            if (own := [at for at in positions if years[at] == year])
        ]
        row = {"reviewer": names[reviewer], "reviews": len(positions), "verdict": _verdict(overall)}
        rows.append({**row, **overall, "by_year": by_year})
    return sorted(rows, key=_leniency)
