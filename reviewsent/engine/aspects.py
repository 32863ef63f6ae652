"""Adds up what each aspect gets: its opinions, and what rules have credited to it."""

from collections.abc import Sequence

import numpy as np

from reviewsent.engine.bits import Floats, Indices
from reviewsent.engine.opinions import NONE, OpinionTable
from reviewsent.engine.state import State

# Rounding keeps the residue of 0.1 + 0.2 - 0.3 from deciding a class.
_DECIMALS = 12


def rounded(values: Floats) -> Floats:
    return values.round(_DECIMALS) + 0.0


class AspectScores:
    def __init__(
        self, state: State, names: Sequence[str], of_words: Indices, table: OpinionTable
    ) -> None:
        self._names = names
        # A word of an aspect mentions it, even if no opinion comes with it.
        mentions = (of_words != NONE).nonzero()[0]
        rows = (table.aspect_word != NONE).nonzero()[0]
        if state.links.shares:
            # An opinion of two things of one aspect counts once.
            pairs = table.first.take(rows) * len(names) + table.aspect.take(rows)
            rows = rows.take(np.unique(pairs, return_index=True)[1])
        parts = [
            (of_words.take(mentions), mentions, np.zeros(len(mentions))),
            (table.aspect.take(rows), table.first.take(rows), table.value.take(rows)),
            *((np.full(len(at), names.index(name)), at, gift) for name, at, gift in state.credits),
        ]
        self._aspects, tokens, self._values = map(np.concatenate, zip(*parts, strict=True))
        self._sentences = state.batch.sentence_of_token.take(tokens)

    def table(self, owner_of_sentence: Indices, count: int) -> Floats:
        """A row for each aspect and a column for each owner; NaN where it is not mentioned."""
        sums = np.full(len(self._names) * count, np.nan)
        cells = self._aspects * count + owner_of_sentence.take(self._sentences)
        sums[cells] = np.bincount(cells, self._values, len(sums)).take(cells)
        return sums.reshape(len(self._names), count)

    def mentioned(self, owner_of_sentence: Indices, count: int) -> list[dict[str, float]]:
        table = self.table(owner_of_sentence, count)
        cells = (~np.isnan(table)).nonzero()
        scores: list[dict[str, float]] = [{} for _ in range(count)]
        columns = cells[0].tolist(), cells[1].tolist(), rounded(table[cells]).tolist()
        for aspect, owner, score in zip(*columns, strict=True):
            scores[owner][self._names[aspect]] = score
        return scores
