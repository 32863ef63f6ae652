"""From rated reviews to a model, and to an estimate of how it will do on others."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import mode

import numpy as np
from sklearn.metrics import log_loss

from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.tasks import Task
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.measure.certainty import calibration_error
from reviewsent.measure.cuts import fit_thresholds, standing_cuts
from reviewsent.measure.metrics import Metrics, measure_classes
from reviewsent.measure.scores import Scores
from reviewsent.models.findings import Ints
from reviewsent.models.fitting import RecipeTrainer
from reviewsent.models.method import Trainer
from reviewsent.models.milam import require_extra
from reviewsent.models.milam.settings import NetworkSettings
from reviewsent.models.model import Model
from reviewsent.models.recipes import NETWORK


@dataclass(frozen=True)
class Validation:
    """Figures on reviews that a fold's model did not learn from."""

    folds: int
    model: Metrics
    rules: Metrics
    rules_refitted: Metrics
    majority: Metrics
    log_loss: float
    calibration_error: float


def check_trainable(corpus: LabelledCorpus, task: Task, rows: Ints) -> None:
    if len(present := task.part(rows).present) < 2:
        found = f"only class {present[0]}" if present else "only neutral ratings"
        raise ReviewsentError(
            f"A model needs reviews of at least two classes, and these have {found}. "
            "Check the rating's column and its scale."
        )
    if len(np.unique(corpus.groups[rows])) < 2:
        raise ReviewsentError("A model needs different reviews of at least two papers.")


def train(
    engine: Engine,
    corpus: LabelledCorpus,
    classes: int,
    method: str,
    *,
    folds: int = 0,
    seed: int = 0,
    settings: NetworkSettings | None = None,
    advance: Callable[[int], None] = lambda count: None,
) -> tuple[Model, Validation | None]:
    """`settings` are MILAM's; a recipe has its own in the rule file."""
    task, everything = corpus.task(classes), np.arange(len(corpus.reviews))
    check_trainable(corpus, task, everything)
    trainer: Trainer
    if method == NETWORK:
        require_extra()
        from reviewsent.models.milam.training import prepare

        trainer = prepare(engine, corpus, seed, settings or NetworkSettings())
    else:
        trainer = RecipeTrainer(engine, method, corpus, seed)
    validation = _validate(trainer, engine, corpus, task, folds, seed, advance) if folds else None
    predictor = trainer.fit(task, everything)
    advance(1)
    return Model(engine, method, classes, predictor), validation


def _validate(
    trainer: Trainer,
    engine: Engine,
    corpus: LabelledCorpus,
    task: Task,
    folds: int,
    seed: int,
    advance: Callable[[int], None],
) -> Validation | None:
    """None if some fold would leave too little to learn from."""
    splits = corpus.folds(folds, seed)
    try:
        for split in splits:
            check_trainable(corpus, task, split.train)
    except ReviewsentError:
        return None
    scores, own = Scores.under(engine, corpus.texts), standing_cuts(engine.program)
    probabilities = np.zeros((len(corpus.reviews), len(task.classes)))
    predicted, refitted = np.zeros((2, len(corpus.reviews)), dtype=np.int64)
    for known, test in splits:
        found = trainer.held_out(task, known, test)
        predicted[test], probabilities[test] = found.predicted, found.probabilities
        cuts = fit_thresholds(scores.part(known), [task.part(known)], own)
        refitted[test] = scores.part(test).classes(cuts[task.name])
        advance(1)
    truth, probabilities = task.labels[task.included], probabilities[task.included]
    # Not fold by fold: of classes of like size, that picks the one that the test has least of.
    majority = np.full(len(corpus.reviews), mode(truth.tolist()))
    return Validation(
        folds=len(splits),
        model=measure_classes(task, predicted),
        rules=measure_classes(task, scores.classes(own[task.name])),
        rules_refitted=measure_classes(task, refitted),
        majority=measure_classes(task, majority),
        log_loss=float(log_loss(truth, probabilities, labels=task.classes)),
        calibration_error=calibration_error(probabilities.max(axis=1), task.right(predicted)),
    )
