"""Random patterns against regular expressions, and runs that share their work."""

import re
from itertools import combinations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import reviewsent
from reviewsent.engine import Engine, Variant
from reviewsent.program import load_program

# Each pattern comes with the regular expression that says the same of a string of letters.
SINGLES = st.sampled_from(
    [('"a"', "a"), ('"b"', "b"), ('"a b"', "ab"), ('","', ","), ('(not "a")', "[^a]")]
)
JOINTS = [
    ("({} {})", "(?:{}{})"),
    ("({} | {})", "(?:{}|{})"),
    ("({}? {})", "(?:(?:{})?{})"),
    ("({} {}?)", "(?:{}(?:{})?)"),
    ("({} .. 2 {})", "(?:{}[^,]{{0,2}}{})"),
]
PATTERNS = st.recursive(
    SINGLES,
    lambda part: st.builds(
        lambda *chosen: tuple(joint.format(a, b) for joint, a, b in zip(*chosen, strict=True)),
        st.sampled_from(JOINTS),
        part,
        part,
    ),
    max_leaves=6,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(PATTERNS, st.lists(st.text("aabc,", min_size=3, max_size=9), min_size=3, max_size=3))
def test_patterns_match_as_regular_expressions_do(engine_for, pair, texts):
    pattern, expression = pair
    engine = engine_for(
        f"rule a:\n when anything and {pattern}\n then mark inside\n"
        f"rule b:\n when before {pattern}\n then mark ahead\n"
        f"rule c:\n when after {pattern}\n then mark behind"
    )
    outcome = engine.run(engine.analyse([" ".join(text) for text in texts]))
    expected = {"inside": [], "ahead": [], "behind": []}
    for text in texts:
        spans = combinations(range(len(text) + 1), 2)
        matches = [range(*span) for span in spans if re.fullmatch(expression, text[slice(*span)])]
        for place in range(len(text)):
            expected["inside"].append(any(place in match for match in matches))
            expected["ahead"].append(any(place + 1 == match.start for match in matches))
            expected["behind"].append(any(place == match.stop for match in matches))
    assert {mark: outcome.marked(mark).tolist() for mark in expected} == expected


@pytest.mark.parametrize(
    ("pattern", "ends"),
    [
        ('"a" "b"?', ["b", "a"]),
        ('"a" ("b"? "c")?', ["c", "a"]),
        ('"a" | "a" "b"', ["a", "b", "a"]),
        ('"z"? "b"', ["b"]),
        ('"z" "b" | "c"', ["c"]),
        ('"c" and not after ("z" "b")', ["c"]),
    ],
)
def test_a_cue_takes_its_optional_parts_if_they_are_there(engine_for, pattern, ends):
    tokens = engine_for(f"rule r:\n when {pattern}\n then add 1").explain("a b c a").tokens
    assert [token.text for token in tokens if token.value] == ends


def test_globs_of_every_shape_share_a_word(engine_for):
    globs = {"de*": 1, "*do": 10, "*o": 100, "d*ido": 1000, "*ci*": 10000}
    engine = engine_for(
        "".join(f'rule r{n}:\n when "{glob}"\n then add {n}\n' for glob, n in globs.items())
    )
    values = [token.value for token in engine.explain("decidido dedo pido de cima").tokens]
    assert values == [11111, 111, 110, 1, 10000]


def test_the_deepest_and_widest_patterns_run(engine_for):
    deep = "\n".join(f'define d{n + 1} = "a" and before (d{n} "b"?)' for n in range(14))
    wide = " ".join(['"b"?'] * 2000)
    rules = f'define d0 = "a"\n{deep}\nrule r:\n when d14 | "c" {wide}\n then add 1'
    assert engine_for(rules).score("a " * 16 + "c b b").score == 3


def test_clauses_follow_the_marks_whatever_else_is_in_the_batch(engine_for):
    engine = engine_for(
        "clauses split at cut\n"
        'rule early:\n when "otro"\n on clause\n then add 0\n'
        'rule cutting:\n when "y"\n then mark cut\n'
        'rule late:\n when "uno"\n on clause\n then add 1'
    )
    texts = ["uno dos y tres", "otro"]
    assert engine.score_many(texts)[0].score == engine.score(texts[0]).score == 2


TEXTS = [
    "No es muy claro, pero la redacción es buena.",
    "¿Por qué no se explica? La tabla es algo confusa. Recomiendo rechazarlo.",
]


def test_variants_score_as_whole_runs_do():
    engine = reviewsent.load()
    variants = [Variant({name: value / 2}) for name, value in engine.params.items()]
    variants += [Variant(without=[rule.name]) for rule in engine.program.rules]
    batch = engine.analyse(TEXTS)
    shared = [scores.tolist() for scores in engine.scores_under(batch, variants)]
    runs = [engine.run(batch, params=params, without=without) for params, without in variants]
    assert shared == [run.scores.tolist() for run in runs]
    assert len(set(map(tuple, shared))) > 10


@pytest.mark.parametrize(
    ("first", "second"),
    [("es_paper", "es_syntax"), ("es_syntax", "es_paper"), ("es_core", "en_core")],
)
def test_another_engines_batch_scores_as_its_own(first, second):
    old = reviewsent.load(first)
    batch = old.analyse(TEXTS)
    old.run(batch)
    for name in (first, second):
        new = Engine(load_program(name), tokenizer=old.tokenizer)
        assert new.run(new.reanalyse(batch)).results() == reviewsent.load(name).score_many(TEXTS)
