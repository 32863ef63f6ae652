"""Reads the marks that a rule file leaves, for files that find passages and score nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from reviewsent.engine import Engine, batches_of

Offsets = tuple[int, int]


def overlaps(span: Offsets, others: Iterable[Offsets]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def marked_spans(
    engine: Engine, texts: Iterable[str], *, sentences: Sequence[str], words: Sequence[str] = ()
) -> Iterator[dict[str, list[Offsets]]]:
    """For each text and mark, the sentences that hold it or, for those in `words`, the words."""
    for group in batches_of(texts):
        batch = engine.analyse(group)
        outcome = engine.run(batch)
        offsets, bounds = batch.offsets(), batch.sentence_starts
        found: list[dict[str, list[Offsets]]] = [defaultdict(list) for _ in group]
        for mark in [*sentences, *words]:
            firsts = lasts = np.flatnonzero(outcome.marked(mark))
            if mark in sentences:
                holding = np.unique(batch.sentence_of_token[firsts])
                firsts, lasts = bounds[holding], bounds[holding + 1] - 1
            owners = batch.review_of_sentence[batch.sentence_of_token[firsts]]
            rows = np.column_stack([owners, offsets[firsts, 0], offsets[lasts, 1]])
            for owner, start, end in rows.tolist():
                found[owner][mark].append((start, end))
        yield from found
