"""The numbers that the rules give a review: its score, its aspects, each rule's part."""

from collections.abc import Callable, Mapping

import numpy as np

from reviewsent.models.findings import Findings, Floats

Signals = dict[str, Floats]


def _score(findings: Findings) -> Signals:
    return {"score": findings.outcome.scores}


def _aspects(findings: Findings) -> Signals:
    credited = findings.outcome.aspects
    return {
        f"aspect {name}": findings.by_review(np.nan_to_num(credited[name]))
        for name in findings.program.aspects
    }


def _rules(findings: Findings) -> Signals:
    """What the lexicon and each rule add to the score. The columns add up to it."""
    outcome = findings.outcome
    columns = {
        f"rule {rule.name}": findings.by_review(
            outcome.changes[rule.name] * outcome.sentence_weights
        )
        for rule in findings.program.rules
    }
    return {"lexicon": outcome.scores - sum(columns.values()), **columns}


def _tone(findings: Findings) -> Signals:
    """How praise and blame are spread over the sentences, which a mean hides."""
    scores = findings.outcome.sentence_scores
    review_of_sentence = findings.batch.review_of_sentence
    sentences = np.maximum(findings.by_review(np.ones(len(scores))), 1)
    best, worst = np.zeros((2, findings.count))
    np.maximum.at(best, review_of_sentence, scores)
    np.minimum.at(worst, review_of_sentence, scores)
    polar = np.flatnonzero(scores)
    owners = review_of_sentence[polar]
    first, last = np.zeros((2, len(scores)))
    first[polar[np.diff(owners, prepend=-1) > 0]] = 1
    last[polar[np.diff(owners, append=findings.count) > 0]] = 1
    return {
        "positive sentences": findings.by_review(scores > 0) / sentences,
        "negative sentences": findings.by_review(scores < 0) / sentences,
        "all praise": np.log1p(findings.by_review(np.maximum(scores, 0))),
        "all blame": np.log1p(findings.by_review(np.maximum(-scores, 0))),
        "best sentence": np.arcsinh(best),
        "worst sentence": np.arcsinh(worst),
        "first opinion": np.arcsinh(findings.by_review(scores * first)),
        "last opinion": np.arcsinh(findings.by_review(scores * last)),
    }


def _length(findings: Findings) -> Signals:
    return {"length": np.log1p(np.diff(findings.batch.review_starts))}


MEASURERS: Mapping[str, Callable[[Findings], Signals]] = {
    "score": _score,
    "aspects": _aspects,
    "rules": _rules,
    "tone": _tone,
    "length": _length,
}
