"""The workbench as it is used: a real server, and Chromium."""

import http.client
import json
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from rated_samples import write_reviews

import reviewsent

RULES = """\
lexicon "words.yaml"

# Denial turns an opinion round.
rule negate:
    when "no"
    on next 2
    then flip
    expect "no es claro" < 0
"""
LEXICON = """\
# Kept as it is.
praise:
  adjectives:
    1: [claro, bueno]  # mild
"""
MARKUP = '<img src=x onerror="document.title=1"> no es bueno'
REVIEWS = [("Es claro.", 5), ("No es claro.", 1), ("Es lioso.", 1), (MARKUP, 2), ("Ya \ud83d.", 3)]


class Bench:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        self.rules, self.lexicon = folder / "mine.rules", folder / "words.yaml"
        self.reset()

    def reset(self):
        self.rules.write_text(RULES, encoding="utf-8")
        self.lexicon.write_text(LEXICON, encoding="utf-8")

    def ask(self, action, body=None, **headers):
        url = urlsplit(self.address)
        connection = http.client.HTTPConnection(url.hostname, url.port)
        headers = {"Authorization": f"Bearer {url.fragment}", **headers}
        connection.request("POST", f"/api/{action}", json.dumps(body or {}), headers)
        with connection.getresponse() as response:
            answer = response.status, json.load(response)
        connection.close()
        return answer


@contextmanager
def started(folder, *args):
    program = "from reviewsent.cli.main import main; main()"
    command = [sys.executable, "-c", program, "workbench", "--no-browser", *args]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("bench").resolve(), "")
    # It starts on a file with a mistake, and must find the lexicon all the same.
    bench.rules.write_text(RULES + "rule ???\n", encoding="utf-8")
    write_reviews(bench.folder / "rated.jsonl", [{"text": t, "rating": r} for t, r in REVIEWS])
    with started(bench.folder, "mine.rules", "--corpus", "rated.jsonl") as bench.address:
        yield bench


@pytest.fixture
def bench(running):
    running.reset()
    return running


@pytest.fixture
def page(browser, bench):
    page = browser.new_page()
    faults = []
    origin = bench.address.partition("#")[0]
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda one: one.url.startswith((origin, "data:")) or faults.append(one.url))
    page.goto(bench.address)
    expect(page.locator("#accuracy")).to_have_text("75.0%", timeout=20_000)
    yield page
    page.close()
    assert not faults


def cursor_line(page):
    return page.evaluate("(e => e.session.getLine(e.getCursorPosition().row))(ace.edit('editor'))")


def replace(page, old, new):
    page.evaluate("old => { const e = ace.edit('editor'); e.find(old); e.focus(); }", old)
    page.keyboard.insert_text(new)


def test_edit_see_save(page, bench):
    page.get_by_label("Text to score").fill("No es bueno.")
    expect(page.locator("#score")).to_have_text("−1.00")
    expect(page.locator("#examples-tally")).to_have_text("1 pass")

    replace(page, "flip", "multiply 3")
    expect(page.locator("#score")).to_have_text("+3.00")
    expect(page.locator("#example-list .failed")).to_contain_text("scores 3")
    expect(page.locator("#accuracy")).to_have_text("25.0%")
    expect(page.locator("#tally")).to_contain_text("0 fixed, 2 broken")
    expect(page.locator("#matrix button")).to_have_text(["0", "3", "0", "1"])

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


def test_a_step_leads_to_its_rule_or_entry(page):
    page.get_by_label("Text to score").fill("😀 no es bueno")
    page.locator("#steps").get_by_role("button", name="bueno").click()
    assert "[claro, bueno]" in cursor_line(page)
    page.locator("#steps").get_by_role("button", name="negate").click()
    assert cursor_line(page) == "rule negate:"


def test_a_clicked_word_goes_into_the_lexicon(page, bench):
    page.locator("#reviews").get_by_text("Es lioso.").click()
    page.locator("#words").get_by_role("button", name="lioso").click()
    page.get_by_label("Kind").select_option("adjectives")
    page.get_by_label("Value").fill("-2")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#score")).to_have_text("−2.00")
    expect(page.locator("#accuracy")).to_have_text("100.0%")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert (
        bench.lexicon.read_text("utf-8") == LEXICON + "\nfault:\n  adjectives:\n    -2: [lioso]\n"
    )


def test_a_change_on_disk_is_not_overwritten_unasked(page, bench):
    replace(page, "flip", "set -4")
    bench.rules.write_text(RULES + "# theirs\n", encoding="utf-8")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#alert")).to_contain_text("mine.rules was changed on disk")
    assert bench.rules.read_text("utf-8").endswith("# theirs\n")
    page.get_by_role("button", name="Replace it with mine").click()
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert bench.rules.read_text("utf-8") == RULES.replace("flip", "set -4")


def test_a_file_deleted_on_disk_stays_in_the_editor(page, bench):
    bench.lexicon.unlink()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#saved-state")).to_have_text("Unsaved changes in 1 file")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#saved-state")).to_have_text("All saved")
    assert bench.lexicon.read_text("utf-8") == LEXICON


def test_review_text_stays_text(page):
    page.get_by_title("Rated −1, scored −1").click()
    page.locator("#reviews").get_by_text(MARKUP).click()
    expect(page.locator("#words")).to_have_text(MARKUP)
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize(
    "headers",
    [
        {"Authorization": ""},
        {"Authorization": "Bearer guess"},
        {"Origin": "http://example.org"},
        {"Origin": "null"},
        {"Host": "example.org"},
    ],
)
def test_others_can_neither_read_nor_write(bench, headers):
    saving = {"file": str(bench.rules), "text": "", "over": RULES}
    for action, body in [("open", {}), ("review", {"index": 0}), ("save", saving)]:
        assert bench.ask(action, body, **headers)[0] == 403
    assert bench.rules.read_text("utf-8") == RULES
    assert urlsplit(bench.address).hostname == "127.0.0.1"


def test_only_the_opened_files_are_written(bench):
    other = bench.folder / "other.yaml"
    bench.rules.write_text(RULES + 'lexicon "other.yaml"\n', encoding="utf-8")
    status, answer = bench.ask("save", {"file": str(other), "text": "x", "over": None})
    assert (status, "not opened on" in answer["error"], other.exists()) == (422, True, False)
    assert bench.ask("save", {"file": 1})[0] == 400


def test_shipped_files_are_read_only_under_ones_own(tmp_path):
    (tmp_path / "over.rules").write_text('include "es_core.rules"\n')
    with started(tmp_path, "over.rules") as address:
        bench = Bench(tmp_path, address)
        own, core, *_ = bench.ask("open")[1]["files"]
        assert (own["editable"], core["editable"]) == (True, False)
        saving = {"file": core["id"], "text": core["text"], "over": core["text"]}
        assert "read-only" in bench.ask("save", saving)[1]["error"]


def test_included_examples_are_red_only_once_an_edit_breaks_them(tmp_path):
    rules = tmp_path.resolve() / "over.rules"
    rules.write_text('include "es_core.rules"\nparam intensity = 1\n')
    with started(tmp_path, "over.rules") as address:
        ask = Bench(tmp_path, address).ask
        assert all(one["passed"] for one in ask("examples", {"edits": {}})[1]["examples"])
        edits = {str(rules): rules.read_text() + "param mitigation = 1\n"}
        first = ask("examples", {"edits": edits})[1]["examples"][0]
        assert (first["rule"], first["passed"]) == ("mitigate", False)


def test_tags_kept_from_an_earlier_edit_give_the_scores_of_a_fresh_start(tmp_path):
    texts = ["El autor no presenta datos claros.", "Es un texto muy largo. No lo veo claro."]
    write_reviews(tmp_path / "r.jsonl", [{"text": text} for text in texts])
    rules, lexicon = tmp_path.resolve() / "tagged.rules", tmp_path.resolve() / "more.yaml"
    rules.write_text('lexicon "more.yaml"\nrule r:\n    when ADJ\n    then add 1\n')
    lexicon.write_text("")
    edits = [
        (lexicon, "w:\n  words:\n    2: [el autor, muy largo]\n"),
        (rules, rules.read_text().replace("then", "on head\n    then multiply 3,")),
    ]
    with started(tmp_path, "tagged.rules", "--corpus", "r.jsonl") as address:
        ask, seen = Bench(tmp_path, address).ask, []
        for path, text in [(lexicon, ""), *edits]:
            path.write_text(text)
            seen.append(ask("corpus", {"edits": {str(path): text}})[1]["scores"])
            assert seen[-1] == [one.score for one in reviewsent.load(rules).score_many(texts)]
    assert seen[0] != seen[1]


def test_saving_keeps_a_windows_files_form(bench):
    bench.rules.write_bytes(RULES.replace("\n", "\r\n").encode("utf-8-sig"))
    bench.ask("save", {"file": str(bench.rules), "text": RULES + "# é\n", "over": RULES})
    assert bench.rules.read_bytes() == (RULES + "# é\n").replace("\n", "\r\n").encode("utf-8-sig")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# empty", "# empty\na:\n  words:\n    2: [sí]\n"),
        ("a:\n  words:\n    2: [x]  # note\n", "a:\n  words:\n    2: [x, sí]  # note\n"),
        (
            "a:\n  words:\n    2:\n    - x  # é\n\n# b\nb: [y]",
            "a:\n  words:\n    2:\n    - x  # é\n    - sí\n\n# b\nb: [y]",
        ),
        ("a:\n  words:\n    1: [sí, x]\n", "a:\n  words:\n    1: [x]\n    2: [sí]\n"),
        ("a:\n  words:\n    1:\n      - sí\n    2: []\n", "a:\n  words:\n    1: []\n    2: [sí]\n"),
        ("a: {nouns: [x]}\n", "a: {nouns: [x], words: {2: [sí]}}\n"),
        ("a:\n  words:\n    2: x\n", "a:\n  words:\n    2: [x, sí]\n"),
        ("a:\n", "a: {words: {2: [sí]}}\n"),
    ],
)
def test_adding_a_word_keeps_the_lexicons_layout(bench, before, after):
    word = {"word": "sí", "word_class": "a", "heading": "words", "value": 2}
    answer = bench.ask("add_word", {"text": before, **word})[1]
    assert answer["text"] == after
    assert "sí" in after.split("\n")[answer["line"] - 1]
