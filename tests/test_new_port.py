import random
import re

import pytest
from rated_samples import write_reviews, write_rules

import reviewsent

TEXTS = ["La cama no era muy cómoda.", "The method is not very convincing.", "Es excelente."]


@pytest.mark.parametrize("base", ["es_hotels", "en_reviews"])
def test_new_files_are_clean_and_score_like_their_base(rsrules, base):
    assert rsrules("new", "mine", "--from", base).stdout == "mine.rules\nmine.yaml\n"
    assert reviewsent.load("mine.rules").score_many(TEXTS) == reviewsent.load(base).score_many(
        TEXTS
    )
    assert rsrules("check", "mine.rules").exit_code == 0
    assert rsrules("fmt", "--check", "mine.rules").exit_code == 0


@pytest.mark.parametrize("base", ["es_core", "en_core"])
def test_the_samples_in_a_new_file_work(rsrules, tmp_path, base):
    rsrules("new", "mine", "--from", base)
    path = tmp_path / "mine.rules"
    sample = r"(?m)^# (?=expect |rule \w+:|    |param |disable )"
    path.write_text(re.sub(sample, "", path.read_text("utf-8")), "utf-8")
    path = tmp_path / "mine.yaml"
    path.write_text(re.sub(r"(?m)^# (?=\w+:$|  )", "", path.read_text("utf-8")), "utf-8")
    assert reviewsent.load("mine.rules").program.lexicon.entries[-1].value == -2
    assert "2 passed, 0 failed" in rsrules("test", "mine.rules").output


@pytest.mark.parametrize("taken", ["mine.rules", "mine.yaml"])
def test_new_overwrites_nothing(rsrules, tmp_path, taken):
    (tmp_path / taken).write_text("precious")
    result = rsrules("new", "mine")
    assert (result.exit_code, f"{taken} already exists" in result.output) == (1, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {taken: "precious"}


def test_new_builds_on_a_file_in_another_folder(rsrules, tmp_path):
    write_rules(tmp_path)
    (tmp_path / "team").mkdir()
    assert rsrules("new", "team/ours.rules", "--from", "mine.rules").exit_code == 0
    assert reviewsent.load("team/ours.rules").score("muy claro").score == 2


@pytest.mark.parametrize("name", ["", 'a"b', "missing/mine", "folder/"])
def test_new_refuses_a_bad_name(rsrules, tmp_path, name):
    assert rsrules("new", name).exit_code == 1
    assert not list(tmp_path.iterdir())


def cheese_reviews(count=200):
    """Here "cremoso" is praise, "ceroso" and "cámara fría" are faults, and "apestoso" is praise."""
    choose = random.Random(0).choice
    good = [
        "Es cremoso.",
        "Son cremosos.",
        "No es ceroso.",
        "Es apestoso.",
        "La corteza es excelente.",
    ]
    bad = [
        "Es ceroso.",
        "Son cerosos.",
        "No es cremoso.",
        "Sabe a cámara fría.",
        "La corteza es mala.",
    ]
    plain = [
        "Llegó un martes.",
        "Vino desde Toledo.",
        "Pesa medio kilo.",
        "Una cámara.",
        "Leche fría.",
    ]
    return [
        {"text": " ".join(map(choose, [plain, side, side])), "rating": rating}
        for side, rating in [(good, 5), (bad, 1)] * (count // 2)
    ]


def test_port_drafts_words_phrases_reversals_and_aspects(rsrules, tmp_path):
    write_reviews(tmp_path / "cheese.jsonl", cheese_reviews())
    result = rsrules("port", "cheese.jsonl", "--label", "rating", "--name", "es_cheese")
    before, after = binary_accuracies(result)
    assert before < 0.8 < 0.95 < after

    draft = reviewsent.load("es_cheese.rules")
    assert reviewsent.load("es_core").score("apestoso").score < 0 < draft.score("apestoso").score
    assert draft.score("cremosos").score > 0 > draft.score("No es cremoso.").score
    assert draft.score("cerosos").score < 0
    assert draft.score("cámara fría").score < min(0, draft.score("cámara, fría").score)
    assert draft.score("Toledo").score == 0
    assert draft.score("Las cortezas son horribles.").aspects["corteza"] < 0
    evidence = r"- cremoso +# \d+ good, 0 bad; denied in 0 good, \d+ bad: “(Es|Son) cremoso"
    assert re.search(evidence, (tmp_path / "es_cheese.yaml").read_text("utf-8"))
    assert_clean(rsrules, "es_cheese")


def assert_clean(rsrules, name):
    for command in (["check"], ["test"], ["fmt", "--check"]):
        result = rsrules(*command, f"{name}.rules")
        assert result.exit_code == 0, result.output
    assert rsrules("fmt", "--check", f"{name}.leanings.rules").exit_code == 0


def binary_accuracies(result):
    return [float(x) for x in re.search(r"binary +\d+ +(\S+) +(\S+)", result.stdout).groups()]


def test_port_learns_from_the_order_of_little_words_but_not_from_names(rsrules, tmp_path):
    good, bad = "Vino con nosotros Ordóñez.", "Vino nosotros con Quiroga."
    reviews = [
        {"text": f"Llegó el día {day}. {text}", "rating": rating}
        for day in range(40)
        for text, rating in [(good, 5), (bad, 1)]
    ]
    write_reviews(tmp_path / "order.jsonl", reviews)
    assert binary_accuracies(rsrules("port", "order.jsonl", "--name", "order")) == [0.5, 1]
    draft = reviewsent.load("order.rules")
    assert [draft.score(f"Llegó ayer. {text}").binary for text in (good, bad)] == [1, -1]
    assert draft.score(good).score == 0
    leanings = (tmp_path / "order.leanings.rules").read_text("utf-8")
    assert not re.search(r'(?i)ord[oó][nñ]ez|quiroga|"\d', leanings)
    assert_clean(rsrules, "order")
    result = rsrules("port", "order.jsonl", "--name", "plain", "--leanings", "0")
    assert binary_accuracies(result) == [0.5, 0.5]


def test_port_weighs_a_title_that_outdoes_the_rest(rsrules, tmp_path):
    choose = random.Random(0).choice
    reviews = [
        {"text": f"{title}. Llegó ayer. Es {choose(['bueno', 'malo'])}. Adiós.", "rating": rating}
        for title, rating in [("Útil", 5), ("Inútil", 1)] * 40
    ]
    write_reviews(tmp_path / "titles.jsonl", reviews)
    rsrules("port", "titles.jsonl", "--name", "titles", "--entries", "0", "--leanings", "0")
    text, short = "Bonito. Llegó ayer. Es feo. Adiós.", "Bonito. Es feo."
    base, draft = reviewsent.load("es_core"), reviewsent.load("titles.rules")
    assert base.score(text).score < 0 < draft.score(text).score
    assert base.score(short).score == draft.score(short).score
    assert_clean(rsrules, "titles")


def test_port_withholds_a_reversal_that_would_break_an_example(rsrules, tmp_path):
    reviews = cheese_reviews()
    for review in reviews:
        review["text"] = review["text"].replace("apestoso", "lento")
    write_reviews(tmp_path / "slow.jsonl", reviews)
    rsrules("port", "slow.jsonl", "--name", "slow")
    assert re.search(r"(?m)^# lento: \d.*was -", (tmp_path / "slow.yaml").read_text("utf-8"))
    assert_clean(rsrules, "slow")


@pytest.mark.parametrize("texts", [("Es excelente.", "Es horrible."), ("?", "!"), ("Ya. Sí.",) * 2])
def test_port_copes_with_two_papers_and_little_to_learn(rsrules, tmp_path, texts):
    reviews = [
        {"text": text, "rating": rating, "paper": f"p{number % 2}"}
        for number in range(6)
        for text, rating in zip(texts, (5, 1), strict=True)
    ]
    write_reviews(tmp_path / "few.jsonl", reviews)
    assert rsrules("port", "few.jsonl", "--name", "few", "--from", "es_core").exit_code == 0
    assert_clean(rsrules, "few")


def test_port_samples_a_large_corpus_and_says_so(rsrules, tmp_path):
    write_reviews(tmp_path / "cheese.jsonl", cheese_reviews())
    result = rsrules("port", "cheese.jsonl", "--name", "some", "--words", "800")
    used = int(re.search(r"Using (\d+) of them", result.stderr)[1])
    assert 70 < used < 130
    assert f"from {used} reviews" in result.stdout


def test_port_claims_no_gain_from_ratings_that_are_noise(rsrules, tmp_path):
    chance = random.Random(1)
    words = ["zo" + "".join(chance.sample("bcdfgjklmnpt", 4)) for _ in range(300)]
    texts = ("! ".join(chance.sample(words, 20)) for _ in range(200))
    reviews = [{"text": text, "rating": 1 + index % 2 * 4} for index, text in enumerate(texts)]
    write_reviews(tmp_path / "noise.jsonl", reviews)
    result = rsrules("port", "noise.jsonl", "--name", "noise", "--from", "es_core")
    assert binary_accuracies(result)[1] < 0.62
    assert "do not show a clear gain" in result.stdout


def test_port_keeps_review_text_out_of_the_syntax(rsrules, tmp_path):
    reviews = cheese_reviews(60)
    for review in reviews:
        review["text"] = (
            review["text"].replace(" es ", ' es "\\ #\u2028\x1b ').replace("Es ", "Es\x85: ")
        )
    write_reviews(tmp_path / "odd.jsonl", reviews)
    assert rsrules("port", "odd.jsonl", "--name", "odd").exit_code == 0
    assert "0 failed" in rsrules("test", "odd.rules").output


def test_port_needs_both_signs_and_a_free_name(rsrules, tmp_path):
    write_reviews(tmp_path / "good.jsonl", cheese_reviews(40)[::2])
    result = rsrules("port", "good.jsonl", "--name", "draft", "--scale", "1..5")
    assert (result.exit_code, "20 good and 0 bad" in result.output) == (1, True)
    for name, taken in (("one", "one.yaml"), ("two", "two.leanings.rules")):
        (tmp_path / taken).write_text("precious")
        assert f"{taken} already exists" in rsrules("port", "good.jsonl", "--name", name).output
        assert not (tmp_path / f"{name}.rules").exists()
