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
from reviewsent.views.explanation.account import Term, account_of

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


def squeezed(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_each_opinion_shows_what_changed_its_value(mine):
    assert squeezed(mine("No es claro. Otro.")) == [
        "No es claro. Otro.",
        "",
        "−2.00 claro",
        "+1 words.yaml:3 × −2 negate “No” mine.rules:3",
        "",
        "score −2.00 ÷ 2 length (2 sentences) = −1.00 very negative",
        "rules mine",
    ]


def test_the_full_listing_has_each_step(mine):
    lines = squeezed(mine("No es claro. Otro.", "--full"))
    assert "+0.5 lexicon claro: “claro” +1 words.yaml:3" in lines
    assert "-1.5 negate at “No”, multiply -2: claro +1 → -2 mine.rules:3" in lines


def test_a_cancelled_word_is_named_with_its_rule(mine):
    Path("mine.rules").write_text(RULES.replace("multiply -boost", "set 0"))
    assert squeezed(mine("no claro"))[2:5] == [
        "cancelled “claro” by negate",
        "",
        "score 0 no opinion",
    ]


def worked_out(terms):
    total = 0
    for term in terms:
        sign, _, number = term.operation.replace("−", "-").rpartition(" ")
        number = float(number)
        if sign == "=":
            assert total == pytest.approx(number, abs=0.05)
        total = {"": total + number, "×": total * number, "÷": total / (number or 1)}.get(
            sign, number
        )
    return pytest.approx(total, rel=0.005, abs=0.02)


@given(texts)
def test_a_reader_can_redo_the_sum(engine, text):
    trace = engine.explain(text)
    account = account_of(trace)
    for subtotal in account.subtotals:
        assert all(item.value == worked_out(item.terms) for item in subtotal.items)
        unweighed = [Term(str(sum(item.value for item in subtotal.items)))]
        assert subtotal.weighed == worked_out(unweighed + subtotal.terms[1:])
    assert trace.score == worked_out(account.total or [Term(str(trace.score))])


def test_the_page_fits_a_phone_and_prints_in_colour(rsrules, browser):
    text = "La redacción es excelente, pero no se presentan experimentos. " + "x" * 200
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.set_content(rsrules("explain", text, "--format", "html", "--full").stdout)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.emulate_media(media="print")
    praise = page.locator(".text .positive")
    assert praise.inner_text() == "excelente"
    assert praise.evaluate("span => getComputedStyle(span).printColorAdjust") == "exact"


def test_json_and_standard_input(mine):
    trace = json.loads(mine("--format", "json", input="No es claro. Otro.").stdout)
    steps = [(step["source"], step["where"], step["delta"]) for step in trace["steps"]]
    assert steps == [("claro", "words.yaml:3", 0.5), ("negate", "mine.rules:3", -1.5)]
    assert trace["score"] == -1
    assert [(opinion["text"], opinion["value"]) for opinion in trace["opinions"]] == [("claro", -2)]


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


def test_a_stopped_cue_is_in_the_full_listing(mine):
    assert "stopped  negate at “no”" in mine("no solo claro", "--full").stdout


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
    assert (
        '<span class="positive">Muy claro</span>'
        in reviewsent.load().explain("Muy claro")._repr_html_()
    )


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
