"""Finds a batch's opinions and sentences in the texts as they were given."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from reviewsent.engine.aspects import AspectScores, rounded
from reviewsent.engine.batch import token_offsets
from reviewsent.engine.bits import Floats, Indices
from reviewsent.engine.opinions import NONE, OpinionTable, last_tokens
from reviewsent.engine.result import Opinion, Sentence
from reviewsent.engine.state import State


class BatchRows:
    """Results hold on to this, so it keeps little of the batch."""

    def __init__(
        self,
        state: State,
        table: OpinionTable,
        aspects: Sequence[str],
        sentence_scores: Floats,
        sentence_weights: Floats,
        aspect_scores: AspectScores,
    ) -> None:
        batch = state.batch
        self._words, self._first_words = batch.words, batch.first_words
        self._review_starts, self._sentence_starts = batch.review_starts, batch.sentence_starts
        self._joined, self._table, self._names = state.links.joined, table, aspects
        self._scores, self._weights = sentence_scores, sentence_weights
        self._aspect_scores = aspect_scores

    def opinions(self) -> list[Opinion]:
        return self._opinions

    def sentences(self) -> list[Sentence]:
        return self._sentences

    @cached_property
    def _opinions(self) -> list[Opinion]:
        table, size = self._table, len(self._first_words)
        names, topics = [*self._names, None], table.topic[table.topic != NONE]
        spans = self._spans(table.first, last_tokens(table.first, self._joined["opinion"], size))
        abouts = self._spans(topics, last_tokens(topics, self._joined["topic"], size))
        columns = spans, rounded(table.value).tolist(), table.aspect.tolist(), table.topic.tolist()
        return [
            Opinion(*span, value, names[aspect], *(next(abouts) if topic != NONE else (None,) * 3))
            for span, value, aspect, topic in zip(*columns, strict=True)
        ]

    @cached_property
    def _sentences(self) -> list[Sentence]:
        spans = self._spans(self._sentence_starts[:-1], self._sentence_starts[1:] - 1)
        aspects = self._aspect_scores.mentioned(np.arange(len(self._scores)), len(self._scores))
        columns = spans, rounded(self._scores).tolist(), self._weights.tolist(), aspects
        return [Sentence._make((*span, *rest)) for span, *rest in zip(*columns, strict=True)]

    @cached_property
    def _offsets(self) -> Indices:
        return token_offsets(self._words, self._first_words)

    def _spans(self, firsts: Indices, lasts: Indices) -> Iterator[tuple[str, int, int]]:
        texts, offsets = self._words.texts, self._offsets
        reviews = self._review_starts.searchsorted(firsts, "right") - 1
        columns = reviews.tolist(), offsets[firsts, 0].tolist(), offsets[lasts, 1].tolist()
        return ((texts[t][start:end], start, end) for t, start, end in zip(*columns, strict=True))
