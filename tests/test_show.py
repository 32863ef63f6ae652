"""`rsrules show`, and the included examples under `rsrules test`."""

import json

import pytest

BASE = """\
lexicon "words.yaml"
stages finding, denying
param strength = 2 in 1 .. 3  # what "muy" does

stage denying

# Denial turns an opinion round. It reaches two words.
rule negate:
    when negator
    on next 2
    then flip, mark negated
    expect "no es claro" < 0

# "Muy" strengthens.
rule intensify:
    when "muy"
    on next 1
    then multiply strength
    expect "no muy claro" < "no claro"
    expect "muy claro" > 100

expect "claro" > 0
"""
WORDS = """\
# These deny what follows.
negator:
  words: [no, nunca]
faint_negator:
  is: negator
  words: [apenas]
clarity:
  adjectives:
    1: [claro, nítido]
"""
MINE = """\
include "base.rules"
lexicon "mine.yaml"
param strength = 3
stage finding
rule late:
    when "tarde"
    then set -1
    expect "tarde" < 0
extend rule negate:
    unless "no solo"
aspect writing: clarity
"""


@pytest.fixture(autouse=True)
def files(tmp_path):
    texts = {"base.rules": BASE, "words.yaml": WORDS, "mine.rules": MINE}
    for name, text in (texts | {"mine.yaml": "dull:\n  adjectives:\n    -1: [nítido]\n"}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")


def shown(rsrules, *terms):
    result = rsrules("show", "mine.rules", *terms)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def test_rules_are_listed_by_stage_in_the_order_in_which_they_run(rsrules):
    assert (
        "stage finding late mine.rules:5 "
        "stage denying negate base.rules:8 Denial turns an opinion round. "
        'intensify base.rules:15 "Muy" strengthens. aspects writing mine.rules:11'
    ) in shown(rsrules)
    listed = json.loads(shown(rsrules, "--format", "json"))
    assert [rule["name"] for rule in listed["rules"]] == ["late", "negate", "intensify", "writing"]
    assert listed["parameters"] == {"strength": 3}


@pytest.mark.parametrize(
    ("term", "told"),
    [
        ("negator", "3 members words.yaml:2 These deny what follows. negator: words: no, nunca"),
        ("negator", "faint_negator: words: apenas used by negate"),
        ("clarity", "1 member words.yaml:7 clarity: adjectives +1: claro used by writing"),
        ("negate", "in stage denying, runs as number 2 of 4 base.rules:8 Denial turns"),
        ("negate", 'mine.rules:10 unless "no solo"'),
        ("strength", '3, which `tune` may move from 1 to 3 mine.rules:3 what "muy" does'),
        ("negated", "mark negated: left by negate"),
        ("writing", "aspect writing: clarity"),
        ("denying", "number 2 of finding, denying"),
        ("polar", "built-in test polar"),
        ("NITIDAS", "read as “nítido” (plural), with the value -1, in dull mine.yaml:3"),
        ("nítido", "words.yaml:9 under adjectives in clarity, with the value 1, which does not"),
        ("muy", "word muy: in no lexicon used by intensify"),
        ("negater", "Did you mean"),
    ],
)
def test_a_name_or_a_word_is_described(rsrules, term, told):
    assert told in shown(rsrules, term)


def test_a_misspelt_name_is_an_error(rsrules):
    result = rsrules("show", "--rules", "mine.rules", "faint_negatr")
    assert (result.exit_code, "Did you mean 'faint_negator'?" in result.output) == (1, True)


def test_an_included_example_that_failed_before_is_left_out(rsrules):
    result = rsrules("test", "mine.rules")
    assert (result.exit_code, "1 passed, 0 failed" in result.stdout) == (0, True)
    assert "failing without mine.rules too: 1 included example" in result.stdout


def test_an_included_example_that_the_file_breaks_fails_until_it_is_overruled(rsrules, tmp_path):
    rules = tmp_path / "mine.rules"
    rules.write_text(MINE + 'replace rule negate:\n    when "jamás"\n    then ignore\n', "utf-8")
    result = rsrules("test", "mine.rules")
    assert (result.exit_code, "1 passed, 1 failed" in result.stdout) == (1, True)
    assert "base.rules:19: broken by mine.rules" in result.stdout
    assert rsrules("test", "mine.rules", "--no-included").exit_code == 0
    rules.write_text(rules.read_text("utf-8") + 'expect "no muy claro" > 0\n', "utf-8")
    assert rsrules("test", "mine.rules").exit_code == 0


def test_an_aspect_cites_the_rule_that_gives_it_by_default(rsrules, tmp_path):
    rules = "rule otherwise:\n    when polar\n    then default aspect overall\n"
    (tmp_path / "last.rules").write_text(rules, encoding="utf-8")
    assert "then default aspect overall" in rsrules("show", "last.rules", "overall").stdout
