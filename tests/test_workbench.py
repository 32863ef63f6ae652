"""The workbench as it is used: a real server, and Chromium."""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from bench import LEXICON, MARKUP, RULES, Bench, on_rated_reviews, started
from playwright.sync_api import expect
from rated_samples import CHEESE_WORDS, cheese_reviews, write_reviews

import reviewsent

TAGGED_RULE = "rule adjective:\n    when ADJ\n    then add 1\n"
ENGLISH = [
    {"text": "This is an excellent paper and the results are convincing.", "rating": 5},
    {"text": "The paper is poorly written and the experiments are weak.", "rating": 1},
]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with on_rated_reviews(tmp_path_factory.mktemp("bench")) as bench:
        yield bench


@pytest.fixture
def bench(running):
    running.reset()
    return running


@contextmanager
def opened(browser, address):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    faults = []
    allowed = (address.partition("#")[0], "data:", "blob:")
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda one: one.url.startswith(allowed) or faults.append(one.url))
    page.goto(address)
    expect(page.locator("#validity")).not_to_be_empty(timeout=20_000)
    yield page
    page.close()
    assert not faults


@pytest.fixture
def page(browser, bench):
    with opened(browser, bench.address) as page:
        expect(page.locator("#accuracy")).to_have_text("75.0%")
        yield page


def cursor_line(page):
    return page.evaluate("(e => e.session.getLine(e.getCursorPosition().row))(ace.edit('editor'))")


def replace(page, old, new):
    page.evaluate("old => { const e = ace.edit('editor'); e.find(old); e.focus(); }", old)
    page.keyboard.insert_text(new)


def append(page, text):
    page.evaluate("(e => { e.navigateFileEnd(); e.focus(); })(ace.edit('editor'))")
    page.keyboard.insert_text(text)


def edited_text(page):
    return page.evaluate("ace.edit('editor').getValue()")


def score(page, text, shown):
    page.get_by_label("Text to score").fill(text)
    expect(page.locator("#words")).to_have_text(text)
    expect(page.locator("#score")).to_have_text(shown)


def come_back(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


def add_word(page, word, value=None):
    page.locator("#words").get_by_role("button", name=word).click()
    if value:
        page.get_by_label("Value").fill(value)
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#add-word")).to_be_hidden()


def save(page):
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#saved-state")).to_have_text("All saved")


def test_edit_see_save(page, bench):
    page.get_by_label("Text to score").fill("No es bueno.")
    expect(page.locator("#score")).to_have_text("−1.00")
    expect(page.locator("#examples-tally")).to_have_text("1 pass")

    replace(page, "flip", "multiply 3")
    expect(page.locator("#score")).to_have_text("+3.00")
    expect(page.locator("#example-list .failed")).to_contain_text("scores 3")
    expect(page.locator("#accuracy")).to_have_text("25.0%")
    expect(page.locator("#tally")).to_contain_text("0 fixed, 2 broken")
    expect(page.locator("#matrix button")).to_have_text(["0", "2", "1", "0", "1", "0"])

    replace(page, "multiply 3", "multiply -2")
    expect(page.locator("#tally")).to_contain_text("2 fixed, 0 broken")
    page.get_by_label("Reviews to list").select_option("start")
    expect(page.locator("#tally")).to_contain_text("0 fixed, 0 broken · 2 scores moved")
    assert bench.rules.read_text("utf-8") == RULES

    page.keyboard.press("Control+s")
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert bench.rules.read_text("utf-8") == RULES.replace("flip", "multiply -2")


def test_errors_and_warnings_are_shown_at_their_line(page):
    replace(page, 'when "no"', "when prase")
    expect(page.locator("#problems")).to_contain_text("mine.rules:5")
    expect(page.locator("#problems")).to_contain_text("Did you mean 'praise'?")
    expect(page.locator(".ace_gutter-cell.ace_error")).to_have_text("5")
    replace(page, "when prase", 'when "no"')
    expect(page.locator("#validity")).to_have_text("No errors")
    replace(page, "# Denial", "param idle = 1  # Denial")
    expect(page.locator("#problems .warning")).to_contain_text("'idle' is unused")


def test_the_explanation_leads_to_a_rule_or_entry(page):
    score(page, "😀 no es bueno", "−1.00")
    page.locator("#explanation").get_by_role("link", name="words.yaml:4").click()
    assert "[claro, bueno]" in cursor_line(page)
    page.locator("#explanation").get_by_role("link", name="negate").click()
    assert cursor_line(page) == "rule negate:"


def test_a_clicked_word_goes_into_the_lexicon(page, bench):
    page.locator("#reviews").get_by_text("Es lioso.").click()
    page.locator("#words").get_by_role("button", name="lioso").click()
    page.get_by_label("Kind").select_option("adjectives")
    page.get_by_label("Value").fill("-1,5")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#score")).to_have_text("−1.50")
    expect(page.locator("#accuracy")).to_have_text("100.0%")
    expect(page.locator("#last-edit")).to_have_text("Last edit: 1 fixed, 0 broken")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert (
        bench.lexicon.read_text("utf-8") == LEXICON + "\nfault:\n  adjectives:\n    -1.5: [lioso]\n"
    )


def test_a_change_on_disk_is_not_overwritten_unasked(page, bench):
    replace(page, "flip", "set -4")
    bench.rules.write_text(RULES + "# theirs\n", encoding="utf-8")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#alert")).to_contain_text("mine.rules was changed on disk")
    expect(page.locator("#alert pre .bad")).to_have_text(["-    then flip", "-# theirs"])
    expect(page.locator("#alert pre .good")).to_have_text("+    then set -4")
    assert bench.rules.read_text("utf-8").endswith("# theirs\n")
    page.get_by_role("button", name="Replace it with mine").click()
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert bench.rules.read_text("utf-8") == RULES.replace("flip", "set -4")


def test_a_file_deleted_on_disk_stays_in_the_editor(page, bench):
    bench.lexicon.unlink()
    come_back(page)
    expect(page.locator("#saved-state")).to_have_text("Unsaved changes in 1 file")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert bench.lexicon.read_text("utf-8") == LEXICON


def test_review_text_stays_text(page):
    page.get_by_title("Rated −1, scored −1").click()
    page.locator("#reviews").get_by_text(MARKUP).click()
    expect(page.locator("#words")).to_have_text(MARKUP)
    assert page.locator("main img").count() == 0


def test_undo_does_not_remove_what_another_editor_wrote(page, bench):
    replace(page, "flip", "set -4")
    save(page)
    theirs = bench.rules.read_text("utf-8") + "# theirs\n"
    bench.rules.write_text(theirs, encoding="utf-8")
    come_back(page)
    expect(page.locator("#editor")).to_contain_text("# theirs")
    page.evaluate("ace.edit('editor').focus()")
    page.keyboard.press("Control+z")
    assert edited_text(page) == theirs


def test_typing_after_undoing_an_added_word_keeps_the_lexicon(page):
    score(page, "claro", "+1.00")
    add_word(page, "claro", "-3")
    expect(page.locator("#score")).to_have_text("−3.00")
    page.keyboard.press("Control+z")
    assert edited_text(page) == LEXICON
    page.keyboard.type("X")
    assert edited_text(page).replace("X", "") == LEXICON


def test_a_known_word_keeps_its_class_unless_its_sign_changes(page):
    score(page, "nítidas", "+2.00")
    add_word(page, "nítidas")
    expect(page.locator("#saved-state")).to_have_text("All saved")
    add_word(page, "nítidas", "3")
    expect(page.locator("#score")).to_have_text("+3.00")
    assert edited_text(page) == LEXICON.replace("2: [nítido]", "2: []\n    3: [nítido]")


def test_with_an_error_a_clicked_review_gets_its_own_trace(page):
    score(page, "claro claro", "+2.00")
    append(page, "rule ???")
    expect(page.locator("#validity")).to_have_text("1 error")
    page.get_by_label("Reviews to list").select_option("all")
    page.locator("#reviews").get_by_text("No es claro.").click()
    expect(page.locator("#words")).to_have_text("No es claro.")
    expect(page.locator("#score")).to_have_text("−1.00")
    expect(page.get_by_text("by the last rules that had no error")).to_be_visible()


def test_rules_that_fail_on_a_text_say_so_and_show_no_score(page):
    append(page, 'rule huge:\n    when "muy"\n    then set 9' + ", multiply 1e6" * 60)
    score(page, "claro", "+1.00")
    page.get_by_label("Text to score").fill("muy claro")
    expect(page.locator("#problems")).to_contain_text("The rules cannot run.")
    expect(page.locator("#score")).to_be_empty()
    score(page, "claro", "+1.00")
    expect(page.locator("#problems .error")).to_have_count(0)


def test_a_missing_tagger_is_an_error_that_can_be_mended(browser, tmp_path):
    Bench(tmp_path, "").rules.write_text(RULES + TAGGED_RULE, encoding="utf-8")
    with started(tmp_path, "mine.rules", "--tagger", "absent") as at, opened(browser, at) as page:
        expect(page.locator("#problems")).to_contain_text("The rules cannot run.")
        replace(page, "when ADJ", 'when "x"')
        score(page, "claro", "+1.00")
        replace(page, 'when "x"', "when ADJ")
        expect(page.locator("#validity")).to_have_text("1 error")
        score(page, "no es claro", "−1.00")


def test_the_editor_shows_the_text_that_the_trace_is_by(page, bench):
    append(page, "#")
    bench.rules.write_text(RULES.replace("flip", "multiply 5"), encoding="utf-8")
    page.keyboard.press("Backspace")
    score(page, "no es claro", "+5.00")
    assert "multiply 5" in edited_text(page)
    expect(page.locator("#saved-state")).to_have_text("All saved")


def test_a_newly_named_lexicon_is_created_saved_and_followed(page, bench):
    more = bench.folder / "more.yaml"
    append(page, 'lexicon "more.yaml"')
    page.get_by_role("button", name="Create more.yaml").click()
    append(page, "mine: {words: {3: [guay]}}")
    score(page, "guay", "+3.00")
    save(page)
    more.write_text(more.read_text("utf-8").replace("3", "4"), encoding="utf-8")
    come_back(page)
    expect(page.locator("#score")).to_have_text("+4.00")
    assert edited_text(page) == "mine: {words: {4: [guay]}}"


def test_the_corpus_chooses_the_rules_or_the_page_tells_of_its_language(browser, tmp_path):
    write_reviews(tmp_path / "r.jsonl", ENGLISH)
    with started(tmp_path, "--corpus", "r.jsonl") as at, opened(browser, at) as page:
        expect(page.locator("#accuracy")).to_have_text("100.0%")
        expect(page).to_have_title(re.compile("^en_reviews.rules"))
    Bench(tmp_path, "")
    with started(tmp_path, "mine.rules", "--corpus", "r.jsonl") as at, opened(browser, at) as page:
        expect(page.locator("#corpus-notice")).to_contain_text("2 reviews scored in another")


def test_an_added_example_is_not_the_last_edit(page):
    append(page, 'rule mess:\n    when "lioso"\n    then set -1\n')
    expect(page.locator("#tally")).to_contain_text("1 fixed, 0 broken")
    with page.expect_response("**/warnings"):
        append(page, '    expect "lioso" < 0\n')
        expect(page.locator("#examples-tally")).to_have_text("2 pass")
    expect(page.locator("#validity")).to_have_text("No errors")
    expect(page.locator("#tally")).to_contain_text("1 fixed, 0 broken")


def test_a_reload_keeps_the_tried_text(page):
    score(page, "bueno y claro", "+2.00")
    page.reload()
    expect(page.get_by_label("Text to score")).to_have_value("bueno y claro")


def test_ctrl_s_saves_under_caps_lock(page, bench):
    append(page, "# mine")
    page.locator("#editor textarea").dispatch_event("keydown", {"key": "S", "ctrlKey": True})
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert bench.rules.read_text("utf-8") == RULES + "# mine"


def test_unsaved_work_outlives_the_server(browser, tmp_path):
    bench = Bench(tmp_path, "")
    server = started(tmp_path, "mine.rules")
    with opened(browser, address := server.__enter__()) as page:
        server.__exit__(None, None, None)
        append(page, "# mine")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download mine.rules").click()
        assert download.value.path().read_text("utf-8") == RULES + "# mine"
        with started(tmp_path, "mine.rules", "--port", str(urlsplit(address).port)) as again:
            page.goto(again)
            expect(page.locator("#stopped")).to_be_hidden()
            save(page)
    assert bench.rules.read_text("utf-8") == RULES + "# mine"


def test_long_reviews_are_stepped_through_from_their_top(browser, tmp_path):
    Bench(tmp_path, "")
    rows = [{"id": f"r{n}", "text": "Es claro.\n" * 40, "rating": 1 + n % 5} for n in range(450)]
    write_reviews(tmp_path / "r.jsonl", rows)
    with started(tmp_path, "mine.rules", "--corpus", "r.jsonl") as at, opened(browser, at) as page:
        page.get_by_label("Reviews to list").select_option("all")
        page.get_by_title("Review r199", exact=True).click()
        expect(page.locator("#review-title")).to_have_text("Review r199")
        page.locator("#words").evaluate("node => { node.scrollTop = 300; }")
        page.keyboard.press("ArrowDown")
        expect(page.locator("#review .title")).to_contain_text("Review r200 rated 1")
        expect(page.locator("#reviews [aria-current=true] b")).to_have_attribute(
            "title", "Review r200"
        )
        assert page.locator("#words").evaluate("node => node.scrollTop") == 0
        append(page, "")
        page.keyboard.press("Shift+F8")
        expect(page.locator("#review-title")).to_have_text("Review r199")
        page.locator("#reviews").evaluate("node => { node.scrollTop = node.scrollHeight; }")
        expect(page.locator("#reviews li")).to_have_count(450)


def test_panes_are_resized_by_their_dividers(page):
    page.get_by_label("Width of the editor").drag_to(page.locator("#reviews"))
    page.get_by_label("Height of the review").press("ArrowDown")
    assert page.locator("#right").bounding_box()["width"] > 800
    assert page.locator("#review").bounding_box()["height"] > 0.53 * 747


def test_a_search_shows_matches_in_context_and_their_mean_rating(page):
    page.get_by_role("tab", name="Search").click()
    page.get_by_label("Pattern").fill("prase")
    expect(page.locator("#found")).to_contain_text("Did you mean 'praise'?")
    page.get_by_label("Pattern").fill('"no" .. 1 praise')
    expect(page.locator("#found")).to_have_text(
        "2 matches in 2 reviews · mean rating 1.50, against 2.40 overall"
    )
    page.locator("#matches").get_by_text("no es bueno", exact=True).click()
    expect(page.locator("#words .lit")).to_have_text(["no", "es", "bueno"])
    assert page.locator("main img").count() == 0


def test_the_editor_completes_explains_and_finds_a_name(page):
    append(page, 'define d = "😀" clar')
    page.keyboard.press("Control+Space")
    page.locator(".ace_autocomplete").wait_for()
    page.keyboard.press("Enter")
    assert cursor_line(page) == 'define d = "😀" clarity'
    page.locator(".ace_line", has_text="rule negate").get_by_text("negate").hover(force=True)
    expect(page.locator(".ace_tooltip .help")).to_contain_text("Denial turns an opinion round.")
    page.keyboard.press("F12")
    expect(page.locator("#tabs [aria-current=true]")).to_have_text("words.yaml")
    assert cursor_line(page) == "clarity:"


@pytest.fixture
def dairy(tmp_path):
    (tmp_path / "dairy.yaml").write_text(CHEESE_WORDS, encoding="utf-8")
    (tmp_path / "dairy.rules").write_text('include "es_grammar.rules"\nlexicon "dairy.yaml"\n')
    write_reviews(tmp_path / "r.jsonl", cheese_reviews())
    return tmp_path


def decide(page, proposal, decision):
    row = page.locator("#proposal-list li", has=page.get_by_text(proposal, exact=True))
    row.click()
    page.get_by_role("button", name=decision, exact=True).click()
    expect(row).to_have_class(f"{decision.lower()}ed")


def test_proposals_are_accepted_one_by_one_on_their_evidence(browser, dairy, rsrules):
    with started(dairy, "dairy.rules", "--corpus", "r.jsonl") as at, opened(browser, at) as page:
        page.get_by_role("tab", name="Proposals").click()
        page.get_by_role("button", name="Propose words").click()
        page.locator("#proposal-list").get_by_text("cremoso").click()
        expect(page.locator("#counts")).to_contain_text("good, 0 bad")
        page.locator("#uses button").first.click()
        expect(page.locator("#words .lit")).to_contain_text("cremoso")
        decide(page, "ceroso", "Reject")
        for proposal in ("cremoso", "sorbete tibio", "queso"):
            decide(page, proposal, "Accept")
        save(page)
    score = reviewsent.load(dairy / "dairy.rules").score
    assert score("cremosa").score > score("ceroso").score == 0 > score("Un sorbete tibio.").score
    assert len(score("El queso es cremoso.").aspects) == 1
    assert (
        rsrules("check", "dairy.rules").exit_code == rsrules("test", "dairy.rules").exit_code == 0
    )


def test_a_drafts_entries_are_rejected_out_of_its_files(browser, dairy, rsrules):
    rsrules("port", "r.jsonl", "--name", "draft", "--from", "dairy.rules")
    assert reviewsent.load(dairy / "draft.rules").score("Un sorbete tibio y ceroso.").score < 0
    with started(dairy, "draft.rules", "--corpus", "r.jsonl") as at, opened(browser, at) as page:
        page.get_by_role("tab", name="Proposals").click()
        page.locator("#proposal-list").get_by_text("sorbete tibio").click()
        expect(page.locator("#uses mark").first).to_have_text("sorbete es muy tibio")
        for proposal in ("ceroso", "sorbete tibio", "queso", "cremoso"):
            decide(page, proposal, "Reject")
        decide(page, "cremoso", "Accept")
        save(page)
    score = reviewsent.load(dairy / "draft.rules").score
    assert score("Un sorbete tibio y ceroso.").score == 0 < score("cremoso").score
    assert score("El queso es cremoso.").aspects == {}
    assert (
        rsrules("check", "draft.rules").exit_code == rsrules("test", "draft.rules").exit_code == 0
    )
