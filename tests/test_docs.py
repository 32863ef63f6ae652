"""The manual's examples, followed as a reader would.

A block marked `append=FILE` is added to that file. In a `console` block each `$` line is run, and
the lines below it must be in its output; `console fails` expects the exit status 1.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import reviewsent

ROOT = Path(__file__).parent.parent


def blocks(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^```(\w+) ?(.*)\n((?s:.*?))^```$", text, re.MULTILINE)


def run_session(rsrules, session, status):
    for command, shown in re.findall(r"^\$ rsrules (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
        result = rsrules(*shlex.split(command))
        assert result.exit_code == status, f"{command}\n{result.output}"
        for line in shown.splitlines():
            words = r"\s+".join(map(re.escape, line.split()))
            words = re.sub(r"(?<=rules:)\d+|(?<=yaml:)\d+", r"\\d+", words)  # lines move
            assert re.search(rf"(?<![\w.]){words}(?!\w|\.\d)", result.output), result.output


@pytest.mark.parametrize(
    "page",
    [
        "../README.md",
        "explain.md",
        "tutorial.md",
        "tutorial.es.md",
        "porting.md",
        "importing.md",
        "measuring.md",
        "models.md",
        "show.md",
        "report.md",
        "scoring.md",
        "summary.md",
    ],
)
def test_a_reader_sees_what_the_page_shows(rsrules, tmp_path, page):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    assert "console" in [kind for kind, _, _ in blocks(page)]
    for kind, option, body in blocks(page):
        if option.startswith("append="):
            with (tmp_path / option.removeprefix("append=")).open("a", encoding="utf-8") as file:
                file.write(body)
        elif kind == "console":
            run_session(rsrules, body, 1 if option == "fails" else 0)


def anchors(page):
    prose = re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {link}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {link}"


def test_the_readmes_rule_is_a_shipped_one():
    [rule] = [body for kind, _, body in blocks("../README.md") if kind == "rules"]
    assert rule in (ROOT / "rules" / "es_grammar.rules").read_text(encoding="utf-8")


def test_the_two_tutorials_take_the_same_steps():
    english, spanish = (
        [(kind, body.count("\n")) for kind, _, body in blocks(page)]
        for page in ("tutorial.md", "tutorial.es.md")
    )
    assert english == spanish


def test_the_language_reference_passes_its_own_examples(rsrules, tmp_path):
    samples = [body for kind, _, body in blocks("language.md") if kind == "rules"]
    assert samples
    for sample in samples:
        (tmp_path / "sample.rules").write_text(sample, encoding="utf-8")
        result = rsrules("test", "sample.rules")
        assert result.exit_code == 0, result.output
        assert f"{sample.count('expect ')} passed" in result.output


def test_the_lexicon_reference_reads_words_as_it_says(tmp_path):
    [sample, *_] = [body for kind, _, body in blocks("lexicons.md") if kind == "yaml"]
    (tmp_path / "sample.yaml").write_text(sample, encoding="utf-8")
    (tmp_path / "sample.rules").write_text('lexicon "sample.yaml"\n', encoding="utf-8")
    texts = ["oxidadas", "los grifos goteaban", "se atascó", "el tejado gotea"]
    results = reviewsent.load(tmp_path / "sample.rules").score_many(texts)
    assert [result.score for result in results] == [-2, -2, -2, 0]
