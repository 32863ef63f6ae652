import json
import random
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from rated_samples import rated_reviews, write_reviews, write_rules

from reviewsent.models import load_model
from reviewsent.program import load_program

RECIPES = sorted(load_program("classifiers").classifiers)
FRESH = rated_reviews(120, seed=1)


@pytest.fixture
def train(rsrules, tmp_path):
    def run(*args, reviews=None, extra=""):
        write_rules(tmp_path, extra)
        write_reviews(tmp_path / "rated.jsonl", reviews or rated_reviews())
        fixed = ["--rules", "mine.rules", "--scale", "-2..2", "-o", "m.model"]
        return rsrules("train", "rated.jsonl", *fixed, *args)

    return run


def predicted(texts):
    return [prediction.predicted for prediction in load_model("m.model").predict(texts)]


def test_hybrid_learns_what_the_rules_miss(train):
    result = train("--classes", 5, "--format", "json")
    figures = json.loads(result.stdout)["validation"]
    accuracy = {name: figures[name]["accuracy"] for name in ("model", "rules_refitted", "majority")}
    assert accuracy["model"] > max(0.8, accuracy["rules_refitted"] + 0.3, accuracy["majority"])
    assert accuracy["majority"] == figures["model"]["majority"]
    assert "optimistic" in figures["note"]
    right = np.equal(predicted([r["text"] for r in FRESH]), [r["rating"] for r in FRESH])
    assert right.mean() > 0.8


def test_the_figures_stand_beside_the_rules_and_the_majority(train):
    result = train("--folds", 2)
    assert all(row in result.stdout for row in ("hybrid", "rules alone (mine)", "majority class"))
    assert "-2..2" in result.stderr


def test_cross_validation_finds_nothing_in_random_ratings(train):
    # Reviews of a paper share their words and their rating, which only a leak could exploit.
    draw = random.Random(0)
    reviews = []
    for paper in range(80):
        words = " ".join(f"w{draw.randrange(400)}x" for _ in range(20))
        rating = draw.choice([-2, 2])
        reviews += [{"paper": paper, "text": f"{words} {n}", "rating": rating} for n in range(2)]
    result = train("--classes", 2, "--format", "json", reviews=reviews)
    figures = json.loads(result.stdout)["validation"]
    assert figures["model"]["accuracy"] < 0.65
    assert figures["log_loss"] < 1


@pytest.mark.parametrize("classes", [2, 5])
@pytest.mark.parametrize("method", RECIPES)
def test_every_recipe_predicts_and_explains_exactly(train, method, classes):
    assert train("--method", method, "--classes", classes, "--folds", 0).exit_code == 0
    model = load_model("m.model")
    texts = ["El texto es claro. Parece un zafiro.", "El texto es confuso. Sobra el lodo.", "", "?"]
    predictions = model.predict(texts)
    assert predictions[0].predicted >= 0 >= predictions[1].predicted
    assert predictions[0].value > predictions[1].value + 0.1
    for text, prediction in zip(texts, predictions, strict=True):
        assert sum(prediction.probabilities.values()) == pytest.approx(1)
        shown = model.explain(text).to_dict()
        assert shown["predicted"] == prediction.predicted
        for share in ("rules", "words"):
            assert sum(p["delta"] for p in shown[share]) == pytest.approx(shown[f"{share}_share"])
        parts = shown["baseline"] + shown["rules_share"] + shown["words_share"]
        assert parts == pytest.approx(shown["decision"])
        if shown["cuts"]:
            low, high = shown["cuts"]
            assert shown["decision"] == pytest.approx(prediction.value)
            assert (low or -np.inf) <= shown["decision"] <= (high or np.inf)
        elif method != "hierarchy" or classes == 2:
            low, high = sorted([prediction.predicted, shown["rival"]])
            odds = prediction.probabilities[high] / prediction.probabilities[low]
            assert shown["decision"] == pytest.approx(np.log(odds))


def test_naive_bayes_is_scikit_learns(train):
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.pipeline import make_pipeline

    recipe = "classifier plain:\n features tfidf(stop_words = keep, min_papers = 1)\n"
    reviews = [{**r, "text": r["text"].split(" Véase")[0].replace(".", "")} for r in FRESH]
    train("--method", "plain", "--folds", 0, reviews=reviews, extra=recipe + " learner naive_bayes")
    texts = [review["text"] for review in reviews]
    oracle = make_pipeline(TfidfVectorizer(), MultinomialNB())
    oracle.fit(texts, np.sign([review["rating"] for review in reviews]))
    assert predicted(texts) == oracle.predict(texts).tolist()


def test_ridge_on_words_equals_a_plain_tf_idf_pipeline(train):
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import Ridge

    draw = random.Random(0)
    texts = [" ".join(f"w{draw.randrange(150)}x" for _ in range(20)) for _ in range(120)]
    ratings = np.array([draw.randint(-2, 2) for _ in texts])
    reviews = [{"text": t, "rating": r} for t, r in zip(texts, ratings.tolist(), strict=True)]
    recipe = "classifier plain:\n features tfidf(min_papers = 1)\n learner ridge(penalty = 0.1)\n"
    train("--method", "plain", "--folds", 0, reviews=reviews, extra=recipe)
    table = TfidfVectorizer().fit_transform(texts).toarray()
    oracle = Ridge(0.1, fit_intercept=False).fit(table, (ratings - ratings.mean()) / 2)
    values = np.array([each.value for each in load_model("m.model").predict(texts)])
    assert np.ptp(values - oracle.predict(table)) < 0.05


def test_a_large_corpus_is_calibrated_on_every_class(train, monkeypatch):
    monkeypatch.setattr("reviewsent.models.fitting._ENOUGH_HELD_OUT", 10)
    polar = [review for review in rated_reviews() if review["rating"]]
    for seed in range(3):
        train("--folds", 0, "--seed", seed, reviews=[*polar, {"text": "Redes.", "rating": 0}])
        assert predicted(["Es muy bueno, un zafiro.", "Es muy malo. Parece lodo."]) == [1, -1]


def test_a_prediction_has_the_rules_own_result(train):
    train("--folds", 0)
    model, texts = load_model("m.model"), [review["text"] for review in FRESH]
    assert [each.rules for each in model.predict(texts)] == model.engine.score_many(texts)


def test_a_closed_terminal_leaves_no_draft(tmp_path):
    write_reviews(tmp_path / "rated.jsonl", rated_reviews(3000))
    program = [sys.executable, "-c", "from reviewsent.cli.main import main; main()"]
    command = [*program, "train", "rated.jsonl", "--folds", "500", "-o", "m.model"]
    # Under nohup the signal is ignored, which the command would inherit.
    with subprocess.Popen(
        command, cwd=tmp_path, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    ) as process:
        while process.poll() is None and not list(tmp_path.glob(".*.part")):
            time.sleep(0.05)
        process.send_signal(signal.SIGHUP)
    assert process.returncode == 128 + signal.SIGHUP
    assert [path.name for path in tmp_path.iterdir()] == ["rated.jsonl"]


def test_a_negated_word_is_its_own_feature(train):
    recipe = "classifier marked:\n features marked_words(marks = negated)\n learner ridge\n"
    train("--method", "marked", "--folds", 0, extra=recipe)
    shown = load_model("m.model").explain("Es bueno. No es bueno.").to_dict()
    deltas = {part["source"]: part["delta"] for part in shown["words"]}
    assert deltas["bueno"] > 0 > deltas["bueno [negated]"]


def test_a_new_rule_is_used_by_the_next_training(train):
    extra = 'rule gem:\n when "zafiro"\n then add 1\n'
    extra += "classifier parts:\n features rules then standardise\n learner ridge\n"
    train("--method", "parts", "--folds", 0, extra=extra)
    parts = load_model("m.model").explain("Un zafiro.").to_dict()["rules"]
    assert [(part["source"], part["delta"] > 0) for part in parts] == [("rule gem", True)]


def test_the_same_seed_gives_the_same_file(train, tmp_path):
    files = []
    for seed in (1, 1, 2):
        train("--method", "hs-svm", "--seed", seed, "--folds", 0)
        files.append((tmp_path / "m.model").read_bytes())
    assert files[0] == files[1] != files[2]


@pytest.mark.parametrize("method", RECIPES)
def test_three_reviews_are_enough_to_finish(train, method):
    texts = {"El texto es claro.": 2, "El texto es confuso.": -2, "!": -1}
    reviews = [{"text": text, "rating": rating} for text, rating in texts.items()]
    result = train("--method", method, reviews=reviews)
    assert result.exit_code == 0
    assert "too few reviews" in result.stderr
    assert "No review is of class 0" in result.stderr
    assert set(predicted([*texts, "otra cosa"])) <= {-1, 1}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rating": 2}, "only class 1"),
        ({"rating": 0}, "only neutral"),
        ({"rating": None}, "--label"),
        ({"paper": "p"}, "two papers"),
    ],
)
def test_reviews_that_cannot_teach_leave_the_old_model(train, tmp_path, change, message):
    (tmp_path / "m.model").write_text("old")
    result = train("--classes", 2, "--force", reviews=[one | change for one in rated_reviews(10)])
    assert (result.exit_code, (tmp_path / "m.model").read_text()) == (1, "old")
    assert message in result.stderr


def test_unrated_reviews_are_left_out_and_counted(train):
    reviews = [*rated_reviews(20), {"text": "Sin nota.", "rating": ""}]
    result = train("--folds", 0, reviews=reviews)
    assert "rating: 1" in result.stderr
    assert "from 20 reviews" in result.stderr


def test_wrong_calls(train):
    assert "Did you mean 'hybrid'?" in train("--method", "hybird").stderr
    assert train("--folds", 1).exit_code == 2
    assert train("--epochs", 3).exit_code == 2
    assert "also an input" in train("-o", "rated.jsonl").stderr


def test_without_rules_the_commonest_language_decides(rsrules, tmp_path):
    english = "This is a clear paper, and the results that it gives are of use to all of us."
    spanish = "El artículo es claro y los resultados que se presentan son de gran interés."
    reviews = [{"text": f"{english} {n}", "rating": 1 + n % 5} for n in range(10)]
    write_reviews(tmp_path / "mixed.jsonl", [*reviews, {"text": spanish, "rating": 4}])
    result = rsrules("train", "mixed.jsonl", "--folds", 0, "-o", "m.model")
    assert "1 review left out" in result.stderr
    assert load_model("m.model").engine.program.name == "en_reviews"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("features wrds", "Did you mean 'words'?"),
        ("features words(rns = 2)", "Did you mean 'runs'?"),
        ("features words(runs = 1.5)", "whole number from 1 to 4"),
        ("features words(weight = contrats)", "Did you mean 'contrast'?"),
        ("features marked_words(marks = [negate])", "Did you mean 'negated'?"),
        ("features words then sdv", "Did you mean 'svd'?"),
        ("features words then standardise", "Put 'svd' before it"),
        ("features score", "negative numbers"),
    ],
)
def test_a_mistake_in_a_recipe_has_a_line_and_a_hint(train, rsrules, tmp_path, line, message):
    trained = train("--method", "bad", extra=f"classifier bad:\n {line}\n learner naive_bayes\n")
    number = (tmp_path / "mine.rules").read_text(encoding="utf-8").count("\n") - 1
    for result in (trained, rsrules("check", "mine.rules")):
        assert result.exit_code == 1
        assert f"mine.rules:{number}:" in result.output
        assert message in result.output


def test_a_text_of_unknown_words_gets_nothing_from_the_words(train):
    train("--folds", 0)
    model = load_model("m.model")
    assert model.explain("Xqzwk").words == {}
    assert model.predict(["Xqzwk"])[0].value == pytest.approx(0, abs=0.1)
