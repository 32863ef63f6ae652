"""What the reports promise not to show, tried with planted markers."""

import json
import re

import export_samples as samples
import pytest
from export_samples import EXPORTS, FAULT

IDENTITIES = [*" ".join(samples.NAMES).split(), *samples.EMAILS, "Xenia"]


def pages_in(folder):
    return {page.name: page.read_text(encoding="utf-8") for page in folder.iterdir()}


@pytest.mark.parametrize("export", [*EXPORTS, samples.paper_corpus])
def test_authors_read_only_what_is_meant_for_them(rsrules, tmp_path, export):
    result = rsrules("report", *export(tmp_path), "--for-authors", "-o", "pages")
    (page,) = pages_in(tmp_path / "pages").values()
    assert FAULT.replace("&", "&amp;") in page
    assert not [word for word in ["MARKER", *IDENTITIES] if word in page]
    assert "meant for the committee" in result.stderr


@pytest.mark.parametrize("export", EXPORTS)
def test_the_chair_may_name_another_field_for_authors(rsrules, tmp_path, export):
    named = ["--author-column", "further thoughts"]
    rsrules("report", *export(tmp_path), "--for-authors", "-o", "pages", *named)
    (page,) = pages_in(tmp_path / "pages").values()
    assert ("UNKNOWNMARKER" in page, "SECRETMARKER" in page) == (True, False)


@pytest.mark.parametrize("option", ["--author-column", "--text-column"])
@pytest.mark.parametrize(
    ("export", "field"),
    [
        (samples.hotcrp, "Comments for PC"),
        (samples.openreview_v2, "questions"),
        (samples.paper_corpus, "remarks"),
    ],
)
def test_naming_a_field_for_the_committee_does_not_release_it(
    rsrules, tmp_path, export, field, option
):
    result = rsrules("report", *export(tmp_path), "--for-authors", "-o", "pages", option, field)
    assert re.search(f"meant for the committee.*{field!r}", result.stderr)
    assert not any("SECRETMARKER" in page.read_text("utf-8") for page in tmp_path.glob("pages/*"))


@pytest.mark.parametrize("export", EXPORTS)
def test_reviewers_have_pseudonyms_unless_names_are_asked_for(rsrules, tmp_path, export):
    paths = export(tmp_path)
    page = rsrules("report", *paths).stdout
    assert "Reviewer 2" in page
    assert not [word for word in IDENTITIES if word in page]
    named = json.loads(rsrules("report", *paths, "--names", "--format", "json").stdout)
    assert "Quillfeather" in named["reviews"][0]["reviewer"]
    assert "Further thoughts:" in "".join(s["text"] for s in named["reviews"][0]["sentences"])
    assert any(sentence["committee"] for sentence in named["reviews"][0]["sentences"])
    assert "SECRETMARKER" not in json.dumps(named["papers"])


def plain_file(folder, texts, papers=("7", "7")):
    rows = zip(["7-quillfeather", "b"], papers, samples.NAMES, texts, strict=True)
    return samples.save(
        folder / "r.csv", samples.csv_text([["id", "paper", "reviewer", "review"], *rows])
    )


def test_a_name_within_a_text_is_hidden_too(rsrules, tmp_path):
    signed = f"{FAULT} The work of YUSUF MARROWBY is badly missing. Too weak, says Zoraida"
    path = plain_file(tmp_path, [signed, "The proof is wrong, so write to ym@example.org."])
    for options in [(), ("--format", "json"), ("--table", "quotes")]:
        shown = rsrules("report", path, *options).stdout.lower()
        assert ("███" in shown) == ("quotes" not in options)
        assert not [word for word in IDENTITIES if word.lower() in shown]
    rsrules("report", path, "--for-authors", "-o", "pages")
    quoted = re.findall("<blockquote.*?>(.*?)<", pages_in(tmp_path / "pages")["paper-7.html"])
    assert set(quoted) == {FAULT.replace("&", "&amp;")}


def test_each_paper_has_a_page_of_its_own_inside_the_folder(rsrules, tmp_path):
    texts = ["The <q1>first is poorly written.", "The second is poorly written."]
    rsrules("report", plain_file(tmp_path, texts, ["../a", "./A"]), "--for-authors", "-o", "pages")
    pages = pages_in(tmp_path / "pages").values()
    assert sorted(("&lt;q1&gt;first" in p, "second" in p) for p in pages) == [(0, 1), (1, 0)]


def test_a_column_of_unknown_readers_waits_to_be_named(rsrules, tmp_path):
    path = samples.save(tmp_path / "r.csv", f"paper,a,b\n7,{FAULT},{FAULT}\n")
    both = ["--text-column", "a", "--text-column", "b"]
    result = rsrules("report", path, "--for-authors", "-o", "pages", *both)
    assert (result.exit_code, "--author-column" in result.stderr) == (1, True)
    assert not (tmp_path / "pages").exists()


@pytest.mark.parametrize(
    ("colleague", "mention"),
    [
        ("Óscar Quiñones", "Quinones"),
        ("Óscar Quiñones", "Quin\u0303ones"),
        ("yusuf marrowby", "MARROWBY"),
        ("Mei Wu", "Wu"),
        ("yusuf.marrowby@example.org", "Marrowby"),
        ("ymarrowby", "ymarrowby"),
        ("ymarrowby@example.org", "ymarrowby"),
        ("Óscar Quiñones", "Qui&ntilde;ones"),
        ("Yusuf Marrowby", "marrowby"),
        ("Wei He", "He"),
        ("Tessa Long", "Long"),
    ],
)
def test_one_name_of_a_colleague_is_hidden_however_it_is_typed(
    rsrules, tmp_path, colleague, mention
):
    rows = [
        ["paper", "reviewer", "review"],
        [7, "Zoraida", f"As {mention} says, the proof is wrong."],
    ]
    path = samples.save(tmp_path / "r.csv", samples.csv_text([*rows, [7, colleague, FAULT]]))
    assert "As ███ says" in rsrules("report", path).stdout
    rsrules("report", path, "--for-authors", "-o", "pages")
    page = pages_in(tmp_path / "pages")["paper-7.html"]
    assert ("confusing" in page, "proof" in page) == (True, False)


@pytest.mark.parametrize(
    ("reviewer", "sentence"),
    [
        ("Adam Marrowby", "The Adam optimizer is a poor choice."),
        ("Adam Marrowby", "El optimizador Adam es una mala elección para este problema."),
        ("Tessa Long", "Long inputs are handled poorly."),
        ("long@example.org", "The proof is too long and confusing."),
        ("Wei He", "He writes poorly."),
        ("Irene Fuentes", "Fuentes tan antiguas son insuficientes para el estado del arte."),
    ],
)
def test_a_name_stays_where_it_is_a_word(rsrules, tmp_path, reviewer, sentence):
    rows = [["paper", "reviewer", "review"], [7, reviewer, sentence]]
    path = samples.save(tmp_path / "r.csv", samples.csv_text(rows))
    rsrules("report", path, "--for-authors", "-o", "pages")
    assert sentence in pages_in(tmp_path / "pages")["paper-7.html"]
    assert sentence in rsrules("report", path).stdout


def test_neither_an_id_nor_a_headline_gives_a_name_away(rsrules, tmp_path):
    rows = [
        ["id", "paper", "first name", "last name", "paper title", "review"],
        ["7_ZQuillfeather", 7, "Zoraida", "Quillfeather", "Report by Quillfeather", FAULT],
        [samples.EMAILS[1], 8, "", "", samples.TITLE, FAULT],
    ]
    path = samples.save(tmp_path / "r.csv", samples.csv_text(rows))
    rsrules("report", path, "--for-authors", "-o", "pages")
    for shown in [rsrules("report", path).stdout, "".join(pages_in(tmp_path / "pages").values())]:
        assert samples.TITLE in shown
        assert not [word for word in IDENTITIES if word in shown]


def test_pages_of_an_earlier_run_are_not_left_among_new_ones(rsrules, tmp_path):
    def write(papers):
        path = plain_file(tmp_path, [FAULT, FAULT], papers)
        return rsrules("report", path, "--for-authors", "-o", "pages")

    write(["7", "8"])
    samples.save(tmp_path / "pages" / "report.html", "The chair's.")
    assert "other files too, such as report.html" in write(["7", "8"]).stderr
    before = pages_in(tmp_path / "pages")
    result = write(["7", "9"])
    assert (result.exit_code, "paper-8.html" in result.stderr) == (1, True)
    assert pages_in(tmp_path / "pages") == before


def test_a_review_without_a_paper_is_said_to_be_left_out(rsrules, tmp_path):
    path = plain_file(tmp_path, [FAULT, FAULT], ["Ñ1", ""])
    result = rsrules("report", path, "--for-authors", "-o", "pages")
    assert "lack of a paper: 1 review" in result.stderr
    assert list(pages_in(tmp_path / "pages")) == ["paper-N1.html"]
