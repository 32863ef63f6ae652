"""From rated reviews to a model, and to an estimate of how it will do on others."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import mode

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import Engine, classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure import CLASSES, TASKS, Metrics, fit_cuts, grouped_folds, measure_classes
from reviewsent.models import milam
from reviewsent.models.fitting import RecipeTrainer
from reviewsent.models.method import Floats, Ints, Trainer, TrainingSet
from reviewsent.models.model import Model
from reviewsent.models.recipes import NETWORK

_CONFIDENCE_BINS = 5


@dataclass(frozen=True)
class Validation:
    """Figures on reviews that a fold's model did not learn from."""

    folds: int
    model: Metrics
    rules: Metrics
    rules_refitted: Metrics
    majority: Metrics
    log_loss: float
    # The mean gap between how sure the model is and how often it is right.
    calibration_error: float


def training_set(corpus: LabelledCorpus, classes: int) -> TrainingSet:
    scale, ratings, texts = corpus.scale, corpus.ratings, corpus.texts
    return TrainingSet(
        texts=texts,
        classes=classes,
        labels=scale.classes(ratings, classes),
        ratings=scale.leans(ratings),
        groups=number_groups(corpus.groups, texts),
        abstracts=[review.abstract for review in corpus.reviews],
    )


def number_groups(papers: Iterable[Hashable], texts: Sequence[str]) -> Ints:
    """One number for the reviews of a paper, and for the copies of a text."""
    first: dict[Hashable, int] = {}
    links = [
        (row, first.setdefault(key, row))
        for row, (paper, text) in enumerate(zip(papers, texts, strict=True))
        for key in (("paper", paper), ("text", text))
    ]
    graph = sparse.coo_array((np.ones(len(links)), np.array(links).T), shape=(len(texts),) * 2)
    return np.asarray(connected_components(graph, directed=False)[1], dtype=np.int64)


def check_trainable(data: TrainingSet, rows: Ints | None = None) -> None:
    if reason := _why_untrainable(data, np.arange(len(data.texts)) if rows is None else rows):
        raise ReviewsentError(reason)


def _why_untrainable(data: TrainingSet, rows: Ints) -> str | None:
    present = np.intersect1d(data.labels[rows], CLASSES[data.classes])
    if len(present) < 2:
        found = f"only class {present[0]}" if len(present) else "only neutral ratings"
        return (
            f"A model needs reviews of at least two classes, and these have {found}. "
            "Check the rating's column and its scale."
        )
    if len(np.unique(data.groups[rows])) < 2:
        return "A model needs different reviews of at least two papers, and these are of one."
    return None


def train_model(engine: Engine, data: TrainingSet, method: str, seed: int = 0) -> Model:
    return train_and_validate(engine, data, method, folds=0, seed=seed)[0]


def train_and_validate(
    engine: Engine,
    data: TrainingSet,
    method: str,
    *,
    folds: int,
    seed: int,
    settings: milam.Settings | None = None,
    advance: Callable[[int], None] = lambda count: None,
) -> tuple[Model, Validation | None]:
    """`settings` are MILAM's; a recipe has its own in the rule file."""
    check_trainable(data)
    if method == NETWORK:
        trainer = milam.trainer(engine, data, seed, settings or milam.Settings())
    else:
        trainer = RecipeTrainer(engine, method, data, seed)
    validation = _cross_validate(trainer, engine, data, folds, seed, advance) if folds else None
    predictor = trainer.fit(np.arange(len(data.texts)))
    advance(1)
    return Model(engine, method, data.classes, predictor), validation


def rule_scores(engine: Engine, texts: Sequence[str]) -> Floats:
    return np.array([result.score for result in engine.score_many(texts)], dtype=float)


def missing_classes(data: TrainingSet) -> list[int]:
    return [label for label in CLASSES[data.classes] if label not in data.labels]


def _cross_validate(
    trainer: Trainer,
    engine: Engine,
    data: TrainingSet,
    folds: int,
    seed: int,
    advance: Callable[[int], None],
) -> Validation | None:
    """None if some fold would leave too little to learn from."""
    splits = grouped_folds(data.groups, data.ratings, folds, seed=seed)
    if any(_why_untrainable(data, split.train) for split in splits):
        return None
    classes, has_class = CLASSES[data.classes], data.has_class
    scores = rule_scores(engine, data.texts)
    probabilities = np.zeros((len(scores), len(classes)))
    predicted, refitted = np.zeros((2, len(scores)), dtype=np.int64)
    for train, test in splits:
        found = trainer.held_out(train, test)
        predicted[test], probabilities[test] = found.predicted, found.probabilities
        known = train[has_class[train]]
        cuts = fit_cuts(scores[known], data.labels[known], classes)
        refitted[test] = classify(scores[test], cuts)
        advance(1)
    declared = classify(scores, engine.program.thresholds[TASKS[data.classes]].cuts)
    truth, probabilities = data.labels[has_class], probabilities[has_class]
    # Not fold by fold: of classes of like size, that picks the one that the test has least of.
    majority = np.full(len(scores), mode(truth.tolist()))
    model, rules, rules_refitted, commonest = (
        measure_classes(truth, guesses[has_class], classes)
        for guesses in (predicted, declared, refitted, majority)
    )
    of_truth = probabilities[truth[:, None] == classes]
    return Validation(
        len(splits),
        model,
        rules,
        rules_refitted,
        commonest,
        float(-np.log(np.maximum(of_truth, 1e-6)).mean()),
        _calibration_error(probabilities.max(axis=1), 1.0 * (predicted[has_class] == truth)),
    )


def _calibration_error(confidence: Floats, right: Floats) -> float:
    gaps = (confidence - right)[np.argsort(confidence, kind="stable")]
    bins = np.array_split(gaps, _CONFIDENCE_BINS)
    return float(sum(abs(part.sum()) for part in bins) / len(gaps))
