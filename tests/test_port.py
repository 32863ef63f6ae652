import random
import re
from pathlib import Path

import pytest
from rated_samples import CHEESE_WORDS, cheese_reviews, write_reviews

import reviewsent
from reviewsent.authoring.port.proposing import propose
from reviewsent.corpus import read_labelled


@pytest.fixture
def port(rsrules):
    Path("dairy.yaml").write_text(CHEESE_WORDS, encoding="utf-8")
    Path("dairy.rules").write_text('include "es_grammar.rules"\nlexicon "dairy.yaml"\n')

    def run(reviews, *options, base="dairy.rules"):
        write_reviews(Path("rated.jsonl"), reviews)
        return rsrules("port", "rated.jsonl", "--name", "draft", "--from", base, *options)

    return run


def assert_clean(rsrules):
    for command in (["check"], ["test"], ["fmt", "--check"]):
        result = rsrules(*command, "draft.rules")
        assert result.exit_code == 0 and "warning" not in result.output, result.output


def binary_accuracies(result):
    return [float(x) for x in re.search(r"binary +\d+ +(\S+) +(\S+)", result.stdout).groups()]


def drafted():
    return (Path("draft.rules").read_text("utf-8") + Path("draft.yaml").read_text("utf-8")).lower()


def test_port_drafts_opinions_topics_and_pairs(port, rsrules):
    result = port(cheese_reviews())
    before, after = binary_accuracies(result)
    assert before < 0.6 < 0.85 < after
    assert "macro-F1" in result.stdout

    score = reviewsent.load("draft.rules").score
    assert score("cremosas").score > 0 > score("No es cremoso.").score
    assert score("cerosos").score < 0
    assert score("El suflé llegó tibio.").score > 0 > score("Un sorbete tibio.").score
    assert score("El sorbete no estaba tibio.").score > 0 == score("Un día tibio.").score
    assert score("El queso es rancio.").aspects["queso"] < 0
    assert score("El queso es cremoso.").certainty > 0.8
    assert re.search(r"- cremoso +# \d+ good, 0 bad; denied in 0 good, \d+ bad\n", drafted())
    assert_clean(rsrules)


def test_a_draft_holds_nothing_of_the_reviews_but_its_entries(port):
    result = port(cheese_reviews())
    assert "El queso es muy" in result.stdout
    assert not re.search("marzo|agosto|ordóñez|quiroga|pedimos|cuñado|ticket|queso es", drafted())
    silent = reviewsent.load("draft.rules").score("Fuimos en marzo. Pedimos dos cervezas. Ordóñez.")
    assert (silent.score, silent.binary, silent.five) == (0, None, 0)


def test_a_shipped_value_may_change_and_the_users_own_stays(port):
    reviews = [{**r, "text": r["text"].replace("cremoso", "mediocre")} for r in cheese_reviews()]
    port(reviews)
    score = reviewsent.load("draft.rules").score
    assert reviewsent.load("dairy.rules").score("mediocre").score < 0 < score("mediocre").score
    assert score("oloroso").score < 0


def test_port_leaves_out_what_would_break_an_example(port, rsrules):
    with Path("dairy.rules").open("a") as file:
        file.write('expect "Es ceroso." = 0\n')
    port(cheese_reviews())
    assert "cremoso" in drafted() and "ceroso" not in drafted()
    assert_clean(rsrules)


def test_from_a_file_of_ones_own_port_proposes_only_what_it_lacks(port, rsrules):
    port(cheese_reviews())
    result = rsrules("port", "rated.jsonl", "--name", "again", "--from", "draft.rules")
    assert result.exit_code == 0
    again = Path("again.rules").read_text("utf-8") + Path("again.yaml").read_text("utf-8")
    assert 'include "draft.rules"' in again and not re.search("cremoso|tibio|queso", again)


def test_proposals_say_where_their_words_stand(port):
    corpus = read_labelled([write_reviews(Path("rated.jsonl"), cheese_reviews())])
    proposals = propose(reviewsent.load("dairy.rules"), corpus, most=6)
    assert {one.kind for one in proposals} == {"opinion", "paired", "topic"}
    assert len(proposals) <= 6 and not list(Path().glob("*trial*"))
    for one in proposals:
        uses = {corpus.texts[review][start:end].rstrip("s") for review, start, end in one.uses}
        assert uses == {one.word.rstrip("s")}


@pytest.mark.parametrize("texts", [("Es excelente.", "Es horrible."), ("?", "!"), ("Ya. Sí.",) * 2])
def test_port_copes_with_little_to_learn(port, rsrules, texts):
    reviews = [
        {"text": f"{text} {number}", "rating": rating, "paper": f"p{number % 2}"}
        for number in range(6)
        for text, rating in zip(texts, (5, 1), strict=True)
    ]
    assert port(reviews, base="es_core").exit_code == 0
    assert_clean(rsrules)


def test_port_samples_a_large_corpus_and_says_so(port):
    result = port(cheese_reviews(), "--words", "1400")
    used = int(re.search(r"Using (\d+) of them", result.stderr)[1])
    assert 70 < used < 130
    assert f"from {used} reviews" in result.stdout


def test_port_claims_no_gain_from_random_ratings_of_copied_texts(port):
    chance = random.Random(1)
    words = ["zo" + "".join(chance.sample("bcdfgjklmnpt", 4)) for _ in range(150)]
    texts = [
        " ".join(f"Es muy {word}." for word in [*chance.sample(words, 8), "sabroso", "rancio"])
        for _ in range(120)
    ]
    reviews = [{"text": text, "rating": chance.choice([1, 5])} for text in texts]
    result = port(reviews * 2)
    assert binary_accuracies(result)[1] < 0.6
    assert "do not show a clear gain" in result.stdout


def test_port_needs_both_signs_and_a_free_name(port):
    result = port(cheese_reviews(40)[1::2], "--scale", "1..5")
    assert (result.exit_code, "20 good and 0 bad" in result.output) == (1, True)
    Path("draft.yaml").write_text("precious")
    assert "draft.yaml already exists" in port(cheese_reviews()).output
    assert not Path("draft.rules").exists()
