import csv
import json
import random
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from scipy.stats import fisher_exact

from reviewsent import shipped
from reviewsent.summary import chance

LEXICON = """
praise:
  adjectives: {2: [bueno]}
blame:
  adjectives: {-2: [malo]}
din:
  adjectives: {-2: [ruidoso]}
bed_term:
  nouns: [cama]
food_term:
  nouns: [desayuno]
"""
RULES = """
lexicon "inn.yaml"
aspect room: bed_term
aspect food: food_term
aspect noise: din
rule whole_name:
    when bed_term "de"
    on next 1
    then join topic
rule said_of:
    when bed_term | food_term
    on next 4 where polar
    then attach
classes ternary: -1, 1
"""
GOOD, BAD, NOISY = "La cama es buena.", "El desayuno es malo.", "La cama es muy ruidosa."


@pytest.fixture
def summarise(rsrules):
    """Rows are a hotel, a date, a text and perhaps a rating."""
    Path("inn.yaml").write_text(LEXICON)
    Path("es_inn.rules").write_text(RULES)

    def run(rows, *options, output="out.json"):
        with Path("in.csv").open("w", encoding="utf-8", newline="") as file:
            header = ["Hotel", "Fecha", "text", "rating"][: len(rows[0])]
            csv.writer(file).writerows([header, *rows])
        result = rsrules("summary", "in.csv", "--rules", "inn", "-o", output, *options)
        is_json = result.exit_code == 0 and output == "out.json"
        return json.loads(Path(output).read_text("utf-8")) if is_json else result

    return run


def stays(hotel, month, **counts):
    texts = {"good": GOOD, "bad": BAD, "noisy": NOISY}
    return [(hotel, f"2025-{month:02}-15", texts[k]) for k, n in counts.items() for _ in range(n)]


BY_MONTH = ("--by", "hotel", "--every", "month")
NOISE_BEGINS = [
    *stays("Sol", 1, good=30, bad=10),
    *stays("Sol", 2, good=10, bad=10, noisy=20),
    *stays("Luna", 1, good=30, bad=10),
    *stays("Luna", 2, good=30, bad=10),
]


def test_reviews_are_counted_by_group_and_period(summarise):
    rows = [
        ("Sol", "13/01/2025", f"{GOOD} {GOOD}"),
        (" sól ", "01/04/2025", BAD),
        ("Sol", "02/04/2025", "Fuimos en abril."),
        ("Sol", "", GOOD),
        ("Luna", "03/04/2025", "The bed was not what we had been told it would be."),
        ("", "04/04/2025", ""),
    ]
    summary = summarise(rows, "--by", "hotel", "--every", "quarter")
    counts = ("reviews", "positive", "negative", "no_opinion", "no_rule_file", "no_text")
    assert [summary["overall"][name] for name in counts] == [6, 2, 1, 1, 1, 1]
    assert [(one["group"], one["reviews"]) for one in summary["groups"]] == [
        ("Sol", 4),
        ("Luna", 1),
        ("", 1),
    ]
    sol = summary["groups"][0]
    assert [(one["period"], one["reviews"]) for one in sol["periods"]] == [
        ("2025-Q1", 1),
        ("2025-Q2", 2),
    ]
    assert (sol["positive_share"], sol["interval"]) == (0.667, [0.208, 0.939])
    room = sol["aspects"][0]
    assert (room["aspect"], room["positive"], room["balance"]) == ("room", 2, 1)
    assert room["interval"][0] < 0
    assert (summary["no_date"], summary["changes"], summary["differences"]) == (1, [], [])


def test_a_topic_gathers_its_forms_and_opens_on_its_quotes(summarise):
    texts = ["<p>Camas **malas**.</p>", "😀 Llegamos. La cama de arriba, mala. Adiós.", NOISY, GOOD]
    summary = summarise([("Sol", f"2025-0{at}-01", text) for at, text in enumerate(texts, 1)])
    bed, noise = summary["overall"]["complaints"]
    assert (bed["topic"], bed["reviews"], noise["topic"]) == ("cama", 3, "ruido")
    assert (bed["before"], bed["latest"]) == ({"reviews": 1, "of": 1}, {"reviews": 0, "of": 1})
    assert [(one["before"], one["opinion"], one["after"]) for one in bed["quotes"]] == [
        ("La cama es muy ", "ruidosa", "."),
        ("La cama de arriba, ", "mala", "."),
        ("Camas ", "malas", "."),
    ]


def test_a_real_change_is_found_where_it_happened(summarise):
    summary = summarise(NOISE_BEGINS, *BY_MONTH)
    found = {(one["group"], one["aspect"], one["measure"]): one for one in summary["changes"]}
    noise = found["Sol", "noise", "complaints"]
    assert (noise["reviews"], noise["of"], noise["against"]) == (20, 40, {"reviews": 0, "of": 40})
    assert noise["is_worse"] and noise["later"] == ["2025-02", "2025-02"]
    assert {group for group, _, _ in found} == {"Sol", None}
    assert "food" not in {aspect for _, aspect, _ in found}
    first = summary["differences"][0]
    assert (first["group"], first["is_worse"]) == ("Sol", True)
    assert summarise(NOISE_BEGINS, *BY_MONTH, "--jobs", 2) == summary


def test_a_slow_slide_is_found_between_the_halves(summarise):
    rows = [row for m in range(1, 9) for row in stays("Sol", m, good=30 - 2 * m, bad=2 * m)]
    changes = summarise(rows, "--every", "month")["changes"]
    assert {tuple(one["later"]) for one in changes} == {("2025-05", "2025-08")}


def test_five_reviews_are_no_finding(summarise):
    summary = summarise(stays("Sol", 1, good=200) + stays("Luna", 2, bad=5), *BY_MONTH)
    assert summary["changes"] == summary["differences"] == []


def test_more_reviews_from_the_worse_hotel_are_no_change(summarise):
    rows = stays("Sol", 1, good=90, bad=10) + stays("Luna", 1, good=2, bad=8)
    rows += stays("Sol", 2, good=9, bad=1) + stays("Luna", 2, good=20, bad=80)
    assert summarise(rows, "--every", "month")["changes"]
    assert summarise(rows, *BY_MONTH)["changes"] == []


def test_many_comparisons_of_equal_shares_seldom_give_a_finding():
    rng, alarms = np.random.default_rng(0), 0
    for _ in range(100):
        sizes, rates = rng.integers(10, 300, (2, 200)), rng.uniform(0.01, 0.5, 200)
        hits = rng.binomial(sizes, rates)
        shares = np.array([hits[0], sizes[0], hits[1], sizes[1]])
        alarms += chance.beyond_chance(shares, 0.05)[0].any()
    assert alarms <= 5
    _, (p_value,) = chance.beyond_chance(np.array([[41], [300], [12], [280]]), 0.05)
    assert p_value == pytest.approx(2 * fisher_exact([[41, 259], [12, 268]], "greater").pvalue)


def test_stars_against_text(summarise):
    rated = [(GOOD, 5), (GOOD, 1), (BAD, 3), (BAD, 5), (f"{BAD} {BAD}", ""), ("Fuimos.", 1)]
    summary = summarise([("Sol", "", *row) for row in rated])
    assert [row["id"] for row in summary["disagreements"]] == ["2", "4"]
    assert summary["overall"]["mean_rating"] == 3


def test_what_is_unclear_is_asked(summarise):
    rows = [("Sol", "01/02/2025", GOOD), ("Sol", "03/02/2025", BAD)]
    assert "--date-order" in summarise(rows, "--every", "month").stderr
    periods = summarise(rows, "--every", "month", "--date-order", "mdy")["overall"]["periods"]
    assert [one["period"] for one in periods] == ["2025-01", "2025-03"]
    assert "Did you mean 'Hotel'" in summarise(rows, "--by", "Hotle").stderr
    assert "--date-column" in summarise([("Sol", "", GOOD)], "--every", "year").stderr


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_workbook_has_a_sheet_for_each_table(summarise, language):
    rows = [(*row, 5) for row in NOISE_BEGINS] + [("=1+1", "", f"={BAD}", 1)]
    summarise(rows, *BY_MONTH, "--language", language, output="out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    assert book.sheetnames == list(shipped.language_data(f"{language}/summary")["sheets"].values())
    assert all(sheet.max_row > 1 for sheet in book)
    totals = list(book.worksheets[0].values)
    assert [row[:4] for row in totals[2:]] == [
        ("Sol", 80, 40, 40),
        ("Luna", 80, 60, 20),
        ("=1+1", 1, 0, 1),
    ]
    assert "f" not in {cell.data_type for sheet in book for row in sheet.rows for cell in row}


def test_both_languages_word_the_same_things():
    def shape(words):
        if isinstance(words, dict):
            return {key: shape(value) for key, value in words.items() if key != "no_topics"}
        return list(map(shape, words)) if isinstance(words, list) else words.count("{}")

    assert shape(shipped.language_data("es/summary")) == shape(shipped.language_data("en/summary"))


@pytest.fixture
def opened(browser):
    pages, faults = [], []

    def open_page(width=1280):
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith("file:") or faults.append(sent.url))
        page.goto(Path("out.html").resolve().as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults


def test_the_page_by_keyboard(summarise, opened):
    rows = [*NOISE_BEGINS, ("<b>Mar</b>", "2025-03-01", "</script><img src=x> < La cama es mala.")]
    summarise(rows, *BY_MONTH, output="out.html")
    page = opened()
    topic = page.locator("#complaints").get_by_role("button", name="cama")
    topic.press("Enter")
    assert page.locator("dialog mark").first.inner_text() == "mala"
    assert "<b>Mar</b>" in page.locator("dialog cite").first.inner_text()
    assert page.locator("img").count() == 0
    page.keyboard.press("Escape")
    page.wait_for_function("!history.state.detail")
    assert topic.evaluate("button => button === document.activeElement")
    page.locator("#groups").get_by_role("button", name="Luna").press("Enter")
    assert page.evaluate("document.activeElement.textContent").endswith("Luna")
    assert "ruido" not in page.locator("#complaints").inner_text()
    page.reload()
    assert page.locator("h1").inner_text().endswith("Luna")
    page.get_by_label("Hotel").press("ArrowDown")
    assert "Más quejas: ruido" in page.locator("#changes").inner_text()
    page.go_back()
    page.wait_for_function("document.title.endsWith('Luna')")


def test_the_page_on_a_phone_and_on_paper(summarise, opened):
    shuffled = random.Random(0).choices([GOOD, BAD, NOISY], k=600)
    rows = [(f"H{n % 14}", f"2025-{n % 12 + 1}-01", t, n % 5 + 1) for n, t in enumerate(shuffled)]
    summarise(rows, *BY_MONTH, output="out.html")
    page = opened(390)
    too_wide = """() => [...document.querySelectorAll("html, .listing, dialog[open]")]
        .filter((part) => part.scrollWidth > part.clientWidth).length"""
    assert page.evaluate(too_wide) == 0
    page.locator("#aspects tbody button").first.click()
    assert page.evaluate(too_wide) == 0
    assert page.locator("dialog blockquote").first.bounding_box()["width"] > 300
    page = opened(1000)
    assert page.locator("#groups tbody tr").count() == 10
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("#groups tbody tr").count() == 14
    assert page.evaluate(too_wide) == 0


def test_a_page_of_one_review_with_nothing_but_its_text(rsrules, opened):
    rsrules("summary", "-", "-o", "out.html", input="Llegamos el martes.")
    assert "1\nsin opinión" in opened().locator(".counts").inner_text()


def test_a_file_called_core_does_not_replace_the_general_rules(rsrules):
    Path("core").write_bytes(b"\x7fELF\xff")
    told = rsrules("summary", "-", "--format", "json", input="El hotel es muy bueno.").stdout
    assert json.loads(told)["rules"] == ["es_core"]
