"""What is kept from the authors within a text. The rule files' own examples cover more wordings."""

import csv
import io
import json
from pathlib import Path

import pytest
from export_samples import csv_text

FAULT = {"en": "The proof is wrong.", "es": "La demostración del teorema es errónea."}
SECRET = {"en": "SECRETMARKER is a terrible paper.", "es": "SECRETMARKER es un trabajo pésimo."}


@pytest.fixture
def shown(rsrules):
    """The authors' page and the pros and cons of one review, and what the chair is told."""

    def shown(text, *options):
        Path("r.csv").write_bytes(csv_text([["paper", "review"], [7, text]]).encode())
        told = rsrules("report", "r.csv", "--for-authors", "-o", "pages", *options).stderr
        report = json.loads(rsrules("report", "r.csv", "--format", "json", *options).stdout)
        papers = json.dumps(report["papers"], ensure_ascii=False)
        return Path("pages/paper-7.html").read_text(encoding="utf-8"), papers, told

    return shown


@pytest.mark.parametrize(
    ("language", "turn"),
    [
        ("en", " Note to PC: "),
        ("en", "\nDear chairs,\n\n"),
        ("en", "\n## Confidential\n"),
        ("en", "<p><b>Not for the authors:</b></p>"),
        ("en", " Please don't forward what follows to the authors. "),
        ("en", "\nNota al comite.\n"),
        ("en", "\nConfidental note - "),
        ("en", "\nHi Priya, "),
        ("en", " Side note (committee): "),
        ("es", "\n**Observaciones no públicas**\n"),
        ("es", "\nApreciada Dra. Soler: "),
        ("es", "\nComentarios para los editores: "),
        ("es", " No mostrar a los autores: "),
        ("es", "\nComments to AC:\n"),
    ],
)
def test_all_that_follows_a_turn_to_the_committee_is_withheld(shown, language, turn):
    fault, secret = FAULT[language], SECRET[language]
    page, papers, told = shown(f"{fault}{turn}{secret}\n\n{secret}")
    assert [(fault in one, "MARKER" in one) for one in (page, papers)] == [(True, False)] * 2
    assert "for the committee, in 1 review" in told


def test_a_heading_may_turn_back_to_the_authors(shown):
    page, _, _ = shown(f"To the editor: {SECRET['en']}\nComments for the authors:\n{FAULT['en']}")
    assert (FAULT["en"] in page, "MARKER" in page) == (True, False)


@pytest.mark.parametrize(
    "text", ["{} (for the editor only)", "To the editor: hello.\nTo the authors, I was kind. {}"]
)
def test_a_tag_may_follow_a_secret_and_a_mere_mention_does_not_turn_back(shown, text):
    page, papers, _ = shown(f"{FAULT['en']}\n{text.format(SECRET['en'])}")
    assert (FAULT["en"] in page, "MARKER" in page + papers) == (True, False)


def test_a_page_never_says_that_there_was_no_criticism(shown):
    page, papers, told = shown(f"{SECRET['en']} Please keep this from the authors.")
    assert "MARKER" not in page + papers
    assert "does not mean that the reviewers had no criticism" in page
    assert "No criticism could be quoted for 1 paper: 7." in told


@pytest.mark.parametrize(
    ("language", "sentence", "ground"),
    [
        ("en", "I gave this weak paper a score of 3.", "score"),
        ("en", "Rating: 2 (strong reject)", "score"),
        ("en", "This weak paper should be rejected.", "verdict"),
        ("en", "Like Reviewer 2, I find it weak.", "reviewer"),
        ("en", "Like Rev. 3, I find it weak.", "reviewer"),
        ("en", "This weak paper belongs in a workshop.", "verdict"),
        ("es", "Le doy un 2 a este trabajo tan flojo.", "score"),
        ("es", "Recomiendo rechazar este trabajo tan flojo.", "verdict"),
    ],
)
def test_one_sentence_is_withheld_and_listed_for_the_chair(
    rsrules, shown, language, sentence, ground
):
    page, papers, _ = shown(f"{sentence}\n{FAULT[language]}")
    assert (page.count("<blockquote"), FAULT[language] in page) == (1, True)
    assert sentence not in papers
    rows = csv.DictReader(io.StringIO(rsrules("report", "r.csv", "--table", "withheld").stdout))
    assert [(row["ground"], row["text"]) for row in rows] == [(ground, sentence)]


@pytest.mark.parametrize(
    "rules",
    [
        'include "en_withholding.rules"\nextend role with "steward" | "stewards"\n',
        'language en\nrule own:\n  when "stewards"\n  on section\n  then mark for_committee\n',
    ],
)
def test_a_chair_adds_the_venues_own_wording(shown, rules):
    Path("venue.rules").write_text(rules, encoding="utf-8")
    text = f"{FAULT['en']} I vote to reject this weak paper.\nFor the stewards: {SECRET['en']}"
    assert "MARKER" in shown(text)[0]
    page, papers, _ = shown(text, "--withhold", "venue.rules")
    assert not [word for word in ("MARKER", "I vote") if word in page + papers]


def test_a_file_that_includes_the_shipped_one_takes_its_place(shown):
    rules = 'include "en_withholding.rules"\ndisable other_reviewer\n'
    Path("venue.rules").write_text(rules, encoding="utf-8")
    text = "The study has too few reviewers, and its design is poor."
    assert (text in shown(text)[0], text in shown(text, "--withhold", "venue.rules")[0]) == (0, 1)


def test_a_file_named_withholding_does_not_switch_off_the_shipped_ones(shown):
    Path("withholding.rules").write_text("language en\n", encoding="utf-8")
    page, papers, _ = shown(f"{FAULT['en']} Note to PC: {SECRET['en']}")
    assert "MARKER" not in page + papers


def test_a_file_that_would_withhold_nothing_is_refused(rsrules):
    result = rsrules("report", "-", "--withhold", "en_core", input="Fine.")
    assert (result.exit_code, "would withhold nothing" in result.stderr) == (1, True)
