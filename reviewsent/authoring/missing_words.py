"""The words of a corpus that are in no lexicon and no stop list."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from reviewsent.engine import Batch
from reviewsent.engine.bits import Floats
from reviewsent.text.language import Language

_FEWEST_REVIEWS, _FEWEST_LETTERS = 2, 3


@dataclass(frozen=True)
class MissingWord:
    word: str
    reviews: int
    # How far the ratings of its reviews exceed what their scores predict, in standard errors.
    lean: float | None


class MissingWords:
    """Gathers them a batch at a time, by their spelling without accents."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._typed: Counter[str] = Counter()
        self._review_count = 0
        # Each word of each review once: the word's number, and the review's.
        self._pairs: list[NDArray[np.int32]] = []

    def add(self, batch: Batch) -> None:
        _, readings, places = batch.distinct()
        unlisted = np.array([reading is None for reading in readings], dtype=bool)
        tokens = np.flatnonzero(batch.is_word & unlisted[places])
        distinct, which, uses = np.unique(
            batch.words.numbers[batch.first_words[tokens]], return_inverse=True, return_counts=True
        )
        typed = [batch.words.table.words[number] for number in distinct.tolist()]
        self._typed.update(dict(zip(typed, uses.tolist(), strict=True)))
        words = np.fromiter(map(self._numbers.__getitem__, self._language.spellings(typed)), int)
        reviews = batch.review_of_sentence[batch.sentence_of_token[tokens]]
        pairs = np.divmod(np.unique(words[which] * len(batch.texts) + reviews), len(batch.texts))
        self._pairs.append(np.array([pairs[0], pairs[1] + self._review_count], np.int32))
        self._review_count += len(batch.texts)

    def ranked(self, scores: Floats, ratings: Floats) -> list[MissingWord]:
        """Those in most reviews first, each as it is most often typed."""
        words, reviews = np.concatenate(self._pairs, axis=1)
        surprise = _surprise(scores, ratings)[reviews]
        totals, rated, sums = (
            np.bincount(words, weights).tolist()
            for weights in (None, ~np.isnan(surprise), np.nan_to_num(surprise))
        )
        typed = sorted(self._typed, key=lambda word: (self._typed[word], word))
        commonest = dict(zip(self._language.spellings(typed), typed, strict=True))
        missing = [
            MissingWord(commonest[word], totals[n], sums[n] / rated[n] ** 0.5 if rated[n] else None)
            for word, n in self._numbers.items()
            if totals[n] >= _FEWEST_REVIEWS
            and len(word) >= _FEWEST_LETTERS
            and word not in self._language.stop_words
        ]
        return sorted(missing, key=lambda word: (-word.reviews, word.word))


def _surprise(scores: Floats, ratings: Floats) -> Floats:
    """The part of each rating that its score does not predict, standardised; NaN if unrated."""
    rated = ~np.isnan(ratings)
    surprise = np.full(len(ratings), np.nan)
    if rated.any():
        score, rating = (rankdata(x[rated]) - (rated.sum() + 1) / 2 for x in (scores, ratings))
        rest = rating - score * (score @ rating) / (score @ score or 1)
        # Clipped, or every word of one badly scored review would stand out.
        rest = rest.clip(-rest.std(), rest.std())
        surprise[rated] = (rest - rest.mean()) / (rest.std() or 1)
    return surprise
