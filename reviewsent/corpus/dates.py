"""Dates as people's spreadsheets have them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from reviewsent.corpus import glossary
from reviewsent.corpus.review import Review
from reviewsent.errors import ReviewsentError

Precision = Literal["year", "month", "day"]
# A year, a month and a day; 0 for what is not written.
_YearMonthDay = tuple[int, int, int]

_TIME = re.compile(r"(?:T|\b)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\D{0,9}[-+]\d\d?(?::?\d\d)?\b)?")
_CLOCK = re.compile(r"(?i)(\d\d?):(\d\d)(?::(\d\d))? ?(?:([AP])\.?M)?")
_SPREADSHEET_DAY = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_UNIX_TIME = re.compile(r"(\d{9,10})(?:\d{3})?(?:\.\d+)?")
_PACKED = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)?")
_LAST_SHORT_YEAR = 68  # as POSIX reads two digits


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) > 2 else year + (2000 if year <= _LAST_SHORT_YEAR else 1900)


def _day(year: int, month: int, day: int) -> date:
    return date(year, month or 1, day or 1)


def _is_real(year: int, month: int, day: int) -> bool:
    try:
        return _day(year, month, day).year >= 1900 and bool(month or not day)
    except (ValueError, OverflowError):
        return False


def unix_day(written: str) -> date | None:
    """The day of a Unix time, in seconds or milliseconds."""
    found = _UNIX_TIME.fullmatch(written)
    return date(1970, 1, 1) + timedelta(seconds=int(found[1])) if found else None


def _whole(written: str) -> _YearMonthDay | None:
    """Of a date that is one number."""
    if found := _SPREADSHEET_DAY.fullmatch(written):
        day = date(1899, 12, 30) + timedelta(int(found[1]))
    elif unix := unix_day(written):
        day = unix
    elif found := _PACKED.fullmatch(written):
        return int(found[1]), int(found[2]), int(found[3] or 0)
    else:
        return None
    return day.year, day.month, day.day


def _candidates(written: str) -> dict[str, _YearMonthDay]:
    if whole := _whole(written):
        return {"": whole}
    words = re.findall(r"\d+|[^\W\d]+", glossary.words(_TIME.sub(" ", written)))
    numbers = [word for word in words if word.isdecimal()]
    months = glossary.group_of("months")
    # The last, since a weekday comes first and "mar" is also a Tuesday.
    named = [int(months[word]) for word in words if word in months][-1:]
    year_first = bool(numbers) and len(numbers[0]) == len("2021")
    match named, numbers:
        case [month], [year]:
            return {"": (_year(year), month, 0)}
        case [month], [day, year]:
            day, year = (year, day) if year_first else (day, year)
            return {"": (_year(year), month, int(day))}
        case [], [year, *rest] if year_first and len(rest) < 3:
            month, day_of_month = [*map(int, rest), 0, 0][:2]
            return {"": (int(year), month, day_of_month)}
        case [], [month_number, year] if len(year) == len("2021"):
            return {"": (int(year), int(month_number), 0)}
        case [], [first, second, year]:
            return {
                "dmy": (_year(year), int(second), int(first)),
                "mdy": (_year(year), int(first), int(second)),
            }
    return {}


@lru_cache(maxsize=8192)
def _readings(written: str) -> dict[str, _YearMonthDay]:
    """What a date may mean, by the order of day and month; under "" if it needs none."""
    candidates = _candidates(written) if len(written) < 100 else {}
    return {order: reading for order, reading in candidates.items() if _is_real(*reading)}


def year_of(written: str) -> int | None:
    """The year needs no guess about the order of day and month."""
    return next((year for year, _, _ in _readings(written).values()), None)


def moment_of(written: str, order: str) -> float:
    """A number that grows with the date and its time of day; 0 if it is not a date."""
    readings = _readings(written)
    if not (reading := readings.get(order) or next(iter(readings.values()), None)):
        return 0
    seconds = 0
    if clock := _CLOCK.search(written):
        hour = int(clock[1]) % 12 + 12 * (clock[4].upper() == "P") if clock[4] else int(clock[1])
        seconds = 3600 * hour + 60 * int(clock[2]) + int(clock[3] or 0)
    return 86_400 * _day(*reading).toordinal() + seconds


def days_apart(one: str, other: str) -> int:
    """The fewest that two dates can be; 0 if one is not a date."""
    days = [[_day(*reading) for reading in _readings(written).values()] for written in (one, other)]
    return min((abs((a - b).days) for a in days[0] for b in days[1]), default=0)


def _order(reviews: Sequence[Review]) -> str:
    """That of one file, which a day above 12 shows."""
    showing, unclear = {}, None
    for review in reviews:
        readings = _readings(review.date)
        if len(readings) == 1 and "" not in readings:
            showing[next(iter(readings))] = review
        elif not unclear and len(set(readings.values())) > 1:
            unclear = review
    if len(showing) > 1:
        dmy, mdy = showing["dmy"], showing["mdy"]
        raise ReviewsentError(
            f"{dmy.where}: {dmy.date!r} has the day first, but row {mdy.row} has {mdy.date!r}. "
            "Write all the dates in one order."
        )
    if unclear and not showing:
        raise ReviewsentError(
            f"{unclear.where}: {unclear.date!r} may have the day or the month first, and no other "
            "date shows which. Add --date-order dmy or --date-order mdy."
        )
    return next(iter(showing), "dmy")


def review_dates(
    reviews: Sequence[Review], precision: Precision, order: str | None = None
) -> list[date | None]:
    """Each review's date, None if its cell is empty. Only what `precision` needs is reliable."""
    by_source = defaultdict(list)
    for review in reviews:
        by_source[review.source].append(review)
    is_needed = precision != "year" and not order
    orders = {source: _order(own) if is_needed else order for source, own in by_source.items()}

    def parsed(review: Review) -> date | None:
        if glossary.is_missing(review.date):
            return None
        readings, own = _readings(review.date), orders[review.source]
        reading = readings.get("") or readings.get(own or next(iter(readings), ""))
        if not reading:
            raise ReviewsentError(
                f"{review.where}: {review.date[:60]!r} is not a date"
                + (f" in the order {own}. " if readings else ". ")
                + "Correct it, or name another column with --date-column."
            )
        year, month, day = reading
        if not {"year": year, "month": month, "day": day}[precision]:
            raise ReviewsentError(
                f"{review.where}: {review.date!r} does not say the {precision}. "
                "Choose a longer period."
            )
        return _day(*reading)

    return list(map(parsed, reviews))
