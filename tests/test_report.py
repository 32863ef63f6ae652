"""The chair's report on a made-up conference, as JSON, as CSV and in a real browser."""

import csv
import json
import random
from pathlib import Path

import pytest
from export_samples import csv_text
from playwright.sync_api import expect

PRAISE = [
    "The paper is very well written.",
    "The idea is novel and elegant.",
    "The experiments are thorough and convincing.",
    "The results are impressive.",
]
BLAME = [
    "The paper is poorly written.",
    "The idea is not novel.",
    "The experiments are weak and unconvincing.",
    "The results are disappointing.",
]
HEADER = ["id", "paper", "title", "reviewer", "rating", "confidence", "decision", "date", "text"]
MARKUP = (
    "The writing is awful </script><img src=x onerror=\"document.title='run'\"> 😀 <b>& unclear."
)


def conference(papers, strict=None):
    """A text praises as many points as its paper deserves, and its rating follows the text."""
    chance, rows = random.Random(1), []
    for paper in range(papers):
        quality = paper % 5
        for number, reviewer in enumerate(chance.sample(range(8), 3)):
            liked = min(max(quality + chance.choice([-1, 0, 0, 1]), 0), 4)
            text = " ".join(PRAISE[:liked] + BLAME[liked:])
            rating = 3 + liked + liked // 2 + chance.choice([0, 1]) - 2 * (reviewer == strict)
            facts = [f"p{paper}-{number}", f"p{paper}", f"On topic {paper}", f"Person{reviewer}"]
            decision, date = (
                ["Reject", "Accept (no changes)"][quality > 2],
                f"3/5/{2020 + paper % 2}",
            )
            rows.append(dict(zip(HEADER, [*facts, rating, 3, decision, date, text], strict=True)))
    return rows


def save(folder, rows, columns=HEADER):
    path = folder / "conference.csv"
    path.write_bytes(csv_text([columns, *([row[c] for c in columns] for row in rows)]).encode())
    return path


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
    rows = [{**row, "date": year} for year in (2020, 2021) for row in conference(1)]
    assert [len(paper["reviews"]) for paper in report(rows)["papers"]] == [3, 3]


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
    assert (len(tables), len(tables["reviews"]), len(tables["papers"])) == (6, 16, 6)
    cells = {cell for table in tables.values() for row in table for cell in row}
    assert {"'=1+1 is badly written.", "'@someone", "'+x"} <= cells
    assert not any(cell.startswith(("=", "@", "+")) for cell in cells)
    assert rsrules("report", path, "--scale", "1..10", "-o", path).exit_code == 1


def test_the_page_replaces_no_lexicon_and_no_folder(rsrules, tmp_path):
    rsrules("new", "mine", "--from", "en_reviews")
    lexicon = Path("mine.yaml").read_bytes()
    command = ["report", save(tmp_path, conference(2)), "--scale", "1..10", "--rules", "mine"]
    assert "also an input" in rsrules(*command, "-o", "mine.yaml").stderr
    assert Path("mine.yaml").read_bytes() == lexicon
    assert "is a folder" in rsrules(*command, "-o", ".").stderr


@pytest.fixture
def open_report(rsrules, tmp_path, browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda asked: asked.url.endswith("/report.html") or faults.append(asked))

    def open_report(rows, *options, columns=HEADER):
        path = save(tmp_path, rows, columns)
        rsrules("report", path, "--scale", "1..10", "-o", "report.html", *options)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield open_report
    page.close()
    assert not faults


def test_the_page_sorts_searches_and_opens_a_paper(open_report):
    rows = conference(30, strict=5)
    rows[4] |= {"text": f"{MARKUP} {PRAISE[1]}", "rating": 10}
    page = open_report(rows)
    papers = page.locator("#papers tbody tr")
    expect(page.locator("#scatter circle")).to_have_count(90)
    expect(page.locator("#reviewers tbody tr").first).to_contain_text("strict")
    expect(papers).to_have_count(10)
    page.locator("#papers").get_by_role("button", name="Show more").click()
    expect(papers).to_have_count(30)
    for _ in range(2):
        page.locator("#papers").get_by_role("button", name="Paper", exact=True).click()
    expect(papers.first).to_contain_text("On topic 29")

    page.get_by_role("searchbox").fill("ONERROR")
    expect(papers).to_have_count(1)
    papers.get_by_role("button").click()
    expect(page.locator("dialog article")).to_have_count(3)
    expect(page.locator("dialog article .text").nth(1)).to_have_text(rows[4]["text"])
    expect(page.locator("dialog article").nth(1).locator(".text .pro").last).to_have_text(PRAISE[1])
    expect(page.locator("dialog .grid")).to_contain_text("Originality")
    assert page.locator("img").count() == 0
    assert page.title() == "Programme chair's report"


def test_a_page_of_bare_texts_in_spanish(open_report):
    page = open_report(conference(2), "--language", "es", columns=["text"])
    expect(page.locator(".notes")).to_contain_text("Se omite la lista de discrepancias")
    expect(page.locator(".counts")).to_have_text("6 revisiones")
    page.locator("#reviews .link").first.click()
    page.get_by_role("button", name="Siguiente").click()
    expect(page.locator("dialog h2")).to_have_text("Revisión 2")
