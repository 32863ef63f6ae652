"""Turns a regression's weights into round values that the evidence supports."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reviewsent.authoring.port.leanings import Leanings
from reviewsent.authoring.port.terms import Term
from reviewsent.authoring.port.tokens import FEWEST_REVIEWS
from reviewsent.engine.bits import Floats

LARGEST = 4.0
_STEP, _LARGEST_NEW = 0.5, 2.0
_SOME_EVIDENCE, _GOOD_EVIDENCE, _CLEAR_EVIDENCE = 1.0, 2.0, 2.5  # in standard errors
_AMOUNTS = np.array([0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2])


class Values(NamedTuple):
    entries: dict[Term, float]
    leanings: dict[tuple[str, ...], float]
    title_weight: float = 1


def entry_values(
    terms: Sequence[Term], changes: Floats, reviews: Floats, leans: Floats, most: int
) -> dict[Term, float]:
    """New values for up to `most` terms, those that matter most first."""
    listed = np.array([term.listed for term in terms])
    is_listed = listed != 0
    values = listed + changes * (is_listed | (leans * np.sign(changes) > _GOOD_EVIDENCE))
    # The regression evens out extremes, but that is no ground for turning a word round.
    opposition = -leans * np.sign(listed)
    is_overshot = is_listed & (values * np.sign(listed) < _STEP) & (opposition < _SOME_EVIDENCE)
    values[is_overshot] = listed[is_overshot].clip(-_STEP, _STEP)
    # And its penalty would let a word that plainly leans the other way here keep its old sign.
    is_turned = (opposition > _CLEAR_EVIDENCE) & (values * np.sign(listed) > -_STEP)
    values[is_turned] = -_STEP * np.sign(listed[is_turned])
    values[~is_listed] = values[~is_listed].clip(-_LARGEST_NEW, _LARGEST_NEW)
    changes = values - listed
    is_worthy = (np.abs(changes) > _STEP / 2) & (reviews >= FEWEST_REVIEWS)
    worth = np.abs(changes) * np.sqrt(reviews) * is_worthy
    chosen = {terms[i]: changes[i] for i in np.argsort(-worth, kind="stable")[:most] if worth[i]}
    # A phrase hides its words, so it takes over their changes.
    return {
        term: _rounded(term.listed + change + sum(chosen.get(part, 0) for part in term.parts))
        for term, change in chosen.items()
    }


def leaning_values(leanings: Leanings, amounts: Floats) -> dict[tuple[str, ...], float]:
    """Each at the nearest of a few amounts, as each amount takes a rule. The largest come first."""
    sizes = np.abs(amounts)
    nearest = _AMOUNTS[np.abs(sizes[:, None] - _AMOUNTS).argmin(axis=1)] * np.sign(amounts)
    largest = np.argsort(-sizes, kind="stable")[: (sizes > _AMOUNTS[0] / 2).sum()]
    return {leanings.spellings[i]: float(nearest[i]) for i in largest}


def _rounded(value: float) -> float:
    return float(np.clip(round(value / _STEP) * _STEP, -LARGEST, LARGEST)) + 0.0
