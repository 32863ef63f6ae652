"""`nlp.add_pipe("reviewsent")`: scores for a document, its sentences and its tokens."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import TYPE_CHECKING

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup, Token

import reviewsent
from reviewsent.errors import ReviewsentError
from reviewsent.shipped import rules_by_language

if TYPE_CHECKING:
    from reviewsent.engine import Engine

SENTENCES = "review_sentences"


@Language.factory(
    "reviewsent",
    default_config={"rules": None, "params": {}, "tagger": None},
    assigns=["doc._.review_score", "doc._.review_aspects", "token._.review_score"],
)
def make_scorer(
    nlp: Language, name: str, rules: str | None, params: dict[str, float], tagger: str | None
) -> "ReviewScorer":
    rules = rules or rules_by_language().get(str(nlp.lang))
    if rules is None:
        raise ReviewsentError(
            f"No rule file ships for the language '{nlp.lang}'. "
            'Name one with config={"rules": "..."}.'
        )
    return ReviewScorer(reviewsent.load(rules, params=params, tagger=tagger))


class ReviewScorer:
    """The engine reads the text itself, so the scores are the same in any pipeline."""

    def __init__(self, engine: "Engine") -> None:
        self.engine = engine
        _add_extensions()

    def __call__(self, doc: Doc) -> Doc:
        self._score([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        stream = iter(docs)
        while batch := list(islice(stream, batch_size)):
            self._score(batch)
            yield from batch

    def _score(self, docs: Sequence[Doc]) -> None:
        _add_extensions()  # an unpickled copy has not been through __init__
        batch = self.engine.analyse([doc.text for doc in docs])
        outcome = self.engine.run(batch)
        offsets = batch.offsets()
        for index, (doc, result) in enumerate(zip(docs, outcome.results(), strict=True)):
            doc._.review_score = result.score
            doc._.review_aspects = dict(result.aspects)
            start, end = batch.review_starts[index : index + 2]
            # A phrase's value goes to the pipeline's token in which the phrase begins.
            token_starts = doc.to_array("IDX").astype(np.int64)
            firsts = np.searchsorted(token_starts, offsets[start:end, 0], side="right") - 1
            ends = np.searchsorted(token_starts, offsets[start:end, 1])
            values = np.bincount(firsts, outcome.values[start:end], len(doc))
            for position in np.flatnonzero(values).tolist():
                doc[position]._.review_score = float(values[position])
            low, high = np.searchsorted(batch.sentence_starts, [start, end])
            edges = (batch.sentence_starts[low : high + 1] - start).tolist()
            spans = [
                doc[int(firsts[first]) : int(ends[following - 1])]
                for first, following in pairwise(edges)
            ]
            doc.spans[SENTENCES] = SpanGroup(doc, name=SENTENCES, spans=spans)


def _span_score(span: Span) -> float:
    return float(sum(token._.review_score for token in span))


def _add_extensions() -> None:
    Doc.set_extension("review_score", default=None, force=True)
    Doc.set_extension("review_aspects", default=None, force=True)
    Span.set_extension("review_score", getter=_span_score, force=True)
    Token.set_extension("review_score", default=0.0, force=True)
