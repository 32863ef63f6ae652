"""Mistakes in rule files and lexicons: where they are, and what to do about them."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reviewsent import ReviewsentError, shipped
from reviewsent.engine import Engine
from reviewsent.program import load_program

RULE = "rule r:\n    when {}\n    then flip\n"


def explain(rsrules, rules, lexicon="negator:\n  words: [no]\n"):
    Path("words.yaml").write_text(lexicon, encoding="utf-8")
    Path("mine.rules").write_text(f'lexicon "words.yaml"\n{rules}', encoding="utf-8")
    result = rsrules("explain", "--rules", "mine.rules", "texto")
    assert result.exit_code == 1
    return result.stderr


def test_a_mistake_shows_its_line_a_caret_and_a_suggestion(rsrules):
    assert explain(rsrules, RULE.format("negatr")).splitlines() == [
        "mine.rules:3:10: error: There is no class, definition or mark 'negatr'.",
        "        when negatr",
        "             ^",
        "    Did you mean 'negator'?",
    ]


@pytest.mark.parametrize(
    ("rules", "place", "advice"),
    [
        ("param power = 2\nrule r:\n when polar\n then add powr", "5:11", "Did you mean 'power'?"),
        ('include "es_cor.rules"', "2:9", "Did you mean 'es_core.rules'?"),
        ('include "mine.rules"', "2:9", "cycle"),
        ("param p = 1\nparam p = 2", "3:7", "also on line 2"),
        ("rule r:\n wen polar\n then flip", "3:2", "Did you mean 'when'?"),
        ("rule r:\n when polar\n then multiplyy 2", "4:7", "Did you mean 'multiply'?"),
        ("rule r\n when polar\n then flip", "2:7", "End this line with ':'"),
        ("rule r:\n when polar", "2:6", "no 'then' line"),
        ("rule r:\n when polar\n then divide 0", "4:14", "divides by zero"),
        ("when polar", "2:1", "outside a rule"),
        ("param p = 0,5", "2:12", "decimal comma"),
        (RULE.format('"no'), "3:10", "not closed"),
        (RULE.format("(polar"), "3:16", "brackets"),
        (RULE.format("form(plurl)"), "3:15", "Did you mean 'plural'?"),
        (RULE.format('"a" .. 51 "b"'), "3:17", "1 to 50"),
        (RULE.format("not " * 5000 + "polar"), "3:5", "nests more than"),
        (RULE.format("polar") * 2, "5:6", "replace rule"),
        (RULE.format("polar") + "disable rr", "5:9", "Did you mean 'r'?"),
        ("define a = b\ndefine b = a", "2:8", "a → b → a"),
        ("classes ternary: 1, 0", "2:9", "out of order"),
        ("define d = first in clause\nclauses split at d", "2:12", "defined by clauses"),
        ("language fr", "2:10", "en, es"),
        (
            'define a0 = "x"\n' + "".join(f"define a{i + 1} = a{i} a{i}\n" for i in range(40)),
            "13:8",
            "more than 5,000 tests",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_rule_file_mistakes(rsrules, rules, place, advice):
    message = explain(rsrules, rules)
    assert f"mine.rules:{place}: error" in message
    assert advice in message


@pytest.mark.parametrize(
    ("lexicon", "place", "advice"),
    [
        ("a:\n  words: [x]\na:\n  words: [y]", "3:1", "also on line 1"),
        ("a:\n  adjetives: [x]", "2:3", "Did you mean 'adjectives'?"),
        ("a:\n  words:\n    bueno: 2", "3:5", "The value comes first"),
        ("a:\n  words: x, y", "2:10", "[x, y]"),
        ("a:\n  words: [x, y\nb:\n  words: [z]", "2:10", "brackets"),
        ("a: " + "[" * 500, "1:11", "nests more than"),
        ("a: &x [y]\nb: [" + "*x, " * 101 + "]", "2:405", "at most 100 aliases"),
    ],
    ids=lambda value: value[:30],
)
def test_lexicon_mistakes(rsrules, lexicon, place, advice):
    message = explain(rsrules, "", lexicon)
    assert f"words.yaml:{place}: error" in message
    assert advice in message


def test_all_mistakes_come_at_once(rsrules):
    rules = "rule a:\n when polar |\n then flp\nrule b:\n when nothing\n then add x"
    message = explain(rsrules, rules, "a:\n  verb: [x]")
    assert message.count(": error: ") == 5


def test_a_missing_tagger_says_how_to_get_it(rsrules):
    result = rsrules("explain", "--rules", "es_paper", "--tagger", "absent_model", "texto")
    assert result.exit_code == 1
    assert "python -m spacy download" in result.stderr


def test_files_as_people_save_them(engine_for, tmp_path):
    rules = "rule r:\n\twhen “muy”\n\ton next 1\n\tthen multiply −2\n"
    (tmp_path / "saved.rules").write_bytes(rules.replace("\n", "\r\n").encode("utf-8-sig"))
    engine = engine_for('include "saved.rules"', "\ufeffw:\r\n\twords:\r\n\t\t0,5: [“no”]\r\n")
    assert engine.score("muy no").score == -1


@pytest.mark.parametrize(
    "target", [shipped.RULES / "es_core.rules", shipped.LEXICONS / "es/hotels.yaml"]
)
@settings(max_examples=25)
@given(
    place=st.floats(0, 1), cut=st.integers(0, 9), insert=st.text('"()[]|:,.?*#&- \n1ax', max_size=4)
)
def test_a_damaged_file_raises_only_our_errors(target, place, cut, insert):
    text = target.read_text(encoding="utf-8")
    at = int(place * len(text))
    with contextlib.suppress(ReviewsentError):
        program = load_program("es_hotels", edits={target: text[:at] + insert + text[at + cut :]})
        assert Engine(program).score("").score == 0


@pytest.mark.parametrize(
    ("rules", "limit"),
    [
        ('expect "a" = 0\n' * 20_001, "20,000 statements"),
        (RULE.format(f'"{"a* " * 20}" ' * 30), "5,000 tests"),
        (
            "define far = "
            + '"a" .. 50 ' * 90
            + '"b"\n'
            + "".join(f"rule r{n}:\n when far\n then flip\n" for n in range(30)),
            "100,000 tests",
        ),
    ],
    ids=["lines", "phrases", "in all"],
)
def test_oversized_rule_files_are_refused(rsrules, rules, limit):
    assert limit in explain(rsrules, rules, "")
