"""Learns from held-out outputs which of them to use, and how sure they make each class."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import nnls
from sklearn.preprocessing import StandardScaler

from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.tasks import Task
from reviewsent.measure.chances import fit_softmax, logistic_regression
from reviewsent.models.findings import Floats, Ints
from reviewsent.models.heads import Head
from reviewsent.models.recipes import FROM_RULES, CheckedRecipe

# A blend leans towards shares by each line's merit alone, as strongly as this many reviews.
_PRIOR_REVIEWS = 25
# In a small corpus, the rules are doubted by no more than this share of the reviews.
_MOST_DOUBT = 0.08
# With this many reviews in every class, each class can be given a slope of its own.
_ENOUGH_FOR_A_SLOPE, _SLOPE_PENALTY = 50, 0.01


class Targets(NamedTuple):
    """What a learner is told about some reviews."""

    task: Task
    # The classes that the training reviews have.
    present: Ints
    leans: Floats
    weights: Floats

    @classmethod
    def of(cls, corpus: LabelledCorpus, task: Task, train: Ints) -> "Targets":
        """Those of every review, for a model that learns from the rows `train`."""
        weights = np.ones(len(task.labels)) if corpus.weights is None else corpus.weights
        return cls(task, np.array(task.part(train).present), corpus.leans, weights)

    def part(self, rows: Ints) -> "Targets":
        return Targets(self.task.part(rows), self.present, self.leans[rows], self.weights[rows])

    def classed(self) -> tuple[Ints, Ints]:
        """The rows that have a class, and its place in `present`."""
        rows = np.flatnonzero(np.isin(self.task.labels, self.present))
        return rows, np.searchsorted(self.present, self.task.labels[rows])

    def head(self, slopes: Floats, biases: Floats, gates: Floats | None = None) -> Head:
        gates = np.zeros_like(slopes) if gates is None else gates
        return Head(len(self.task.classes), self.present, slopes, gates, biases)


class Finish(NamedTuple):
    """The head reads `outputs @ mix + shift`."""

    mix: Floats
    shift: Floats
    head: Head


def tempered(outputs: Floats, targets: Targets, _: CheckedRecipe) -> Finish:
    """One factor for all the classes' scores, which leaves the learner's choice as it is."""
    rows, answers = targets.classed()
    factor, none = fit_softmax(outputs[rows], answers, targets.weights[rows], biased=False)
    return Finish(np.eye(len(none)), none, targets.head(factor * np.eye(len(none)), none))


def questions(present: Ints) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For each question, the classes that it is asked of, and those that answer yes."""
    asked = np.array([np.isfinite(present), present != 0, present > 0, present < 0])
    yes = asked & np.array([present != 0, present > 0, present > 1, present < -1])
    dividing = yes.any(axis=1) & (asked & ~yes).any(axis=1)
    return asked[dividing], yes[dividing]


def staged(outputs: Floats, targets: Targets, _: CheckedRecipe) -> Finish:
    """Platt's scaling for each question."""
    rows, classes = targets.classed()
    asked, yes = questions(targets.present)
    factors, shifts = [], []
    for output, of, answer in zip(outputs[rows].T, asked[:, classes], yes[:, classes], strict=True):
        scores, weights = np.outer(output[of], [0, 1]), targets.weights[rows][of]
        factor, biases = fit_softmax(scores, 1 * answer[of], weights, biased=True)
        factors.append(factor)
        shifts.append(biases[1] - biases[0])
    head = targets.head(
        yes.astype(float), np.zeros(len(targets.present)), gates=asked.astype(float)
    )
    return Finish(np.diag(factors), np.array(shifts), head)


def best_output(outputs: Floats, targets: Targets, _: CheckedRecipe) -> Finish:
    merits = (targets.weights * targets.leans) @ _standardised(outputs, targets)[0]
    return ordinal(outputs, np.eye(len(merits))[merits.argmax()], targets)


def blended(outputs: Floats, targets: Targets, recipe: CheckedRecipe) -> Finish:
    """Each line's best penalty, then the shares, none negative, that best give the ratings."""
    standard, scales = _standardised(outputs, targets)
    merits = (targets.weights * targets.leans) @ standard
    lines = np.arange(len(merits)).reshape(len(recipe.lines), -1)
    chosen = [line[merits[line].argmax()] for line in lines]
    count, roots = len(outputs), np.sqrt(targets.weights)
    from_rules = np.array([line.feature.name in FROM_RULES for line in recipe.lines])
    # Rules fit the reviews that they were written for better than new ones. So the features that
    # come from them share a noise, as much as `doubt` reviews in which they say nothing true.
    noise = np.sqrt(min(recipe.learner.settings["doubt"], count * _MOST_DOUBT)) * from_rules
    alone = np.maximum(merits[chosen], 0) ** 3
    alone /= np.linalg.norm(alone) or 1
    steadying = np.sqrt(_PRIOR_REVIEWS) * (np.eye(len(chosen)) - np.outer(alone, alone))
    system = np.vstack([roots[:, None] * standard[:, chosen], noise, steadying])
    shares, _ = nnls(system, np.pad(roots * targets.leans, (0, len(system) - count)))
    mix = np.zeros(len(merits))
    mix[chosen] = shares / scales[chosen]
    return ordinal(outputs, mix, targets, blur=float(noise @ shares / np.sqrt(count)))


def _standardised(outputs: Floats, targets: Targets) -> tuple[Floats, Floats]:
    scaler = StandardScaler()
    return scaler.fit_transform(outputs.round(9), sample_weight=targets.weights), scaler.scale_


def ordinal(outputs: Floats, mix: Floats, targets: Targets, blur: float = 0) -> Finish:
    """A logistic regression on one value. With few reviews, slopes follow the mean ratings.

    `blur` is noise that the values lack here and are expected to have on new reviews.
    """
    rows, answers = targets.classed()
    shift = np.average(targets.leans - outputs @ mix, weights=targets.weights)
    values = outputs[rows] @ mix + shift
    values = np.concatenate([values - blur, values + blur])
    twice = np.tile(answers, 2), np.tile(targets.weights[rows], 2)
    sizes = np.bincount(answers)
    if len(sizes) > 2 and sizes.min() >= _ENOUGH_FOR_A_SLOPE:
        model = logistic_regression(_SLOPE_PENALTY, twice[1].sum()).fit(values[:, None], *twice)
        slopes, biases = model.coef_.T, model.intercept_
    else:
        places = np.bincount(answers, targets.leans[rows]) / sizes
        factor, biases = fit_softmax(np.outer(values, places), *twice, biased=True)
        slopes = factor * places[None]
    return Finish(mix[:, None], np.array([shift]), targets.head(slopes, biases))
