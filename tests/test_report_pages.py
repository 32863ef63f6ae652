"""The chair's page and the authors' in a real browser: by keyboard, on a phone and on paper."""

import pytest
from conference_samples import HEADER, PRAISE, conference, save
from playwright.sync_api import expect

PHONE, SHEET = {"width": 390, "height": 844}, {"width": 700, "height": 1000}
MARKUP = (
    "The writing is awful </script><img src=x onerror=\"document.title='run'\"> 😀 <b>& unclear."
)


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


def test_the_spanish_page_says_in_spanish_why_a_review_has_no_score(open_report):
    rows = conference(2)
    rows[0]["text"] = ""
    rows[1]["text"] = "Die Arbeit ist leider sehr schlecht geschrieben und die Ergebnisse fehlen."
    reviews = open_report(rows, "--language", "es").locator("#reviews tbody tr")
    expect(reviews.nth(0)).to_contain_text("texto vacío")
    expect(reviews.nth(1)).to_contain_text("no hay reglas para el alemán")


def test_a_paper_is_found_and_sorted_by_the_name_that_it_is_shown_under(open_report):
    rows = conference(25)
    for row in rows:
        number = int(row["paper"][1:])
        row |= {"paper": number, "title": {3: "Zebras", 24: "Ants"}.get(number, "")}
    page = open_report(rows, "--language", "es")
    papers = page.locator("#papers tbody .link")
    by_name = page.locator("#papers").get_by_role("button", name="Artículo", exact=True)
    by_name.click()
    expect(papers.first).to_have_text("Ants")
    by_name.click()
    expect(papers.first).to_have_text("Zebras")
    for query, name in [("articulo 2", "Artículo 2"), ("Artículo 3", "Zebras")]:
        page.get_by_role("searchbox").fill(query)
        expect(papers).to_have_text([name])


def test_strict_and_lenient_reviewers_are_both_in_sight(open_report):
    rows = conference(60, strict=5)
    for at, row in enumerate(rows):
        if row["reviewer"] == "Person6":
            row["rating"] = min(row["rating"] + 2, 10)
        elif row["reviewer"] != "Person5":
            row["reviewer"] += "abc"[at % 3]
    reviewers = open_report(rows, "--names").locator("#reviewers tbody tr")
    expect(reviewers.nth(0)).to_contain_text("Person5 strict")
    expect(reviewers.nth(1)).to_contain_text("Person6 lenient")


def test_the_keyboard_keeps_its_place_and_back_closes_a_paper(open_report):
    page = open_report(conference(12))
    focused, title = page.locator(":focus"), page.locator("dialog h2")
    page.locator("#papers").get_by_role("button", name="Show more").press("Enter")
    expect(focused).to_have_text("On topic 10")
    page.keyboard.press("Enter")
    page.keyboard.press("Shift+Tab")
    for _ in range(2):  # the second is past the last paper
        page.keyboard.press("Enter")
        expect(title).to_have_text("On topic 11")
        expect(focused).to_have_text("Next")
    page.go_back()
    expect(title).to_be_hidden()
    expect(focused).to_have_text("On topic 10")
    page.go_forward()
    expect(title).to_be_visible()
    page.keyboard.press("Escape")
    page.wait_for_function("history.state === null")
    page.go_back()
    assert page.url == "about:blank"


def widest(page, selector="body *"):
    """The right edge of what reaches furthest, but for what is meant to scroll."""
    return page.locator(selector).evaluate_all(
        """all => Math.max(...all.filter(e => !e.closest(".scrolls, svg"))
                                 .map(e => e.getBoundingClientRect().right))"""
    )


def test_the_page_fits_a_phone(open_report):
    page = open_report(conference(12, strict=5), "--language", "es")
    page.set_viewport_size(PHONE)
    assert widest(page) <= PHONE["width"]
    assert page.locator("#disagreements blockquote").first.bounding_box()["width"] > 300
    page.locator("#papers .link").nth(2).click()
    assert widest(page, "dialog *") <= PHONE["width"]
    assert page.locator("dialog blockquote").first.bounding_box()["width"] > 300


def test_the_page_prints_every_row_and_column(open_report):
    page = open_report(conference(30, strict=5))
    page.evaluate(
        """addEventListener("beforeprint", () =>
               window.printed = document.querySelectorAll("#reviews tbody tr").length)"""
    )
    page.pdf()
    assert page.evaluate("printed") == 90
    expect(page.locator("#reviews tbody tr")).to_have_count(10)
    page.set_viewport_size(SHEET)
    page.emulate_media(media="print")
    assert widest(page, "body *, .scrolls td") <= SHEET["width"]


def test_an_open_paper_prints_alone_and_whole(open_report):
    rows = conference(30)
    for row in rows[:3]:
        row["text"] += "\n\nThe proof is hard to follow." * 20
    page = open_report(rows)
    page.locator("#papers .link").first.click()
    assert 3 <= page.pdf().count(b"/Type /Page\n") <= 5
    page.emulate_media(media="print")
    expect(page.locator("main")).to_be_hidden()
    assert page.locator("dialog").evaluate("e => e.scrollHeight == e.clientHeight")


def test_an_authors_page_fits_a_phone(rsrules, tmp_path, browser):
    rows = conference(1)
    rows[0]["text"] = f"The proof at https://example.org/{'long' * 40} is wrong."
    rsrules("report", save(tmp_path, rows), "--for-authors", "-o", "pages")
    page = browser.new_page(viewport=PHONE)
    page.goto((tmp_path / "pages" / "paper-p0.html").as_uri())
    expect(page.locator("blockquote", has_text="longlong")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
