import json
import random
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, spearmanr
from sklearn import metrics

import reviewsent
from reviewsent.corpus import LabelledCorpus, Review, Scale
from reviewsent.corpus.tasks import CLASSES, Task
from reviewsent.engine import classify
from reviewsent.measure.cuts import fit_cuts

WORDS = "praise:\n  words:\n    1: [bueno]\nfault:\n  words:\n    -1: [malo]\n"
BASE = """lexicon "words.yaml"
param boost = 1 in 1 .. 5
rule intensify:
    when "muy"
    on next 1
    then multiply boost
review = sum of sentences
"""


@pytest.fixture
def corpus(rsrules):
    """Ratings that follow the words, with "muy" worth three times as much."""
    Path("words.yaml").write_text(WORDS)
    Path("base.rules").write_text(BASE)
    values = {"bueno": 1, "malo": -1, "muy bueno": 3, "muy malo": -3}
    dice = random.Random(0)
    with Path("rated.jsonl").open("w") as file:
        for number in range(200):
            words = dice.choices(list(values), k=4)
            rating = np.digitize(sum(map(values.get, words)), [-5, -1, 1, 5]) + 1
            review = {"paper": number // 2, "text": ", ".join(words), "rating": int(rating)}
            print(json.dumps(review), file=file)
    return "rated.jsonl"


def cuts_for(scores, labels, count, **options):
    task = Task(CLASSES[count], np.array(labels), np.ones(len(labels), bool))
    return fit_cuts(np.array(scores, float), task, **options)


def as_json(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_evaluate_agrees_with_scikit_learn(rsrules, corpus):
    found = as_json(rsrules("evaluate", corpus, "--rules", "base.rules", "--format", "json"))
    reviews = [json.loads(line) for line in Path(corpus).read_text().splitlines()]
    results = reviewsent.load("base.rules").score_many(review["text"] for review in reviews)
    five = np.array([review["rating"] - 3 for review in reviews])
    assert found["rank_correlation"] == pytest.approx(
        spearmanr([r.score for r in results], five)[0]
    )
    for task, labels in {"binary": np.sign(five), "ternary": np.sign(five), "five": five}.items():
        kept = (labels != 0) | (task != "binary")
        truth, guess = labels[kept], np.array([getattr(r, task) for r in results])[kept]
        ours = found["tasks"][task]
        weighted = metrics.precision_recall_fscore_support(
            truth, guess, average="weighted", zero_division=0
        )
        assert [ours["precision"], ours["recall"], ours["f1"]] == pytest.approx(weighted[:3])
        assert ours["macro_f1"] == pytest.approx(metrics.f1_score(truth, guess, average="macro"))
        assert ours["confusion"] == metrics.confusion_matrix(truth, guess).tolist()
        assert ours["majority"] == max(np.mean(truth == label) for label in truth)
        test = binomtest(int((truth == guess).sum()), len(truth))
        assert ours["accuracy"] == test.statistic
        assert ours["interval"] == pytest.approx(test.proportion_ci(method="wilson"))


def test_evaluate_shows_the_worst_error_with_its_opinions(rsrules, corpus):
    with Path(corpus).open("a") as file:
        print(json.dumps({"text": "Nada. Muy bueno [red]\x1b[2J bueno.", "rating": 1}), file=file)
    shown = rsrules("evaluate", corpus, "--rules", "base.rules", "--errors", 1).stdout
    assert "201: rated 1 (class -2), predicted 2" in shown
    assert "“bueno”: bueno (words.yaml:3)" in shown
    assert "[red]" in shown and "\x1b" not in shown


def test_a_review_with_no_opinion_is_wrong_in_two_classes_and_neutral_in_more(rsrules, corpus):
    Path("base.rules").write_text(BASE + "classes ternary: -3, -2\n")
    Path("few.csv").write_text("text,rating\nbueno,5\nmalo,1\nLlegamos,5\nSalimos,3\n")
    found = as_json(rsrules("evaluate", "few.csv", "--rules", "base.rules", "--format", "json"))
    assert found["no_opinion"] == 2
    assert found["tasks"]["binary"]["accuracy"] == pytest.approx(2 / 3)
    assert found["tasks"]["ternary"]["confusion"] == [[0, 0, 1], [0, 1, 0], [0, 1, 1]]


def test_a_fitted_certainty_holds_on_other_reviews(rsrules, corpus):
    dice = random.Random(0)
    for name in ("seen.csv", "unseen.csv"):
        sums = [dice.choice([-6, -3, -2, -1, 1, 2, 3, 6]) for _ in range(1500)]
        lines = (
            f"{('bueno ' if n > 0 else 'malo ') * abs(n)}{row},{5 if dice.gauss(n, 3) > 0 else 1}\n"
            for row, n in enumerate(sums)
        )
        Path(name).write_text("text,rating\n" + "".join(lines))
    Path("base.rules").write_text(BASE + "certainty 0: 1  # too sure\n")
    tuned = rsrules("tune", "seen.csv", "--rules", "base.rules", "--certainty-only", "--write")
    assert "Certainty and accuracy differ by 0.0" in tuned.stdout
    added = Path("base.rules").read_text().removeprefix(BASE)
    assert re.fullmatch(r"certainty -6: .*, 6: 0.9\d  # too sure\n", added)
    kept = as_json(rsrules("evaluate", "unseen.csv", "--rules", "base.rules", "--format", "json"))[
        "kept"
    ]
    assert all(abs(one["certainty"] - one["accuracy"]["binary"]) < 0.05 for one in kept)
    assert kept[-1]["accuracy"]["binary"] > kept[0]["accuracy"]["binary"] + 0.1


def test_evaluate_measures_topics_where_opinions_are_labelled(rsrules):
    def labelled(text, about, polarity):
        start = text.index(about)
        opinion = {"about_start": start, "about_end": start + len(about), "polarity": polarity}
        return json.dumps({"text": text, "opinions": [opinion]}) + "\n"

    lines = [
        labelled("  La cama era excelente.", "cama", 1),
        labelled("El baño era horrible.", "El baño", -1),
        labelled("La piscina cerraba en mayo.", "piscina", -1),
    ]
    Path("topics.jsonl").write_text("".join(lines))
    command = ("evaluate", "topics.jsonl", "--rules", "es_hotels")
    found = as_json(rsrules(*command, "--format", "json"))
    assert found["exact"] == pytest.approx({"precision": 1 / 2, "recall": 1 / 3, "f1": 0.4})
    assert found["overlapping"]["f1"] == pytest.approx(0.8)
    assert "“piscina”: labelled -1, found none" in rsrules(*command).stdout
    Path("topics.jsonl").write_text(lines[0].replace('"about_end": 9', '"about_end": 99'))
    assert "row 1: each of the 'opinions'" in rsrules(*command).stderr


def test_ten_point_ratings_are_cut_as_documented(rsrules, corpus):
    Path("ten.csv").write_text("text,rating\n" + "".join(f"bueno,{n}\n" for n in range(1, 11)))
    found = as_json(rsrules("evaluate", "ten.csv", "--rules", "base.rules", "--format", "json"))
    sizes = {task: [c["count"] for c in m["classes"]] for task, m in found["tasks"].items()}
    assert sizes == {"binary": [5, 5], "ternary": [4, 2, 4], "five": [2] * 5}
    assert found["rank_correlation"] is None


def test_tune_finds_a_planted_parameter_and_writes_only_when_asked(rsrules, corpus):
    own = '\ufeff# Mine\r\ninclude "base.rules"\r\nclasses binary:   9  # too high\r\n'.encode()
    Path("own.rules").write_bytes(own)
    found = as_json(rsrules("tune", corpus, "--rules", "own.rules", "--format", "json"))
    assert 2.5 <= found["params"]["boost"] <= 3.5
    five = found["gains"]["five"]
    assert five["after"] > 0.9 > found["thresholds_only"]["five"] and five["interval"][0] > 0
    assert Path("own.rules").read_bytes() == own

    assert "+param boost" in rsrules("tune", corpus, "--rules", "own.rules", "--write").stdout
    text = Path("own.rules").read_bytes().decode()
    assert text.startswith('\ufeff# Mine\r\ninclude "base.rules"\r\nclasses binary:   ')
    assert "  # too high\r\n" in text and "\n" not in text.replace("\r\n", "")
    assert Path("base.rules").read_text() == BASE
    program = reviewsent.load("own.rules").program
    assert (program.params["boost"].value, program.params["boost"].range) == (
        found["params"]["boost"],
        (1, 5),
    )
    assert list(program.thresholds["five"].cuts) == found["thresholds"]["five"]


@pytest.mark.parametrize(
    "own",
    [
        'param boost = 1\nclasses binary: 9\ninclude "base.rules"\n',
        'include "base.rules"\n  classes binary: –9\n',
        'include "base.rules"\nclasses five: 6, 7,  # mine\n    8, 9\ncertainty 0: 0.5,\n  9: 1\n',
    ],
)
def test_tune_rewrites_a_line_wherever_and_however_it_stands(rsrules, corpus, own):
    Path("own.rules").write_text(own, encoding="utf-8")
    tuned = as_json(rsrules("tune", corpus, "--rules", "own.rules", "--write", "--format", "json"))
    program = reviewsent.load("own.rules").program
    assert {name: program.params[name].value for name in tuned["params"]} == tuned["params"]
    for task, cuts in tuned["thresholds"].items():
        assert list(program.thresholds[task].cuts) == cuts
    assert list(map(list, program.certainty.points)) == tuned["certainty"]
    assert ("# mine" in own) == ("# mine" in program.files[0].text)


def test_tune_keeps_the_examples_passing(rsrules, corpus):
    Path("base.rules").write_text(BASE + 'expect "muy bueno" < 2.1\n')
    assert rsrules("tune", corpus, "--rules", "base.rules", "--write").exit_code == 0
    assert 1 < reviewsent.load("base.rules").params["boost"] < 2.1
    assert rsrules("test", "base.rules").exit_code == 0


def test_tune_survives_a_range_that_divides_by_zero(rsrules, corpus):
    rules = BASE.replace("multiply", "divide").replace("in 1 .. 5", "in 0 .. 1")
    Path("base.rules").write_text(rules)
    found = as_json(rsrules("tune", corpus, "--rules", "base.rules", "--format", "json"))
    assert 0 < found["params"]["boost"] < 1


def test_tune_reports_no_gain_on_shuffled_ratings(rsrules, corpus):
    dice = random.Random(1)
    lines = [f"{'bueno ' * n},{dice.choice([1, 5])}\n" for n in range(1, 301)]
    Path("noise.csv").write_text("text,rating\n" + "".join(lines))
    result = rsrules("tune", "noise.csv", "--rules", "base.rules", "--format", "json")
    gains = as_json(result)["gains"]
    assert list(gains) == ["binary"] and gains["binary"]["interval"][0] < 0
    assert "Not fitted, as a class has no review: ternary, five" in result.stderr


def test_tune_refuses_too_few_reviews(rsrules, corpus):
    Path("two.csv").write_text("text,rating\nbueno,5\nmalo,1\n")
    result = rsrules("tune", "two.csv", "--rules", "base.rules")
    assert result.exit_code == 1 and "at least 10" in result.stderr


def test_tune_does_not_write_into_the_package(rsrules, corpus, monkeypatch):
    monkeypatch.setattr("reviewsent.shipped.__file__", str(Path("shipped.py").resolve()))
    result = rsrules("tune", corpus, "--rules", "base.rules", "--write")
    assert result.exit_code == 1 and "rsrules new" in result.stderr
    assert Path("base.rules").read_text() == BASE


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30), st.integers(-2, 2)), min_size=1))
def test_folds_cover_every_review_once_and_split_neither_a_paper_nor_a_text(rows):
    papers, texts, ratings = np.array([(-1, -1, 0), *rows]).T
    reviews = [
        Review(
            "", f"{'Texto' if row % 2 else 'texto '} {text}", paper=f"p{paper}", rating=f"{stars}"
        )
        for row, (paper, text, stars) in enumerate(zip(papers, texts, ratings, strict=True))
    ]
    folds = LabelledCorpus(reviews, Scale(-2, 2)).folds(5, 0)
    assert sorted(np.concatenate([fold.test for fold in folds])) == list(range(len(papers)))
    for train, test in folds:
        assert len(test) and not set(papers[train]) & set(papers[test])
        assert not set(texts[train]) & set(texts[test])


def test_thresholds_keep_a_class_that_accuracy_would_drop():
    dice = np.random.default_rng(0)
    labels = dice.choice(CLASSES[5], 1000, p=[0.2, 0.1, 0.1, 0.15, 0.45])
    scores = labels + 2 * dice.standard_normal(1000)
    predicted = classify(scores, cuts_for(scores, labels, 5))
    assert all((predicted == c).sum() >= 0.45 * (labels == c).sum() for c in CLASSES[5])


@given(
    st.lists(st.tuples(st.integers(-400, 400), st.integers(-2, 2)), min_size=1),
    st.floats(-500, 500),
)
def test_the_binary_threshold_falls_in_the_middle_class(reviews, middle):
    cuts = cuts_for(*zip(*reviews, strict=True), 5, middle=round(middle, 3))
    assert cuts[0] < cuts[1] <= round(middle, 3) <= cuts[2] < cuts[3]


@given(
    st.lists(st.tuples(st.floats(-1e6, 1e6), st.integers(0, 59)), min_size=1),
    st.sampled_from([2, 3, 5]),
)
def test_thresholds_always_rise(reviews, count):
    scores = [round(score, 12) for score, _ in reviews]
    labels = [CLASSES[count][label % count] for _, label in reviews]
    cuts = cuts_for(scores, labels, count)
    assert len(cuts) == count - 1 and all(low < high for low, high in pairwise(cuts))


def test_thresholds_from_150_reviews_are_nearly_the_best():
    dice = np.random.default_rng(0)

    def sample(size):
        labels = dice.integers(-1, 2, size)
        return labels + dice.standard_normal(size), labels

    scores, labels = sample(20_000)
    fitted = [cuts_for(*sample(150), 3) for _ in range(30)]
    accuracy = np.mean([classify(scores, cuts) == labels for cuts in fitted])
    assert accuracy > np.mean(classify(scores, (-0.5, 0.5)) == labels) - 0.015
