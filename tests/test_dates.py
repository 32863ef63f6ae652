"""Dates as people's spreadsheets have them."""

from datetime import date, datetime

import export_samples as samples
import pytest

from reviewsent.corpus import read_reviews
from reviewsent.corpus.dates import review_dates
from reviewsent.errors import ReviewsentError


def dates(folder, written, precision="day", order=None):
    rows = [["text", "fecha"], *(["Bien", cell] for cell in written)]
    reviews = list(read_reviews([samples.workbook(folder / "a.xlsx", {"A": rows})]))
    return review_dates(reviews, precision, order)


def test_one_day_however_it_is_written(tmp_path):
    written = [date(2024, 3, 19), datetime(2024, 3, 19, 23, 5), "2024-03-19T23:05:00.5+02:00"]
    written += ["19/3/24", "19.03.2024 9:05", "2024/3/19", "20240319", 45370, 45370.5]
    written += ["19 de marzo de 2024", "Tue, March 19th, 2024 6:00:00 PM -08:00", "19-mar-24"]
    written += [1710850000, 1710850000000]
    assert dates(tmp_path, [*written, "", "n/a"]) == [date(2024, 3, 19)] * 14 + [None] * 2


def test_another_date_shows_the_order_or_the_user_does(tmp_path):
    assert dates(tmp_path, ["1/2/2024", "1/13/2024"])[0] == date(2024, 1, 2)
    assert dates(tmp_path, ["1/2/2024"], order="dmy") == [date(2024, 2, 1)]
    assert dates(tmp_path, ["1/2/2024"], "year")[0].year == 2024
    assert (
        dates(tmp_path, ["mayo de 2024", "05/2024", "2024-05"], "month") == [date(2024, 5, 1)] * 3
    )


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (["1/1/2024", "1/2/2024"], "row 3: '1/2/2024' may have.*--date-order"),
        (["13/1/2024", "1/13/2024"], "in one order"),
        (["ayer"], "'ayer' is not a date"),
        (["2024-02-30"], "is not a date"),
        (["2024"], "does not say the day"),
    ],
)
def test_a_date_is_never_guessed(tmp_path, written, message):
    with pytest.raises(ReviewsentError, match=message):
        dates(tmp_path, written)
