import pickle
import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from rated_samples import rated_reviews, write_rules
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import Pipeline

import reviewsent
from reviewsent.estimators import HybridClassifier, RuleClassifier, RuleFeatures
from reviewsent.models import load_model

FRAME = pd.DataFrame(rated_reviews(), index=range(500, 590))
POLAR = FRAME[FRAME.rating != 0]


@pytest.fixture
def rules(tmp_path):
    return write_rules(tmp_path)


def test_the_rules_columns_add_up_to_the_score(rules):
    table = RuleFeatures(rules).set_output(transform="pandas").fit_transform(FRAME.text)
    scores = [result.score for result in reviewsent.load(rules).score_many(FRAME.text)]
    assert list(table.index) == list(FRAME.index)
    assert list(table.columns[:3]) == ["score", "aspect writing", "lexicon"]
    assert table["score"].tolist() == pytest.approx(scores)
    assert table.iloc[:, 2:].sum(axis=1).tolist() == pytest.approx(scores)


@pytest.mark.parametrize(
    "grid",
    [{"rules__params__strength": [0, 2]}, {"rules__params": [{"strength": 0}, {"strength": 2}]}],
)
def test_a_search_varies_a_rule_parameter(rules, grid):
    steps = [("rules", RuleFeatures(rules, features=["score"])), ("fit", LogisticRegression())]
    texts, labels = ["muy bueno", "muy malo"] * 6, [1, 0] * 6
    search = GridSearchCV(Pipeline(steps), grid, cv=2).fit(texts, labels)
    assert search.cv_results_["mean_test_score"].tolist() == [0.5, 1.0]


@pytest.mark.parametrize("kind", [RuleClassifier, HybridClassifier])
def test_named_classes_are_put_in_order(rules, kind):
    signs = np.sign([result.score for result in reviewsent.load(rules).score_many(FRAME.text)])
    names = pd.Series(signs).map({-1: "reject", 0: "borderline", 1: "accept"})
    model = pickle.loads(pickle.dumps(clone(kind(rules)).fit(FRAME.text, names)))
    assert model.classes_.tolist() == ["accept", "borderline", "reject"]
    texts = ["Es muy bueno, un zafiro.", "Trata de redes.", "Es muy malo. Parece lodo."]
    assert model.predict(texts).tolist() == ["accept", "borderline", "reject"]
    assert len(model.predict([])) == 0


@pytest.mark.parametrize("kind", [RuleClassifier, HybridClassifier])
def test_scorers_that_rank_see_the_right_way_up(rules, kind):
    names = np.where(POLAR.rating > 0, "accept", "reject")
    assert cross_val_score(kind(rules), POLAR.text, names, cv=2, scoring="roc_auc").min() > 0.75


def test_the_rules_probabilities_agree_with_their_classes(rules):
    names = FRAME.rating.clip(-1, 1).map({-1: "reject", 0: "borderline", 1: "accept"})
    model = RuleClassifier(rules).fit(FRAME.text, names)
    chances = model.predict_proba(FRAME.text)
    assert chances.sum(axis=1) == pytest.approx(1)
    assert (model.classes_[chances.argmax(axis=1)] == model.predict(FRAME.text)).all()
    assert chances.max(axis=1).mean() == pytest.approx(model.score(FRAME.text, names), abs=0.15)


@pytest.mark.parametrize("method", [None, "hybrid", "nb", "hs-svm", "hierarchy"])
def test_the_heavier_reviews_decide(rules, method):
    model = HybridClassifier(rules, method=method) if method else RuleClassifier(rules)
    kinds = {"Es muy malo.": [0], "Es muy bueno.": [1], "Es claro.": [0, 1]}
    rows = [
        (f"{text} Línea {n}{y}.", y) for text, ys in kinds.items() for y in ys for n in range(20)
    ]
    texts, labels = zip(*rows, strict=True)
    for favoured in (0, 1):
        weights = [1 if "claro" in text and y != favoured else 9 for text, y in rows]
        model.fit(texts, labels, sample_weight=weights)
        assert model.predict(["Es claro. Línea 999."]).tolist() == [favoured]
    with pytest.raises(ValueError, match="sample_weight"):
        model.fit(texts, labels, sample_weight=np.negative(weights))


def test_a_hybrid_of_four_classes_saves_as_a_model_file(rules, tmp_path):
    model = HybridClassifier(rules).fit(POLAR[["text"]], POLAR.rating + 3, groups=POLAR.paper)
    assert model.score(POLAR.text, POLAR.rating + 3) > 0.8
    model.save(tmp_path / "m.model")
    saved = load_model(tmp_path / "m.model").predict(POLAR.text)
    assert [each.predicted + 3 for each in saved] == model.predict(POLAR.text).tolist()


def test_bad_input_is_named(rules):
    with pytest.raises(NotFittedError):
        HybridClassifier(rules).predict(["claro"])
    with pytest.raises(ValueError, match="position 1"):
        RuleClassifier(rules).fit(pd.Series(["claro", None]), [0, 1])
    with pytest.raises(ValueError, match="one class"):
        RuleClassifier(rules).fit(["claro", "malo"], [1, 1])
    with pytest.raises(ValueError, match="at most five"):
        HybridClassifier(rules).fit(FRAME.text, np.arange(90) % 10)
    with pytest.raises(reviewsent.ReviewsentError, match="Did you mean 'strength'"):
        RuleFeatures(rules, params={"strenght": 1}).fit(["claro"])


def test_the_manuals_python_examples_run(rsrules, tmp_path):
    root = Path(__file__).parent.parent
    shutil.copytree(root / "examples", tmp_path / "examples")
    rsrules("train", "examples/reviews.csv", "--folds", 0, "-o", "reviews.model")
    page = (root / "docs" / "python.md").read_text(encoding="utf-8")
    names = {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert [(one.about, one.value > 0) for one in names["result"].opinions] == [
        ("cama", False),
        ("personal", True),
    ]
    assert len(names["scored"]) == len(names["guests"])
    assert names["sentence"]._.review_score < 0
