"""One batch of reviews as the rules left it, with the columns that several features share."""

import zlib
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine import Batch, Engine, Outcome
from reviewsent.program import lexicon

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Hashes = NDArray[np.uint64]


def hash_all(strings: Iterable[str]) -> Hashes:
    """The same on every machine and in every release: model files depend on it."""
    return np.fromiter((zlib.crc32(s.encode(errors="replace")) for s in strings), np.uint64)


def combine(first: Hashes, second: Hashes) -> Hashes:
    mixed: Hashes = (first + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    mixed ^= mixed >> np.uint64(29)
    return mixed + second


class Findings:
    def __init__(self, engine: Engine, batch: Batch) -> None:
        self.program = engine.program
        self.count = len(batch.texts)
        self.batch = batch
        self._engine = engine

    @cached_property
    def outcome(self) -> Outcome:
        return self._engine.run(self.batch, tally=True)

    @cached_property
    def review_of_token(self) -> Ints:
        return np.repeat(np.arange(self.count), np.diff(self.batch.review_starts))

    @cached_property
    def vocabulary(self) -> tuple[list[str], list[lexicon.Reading | None], Ints]:
        """The distinct spellings, their entries, and each token's place among them."""
        return self.batch.distinct()

    @cached_property
    def hashes(self) -> Hashes:
        words, _, word_of_token = self.vocabulary
        return hash_all(words)[word_of_token]

    def by_review(self, per_sentence: NDArray[np.generic]) -> Floats:
        sums = np.bincount(self.batch.review_of_sentence, per_sentence, self.count)
        return sums.astype(np.float64)
