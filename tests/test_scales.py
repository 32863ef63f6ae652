"""Scales that the file states, that are words, or that run the other way."""

import json

import export_samples as samples
import pytest
from export_samples import FAULT, PRAISE

from reviewsent.corpus import ReadOptions, Scale, read_labelled
from reviewsent.corpus.ratings import parse_confidence
from reviewsent.errors import ReviewsentError


def labelled(folder, written, header="rating", scale=None):
    rows = [["text", header], *([FAULT, rating] for rating in written)]
    path = samples.save(folder / "a.csv", samples.csv_text(rows))
    return read_labelled([path], ReadOptions(scale=scale and Scale.parse(scale)))


@pytest.mark.parametrize(
    ("header", "written", "ratings", "scale"),
    [
        ("rating", ["1 de 10", "5 sobre 10", "4 out of 10"], [1, 5, 4], "1..10"),
        ("rating", ["0/10", "5/10"], [0, 5], "0..10"),
        ("rating", ["4.0 out of 5 stars", "2 estrellas de 5"], [4, 2], "1..5"),
        ("rating", ["★★☆☆☆", "★★★★☆"], [2, 4], "1..5"),
        ("Rating (1-10)", [1, 5], [1, 5], "1..10"),
        ("Nota de 0 a 10", [1, 5], [1, 5], "0..10"),
        ("Score out of 7", [1, 5], [1, 5], "1..7"),
        ("rating", ["Strong Reject", "Accept: a good paper"], [-2, 1], "-2..2"),
        ("rating", ["Weak accept", "Reject"], [1, -2], "-3..3"),
        ("rating", ["Major revision", "Accept", "See comments"], [2, 4], "1..4"),
    ],
)
def test_a_file_may_state_its_scale(tmp_path, header, written, ratings, scale):
    corpus = labelled(tmp_path, written, header)
    assert (list(corpus.ratings), str(corpus.scale)) == (ratings, scale)


def test_words_of_unknown_order_are_listed_by_the_user(tmp_path):
    with pytest.raises(ReviewsentError, match=r"order is not known: 'Ja', 'Nein'.*--scale"):
        labelled(tmp_path, ["Ja", "Nein"])
    assert list(labelled(tmp_path, ["Ja", "Nein"], scale="nein, jein, ja").ratings) == [1, -1]


@pytest.mark.parametrize("scale", [None, "1..5"])
def test_numbers_that_run_against_their_wording(tmp_path, scale):
    written = ["1: Strong accept", "2: Accept", "5: Strong reject"]
    with pytest.raises(ReviewsentError, match=r"--scale 5\.\.1"):
        labelled(tmp_path, written, scale=scale)
    assert list(labelled(tmp_path, written, scale="5..1").ratings) == [5, 4, 1]


@pytest.fixture
def one_is_best(tmp_path):
    rows = [
        [paper, f"{text} See page {paper}{copy}.", rating]
        for paper in range(1, 5)
        for text, rating in [(FAULT, 5) if paper % 2 else (PRAISE, 1)]
        for copy in range(3)
    ]
    return samples.save(tmp_path / "a.csv", samples.csv_text([["paper", "text", "rating"], *rows]))


@pytest.mark.parametrize(
    "command", ["report", "evaluate", "tune", "train -o a.model", "summary -o a.json"]
)
def test_ratings_that_run_against_the_texts_stop_the_command(rsrules, one_is_best, command):
    result = rsrules(*command.split(), one_is_best)
    assert (result.exit_code, "say so with --scale 5..1" in result.stderr) == (1, True)


def test_six_reviews_can_show_that_one_is_best(rsrules, tmp_path):
    rows = [[1, FAULT, 5], [1, FAULT, 4], [2, PRAISE, 1], [2, PRAISE, 2], [3, FAULT, 5]]
    text = samples.csv_text([["paper", "text", "rating"], *rows, [3, PRAISE, 1]])
    assert "--scale 5..1" in rsrules("report", samples.save(tmp_path / "a.csv", text)).stderr


def test_the_harshest_paper_is_rejected_where_one_is_best(rsrules, one_is_best):
    report = json.loads(
        rsrules("report", one_is_best, "--scale", "5..1", "--format", "json").stdout
    )
    predicted = {paper["id"]: paper["predicted"]["mean"]["decision"] for paper in report["papers"]}
    assert (report["scale"]["name"], predicted["1"], predicted["2"]) == ("5..1", "reject", "accept")


@pytest.mark.parametrize("written", ["XYZ", "ABC", ["expert", "4: high", "Low"]])
def test_confidence_from_the_highest_down(written):
    high, middle, low = map(parse_confidence, written)
    assert high > middle > low
