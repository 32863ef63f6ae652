"""Divides the reviews into groups by a column, and into periods by their dates."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from reviewsent.corpus import Review, glossary
from reviewsent.corpus.dates import review_dates
from reviewsent.corpus.table import cell_text
from reviewsent.engine.bits import Indices
from reviewsent.errors import ReviewsentError, suggest
from reviewsent.output import notice

EVERY = ("month", "quarter", "year")
_MOST_GROUPS = 2_000
# Where the period is not named, it is the shortest that gives a readable chart.
_FEW_PERIODS, _MANY_PERIODS, _REVIEWS_A_PERIOD = 6, 24, 30


class Groups(NamedTuple):
    """The largest comes first. Reviews whose cell is empty form the group of no name."""

    columns: Sequence[str]
    names: list[str]
    of_review: Indices


class Periods(NamedTuple):
    """Those that have reviews, in order. A review with no date has the number after the last."""

    every: str | None
    names: list[str]
    of_review: Indices
    newest_first: Indices


def groups_by(reviews: Sequence[Review], columns: Sequence[str]) -> Groups:
    """Names that differ only in case, accents or spacing are one group."""
    if not columns:
        return Groups(columns, [], np.zeros(len(reviews), np.intp))
    columns = [_title(reviews, name) for name in columns]
    cells = ([" ".join(cell_text(one.cell(name)).split()) for name in columns] for one in reviews)
    written = [" · ".join(filter(None, parts)) for parts in cells]
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for name, count in Counter(written).items():
        spellings[glossary.unaccented(name).casefold()][name] = count
    if len(spellings) > _MOST_GROUPS:
        raise ReviewsentError(
            f"{' and '.join(columns)} would make {len(spellings):,} groups, and the most is "
            f"{_MOST_GROUPS:,}. Give --by a column with fewer values."
        )
    groups = sorted(spellings.values(), key=lambda names: -names.total())
    numbers = {name: number for number, names in enumerate(groups) for name in names}
    names = [names.most_common(1)[0][0] for names in groups]
    return Groups(columns, names, np.array([numbers[name] for name in written]))


def _title(reviews: Sequence[Review], name: str) -> str:
    """The column's name as the file spells it."""
    present = dict.fromkeys(column for review in reviews for column in review.fields)
    titles = [title for title in present if glossary.key(title) == glossary.key(name)]
    if not titles:
        known = f"The columns beside the text are: {', '.join(present) or 'none'}."
        raise ReviewsentError(f"No column {name!r} to group by. {suggest(name, present, known)}")
    return name if name in titles else titles[0]


def periods_of(reviews: Sequence[Review], every: str | None, date_order: str | None) -> Periods:
    dates: Sequence[date | None] = [None] * len(reviews)
    try:
        dates = review_dates(reviews, "year" if every == "year" else "month", date_order)
    except ReviewsentError as error:
        if every:
            raise
        notice(f"The summary has no periods. {error}")
    if every and not any(dates):
        raise ReviewsentError("No review has a date. Name their column with --date-column.")
    if any(dates):
        every = every or _fitting(dates)
    name_of = {day: _name(day, every) for day in set(dates) if day}
    names = sorted(set(name_of.values()))
    numbers = np.searchsorted(names, [name_of[day] if day else "never" for day in dates])
    ages = [-day.toordinal() if day else 0 for day in dates]
    return Periods(every, names, numbers, np.argsort(ages, kind="stable"))


def _fitting(dates: Sequence[date | None]) -> str:
    most = min(max(len(dates) // _REVIEWS_A_PERIOD, _FEW_PERIODS), _MANY_PERIODS)
    days = set(filter(None, dates))
    fitting = (every for every in EVERY if len({_name(day, every) for day in days}) <= most)
    return next(fitting, EVERY[-1])


def _name(day: date, every: str | None) -> str:
    if every == "quarter":
        return f"{day.year}-Q{(day.month + 2) // 3}"
    return f"{day.year}-{day.month:02}" if every == "month" else str(day.year)
