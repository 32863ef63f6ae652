"""What a lexicon's entries match, and what `check` says of them."""

import itertools
import pickle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewsent
from reviewsent import RuleError

CLASSES = """
device:
  nouns: [ducha, aire acondicionado]
tap:
  is: device
  nouns: [grifo]
broken:
  is: device
  nouns: {-1: [cacharro]}
never:
  words: [nunca, casi nunca]
"""


def tokens(engine, text):
    return [(token.text, token.value) for token in engine.explain(text).tokens]


def valued(engine, text):
    return [pair for pair in tokens(engine, text) if pair[1]]


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("<device> gotear", "ducha gotea", [("ducha", 0), ("gotea", -2)]),
        ("<device> gotear", "grifos goteaban", [("grifos", 0), ("goteaban", -2)]),
        ("<device> gotear", "aire acondicionado gotea", [("aire acondicionado", 0), ("gotea", -2)]),
        ("<device> gotear", "cacharro gotea", [("cacharro gotea", -2)]),
        ("<device> gotear", "aire gotea", [("aire", 0), ("gotea", 0)]),
        ("<device> gotear", "ducha\n\ngotea", [("ducha", 0), ("gotea", 0)]),
        ("carecer de <device>", "carece de grifo", [("carece de", -2), ("grifo", 0)]),
        ("ver <device> gotear", "vi grifos gotear", [("vi", 0), ("grifos", 0), ("gotear", -2)]),
        (
            "ver <device> gotear",
            "vi aire acondicionado gotear",
            [("vi", 0), ("aire acondicionado", 0), ("gotear", -2)],
        ),
        ("<never> limpiar", "casi nunca limpian", [("casi nunca limpian", -2)]),
        ("<never> <device>", "nunca duchas", [("nunca", -2), ("duchas", 0)]),
        ("<device> atascarse", "ducha se ha atascado", [("ducha", 0), ("se ha atascado", -2)]),
    ],
)
def test_a_phrase_names_a_class(engine_for, entry, text, expected):
    engine = engine_for("", f"{CLASSES}fault:\n  verbs: {{-2: [{entry}]}}")
    assert tokens(engine, text) == expected


def test_the_noun_in_a_phrase_keeps_its_classes(engine_for):
    engine = engine_for("", CLASSES + "fault:\n  verbs: {-2: [<device> gotear]}")
    noun, verb = engine.explain("grifo gotea").tokens
    assert {"tap", "device"} <= set(noun.tags) - set(verb.tags)
    assert "fault" in verb.tags


def test_an_aspects_word_stays_a_token_though_it_is_listed_as_no_noun(engine_for):
    engine = engine_for("aspect room: part", "part: [ducha]\nw:\n  words: {-2: [<part> gotea]}")
    assert tokens(engine, "ducha gotea") == [("ducha", 0), ("gotea", -2)]


def test_an_entry_that_is_spelt_out_beats_one_that_names_a_class(engine_for):
    engine = engine_for("", CLASSES + "w:\n  words: {1: [grifo gotea], -2: [<device> gotea]}")
    assert valued(engine, "grifo gotea, ducha gotea") == [("grifo gotea", 1), ("gotea", -2)]


@pytest.mark.parametrize("rules", ["es_core", "en_core"])
def test_a_word_is_read_alike_alone_and_among_thousands(rules):
    engine = reviewsent.load(rules)
    lexicon, inflection = engine.program.lexicon, engine.program.language.inflection
    lemmas = [entry.text for entry in lexicon.entries if entry.text.isalpha()][::7]
    forms = {form for lemma in lemmas for form in inflection.forms(lemma) if form.isalpha()}
    words = sorted(forms - engine.program.language.contractions)
    together = engine.analyse(words).readings()
    assert together == [lexicon.read([word]) for word in words]
    assert sum(map(bool, together)) > len(lemmas)


MEMBERS = {"noun": ["b", "c d"], "other": ["e", "f b"]}


@given(
    st.lists(st.sampled_from(["g", "h", "<noun>", "<other>"]), min_size=2, max_size=3),
    st.lists(st.sampled_from(["b", "c d", "c", "e", "f b", "g", "h"]), max_size=12),
)
def test_naming_a_class_is_worth_spelling_it_out(tmp_path_factory, phrase, words):
    spelt = itertools.product(*(MEMBERS.get(word.strip("<>"), [word]) for word in phrase))
    scores = []
    for entries in ([phrase], spelt):
        folder = tmp_path_factory.mktemp("lexicon")
        listed = ", ".join(map(" ".join, entries))
        (folder / "w.yaml").write_text(
            f"noun:\n  nouns: [b, c d]\nother: [e, f b]\nw:\n  words: {{1: [{listed}]}}"
        )
        (folder / "w.rules").write_text('lexicon "w.yaml"')
        scores.append(reviewsent.load(folder / "w.rules").score(" ".join(words)).score)
    assert scores[0] == scores[1]


@pytest.mark.parametrize(
    ("language", "heading", "entry", "text"),
    [
        ("es", "verbs", "quedar corto", "quedaron cortas"),
        ("es", "nouns", "cama incómodo", "camas incomodísimas"),
        ("es", "adjectives", "estar roto", "estaban rotas"),
        ("es", "verbs", "andar", "anduvimos"),
        ("es", "verbs", "apretar", "aprietan"),
        ("es", "verbs", "hervir", "hierve"),
        ("es", "nouns", "chef", "chefs"),
        ("en", "verbs", "miss criterion", "missed criteria"),
        ("en", "adjectives", "be late", "was late"),
        ("en", "verbs", "stink", "stank"),
        ("en", "verbs", "lie", "lying"),
        ("en", "nouns", "mouse", "mice"),
    ],
)
def test_an_entry_inflects(engine_for, language, heading, entry, text):
    engine = engine_for(f"language {language}", f"w:\n  {heading}: {{-2: [{entry}]}}")
    assert tokens(engine, text) == [(text, -2)]


@pytest.mark.parametrize(
    ("text", "matches"),
    [
        ("Me quejé.", True),
        ("Nos hemos quejado.", True),
        ("Me tuve que quejar.", True),
        ("Se nos quejaron.", True),
        ("Fui a quejarme.", True),
        ("Sigue quejándose.", True),
        ("Por haberse quejado.", True),
        ("Una queja.", False),
        ("Me dio una queja.", False),
        ("Me\n\nqueja.", False),
    ],
)
@pytest.mark.parametrize(
    ("rules", "lexicon"),
    [
        ("", "w:\n  verbs: {-2: [quejarse]}"),
        ('rule r:\n when forms of "quejarse"\n then set -2', ""),
    ],
)
def test_a_pronominal_verb_needs_its_pronoun(engine_for, rules, lexicon, text, matches):
    assert engine_for(rules, lexicon).score(text).score == -2 * matches


def test_a_pronoun_does_not_reach_the_next_review(engine_for):
    engine = engine_for("", "w:\n  verbs: {-2: [quejarse]}")
    assert [result.score for result in engine.score_many(["no sé", "queja"])] == [0, 0]


def test_a_pronominal_verb_in_a_phrase(engine_for):
    engine = engine_for("", "w:\n  verbs: {2: [no cansarse de], -1: [quedarse corto]}")
    assert valued(engine, "No me canso de ir, pero se quedó corta y no quedó corta") == [
        ("No me canso de", 2),
        ("quedó corta", -1),
    ]


@pytest.mark.parametrize(("value", "keeps"), [(3, True), (0, False), (-1, False)])
def test_a_new_value_of_the_same_sign_keeps_the_classes(engine_for, value, keeps):
    lexicon = (
        f"novelty:\n  adjectives: {{2: [original]}}\nmine:\n  adjectives: {{{value}: [original]}}"
    )
    [token] = engine_for("", lexicon).explain("originales").tokens
    assert (token.value, "mine" in token.tags, "novelty" in token.tags) == (value, True, keeps)


ADDITIONS = """
more abbreviations: [Habit., izq]
more emoticons: ["*.*", ":lol:", "(Y)", "\\u200b"]
irregular forms:
  asir: {present: [asgo]}
  currículum: [currícula]
w:
  words: {1: ["*.*", ":lol:", (y)]}
  nouns: {2: [currículum]}
"""


@pytest.mark.parametrize("copy", [lambda engine: engine, lambda e: pickle.loads(pickle.dumps(e))])
def test_a_lexicon_adds_to_the_language(engine_for, copy):
    engine = copy(engine_for('rule r:\n when forms of "asir"\n then set 3', ADDITIONS))
    text = "La habit. izq. *.* :lol: (y) currícula asgo"
    assert [value for _, value in tokens(engine, text)] == [0, 0, 0, 1, 1, 1, 2, 3]
    assert len(engine.explain(text).sentences) == 1
    assert len(engine_for("").explain("La habit. izq. sucia").sentences) == 3


def test_a_revalued_copy_of_a_lexicon_keeps_what_it_adds(rsrules, engine_for):
    Path("mine.yaml").write_text(ADDITIONS, encoding="utf-8")
    Path("values.tsv").write_text("currículum\t3\nmalo\t-1\n", encoding="utf-8")
    copy = rsrules("import", "values.tsv", "--words", "mine.yaml").stdout
    assert tokens(engine_for("", copy), "izq. :lol: currícula") == [
        ("izq.", 0),
        (":lol:", 1),
        ("currícula", 3),
    ]


@pytest.mark.parametrize(
    ("lexicon", "message"),
    [
        (CLASSES + "w: [<devise> gotea]", "no class 'devise'(.|\n)*Did you mean 'device'"),
        ("irregular forms:\n  asir: {presnt: [asgo]}", "Did you mean 'present'"),
        ("```yaml\nw: [x]\n```", "belong to Markdown"),
        ("irregular forms: [asgo]", "under their dictionary form"),
        ("irregular forms:\n  asir: asgo, asga", "needs brackets"),
        ("more abbreviations: [p. ej.]", "is not one word"),
        ("more abbreviation: [hab]", "Did you mean 'more abbreviations'"),
        ('more emoticons: [": )"]', "holds no space"),
    ],
)
def test_mistakes(engine_for, lexicon, message):
    with pytest.raises(RuleError, match=message):
        engine_for("", lexicon)


@pytest.mark.parametrize(
    ("listing", "finding"),
    [
        ("adjectives: {2: [limpio/a]}", "dictionary form alone"),
        ("adjectives: {2: [limpio(a)]}", "dictionary form alone"),
        ("adjectives: {2: [limpi@s]}", "dictionary form alone"),
        ("words:\n    2:\n      - chévere, bacán", "several entries"),
        ("words: {2: [chévere; bacán]}", "several entries"),
        ("words: {2: [chévere / bacán]}", "several entries"),
        ("words:\n    2: [chévere\n      bacán]", "one phrase over several lines"),
        ("words: {2: [chévere +2]}", "value comes first"),
        ("words: {2: [chévere (Venezuela)]}", "A note goes"),
        ("words: {2: [< w > gotea]}", "angle brackets"),
        ("words: {2: [<w>]}", "is: w"),
        ("words: {2: [<w> gotea]}", "has no word"),
        ("verbs: {2: [funciona bien]}", "does not inflect as a verb"),
        ('words: {2: ["bueno, bonito y barato", 10/10, "<3", wi-fi]}', None),
    ],
)
def test_check_finds_entries_that_do_nothing(rsrules, listing, finding):
    Path("words.yaml").write_text(f"w:\n  {listing}", encoding="utf-8")
    Path("mine.rules").write_text('lexicon "words.yaml"')
    result = rsrules("check", "mine.rules")
    assert result.exit_code == bool(finding), result.stdout
    assert (finding or "") in result.stdout
