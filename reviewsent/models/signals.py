"""The numbers that the rules give a review: its score, its aspects, each rule's part."""

from collections.abc import Callable, Mapping

import numpy as np

from reviewsent.models.method import Floats
from reviewsent.models.reading import Reading

Columns = dict[str, Floats]


def _score(reading: Reading) -> Columns:
    return {"score": reading.outcome.scores}


def _aspects(reading: Reading) -> Columns:
    credited = reading.outcome.aspects
    return {
        f"aspect {name}": reading.by_review(np.nan_to_num(credited[name]))
        for name in reading.program.aspects
    }


def _rules(reading: Reading) -> Columns:
    """What the lexicon and each rule add to the score. The columns add up to it."""
    outcome = reading.outcome
    columns = {
        f"rule {rule.name}": reading.by_review(
            outcome.changes[rule.name] * outcome.sentence_weights
        )
        for rule in reading.program.rules
    }
    return {"lexicon": outcome.scores - sum(columns.values()), **columns}


def _tone(reading: Reading) -> Columns:
    """How praise and blame are spread over the sentences, which a mean hides."""
    scores = reading.outcome.sentence_scores
    review_of_sentence = reading.batch.review_of_sentence
    sentences = np.maximum(reading.by_review(np.ones(len(scores))), 1)
    best, worst = np.zeros((2, reading.count))
    np.maximum.at(best, review_of_sentence, scores)
    np.minimum.at(worst, review_of_sentence, scores)
    polar = np.flatnonzero(scores)
    owners = review_of_sentence[polar]
    first, last = np.zeros((2, len(scores)))
    first[polar[np.diff(owners, prepend=-1) > 0]] = 1
    last[polar[np.diff(owners, append=reading.count) > 0]] = 1
    return {
        "positive sentences": reading.by_review(scores > 0) / sentences,
        "negative sentences": reading.by_review(scores < 0) / sentences,
        "all praise": np.log1p(reading.by_review(np.maximum(scores, 0))),
        "all blame": np.log1p(reading.by_review(np.maximum(-scores, 0))),
        "best sentence": np.arcsinh(best),
        "worst sentence": np.arcsinh(worst),
        "first opinion": np.arcsinh(reading.by_review(scores * first)),
        "last opinion": np.arcsinh(reading.by_review(scores * last)),
    }


def _length(reading: Reading) -> Columns:
    return {"length": np.log1p(np.diff(reading.batch.review_starts))}


MEASURERS: Mapping[str, Callable[[Reading], Columns]] = {
    "score": _score,
    "aspects": _aspects,
    "rules": _rules,
    "tone": _tone,
    "length": _length,
}
