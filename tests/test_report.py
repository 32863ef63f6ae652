"""The chair's report on a made-up conference, as JSON and as CSV."""

import csv
import json
from pathlib import Path

import pytest
from conference_samples import BLAME, HEADER, PRAISE, conference, save


@pytest.fixture
def report(rsrules, tmp_path):
    def report(rows, *options, columns=HEADER):
        path = save(tmp_path, rows, columns)
        result = rsrules("report", path, "--format", "json", "--scale", "1..10", *options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return report


@pytest.mark.parametrize("papers", [2, 7, 60])
def test_a_mirrored_rating_comes_first_with_its_sentences(report, papers):
    rows = conference(papers)
    rows[1] |= {"text": "It is about bees. " + " ".join(BLAME), "rating": 9}
    first, *others = report(rows)["disagreements"]
    assert (first["id"], first["flagged"]) == ("p0-1", True)
    assert first["expected_rating"] < 5
    assert first["sentences"]
    assert {sentence["text"] for sentence in first["sentences"]} <= set(BLAME)
    assert not any(row["flagged"] for row in others)


def test_a_sentence_is_responsible_only_on_its_own_side(rsrules):
    example = Path(__file__).parents[1] / "examples" / "reviews.csv"
    rows = json.loads(rsrules("report", example, "--format", "json").stdout)["disagreements"]
    sides = [
        sentence["score"] * (row["expected_rating"] - row["rating"])
        for row in rows
        for sentence in row["sentences"]
    ]
    assert min(sides) >= 0 < max(sides)


def test_the_expected_rating_is_this_conferences(report):
    rows = conference(40)
    generous = [{**row, "rating": 8 + (row["rating"] > 6)} for row in rows]
    assert report(rows)["reviews"][0]["expected_rating"] < 5
    assert report(generous)["reviews"][0]["expected_rating"] > 7


def test_ratings_are_shown_as_written_where_1_is_best(report):
    rows = [{**row, "rating": 11 - row["rating"]} for row in conference(20)]
    found = report(rows, "--scale", "10..1")
    assert [review["rating"] for review in found["reviews"]] == [row["rating"] for row in rows]
    assert found["reviews"][0]["expected_rating"] > 6
    assert found["papers"][0]["predicted"]["mean"]["decision"] == "reject"


def test_a_planted_strict_reviewer_is_found(report):
    strict, *others = report(conference(60, strict=5), "--names")["reviewers"]
    assert (strict["reviewer"], strict["verdict"]) == ("Person5", "strict")
    assert strict["score_vs_others"]["interval"][0] < -1.7
    assert strict["score_vs_text"]["interval"][1] < -1
    assert abs(strict["tone_vs_others"]["estimate"]) < 0.15
    assert [year["year"] for year in strict["by_year"]] == [2020, 2021]
    assert "strict" not in [row["verdict"] for row in others]


def test_one_harsh_review_says_less_than_many(report):
    rows = conference(60, strict=5)
    next(row for row in rows if row["reviewer"] == "Person5")["reviewer"] = "Newcomer"
    gaps = {row["reviewer"]: row["score_vs_text"] for row in report(rows, "--names")["reviewers"]}
    one, many = gaps["Newcomer"], gaps["Person5"]
    assert many["estimate"] < 2 * one["estimate"] < 0
    assert one["interval"][1] - one["estimate"] > 2 * (many["interval"][1] - many["estimate"])


def test_a_paper_has_its_contradictions_and_its_pros_and_cons(report):
    rows = conference(1)[:2]
    rows[0]["text"], rows[1]["text"] = f"- {PRAISE[0]}\n- {BLAME[3]}", f"{BLAME[0]} {BLAME[3]}"
    found = report(rows)
    (paper,) = found["papers"]
    pro, con = {"index": 0, "text": PRAISE[0]}, {"index": 1, "text": BLAME[0]}
    assert paper["contradictions"] == [{"aspect": "writing", "pro": pro, "con": con}]
    assert paper["pros"] == {"writing": [pro]}
    assert [quote["text"] for quote in paper["cons"]["results"]] == [BLAME[3]]
    assert "".join(s["text"] for s in found["reviews"][0]["sentences"]) == rows[0]["text"]


@pytest.mark.parametrize(
    "unsafe",
    [
        "However, I don't find the paper of high significance or the method solid for publication.",
        "A simple example would make the paper very convincing.",
        "The authors claim that their method is novel and elegant.",
        "The results are impressive, although they come from one data set.",
        "Recent work obtains excellent results.",
        "I give this excellent paper a score of 8.",
        "Sería muy interesante y valioso que el artículo tuviera un ejemplo.",
        "Los autores afirman que el método es novedoso y elegante.",
    ],
)
def test_what_is_not_plainly_the_reviewers_praise_is_no_pro(report, unsafe):
    rows = conference(1)[:2]
    rows[0]["text"], rows[1]["text"] = unsafe, PRAISE[1]
    assert report(rows)["papers"][0]["pros"] == {"originality": [{"index": 1, "text": PRAISE[1]}]}


def test_hedged_criticism_gives_way_to_plain(report):
    rows = conference(1)[:2]
    rows[0]["text"] = "Although the paper is short, the references are awful and very outdated."
    rows[1]["text"] = f"{BLAME[0]} {BLAME[3]}"
    assert set(report(rows)["papers"][0]["cons"]) == {"writing", "results"}
    assert set(report(rows[:1])["papers"][0]["cons"]) == {"references"}


def test_a_papers_only_criticism_is_quoted_though_it_opens_with_praise(report):
    rows = conference(1)[:1]
    rows[0]["text"] = (
        "The paper is clear, but the experiments are weak and the references are poor."
    )
    [paper] = report(rows)["papers"]
    assert (len(paper["cons"]), paper["pros"]) == (1, {})


def test_a_sentence_is_quoted_once_and_as_plain_text(report):
    rows = conference(1)
    both = "The writing is very confusing and the experiments are weak."
    for row, text in zip(
        rows, [both, both.replace("very", "<b>very</b>"), f"**{both}**"], strict=True
    ):
        row["text"] = text
    cons = report(rows)["papers"][0]["cons"]
    assert {aspect: [q["text"] for q in own] for aspect, own in cons.items()} == {"writing": [both]}


def test_decisions_by_the_three_rules(report):
    rows = conference(40)
    for row, liked, confidence in zip(rows, [False, False, True], [1, 1, 5], strict=False):
        text = " ".join(PRAISE if liked else BLAME)
        row |= {"text": text, "rating": 9 if liked else 3, "confidence": confidence}
    found = report(rows)
    predicted = found["papers"][0]["predicted"]
    assert [rule["decision"] for rule in predicted.values()] == ["reject", "reject", "accept"]
    assert predicted["weighted"]["value"] == pytest.approx(1 / 1.4, abs=0.02)
    right = [p["predicted"]["mean"]["decision"] == p["known_decision"] for p in found["papers"]]
    assert found["decision_accuracy"]["rules"]["mean"]["accuracy"] == sum(right) / 40 > 0.7
    assert found["decision_accuracy"]["majority"] == 0.6


@pytest.mark.parametrize(
    ("column", "section"),
    [
        ("rating", "disagreements"),
        ("paper", "papers"),
        ("reviewer", "reviewers"),
        ("confidence", "weighted"),
        ("decision", "decision_accuracy"),
        ("date", "years"),
    ],
)
def test_a_section_without_its_column_is_left_out_and_said_to_be(report, column, section):
    found = report(conference(5), columns=[name for name in HEADER if name != column])
    assert list(found["left_out"]) == [section]


def test_two_editions_may_number_their_papers_alike(report):
    rows = [{**row, "year": year} for year in (2020, 2021) for row in conference(1)]
    papers = report(rows, columns=[*HEADER[:-2], "year", "text"])["papers"]
    assert {p["id"]: len(p["reviews"]) for p in papers} == {"p0 (2020)": 3, "p0 (2021)": 3}


def test_each_review_goes_to_its_language(report):
    rows = conference(2)
    rows[0]["text"] = "El artículo está muy mal escrito y los resultados no son convincentes."
    rows[1]["text"] = "Die Arbeit ist leider sehr schlecht geschrieben und die Ergebnisse fehlen."
    rows[2]["text"] = ""
    found = report(rows)
    assert found["rules"] == ["en_reviews", "es_reviews"]
    assert found["reviews"][0]["tone"] < 0
    assert [bool(review["reason"]) for review in found["reviews"][:4]] == [0, 1, 1, 0]
    assert len(found["disagreements"]) == 4


def test_a_model_gives_the_tone(rsrules, report, tmp_path):
    rows = [
        {**row, "text": f"Paper {row['id']} is " + ("blue." if row["rating"] > 5 else "green.")}
        for row in conference(20)
    ]
    options = ["--scale", "1..10", "--rules", "en_reviews", "--method", "nb", "--classes", "2"]
    assert rsrules("train", save(tmp_path, rows), *options, "-o", "m").exit_code == 0
    reviews = report(rows, "--model", "m")["reviews"]
    assert [review["tone"] > 0 for review in reviews] == [row["rating"] > 5 for row in rows]


def test_an_unclear_scale_stops_the_report(rsrules, tmp_path):
    result = rsrules("report", save(tmp_path, conference(2)), "-o", "report.html")
    assert (result.exit_code, "--scale" in result.stderr) == (1, True)
    assert not (tmp_path / "report.html").exists()


def test_tables_keep_text_as_text(rsrules, tmp_path):
    rows = conference(5)
    rows[0] |= {"text": "=1+1 is badly written.", "reviewer": "@someone", "id": "+x"}
    path = save(tmp_path, rows)
    rsrules("report", path, "--scale", "1..10", "--names", "--format", "csv", "-o", "tables")
    tables = {
        file.stem: list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines(True)))
        for file in (tmp_path / "tables").iterdir()
    }
    assert (len(tables), len(tables["reviews"]), len(tables["papers"])) == (7, 16, 6)
    cells = {cell for table in tables.values() for row in table for cell in row}
    assert {"'=1+1 is badly written.", "'@someone", "'+x"} <= cells
    assert not any(cell.startswith(("=", "@", "+")) for cell in cells)
    assert rsrules("report", path, "--scale", "1..10", "-o", path).exit_code == 1


def test_the_page_replaces_no_lexicon_and_no_folder(rsrules, tmp_path):
    rsrules("new", "mine", "--from", "en_reviews")
    lexicon = Path("mine.yaml").read_bytes()
    command = ["report", save(tmp_path, conference(2)), "--scale", "1..10", "--rules", "mine"]
    assert "also an input" in rsrules(*command, "--format", "html", "-o", "mine.yaml").stderr
    assert Path("mine.yaml").read_bytes() == lexicon
    assert "is a folder" in rsrules(*command, "-o", ".").stderr
