"""Candidate aspects: the nouns that reviews most often have an opinion about."""

from typing import NamedTuple

import numpy as np

from reviewsent.authoring.port.tokens import FEWEST_REVIEWS, Tokens
from reviewsent.engine.bits import Floats

_MOST_ASPECTS = 10
_SHARE_AT_PHRASE_END = 0.4
_REACH = 4  # tokens between a noun and an opinion that is taken to be about it


class Aspect(NamedTuple):
    name: str
    word: str
    spellings: list[str]
    reviews: int
    praised: int
    blamed: int
    example: str


def find_aspects(tokens: Tokens) -> list[Aspect]:
    """Nouns whose opinions the base rules already credit to an aspect are left out."""
    # An adjective can follow an article too, but then a noun follows it.
    is_little = np.array([one in tokens.language.stop_words for one in tokens.spellings])
    ends_phrase = np.roll(is_little | ~tokens.batch.is_word, -1)
    opinions = _nearby_opinions(tokens)
    is_covered = np.zeros(tokens.batch.sentence_count, bool)
    for scores in tokens.outcome.aspects.values():
        is_covered |= ~np.isnan(scores)
    nouns = [
        spelling
        for spelling, places in tokens.places.items()
        if tokens.is_content_word(spelling) and not tokens.batch.listed[places].any()
    ]
    aspects = []
    for lemma, forms in tokens.lemmas(nouns, ["nouns"]).items():
        places = tokens.places_of(forms)
        judged = places[opinions[places] != 0]
        if (
            tokens.review_count(judged) >= FEWEST_REVIEWS
            and tokens.is_noun(places)
            and ends_phrase[places].mean() >= _SHARE_AT_PHRASE_END
            and not is_covered[tokens.batch.sentence_of_token[places]].all()
        ):
            praised, blamed = (
                tokens.review_count(places[side * opinions[places] > 0]) for side in (1, -1)
            )
            word, reviews = tokens.usual_writing(lemma.spelling), tokens.review_count(places)
            aspects.append(
                Aspect(
                    lemma.spelling, word, forms, reviews, praised, blamed, tokens.example(judged)
                )
            )
    return sorted(aspects, key=lambda one: -one.praised - one.blamed)[:_MOST_ASPECTS]


def _nearby_opinions(tokens: Tokens) -> Floats:
    """For each token, the sum of the values around it in its sentence."""
    starts, sentence = tokens.batch.sentence_starts, tokens.batch.sentence_of_token
    position = np.arange(tokens.batch.size)
    totals = np.concatenate([[0], tokens.outcome.values.cumsum()])
    first = np.maximum(position - _REACH, starts[sentence])
    end = np.minimum(position + _REACH + 1, starts[sentence + 1])
    sums: Floats = np.round(totals[end] - totals[first], 6)
    return sums
