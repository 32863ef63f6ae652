import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewsent
from reviewsent import shipped
from reviewsent.cli.main import COMMANDS

RULES = """lexicon "words.yaml"
param boost = 2
rule negate:
    when "no"
    unless "no solo"
    on next 3 until "," where polar
    then multiply -boost
"""
PHRASES = [
    *"no muy poco pero aunque si es claro débil errores excelente redacción referencias".split(),  # noqa: SIM905
    *[
        "sin embargo",
        "se presenta",
        "sería",
        "Debilidades:",
        ",",
        ".",
        "?",
        "\n",
        '"',
        "not",
        "weak",
    ],
]
texts = st.lists(st.sampled_from(PHRASES), max_size=30).map(" ".join)


@pytest.fixture
def mine(rsrules):
    Path("mine.rules").write_text(RULES)
    Path("words.yaml").write_text("good:\n  adjectives:\n    1: [claro]\n")
    return lambda *args, **more: rsrules("explain", "--rules", "mine.rules", *args, **more)


@pytest.fixture(scope="module", params=shipped.rule_names())
def engine(request):
    return reviewsent.load(request.param)


def test_each_step_shows_its_rule_place_cue_and_values(mine):
    lines = [" ".join(line.split()) for line in mine("No es claro. Otro.").stdout.splitlines()]
    assert "+0.5 lexicon claro: “claro” +1 words.yaml:3" in lines
    assert "-1.5 negate at “No”, multiply -2: claro +1 → -2 mine.rules:3" in lines
    assert "score -1" in lines


def test_json_and_standard_input(mine):
    trace = json.loads(mine("--format", "json", input="No es claro. Otro.").stdout)
    steps = [(step["source"], step["where"], step["delta"]) for step in trace["steps"]]
    assert steps == [("claro", "words.yaml:3", 0.5), ("negate", "mine.rules:3", -1.5)]
    assert trace["score"] == -1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("no solo claro", "'unless' stopped negate: the exception matches “no solo”"),
        ("no, claro", "'until' stopped negate: the barrier “,” keeps it from “claro”"),
        ("no es otro", "'where' stopped negate"),
        ("es claro", "'when' matches nothing"),
        ("no claro", "did fire"),
    ],
)
def test_why_not_names_the_clause(mine, text, reason):
    assert reason in mine(text, "--why-not", "negate").stdout


def test_a_stopped_cue_is_shown_unasked(mine):
    assert "stopped  negate at “no”" in mine("no solo claro").stdout


def test_edits_take_effect_on_the_next_command(mine):
    def score():
        return json.loads(mine("no es claro ni nítido", "--format", "json").stdout)["score"]

    Path("mine.rules").write_text(RULES.replace("= 2", "= 3"))
    assert score() == -3
    Path("words.yaml").write_text("good:\n  adjectives:\n    1: [claro, nítido]\n")
    assert score() == -2
    Path("mine.rules").write_text(RULES + 'rule also:\n when "ni"\n on next\n then flip')
    assert score() == -3


def test_text_stays_text(mine):
    text = "<script>x</script> [bold]claro \x1b[31m"
    page = mine(text, "--format", "html").stdout
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "http" not in page.replace("http-equiv", "")
    shown = mine(text).stdout
    assert "[bold]claro" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(("no_color", "is_green"), [("", True), ("1", False)])
def test_colour_on_a_terminal_respects_no_color(mine, monkeypatch, no_color, is_green):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("32m" in mine("claro").stdout) == is_green


def test_a_language_with_no_rules_is_not_scored(rsrules):
    result = rsrules(
        "explain", "Der Aufsatz ist leider sehr schlecht geschrieben und kaum zu verstehen."
    )
    assert result.exit_code == 1
    assert "no rule file for German" in result.stderr


def test_a_trace_renders_in_a_notebook():
    assert "<table>" in reviewsent.load().explain("Muy claro")._repr_html_()


@given(texts)
def test_the_steps_add_up_to_the_score(engine, text):
    trace = engine.explain(text)
    assert trace.result == engine.score(text)
    assert sum(step.delta for step in trace.steps) == pytest.approx(trace.score, abs=1e-9)
    assert sum(token.contribution for token in trace.tokens) == pytest.approx(trace.score, abs=1e-9)


@given(st.lists(texts, max_size=5))
def test_a_batch_equals_its_texts_alone(engine, batch):
    assert engine.score_many(batch) == [engine.score(text) for text in batch]


def test_a_pickled_engine_needs_no_files(mine):
    stored = pickle.dumps(reviewsent.load("mine.rules", params={"boost": 5}))
    Path("words.yaml").unlink()
    assert pickle.loads(stored).score("no claro").score == -5


def in_new_process(code, **environment):
    command = [sys.executable, "-c", f"import sys\nfrom reviewsent.cli.main import main\n{code}"]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, check=True
    ).stdout


def test_the_hash_seed_and_the_locale_change_nothing():
    code = f"main(['explain', '--format', 'json', '--rules', 'es_reviews', {' '.join(PHRASES)!a}])"
    assert in_new_process(code, PYTHONHASHSEED="1") == in_new_process(
        code, PYTHONHASHSEED="2", LC_ALL="C"
    )


def test_help_and_plain_rules_import_nothing_heavy():
    calls = [["--help"], *([name, "--help"] for name in COMMANDS), ["explain", "Es muy claro."]]
    code = f"for call in {calls}: main(call, standalone_mode=False)\n"
    code += "print({'spacy', 'sklearn', 'torch'} & sys.modules.keys())"
    assert in_new_process(code).endswith(b"set()\n")


def test_an_argument_in_an_ascii_locale(rsrules):
    def explained(text):
        return rsrules("explain", text, "--format", "json")

    def as_received(data):
        return data.decode("ascii", "surrogateescape")

    text = "Es muy útil."
    assert explained(as_received(text.encode())).stdout == explained(text).stdout
    assert "--encoding" in explained(as_received(text.encode("cp1252"))).stderr
