"""Splits reviews and abstracts into the engine's sentences, with what the rules find in each."""

from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine import Batch, Engine, batches_of
from reviewsent.models.milam.documents import Document, EncodedSentence
from reviewsent.models.milam.encoders import Encoder
from reviewsent.output import progress

# The memory's cost is the product of the two texts' lengths.
_ABSTRACT_SENTENCES = 40


class Reader:
    """A reader `for_training` encodes quickly, and keeps in memory what it has encoded."""

    def __init__(self, engine: Engine, encoder: Encoder, *, for_training: bool = False) -> None:
        self.engine, self.encoder = engine, encoder
        self._for_training = for_training
        self._known: dict[str, EncodedSentence] = {}

    def read(
        self, texts: Sequence[str], abstracts: Sequence[str] | None, *, rule_features: bool
    ) -> list[Document]:
        reviews: list[list[str]] = []
        features: list[NDArray[np.float32]] = []
        for batch in map(self.engine.analyse, batches_of(texts)):
            rows = sentence_features(self.engine, batch, rule_features)
            # A review with no words is one empty sentence, so that it has a prediction too.
            reviews += [sentences or [""] for sentences in _sentences(batch)]
            features += [
                part if len(part) else np.zeros((1, rows.shape[1]), np.float32)
                for part in np.split(rows, batch.first_sentences[1:-1])
            ]
        abstracts = abstracts or [""] * len(texts)
        distinct = list(dict.fromkeys(abstracts))
        memories = {
            abstract: [s for s in sentences if any(map(str.isalpha, s))][:_ABSTRACT_SENTENCES]
            for abstract, sentences in zip(
                distinct, _sentences(self.engine.analyse(distinct)), strict=True
            )
        }
        known = self._encoded(list(chain(*reviews, *memories.values())))
        return [
            Document([known[s] for s in review], [known[s] for s in memories[abstract]], rows)
            for review, abstract, rows in zip(reviews, abstracts, features, strict=True)
        ]

    def _encoded(self, texts: Sequence[str]) -> dict[str, EncodedSentence]:
        known = self._known if self._for_training else {}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        with progress("Encoding sentences", len(new), shown=self._for_training) as advance:
            codes = self.encoder.encode(new, advance, quick=self._for_training)
        known.update(zip(new, map(EncodedSentence, new, codes), strict=True))
        return known


def _sentences(batch: Batch) -> list[list[str]]:
    offsets, starts = batch.offsets(), batch.sentence_starts
    spans = zip(
        batch.review_of_sentence, offsets[starts[:-1], 0], offsets[starts[1:] - 1, 1], strict=True
    )
    texts = [" ".join(batch.texts[review][start:end].split()) for review, start, end in spans]
    return [texts[first:last] for first, last in pairwise(batch.first_sentences)]


def sentence_features(engine: Engine, batch: Batch, wanted: bool) -> NDArray[np.float32]:
    """A row for each sentence. Model files depend on the columns and on their order."""
    count = batch.sentence_count
    if not wanted:
        return np.zeros((count, 0), np.float32)
    outcome = engine.run(batch, tally=True)
    review = batch.review_of_sentence
    totals = (outcome.values.clip(min=0), outcome.values.clip(max=0), batch.listed, batch.is_word)
    place = np.arange(count) - batch.first_sentences[review] + 0.5
    columns = [
        outcome.sentence_scores,
        outcome.sentence_scores * outcome.sentence_weights,
        *(np.bincount(batch.sentence_of_token, values, count) for values in totals),
        4 * place / np.diff(batch.first_sentences)[review] - 2,
        *(np.nan_to_num(outcome.aspects[name]) / 2 for name in sorted(outcome.aspects)),
        *(outcome.changes[name] / 2 for name in sorted(outcome.changes)),
        *((outcome.fired[name] > 0) / 2 for name in sorted(outcome.fired)),
    ]
    return np.asarray(np.arcsinh(np.stack(columns, axis=1)), np.float32)
