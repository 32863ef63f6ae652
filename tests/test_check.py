"""`check`, `test` and `fmt`."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reviewsent import shipped
from reviewsent.engine import Engine
from reviewsent.errors import SourceFile
from reviewsent.program import load_program
from reviewsent.syntax.formatter import format_rules


@pytest.mark.parametrize("command", [["check"], ["test"], ["fmt", "--check"]], ids=lambda c: c[0])
@pytest.mark.parametrize("name", shipped.rule_names())
def test_the_shipped_files_pass(rsrules, command, name):
    result = rsrules(*command, name)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("rules", "lexicon", "finding"),
    [
        ('aspect room: "a"\nexpect "a" aspect rom = 0', "", "Did you mean 'room'"),
        ("", "w:\n  nouns:\n    1: [éxito, exito]", "'exito' is a duplicate of 'éxito' on line 3"),
        ("", "w:\n  nouns:\n    1: [lío]\n    -1: [lío]", "contradictory"),
        ("", "w:\n  words:\n    1: [in*ble]", "can never match"),
        ("", "w:\n  words:\n    1: [fin. Bien]", "can never match"),
        ("", "spare:\n  words: [x]", "The class 'spare' is unused"),
        ("param spare = 1", "", "The parameter 'spare' is unused"),
        ("rule r:\n when polar\n then flip", "", "has no example"),
        ('rule r:\n when m\n then mark m\n expect "x" = 0', "", "No earlier rule leaves the mark"),
        ("rule r:\n when nothing\n then flip", "", "error: There is no class"),
    ],
)
def test_check_finds(rsrules, rules, lexicon, finding):
    Path("words.yaml").write_text(lexicon, encoding="utf-8")
    Path("mine.rules").write_text(f'lexicon "words.yaml"\n{rules}')
    result = rsrules("check", "mine.rules")
    assert result.exit_code == 1
    assert finding in result.stdout


def test_a_failing_example_shows_its_trace(rsrules):
    Path("mine.rules").write_text(
        'rule r:\n when "a"\n then add 2\n expect "a" = 2\n expect "a" < "b"\n expect "b" fires\n'
    )
    result = rsrules("test", "mine.rules")
    assert result.exit_code == 1
    assert "mine.rules:5: failed: it scores 2 against 0" in result.stdout
    assert "+2 r mine.rules:1" in result.stdout
    assert "1 passed, 2 failed" in result.stdout


def test_fmt_tidies_and_keeps_comments(rsrules):
    Path("mine.rules").write_text(
        '\n\nparam p=2 in 1..3#why\n\n\n# over\nrule r :\n# inner\nwhen “a  #b”|( "c" )\n'
        '|"d"..2 form( plural )\n\tthen add - p,flip',
        encoding="utf-8",
    )
    assert rsrules("fmt", "--check", "mine.rules").exit_code == 1
    assert rsrules("fmt", "mine.rules").exit_code == 0
    assert Path("mine.rules").read_text() == (
        "param p = 2 in 1 .. 3  #why\n\n# over\nrule r:\n    # inner\n"
        '    when "a  #b" | ("c")\n        | "d" .. 2 form(plural)\n    then add -p, flip\n'
    )


def test_fmt_keeps_a_windows_files_form(rsrules):
    Path("mine.rules").write_bytes("param p=1\r\n".encode("utf-8-sig"))
    assert rsrules("fmt", "mine.rules", "mine").exit_code == 0
    assert Path("mine.rules").read_bytes() == "param p = 1\r\n".encode("utf-8-sig")


def test_fmt_leaves_a_broken_file_alone(rsrules):
    Path("mine.rules").write_text("rule   r")
    assert rsrules("fmt", "mine.rules").exit_code == 1
    assert Path("mine.rules").read_text() == "rule   r"


@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_fmt_keeps_meaning_and_is_idempotent(rng):
    path = shipped.RULES / "es_core.rules"
    original = path.read_text(encoding="utf-8")
    untidy = re.sub(
        r'"[^"\n]*"|#.*|( +)',
        lambda match: rng.choice([" ", "  ", "\t"]) if match[1] else match[0],
        original,
    )
    tidy = format_rules(SourceFile("untidy", untidy))
    assert tidy == format_rules(SourceFile("tidy", tidy)) == original


def test_an_untidy_file_scores_as_its_formatted_self(rsrules):
    Path("mine.rules").write_text(
        'rule r:\nwhen"a"..1"b"?\non next 2 where not"c"\nthen add-.5,multiply 3'
    )
    before = json.loads(
        rsrules("explain", "--rules", "mine.rules", "--format", "json", "a b c d").stdout
    )
    rsrules("fmt", "mine.rules")
    assert Engine(load_program("mine.rules")).score("a b c d").score == before["score"] != 0
