"""Opinions, their topics and their aspects, as the linking effects make them."""

import json
import pickle
from dataclasses import asdict

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import reviewsent

WORDS = """
opinion:
  words:
    2: [bueno]
    -1: [malo, caro]
thing:
  words: [cama, pan, café, tarta, queso]
"""
SAID_OF = "rule said_of:\n when thing\n on next where polar\n then attach\n"
SAID_FIRST = "rule said_first:\n when thing\n on previous where polar\n then attach\n"
COMPLEMENT = 'rule complement:\n when thing before "de"\n on next 2 where thing\n then join topic\n'
LISTED = "rule listed:\n when thing and not discussed\n on next 2 where thing\n then share\n"


def links(engine, text):
    return [(opinion.text, opinion.about) for opinion in engine.score(text).opinions]


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        ("", "pan bueno", [("bueno", None)]),
        (SAID_OF, "pan bueno y café malo", [("bueno", "pan"), ("malo", "café")]),
        (SAID_OF, "pan bueno y caro. Malo", [("bueno", "pan"), ("caro", "pan"), ("Malo", None)]),
        (SAID_FIRST, "bueno pan y malo café", [("bueno", "pan"), ("malo", "café")]),
        (SAID_OF + SAID_FIRST, "pan bueno café", [("bueno", "pan")]),
        (SAID_FIRST + SAID_OF, "pan bueno café", [("bueno", "café")]),
        (COMPLEMENT + SAID_OF, "tarta de queso bueno", [("bueno", "tarta de queso")]),
        (
            SAID_OF + LISTED,
            "pan, café y cama bueno",
            [("bueno", x) for x in ("pan", "café", "cama")],
        ),
        (SAID_OF + LISTED, "pan malo café bueno", [("malo", "pan"), ("bueno", "café")]),
        (SAID_OF.replace("when thing", 'when "la" thing'), "la cama bueno", [("bueno", "la cama")]),
        (SAID_OF.replace("next", "clause"), "bueno pan malo", [("bueno", "pan"), ("malo", "pan")]),
        (
            SAID_OF.replace("next", "next sentence"),
            "Pan y café. Es malo. Es bueno.",
            [("malo", "café"), ("bueno", None)],
        ),
        (
            'rule r:\n when "no"\n on next 3 where polar\n then join opinion',
            "no es bueno y es malo",
            [("no es bueno", None), ("malo", None)],
        ),
        (
            'rule r:\n when polar\n on previous 1 where "muy"\n then join opinion',
            "muy bueno muy malo",
            [("muy bueno", None), ("muy malo", None)],
        ),
        (
            'rule r:\n when "llega" .. 1 "tarde"\n then set -2',
            "llega hoy tarde llega tarde",
            [("llega hoy tarde", None), ("llega tarde", None)],
        ),
        ("rule r:\n when positive\n then set 0", "bueno", []),
    ],
)
def test_opinions_and_their_topics(engine_for, rules, text, expected):
    assert links(engine_for(rules, WORDS), text) == expected


def test_offsets_count_the_text_as_given(engine_for):
    text = "😀\r\n  Un <b>café</b> tan malo"
    [_, result] = engine_for(SAID_OF, WORDS).score_many(["pan bueno", text])
    [opinion] = result.opinions
    assert text[opinion.start : opinion.end] == opinion.text == "malo"
    assert text[opinion.about_start : opinion.about_end] == opinion.about == "café"


ASPECTS = 'aspect food: "pan" | "tarta"\naspect dairy: "queso"\naspect price: "caro"\n'


@pytest.mark.parametrize(
    ("more", "text", "expected"),
    [
        ("", "pan bueno", {"food": 2}),
        ("", "pan", {"food": 0}),
        ("", "pan caro", {"food": 0, "price": -1}),
        ("", "tarta de queso malo", {"food": -1, "dairy": 0}),
        ("", "cama de queso malo", {"dairy": -1}),
        ("", "pan y tarta bueno", {"food": 2}),
        ("", "pan y queso bueno", {"food": 2, "dairy": 2}),
        ('rule r:\n when "malo"\n then aspect dairy', "pan malo", {"food": 0, "dairy": -1}),
        ('rule r:\n when "malo"\n then default aspect dairy', "pan malo", {"food": -1}),
        ('rule r:\n when "malo"\n then default aspect dairy', "cama malo", {"dairy": -1}),
        (
            'rule r:\n when "pan"\n on sentence\n then credit all',
            "pan malo",
            {"food": -1, "all": -1},
        ),
        ('extend rule food:\n when "café"', "café malo", {"food": -1}),
        ("disable price", "pan caro", {"food": -1}),
    ],
)
def test_aspects(engine_for, more, text, expected):
    engine = engine_for(COMPLEMENT + SAID_OF + LISTED + ASPECTS + more, WORDS)
    assert engine.score(text).aspects == expected


def test_a_credited_opinion_shows_its_aspect(engine_for):
    engine = engine_for('rule r:\n when "pan"\n on sentence\n then credit food', WORDS)
    assert [opinion.aspect for opinion in engine.score("Pan malo. Bueno.").opinions] == [
        "food",
        None,
    ]


def test_a_users_aspect_comes_before_an_included_one(engine_for):
    result = engine_for('include "es_hotels.rules"\naspect sleep: "cama"').score("La cama es mala.")
    assert [opinion.aspect for opinion in result.opinions] == ["sleep"]


def test_certainty_and_no_opinion(engine_for):
    engine = engine_for("classes binary: 1\ncertainty -4: 0.9, 0: 0.5, 2: 0.7", WORDS)
    results = engine.score_many(["bueno", "malo", "bueno bueno bueno", "pan"])
    assert [(r.binary, r.certainty) for r in results] == [
        (1, 0.6),
        (-1, 0.7),
        (1, 0.7),
        (None, None),
    ]
    assert engine_for("", WORDS).score("bueno").certainty is None


def test_a_result_is_plain_data_of_its_own_review(engine_for):
    [result, _] = engine_for(SAID_OF, WORDS).score_many(["pan bueno", "SECRETO malo"])
    assert pickle.loads(stored := pickle.dumps(result)) == result
    assert b"SECRETO" not in stored
    assert json.loads(json.dumps(asdict(result)))["score"] == 2
    assert result.to_dict()["opinions"][0]["about"] == result.opinions[-1].about == "pan"
    assert [(sentence.text, sentence.score) for sentence in result.sentences] == [("pan bueno", 2)]


def test_a_table_is_not_scored_by_its_column_names():
    with pytest.raises(reviewsent.ReviewsentError, match="one column"):
        reviewsent.load().score_many(pd.DataFrame({"text": ["bueno"]}))


CUES = ["thing", "polar", '"de"', 'thing "de"? thing', "thing and not discussed", "attached"]
SCOPES = ["cue", "next 2", "previous", "clause", "review", "section", "next sentence"]
SCOPES += ["previous sentence", "previous 1 and next sentence", "sentence and previous sentence"]
FILTERS = ["", "where polar", 'until "," where nearest thing', "where thing for each"]
EFFECTS = ["attach", "share", "join opinion", "join topic", "aspect x", "add 1", "weigh 2"]
some_rule = st.tuples(*map(st.sampled_from, (CUES, SCOPES, FILTERS, EFFECTS)))
some_text = st.lists(st.sampled_from(["bueno", "malo", "pan", "café", "de", ",", "."]), max_size=14)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(some_rule, max_size=5), st.lists(some_text.map(" ".join), max_size=3))
def test_any_links_leave_opinions_that_add_up_whatever_the_batch(engine_for, rules, texts):
    written = "rule r{}:\n when {}\n on {} {}\n then {}\n"
    engine = engine_for("".join(written.format(i, *rule) for i, rule in enumerate(rules)), WORDS)
    for text, result in zip(texts, engine.score_many(texts), strict=True):
        trace = engine.explain(text)
        assert result == engine.score(text) == trace.result
        assert sum(step.delta for step in trace.steps) == pytest.approx(result.score)
        for sentence in result.sentences:
            inside = [
                o for o in result.opinions if sentence.start <= o.start < o.end <= sentence.end
            ]
            assert sum({o.start: o.value for o in inside}.values()) == sentence.score
