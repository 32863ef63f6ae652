"""The rules and the hybrids as scikit-learn estimators, which take texts."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_consistent_length, check_is_fitted, column_or_1d

import reviewsent
from reviewsent.corpus import LabelledCorpus, Review, Scale
from reviewsent.corpus.tasks import CLASSES, Task
from reviewsent.engine import Engine, batches_of
from reviewsent.measure.chances import fit_softmax
from reviewsent.measure.cuts import fit_cuts
from reviewsent.measure.scores import Scores
from reviewsent.models.findings import Findings, Floats, Ints
from reviewsent.models.heads import softmax
from reviewsent.models.signals import MEASURERS, Signals
from reviewsent.models.training import train
from reviewsent.output import open_binary

_NESTED = "params__"


class _RuleEstimator(BaseEstimator):  # type: ignore[misc]
    rules: str | Path
    params: Mapping[str, float] | None
    tagger: str | None

    def set_params(self, **given: Any) -> Self:
        """Also takes `params__NAME`, so that a search can vary one parameter of the rule file."""
        nested = {key: given.pop(key) for key in list(given) if key.startswith(_NESTED)}
        super().set_params(**given)
        if nested:
            changed = {key.removeprefix(_NESTED): value for key, value in nested.items()}
            self.params = {**(self.params or {}), **changed}
        return self

    def _load(self) -> Engine:
        params = {name: float(value) for name, value in (self.params or {}).items()}
        return reviewsent.load(self.rules, params=params, tagger=self.tagger)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.one_d_array = True
        tags.input_tags.two_d_array = False
        return tags


class RuleFeatures(TransformerMixin, _RuleEstimator):  # type: ignore[misc]
    """Columns of numbers from the rules: any of score, aspects, rules, tone and length."""

    def __init__(
        self,
        rules: str | Path = "es_reviews",
        *,
        features: Sequence[str] = ("score", "aspects", "rules"),
        params: Mapping[str, float] | None = None,
        tagger: str | None = None,
    ) -> None:
        self.rules = rules
        self.features = features
        self.params = params
        self.tagger = tagger

    def fit(self, X: Any, y: Any = None) -> Self:
        self.features_ = [self.features] if isinstance(self.features, str) else list(self.features)
        if not self.features_ or not set(self.features_) <= set(MEASURERS):
            raise ValueError(f"features are some of {', '.join(MEASURERS)}, not {self.features!r}")
        self.engine_ = self._load()
        return self

    def transform(self, X: Any) -> Floats:
        width = len(self.get_feature_names_out())
        parts = [
            np.reshape(list(self._columns(batch).values()), (width, len(batch))).T
            for batch in batches_of(_texts(X))
        ]
        return np.vstack([np.zeros((0, width)), *parts])

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        check_is_fitted(self)
        return np.array(list(self._columns([])), dtype=object)

    def _columns(self, texts: Sequence[str]) -> Signals:
        findings = Findings(self.engine_, self.engine_.analyse(texts))
        return {
            name: column
            for feature in self.features_
            for name, column in MEASURERS[feature](findings).items()
        }


class _OrderedClassifier(ClassifierMixin, _RuleEstimator):  # type: ignore[misc]
    def _begin(self, X: Any, y: Any, sample_weight: Any) -> tuple[Ints, list[str], Ints, Floats]:
        """Loads the rules. Gives the rows that weigh anything, and their texts, ranks and weights.

        A label's rank counts from the least favourable up, and the weights' mean is 1.
        """
        texts, y = _texts(X), column_or_1d(y, warn=True)
        given = (
            np.ones(len(y)) if sample_weight is None else column_or_1d(sample_weight, dtype=float)
        )
        check_consistent_length(texts, y, given)
        check_classification_targets(y)
        if not (np.isfinite(given).all() and given.min(initial=0) >= 0 and given.any()):
            raise ValueError("sample_weight takes numbers from 0 up, of which some are not 0")
        rows = np.flatnonzero(given)
        texts, weights = [texts[row] for row in rows], given[rows] / given[rows].mean()
        self.classes_, class_of_text = np.unique(y[rows], return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError("y has one class only, and a classifier needs at least two")
        self.engine_ = self._load()
        order = np.arange(len(self.classes_))
        if self.classes_.dtype.kind not in "iuf":
            # The alphabet says nothing of which name is the more favourable, so the texts do.
            scores = Scores.under(self.engine_, texts).values
            means = np.bincount(class_of_text, scores * weights) / np.bincount(
                class_of_text, weights
            )
            order = np.argsort(means, kind="stable")
        self.ranks_ = np.argsort(order)
        return rows, texts, self.ranks_[class_of_text], weights


class RuleClassifier(_OrderedClassifier):
    """The rules' score, cut at thresholds that `fit` learns. Any number of ordered classes."""

    def __init__(
        self,
        rules: str | Path = "es_reviews",
        *,
        params: Mapping[str, float] | None = None,
        tagger: str | None = None,
    ) -> None:
        self.rules = rules
        self.params = params
        self.tagger = tagger

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        _, texts, ranks, weights = self._begin(X, y, sample_weight)
        scores = Scores.under(self.engine_, texts).values
        task = Task(tuple(range(len(self.classes_))), ranks, np.ones(len(ranks), bool))
        self.cuts_ = fit_cuts(scores, task, weights=weights)
        self.sharpness_, _ = fit_softmax(self._leads(scores), ranks, weights, biased=False)
        return self

    def _leads(self, scores: Floats) -> Floats:
        """Each class's lead on the lowest. A class overtakes the one below at their threshold."""
        return np.pad(np.cumsum(scores[:, None] - np.array(self.cuts_), axis=1), [(0, 0), (1, 0)])

    def predict_proba(self, X: Any) -> Floats:
        check_is_fitted(self)
        leads = self._leads(Scores.under(self.engine_, _texts(X)).values)
        return softmax(self.sharpness_ * leads)[:, self.ranks_]

    def predict(self, X: Any) -> Any:
        check_is_fitted(self)
        ranks = np.searchsorted(
            self.cuts_, Scores.under(self.engine_, _texts(X)).values, side="right"
        )
        return self.classes_[np.argsort(self.ranks_)[ranks]]

    @available_if(lambda self: len(getattr(self, "classes_", ())) <= 2)  # type: ignore[untyped-decorator]
    def decision_function(self, X: Any) -> Floats:
        """With two classes: positive for `classes_[1]`."""
        check_is_fitted(self)
        margins = Scores.under(self.engine_, _texts(X)).values - self.cuts_[0]
        return margins if self.ranks_[1] else -margins


class HybridClassifier(_OrderedClassifier):
    """A recipe of the rule file, `hybrid` by default, for two to five ordered classes."""

    def __init__(
        self,
        rules: str | Path = "es_reviews",
        *,
        method: str = "hybrid",
        params: Mapping[str, float] | None = None,
        tagger: str | None = None,
        random_state: int = 0,
    ) -> None:
        self.rules = rules
        self.method = method
        self.params = params
        self.tagger = tagger
        self.random_state = random_state

    def fit(self, X: Any, y: Any, groups: Any = None, sample_weight: Any = None) -> Self:
        """`groups` names each review's paper, so that the inner folds keep a paper together."""
        check_consistent_length(y, groups)
        rows, texts, ranks, weights = self._begin(X, y, sample_weight)
        count = len(self.classes_)
        if count > max(CLASSES):
            raise ValueError(f"y has {count} classes; group the ratings into at most five")
        classes = min(known for known in CLASSES if known >= count)
        by_rank = np.array(CLASSES[classes] if count == classes else (-2, -1, 1, 2))
        self.labels_, labels = by_rank[self.ranks_], by_rank[ranks]
        papers = rows if groups is None else np.asarray(groups, dtype=object)[rows]
        reviews = [
            Review("", text, paper=str(paper), rating=str(label))
            for text, paper, label in zip(texts, papers, labels, strict=True)
        ]
        corpus = LabelledCorpus(reviews, Scale(*by_rank[[0, -1]].tolist()), weights=weights)
        self.model_, _ = train(self.engine_, corpus, classes, self.method, seed=self.random_state)
        return self

    def predict_proba(self, X: Any) -> Floats:
        check_is_fitted(self)
        predictions = self.model_.predict(_texts(X))
        rows = [[each.probabilities[label] for label in self.labels_] for each in predictions]
        return np.array(rows, dtype=float).reshape(-1, len(self.labels_))

    def predict(self, X: Any) -> Any:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return self.classes_[likeliest]

    def save(self, path: str | Path) -> None:
        """Writes a model file, which the commands take as `--model`."""
        check_is_fitted(self)
        with open_binary(path) as file:
            file.write(self.model_.to_bytes())


def _texts(X: Any) -> list[str]:
    if isinstance(X, str):
        raise ValueError("X is a list of texts; for one text, pass [text]")
    items = np.asarray(X if hasattr(X, "__len__") else list(X), dtype=object)
    texts: list[str] = column_or_1d(items).tolist()
    for position, text in enumerate(texts):
        if not isinstance(text, str):
            raise ValueError(f"X has {text!r} at position {position}, where a text should be")
    return texts
