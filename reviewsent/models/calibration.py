"""Learns from held-out outputs which of them to use, and how sure they make each class."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize, nnls

from reviewsent.measure import CLASSES
from reviewsent.models.heads import Head, softmax
from reviewsent.models.method import Floats, Ints, TrainingSet
from reviewsent.models.recipes import FROM_RULES, Settings

# A blend leans towards shares by each line's merit alone, as strongly as this many reviews.
_PRIOR_REVIEWS = 25
# In a small corpus, the rules are doubted by no more than this share of the reviews.
_MOST_DOUBT = 0.08


class Targets(NamedTuple):
    classes: int
    # The classes that the training reviews have.
    present: Ints
    labels: Ints
    ratings: Floats

    @classmethod
    def of(cls, data: TrainingSet, train: Ints) -> "Targets":
        """Those of every review, for a model that learns from the rows `train`."""
        present = np.intersect1d(data.labels[train], CLASSES[data.classes])
        return cls(data.classes, present, data.labels, data.ratings)

    def part(self, rows: Ints) -> "Targets":
        return self._replace(labels=self.labels[rows], ratings=self.ratings[rows])

    def classed(self) -> tuple[Ints, Ints]:
        """The rows that have a class, and their labels."""
        rows = np.flatnonzero(np.isin(self.labels, self.present))
        return rows, self.labels[rows]


class Finish(NamedTuple):
    """The head reads `outputs @ mix + shift`."""

    mix: Floats
    shift: Floats
    head: Head


def tempered(outputs: Floats, features: Sequence[str], targets: Targets, _: Settings) -> Finish:
    """One factor for all the classes' scores, which leaves the learner's choice as it is."""
    rows, labels = targets.classed()
    count = len(targets.present)
    factor, _biases = _fit_softmax(outputs[rows], labels, targets.present, biased=False)
    none = np.zeros((count, count))
    head = Head(targets.classes, targets.present, factor * np.eye(count), none, none[0])
    return Finish(np.eye(count), none[0], head)


def questions(present: Ints) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For each question, the classes that it is asked of, and those that answer yes."""
    asked = np.array([np.isfinite(present), present != 0, present > 0, present < 0])
    yes = asked & np.array([present != 0, present > 0, present > 1, present < -1])
    dividing = yes.any(axis=1) & (asked & ~yes).any(axis=1)
    return asked[dividing], yes[dividing]


def staged(outputs: Floats, features: Sequence[str], targets: Targets, _: Settings) -> Finish:
    """Platt's scaling for each question."""
    rows, labels = targets.classed()
    classes = np.searchsorted(targets.present, labels)
    asked, yes = questions(targets.present)
    factors, shifts = [], []
    for output, of, answer in zip(outputs[rows].T, asked[:, classes], yes[:, classes], strict=True):
        scores = np.outer(output[of], [0, 1])
        factor, biases = _fit_softmax(scores, 1 * answer[of], np.arange(2), biased=True)
        factors.append(factor)
        shifts.append(biases[1] - biases[0])
    head = Head(
        targets.classes,
        targets.present,
        yes.astype(float),
        asked.astype(float),
        np.zeros(yes.shape[1]),
    )
    return Finish(np.diag(factors), np.array(shifts), head)


def best_output(outputs: Floats, features: Sequence[str], targets: Targets, _: Settings) -> Finish:
    mix = np.eye(outputs.shape[1])[_best(outputs, targets.ratings)]
    return _ordinal(outputs, mix, targets)


def blended(
    outputs: Floats, features: Sequence[str], targets: Targets, settings: Settings
) -> Finish:
    """Each line's best penalty, then the shares, none negative, that best give the ratings."""
    lines = np.arange(outputs.shape[1]).reshape(len(features), -1)
    chosen = [line[_best(outputs[:, line], targets.ratings)] for line in lines]
    standard, scales = _standardised(outputs[:, chosen])
    count, ratings = len(outputs), targets.ratings - targets.ratings.mean()
    from_rules = np.array([name in FROM_RULES for name in features])
    # Rules fit the reviews that they were written for better than new ones. So the features that
    # come from them share a noise, as much as `doubt` reviews in which they say nothing true.
    noise = np.sqrt(min(settings["doubt"], count * _MOST_DOUBT)) * from_rules
    alone = np.maximum(ratings @ standard, 0) ** 3
    alone /= np.linalg.norm(alone) or 1
    steadying = np.sqrt(_PRIOR_REVIEWS) * (np.eye(len(chosen)) - np.outer(alone, alone))
    system = np.vstack([standard, noise, steadying])
    shares, _ = nnls(system, np.pad(ratings, (0, len(system) - count)))
    mix = np.zeros(outputs.shape[1])
    mix[chosen] = shares * scales
    return _ordinal(outputs, mix, targets, blur=float(noise @ shares / np.sqrt(count)))


def _standardised(outputs: Floats) -> tuple[Floats, Floats]:
    spreads = outputs.std(axis=0)
    scales = np.divide(1, spreads, out=np.zeros_like(spreads), where=spreads > 1e-9)
    return (outputs - outputs.mean(axis=0)) * scales, scales


def _best(outputs: Floats, ratings: Floats) -> int:
    """The output that is most correlated with the ratings."""
    return int((ratings @ _standardised(outputs)[0]).argmax())


def _ordinal(outputs: Floats, mix: Floats, targets: Targets, blur: float = 0) -> Finish:
    """The adjacent-category logit: a class's slope is in proportion to its mean rating.

    `blur` is noise that the values lack here and are expected to have on new reviews.
    """
    rows, labels = targets.classed()
    shift = targets.ratings.mean() - (outputs @ mix).mean()
    places = np.array(
        [targets.ratings[targets.labels == label].mean() for label in targets.present]
    )
    values = outputs[rows] @ mix + shift
    scores = np.outer(np.concatenate([values - blur, values + blur]), places)
    factor, biases = _fit_softmax(scores, np.tile(labels, 2), targets.present, biased=True)
    slopes = factor * places[None]
    head = Head(targets.classes, targets.present, slopes, np.zeros_like(slopes), biases)
    return Finish(mix[:, None], np.array([shift]), head)


def _fit_softmax(
    scores: Floats, labels: Ints, present: Ints, *, biased: bool
) -> tuple[float, Floats]:
    """The positive factor, and the biases, that make the labels likeliest."""
    # As in Platt's scaling, a few reviews that divide cleanly do not prove certainty.
    doubt = 1 / (len(labels) + len(present))
    truth = (labels[:, None] == present) * (1 - doubt * len(present) / 2) + doubt / 2
    scores = scores - scores.mean(axis=1, keepdims=True)
    unit = float(scores.std(axis=0).mean())
    unit = unit if unit > 1e-9 else 1.0

    def loss(numbers: Floats) -> tuple[float, Floats]:
        chances = softmax(scores * numbers[0] / unit + numbers[1:])
        error = chances - truth
        slope = np.append((error * scores).sum() / unit, error.sum(axis=0))
        return -float((truth * np.log(chances + 1e-300)).sum()), slope

    bounds = [(1e-3, None), *[(None, None) if biased else (0, 0)] * len(present)]
    start = np.append(1.0, np.zeros(len(present)))
    numbers = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x
    return float(numbers[0] / unit), numbers[1:]
