"""What the ratings and the neighbouring opinions say of a word, and whether that holds up.

Every finding is in standard errors, and is what four in five resamples of the papers show at least.
Above 0 is praise, and 0 means that the resamples disagree.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.utils import resample

from reviewsent.authoring.port.corpus_words import FEWEST_PAPERS, CorpusWords
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine.bits import Flags, Floats, Indices

_RESAMPLES = 50
_DOUBTED = 0.2
_SIDE_BONUS = 0.5  # a rating's side of the middle counts beyond its distance from it
_MOST_WEIGHT = 20  # in reviews: how much one word has to say about what a value is worth


class Evidence:
    """That of the reviews `rows`. `sides` is -1 for a token that is denied, and 0 if supposed."""

    def __init__(
        self, words: CorpusWords, corpus: LabelledCorpus, sides: Floats, rows: Indices, seed: int
    ) -> None:
        self._words, self._sides, self._rows = words, sides, rows
        batch, signs = words.batch, np.sign(words.outcome.values)
        self._ratings = np.nan_to_num(corpus.leans)
        # Any word is likelier in a long review, so it is set against the mean word's rating.
        targets = (self._ratings + _SIDE_BONUS * np.sign(self._ratings))[rows]
        self._leads = _standardised(targets, np.diff(batch.review_starts)[rows])
        others = np.sign(
            np.bincount(batch.sentence_of_token, signs)[batch.sentence_of_token] - signs
        )
        self._company = _standardised(others, others != 0) * abs(others)
        papers, paper_of = np.unique(corpus.groups[rows], return_inverse=True)
        self._by_paper = sparse.csr_array((np.ones(len(rows)), (paper_of, range(len(rows)))))
        random, every = np.random.RandomState(seed), np.arange(len(papers))
        draws = (resample(every, random_state=random) for _ in range(_RESAMPLES))
        self._drawn = np.array([np.bincount(one, minlength=len(every))[paper_of] for one in draws])

    def by_ratings(self, uses: Sequence[Indices], values: Floats | None = None) -> Floats:
        """Given the words' `values`, how far they lean beyond what such values usually do."""
        said = self._table(uses, self._sides).sign()
        counts, totals = abs(said).sum(axis=0), self._leads @ said
        usual = np.zeros(len(uses))
        for side in () if values is None else (values.clip(min=0), values.clip(max=0)):
            weighted = side * np.minimum(counts, _MOST_WEIGHT)
            usual += side * (weighted @ (totals / counts.clip(1))) / (weighted @ side or 1)
        drawn = self._drawn @ abs(said)
        leads = (self._drawn * self._leads) @ said - drawn * usual
        papers = (self._by_paper @ abs(said)).sign().sum(axis=0)
        return np.where(papers >= FEWEST_PAPERS, _holding(leads / np.sqrt(drawn.clip(1))), 0)

    def by_company(self, uses: Sequence[Indices]) -> Floats:
        """From the other opinions of the same sentences."""
        beside = self._table(uses, self._sides * self._company)
        return _holding(self._drawn @ beside / np.sqrt((self._drawn @ beside.power(2)).clip(1)))

    def present_sign(self, tokens: Indices) -> float:
        """That of most of these tokens under the base rules, where they are not denied."""
        return float(np.sign(np.sign(self._words.outcome.values[tokens]) @ self._sides[tokens]))

    def counts(self, tokens: Indices) -> str:
        def tally(chosen: Indices) -> str:
            ratings = self._ratings[np.unique(self._words.review[chosen])]
            return f"{(ratings > 0).sum()} good, {(ratings < 0).sum()} bad"

        plain, denied = (tokens[side * self._sides[tokens] > 0] for side in (1, -1))
        return tally(plain) + (
            f"; denied in {tally(denied)}"
            if self._ratings[self._words.review[denied]].any()
            else ""
        )

    def telling_first(self, tokens: Indices, sign: float) -> Indices:
        leans = self._ratings[self._words.review[tokens]] * self._sides[tokens]
        return tokens[np.argsort(-sign * leans, kind="stable")]

    def _table(self, uses: Sequence[Indices], amounts: Floats) -> sparse.csr_array:
        """A row for each review and a column for each word, with the sum of its tokens' amounts."""
        tokens = np.concatenate([np.zeros(0, np.intp), *uses])
        cells = self._words.review[tokens], np.repeat(np.arange(len(uses)), list(map(len, uses)))
        return sparse.csr_array((amounts[tokens], cells), (len(self._ratings), len(uses)))[
            self._rows
        ]


def _standardised(values: Floats, weights: Flags | Indices) -> Floats:
    if not weights.any():
        return 0 * values
    leads = values - np.average(values, weights=weights)
    return np.asarray(leads / (np.sqrt(np.average(leads**2, weights=weights)) or 1))


def _holding(resampled: Floats) -> Floats:
    low, high = np.quantile(resampled, [_DOUBTED, 1 - _DOUBTED], axis=0)
    return np.asarray(low.clip(min=0) + high.clip(max=0))
