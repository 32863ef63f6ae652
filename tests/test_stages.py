"""The order in which the rules of several files run, and what `check` says of it."""

import re
from pathlib import Path

import pytest

import reviewsent
from reviewsent.program import load_program


def rule(name, place=""):
    return f'rule {name} {place}:\n    when "a"\n    then add 1\n'


BASE = f"stages early, late\nstage late\n{rule('b')}stage early\n{rule('a')}"
INCLUDE = 'include "base.rules"\n'


@pytest.mark.parametrize(
    ("mine", "order"),
    [
        (INCLUDE + "stage early\n" + rule("x") + rule("y"), "a x y b"),
        (INCLUDE + rule("x") + "stage late\n" + rule("y"), "a b y x"),
        (rule("x") + INCLUDE, "x a b"),
        (INCLUDE + "stage late\n" + rule("x", "before a"), "x a b"),
        (INCLUDE + "stage late\nreplace " + rule("a"), "a b"),
        (INCLUDE + 'aspect z: "a"\nstages last\nstage last\n' + rule("x"), "a b x z"),
    ],
)
def test_order(tmp_path, mine, order):
    (tmp_path / "base.rules").write_text(BASE)
    (tmp_path / "mine.rules").write_text(mine)
    assert [rule.name for rule in load_program(tmp_path / "mine.rules").rules] == order.split()


def test_a_files_own_lines_win_from_above_its_include(engine_for):
    engine = engine_for('classes binary: 100\nparam intensity = 2\ninclude "es_core.rules"')
    assert engine.score("Es muy bueno.").binary == -1
    assert engine.score("Es muy bueno.").score == 2 * engine.score("Es bueno.").score
    assert engine.program.params["intensity"].range


def test_an_include_is_not_taken_from_a_folder_beside(tmp_path):
    for folder in ("rules", "mine"):
        (tmp_path / folder).mkdir()
    (tmp_path / "rules" / "es_core.rules").write_text("classes binary: 100")
    (tmp_path / "mine" / "mine.rules").write_text('include "es_core.rules"')
    assert load_program(tmp_path / "mine" / "mine.rules").rules


@pytest.mark.parametrize("name", ["stage", "aspect", "certainty", "amount", "attached", "share"])
def test_a_class_may_be_called_like_a_newer_keyword(engine_for, name):
    rules = f'rule r:\n when ("b" |\n {name} "c" |\n {name})\n then add 1'
    assert engine_for(rules, f"{name}: [a]").score("a").score == 1


TEXTS = {
    "es": [
        "El pedido llega tarde.",
        "El pedido nunca llega tarde.",
        "El pedido llega muy tarde.",
        "Si el pedido llega tarde, llamo.",
        "El pedido llega tarde, pero llamo.",
    ],
    "en": [
        "The order arrives late.",
        "The order never arrives late.",
        "The order arrives very late.",
        "If the order arrives late, I call.",
        "The order arrives late, but I call.",
    ],
}


@pytest.mark.parametrize("base", ["es_core", "es_hotels", "es_reviews", "en_core", "en_reviews"])
def test_the_sample_of_new_is_right_under_the_grammar(rsrules, base):
    assert rsrules("new", "mine", "--from", base).exit_code == 0
    path = Path("mine.rules")
    sample = re.sub(r"(?m)^# (?=rule my|    |aspect )", "", path.read_text(encoding="utf-8"))
    path.write_text(sample, encoding="utf-8")
    assert (checked := rsrules("check", path)).exit_code == 0, checked.output
    assert (tested := rsrules("test", path)).exit_code == 0, tested.output
    results = reviewsent.load(path).score_many(TEXTS[base[:2]])
    plain, denied, strong, supposed, outweighed = (r.aspects["delivery"] for r in results)
    assert strong < plain < outweighed < 0 <= denied
    assert supposed == 0


@pytest.mark.parametrize(("base", "cue"), [("es_core", "no zumba"), ("en_core", "never hums")])
def test_a_cues_own_negator_does_not_deny_it(engine_for, base, cue):
    rules = f'include "{base}.rules"\nstage opinions\nrule mine:\n when "{cue}"\n then set -2'
    assert engine_for(rules).score(cue).score < -1


def findings(rsrules, rules):
    Path("mine.rules").write_text(f'include "es_core.rules"\n{rules}', encoding="utf-8")
    return rsrules("check", "mine.rules").output


@pytest.mark.parametrize(
    ("stage", "cue", "said"),
    [
        ("", '"zumba"', "too late"),
        ("stage weight", '"zumba"', "too late"),
        ("stage opinion", '"zumba"', "Did you mean 'opinions'?"),
        ("stage opinions", '"zumba"', ": ok"),
        ("stage remarks", '"zumba" and negated', ": ok"),
        ("stage opinions", '"cama" and "dura"', "can never match"),
        ("stage opinions", '(number and value >= 30) "minutos"', "Write: amount >= 30"),
        ("stage opinions", "length >= 30", "'amount'"),
        ("stage opinions", '"zumbaba" and form(imperfect)', "forms of"),
        ("stage opinions", '"sin" "duda"', "hides this cue"),
        ("stage opinions", "uppercase", "For the word itself"),
    ],
)
def test_check_on_a_new_rule(rsrules, stage, cue, said):
    rules = f'{stage}\nrule mine:\n when {cue}\n then set -1\n expect "zumba" fires'
    assert said in findings(rsrules, rules)


def test_check_tells_of_a_name_that_an_included_rule_has(rsrules):
    rules = 'rule negate:\n when "a"\n then mark x\n expect "a" fires'
    assert "replace rule" in findings(rsrules, rules)


@pytest.mark.parametrize("name", ["es_reviews", "en_reviews", "es_hotels"])
def test_a_copy_of_a_shipped_file_is_clean(rsrules, name):
    Path("copy.rules").write_text(load_program(name).files[0].text, encoding="utf-8")
    assert (result := rsrules("check", "copy.rules")).exit_code == 0, result.output


def test_a_rule_is_not_taken_for_an_included_aspect_of_its_name(rsrules):
    Path("base.rules").write_text('aspect wait: "wait"\n')
    Path("mine.rules").write_text(
        f'{INCLUDE}rule wait:\n  when "long" "wait"\n  then set -1\n'
        '  expect "a wait" does not fire\n  expect "a long wait" aspect wait < 0\n'
    )
    assert "2 passed, 0 failed" in rsrules("test", "mine.rules").stdout
    told = rsrules("explain", "a wait", "--rules", "mine.rules", "--why-not", "wait").stdout
    assert "wait did not fire" in told
