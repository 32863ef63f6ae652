"""Scores any number of reviews in input order, holding only a few batches at a time."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain

from reviewsent.corpus import Review
from reviewsent.engine import batches_of
from reviewsent.scoring.routing import RouteCounts
from reviewsent.scoring.scorer import Row, ScoredBatch, Scorer, Texts, Workers

# More than one of the engine's batches, so that each language of a mixed file fills its own.
_BATCH_CHARACTERS = 1_600_000
# What a review's row weighs, in characters of text.
_ROW_CHARACTERS = 800
# Full batches under way for each worker, so that none waits while another loads a library.
_AHEAD, _MOST_AHEAD = 4, 32


class Run(ExitStack):
    """Scoring in this process, in `jobs` processes (0 is one a core), or on a Dask cluster."""

    def __init__(self, scorer: Scorer, jobs: int = 1, scheduler: str | None = None) -> None:
        super().__init__()
        self.counts = RouteCounts()
        self._scorer = scorer
        if scheduler:
            from reviewsent.scoring.cluster import cluster_workers

            self._workers = self.enter_context(cluster_workers(scorer, scheduler))
        elif jobs != 1:
            from reviewsent.scoring.processes import local_workers

            self._workers = self.enter_context(local_workers(scorer, jobs or _cores()))
        else:
            self._workers = Workers(lambda texts: partial(scorer, texts), lambda: 0)

    def batches(
        self, reviews: Iterable[Review], advance: Callable[[int], None] = lambda count: None
    ) -> Iterator[tuple[list[Review], list[Row]]]:
        """Rows, and beside each the review that it belongs to."""
        under_way: deque[tuple[list[Review], int, Callable[[], ScoredBatch]]] = deque()

        def finish_oldest() -> tuple[list[Review], list[Row]]:
            batch, _, wait = under_way.popleft()
            rows, counts = wait()
            self.counts.add(counts)
            advance(len(batch))
            owners = [review for review, own in zip(batch, rows, strict=True) for _ in own]
            return owners, list(chain.from_iterable(rows))

        for batch in batches_of(reviews, _size, _BATCH_CHARACTERS):
            texts = [review.text for review in batch]
            abstracts = [review.abstract for review in batch] if self._scorer.model else None
            weight = max(1, sum(map(len, texts)) // _BATCH_CHARACTERS)
            under_way.append((batch, weight, self._workers.submit(Texts(texts, abstracts))))
            workers = self._workers.size()
            most = min(_AHEAD * workers, _MOST_AHEAD)
            while len(under_way) > 2 * workers and sum(one[1] for one in under_way) > most:
                yield finish_oldest()
        while under_way:
            yield finish_oldest()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _size(review: Review) -> int:
    # The other columns take no time, but they wait in memory with their batch.
    others = sum(map(len, map(str, review.fields.values()))) // 8
    return len(review.text) + others + _ROW_CHARACTERS
