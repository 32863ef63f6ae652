"""Each token test, scope and effect, seen through the values that it leaves."""

import pytest

import reviewsent

WORDS = """
good:
  adjectives:
    2: [bueno, claro]
  verbs:
    1: [valer la pena, recomendar]
bad:
  is: complaint
  adjectives:
    -1: [malo]
negator:
  words: [no, sin]
fixed:
  words: [sin duda]
"""


def hit(engine, text):
    return [token.text for token in engine.explain(text).tokens if "hit" in token.tags]


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ('"útil"', "UTIL y útil, inútil", ["UTIL", "útil"]),
        ('"a b"', "a b a c b", ["b"]),
        ('"sin duda"', "Sin duda sin más", ["Sin duda"]),
        ('"y sin duda es"', "y sin duda es", ["es"]),
        ("negator", "sin duda sin más", ["sin"]),
        ("complaint", "malas y buenas", ["malas"]),
        ('forms of "sugerir"', "sugiero sugerirlo sugerente", ["sugiero", "sugerirlo"]),
        ('forms of "valer la pena"', "valió la pena", ["valió la pena"]),
        ('forms of ("ir" | "sugerir")', "sugiero ir hoy", ["sugiero", "ir"]),
        ('forms of "ser" and form(imperfect)', "era es eran había", ["era", "eran"]),
        ('forms of ("ser" | "dar") and not form(present)', "era es daba da", ["era", "daba"]),
        (
            "amount >= 30",
            "29 30 1.500 1,5 2,000.5 treinta dos y",
            ["30", "1.500", "2,000.5", "treinta"],
        ),
        ("amount < 2", "1,5 0.125 4.1.1 y", ["1,5", "0.125"]),
        ("capitals", "Es FATAL y A 3 ÚTIL", ["FATAL", "ÚTIL"]),
        ("capitalised", "es Ana", ["Ana"]),
        ("repeated", "no no!! sí!", ["!"]),
        ('"*mente"', "realmente mental", ["realmente"]),
        ("positive", "bueno malo", ["bueno"]),
        ("value <= -1 | listed = 1", "bueno malo recomiendo", ["malo", "recomiendo"]),
        ("form(superlative)", "clarísimas claras", ["clarísimas"]),
        ("form(conditional)", "valdría la pena", ["valdría la pena"]),
        ("polar and not good", "bueno malo otro", ["malo"]),
        ("number | opening_quote", 'ver 4.1.1 "aquí"', ["4.1.1", '"']),
        ("first in sentence", "1. Uno dos. ¿Tres cuatro?", ["Uno", "Tres"]),
        ("last in clause", "uno dos, tres cuatro.", ["dos", "cuatro"]),
        ("first in line", "Uno. Dos\nTres", ["Uno", "Tres"]),
        ("last in review", "Uno. Dos tres.", ["tres"]),
        ("word and in last 1 sentence", "Uno. Dos. Tres", ["Tres"]),
        ("word and in first 50% of review", "Uno. Dos. Tres. Cuatro.", ["Uno", "Dos"]),
        ('"no" .. 2 polar', "no es muy bueno y no es lo más claro", ["bueno"]),
        ('"no" .. 2 polar', "no, bueno. Es que no. Claro", []),
        ('"a" "b"?', "a b y a", ["b", "a"]),
        ('polar before "de"', "bueno de malo", ["bueno"]),
        ('word before "de" and polar', "bueno de otro de malo", ["bueno"]),
        ('polar not before "de"', "bueno de malo", ["malo"]),
        ('after .. 1 "no" polar', "no es bueno y es malo", ["bueno"]),
        ("VERB", "El autor presenta los datos.", ["presenta"]),
        ("NOUN and morph(Number=Plur)", "El autor presenta los datos.", ["datos"]),
        ("dep(nsubj)", "El autor presenta los datos.", ["autor"]),
    ],
)
def test_token_tests(engine_for, pattern, text, expected):
    engine = engine_for(f'clauses split at ","\nrule r:\n when {pattern}\n then mark hit', WORDS)
    assert hit(engine, text) == expected


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        ("cue", "CUE dos"),
        ("next 2", "tres ,"),
        ("previous 1 and next 1", "uno tres"),
        ("next", "tres , bueno malo ."),
        ('previous until "cero"', "; uno"),
        ("clause", "uno CUE dos tres"),
        ("sentence where polar", "claro bueno malo"),
        ("sentence where nearest polar", "claro bueno"),
        ('next until "," where polar', ""),
        ('section until "fin" where word', "tres bueno malo Otra"),
        ("previous sentence", "Antes ."),
        ('next sentence until "nada"', "Otra fin"),
        ("next sentence where nearest word", "Otra"),
        ('review where "antes" | "nada"', "Antes nada"),
    ],
)
def test_scopes(engine_for, scope, expected):
    rules = f'clauses split at "," | ";"\nrule r:\n when "cue dos"\n on {scope}\n then mark hit'
    text = "Antes. claro cero; uno CUE dos tres, bueno malo. Otra fin nada"
    assert " ".join(hit(engine_for(rules, WORDS), text)) == expected


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        ("head", "presenta"),
        ("children", "El"),
        ("children of head where word", "autor datos"),
        ('children of head until "presenta"', ""),
        ("subtree of head where word", "El autor presenta los datos"),
    ],
)
def test_dependency_scopes(engine_for, scope, expected):
    engine = engine_for(f'rule r:\n when "autor"\n on {scope}\n then mark hit')
    assert " ".join(hit(engine, "El autor presenta los datos. Nada más.")) == expected


@pytest.mark.parametrize(
    ("effect", "score"),
    [
        ("set 5", 10),
        ("add -p", -5),
        ("multiply p", 3),
        ("divide 4", 0.25),
        ("flip", -1),
        ("shift 3", 1),
        ("ignore", 0),
        ("flip, add 1", 1),
    ],
)
def test_effects(engine_for, effect, score):
    engine = engine_for(f"param p = 3\nrule r:\n when polar\n then {effect}", WORDS)
    assert engine.score("bueno y malo").score == score


def test_shift_moves_towards_the_other_sign(engine_for):
    engine = engine_for("rule r:\n when word\n then shift 3", WORDS)
    assert [token.value for token in engine.explain("bueno y malo").tokens] == [-1, 0, 2]


def test_an_ignored_token_is_beyond_later_rules(engine_for):
    rules = "rule a:\n when good\n then ignore\nrule b:\n when word\n on cue and next\n then add 1"
    assert engine_for(rules, WORDS).score("otro bueno").score == 1


def test_a_section_belongs_to_its_own_heading(engine_for):
    engine = engine_for('rule r:\n when "tema"\n on section where polar\n then flip', WORDS)
    steps = [
        step for step in engine.explain("Tema. Bueno y tema malo").steps if step.kind == "rule"
    ]
    assert [(step.cue.text, step.targets[0].text) for step in steps] == [
        ("Tema", "Bueno"),
        ("tema", "malo"),
    ]


def test_a_parameter_must_be_a_number():
    with pytest.raises(reviewsent.ReviewsentError, match="must be a number"):
        reviewsent.load(params={"intensity": "high"})


def test_unmark(engine_for):
    rules = "rule a:\n when word\n then mark hit\nrule b:\n when polar\n then unmark hit"
    assert hit(engine_for(rules, WORDS), "otro bueno") == ["otro"]


@pytest.mark.parametrize(("each", "score"), [("", 4), ("for each", 8)])
def test_a_target_is_hit_once_unless_for_each(engine_for, each, score):
    engine = engine_for(f'rule r:\n when "muy"\n on next 2 {each}\n then multiply 2', WORDS)
    assert engine.score("muy muy bueno").score == score


def test_unless_blocks_only_the_cues_that_it_overlaps(engine_for):
    engine = engine_for('rule r:\n when "no"\n unless "no solo"\n on next 1\n then mark hit')
    assert hit(engine, "no solo eso, no más") == ["más"]


def test_credit_takes_values_as_they_stand(engine_for):
    rules = (
        'rule a:\n when "texto"\n on sentence\n then credit style\nrule b:\n when polar\n then flip'
    )
    engine = engine_for(rules, WORDS)
    assert engine.score("Texto claro. Malo.").aspects == {"style": 2}
    assert engine.score("Un texto").aspects == {"style": 0}
    assert engine.score("Claro").aspects == {}


@pytest.mark.parametrize(
    ("statements", "score"),
    [
        ("", 1),
        ("review = mean of polar sentences", 1.5),
        ("review = sum of sentences", 3),
        ("review = sum of sentences per words ^ 0.5", 1.5),
        ("review = sum of sentences per polar words", 1),
        ("sentence = sum of words capped at 2\nreview = sum of sentences", 1),
        ("rule r:\n when good\n then weigh 2", 7 / 4),
    ],
)
def test_aggregation(engine_for, statements, score):
    assert engine_for(statements, WORDS).score("Bueno, claro. Malo. Otro.").score == score


def test_a_score_on_a_threshold_goes_to_the_class_above(engine_for):
    engine = engine_for(
        "classes binary: 2\nclasses ternary: -1, 3\nclasses five: -3, -2, 0, 2", WORDS
    )
    classes = [(r.binary, r.ternary, r.five) for r in engine.score_many(["bueno", "malo"])]
    assert classes == [(1, 0, 2), (-1, 0, 0)]


BASE = """
param p = 2 in 1 .. 9
define booster = "muy"
rule boost:
    when booster
    on next 1
    then multiply p
rule bonus:
    when polar
    then add 1
"""


@pytest.mark.parametrize(
    ("statements", "score"),
    [
        ("", 5 + 0),
        ("param p = 3", 7 + 0),
        ("disable bonus", 4 - 1),
        ('extend booster with "tan"', 5 - 1),
        ('define booster = "tan"', 3 - 1),
        ('extend rule boost:\n when "tan"\n unless "muy bueno"', 3 - 1),
        ("replace rule boost:\n when polar\n then multiply 3", 7 - 2),
        ("rule first before boost:\n when good\n then add 1", 7 + 0),
        ("rule second after boost:\n when good\n then flip", -3 + 0),
        ('include "base.rules"', 5 + 0),
    ],
)
def test_includes(engine_for, tmp_path, statements, score):
    (tmp_path / "base.rules").write_text(BASE)
    engine = engine_for(f'include "base.rules"\n{statements}', WORDS)
    assert engine.score("muy bueno y tan malo").score == score


def test_a_later_lexicon_overrides_value_and_class(engine_for, tmp_path):
    (tmp_path / "domain.yaml").write_text("domain:\n  adjectives:\n    -3: [claro]")
    engine = engine_for('lexicon "domain.yaml"\nrule r:\n when good\n then mark hit', WORDS)
    assert engine.score("claras").score == -3
    assert hit(engine, "claras buenas") == ["buenas"]


def test_an_included_lexicon_can_be_disabled(engine_for):
    assert engine_for('disable lexicon "words.yaml"', WORDS).score("bueno").score == 0


def test_stretched_letters_stand_for_one_or_two(engine_for):
    engine = engine_for("language en", "w:\n  words: {1: [good], 2: [great]}")
    assert engine.score("gooood, greeeat").score == 3


def test_only_an_exact_entry_makes_an_accent_count(engine_for):
    engine = engine_for("", "w:\n  adjectives: {1: [válido, útil]}\n  exact: {0: [valida]}")
    scores = [result.score for result in engine.score_many(["válida", "valida", "valido", "util"])]
    assert scores == [1, 0, 1, 1]


def test_the_longest_phrase_wins_within_its_line(engine_for):
    engine = engine_for(
        "review = sum of sentences", "w:\n  words: {1: [de lujo], 5: [de lujo total]}"
    )
    texts = ["de lujo total", "de lujo de lujo", "de lujo\n\ntotal", "de\n\nlujo"]
    assert [result.score for result in engine.score_many(texts)] == [5, 2, 1, 0]
