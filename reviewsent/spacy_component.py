"""`nlp.add_pipe("reviewsent")`: scores for a document, its sentences, opinions and tokens."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Self, cast

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup, Token

import reviewsent
from reviewsent.engine import Engine, Opinion
from reviewsent.errors import ReviewsentError
from reviewsent.program import restore_program
from reviewsent.shipped import rule_family, rules_by_language

SENTENCES, OPINIONS = "review_sentences", "review_opinions"
_STORED_RULES = "rules.json"


@Language.factory(
    "reviewsent",
    default_config={"rules": None, "params": {}, "tagger": None},
    assigns=["doc._.review_score", "doc._.review_aspects", "token._.review_score"],
)
def make_scorer(
    nlp: Language, name: str, rules: str | None, params: dict[str, float], tagger: str | None
) -> "ReviewScorer":
    named = rules or rules_by_language().get(str(nlp.lang))
    if named is None:
        raise ReviewsentError(
            f"No rule file ships for the language '{nlp.lang}'. "
            'Name one with config={"rules": "..."}.'
        )
    scorer = ReviewScorer(rule_family(named).get(str(nlp.lang), named), params, tagger)
    # A stored pipeline brings its rules later. In any other, the error returns with the first text.
    with suppress(ReviewsentError):
        _ = scorer.engine
    return scorer


class ReviewScorer:
    """The engine reads the text itself, so the scores are the same in any pipeline."""

    def __init__(self, rules: str, params: dict[str, float], tagger: str | None) -> None:
        self._rules, self._params, self._tagger = rules, params, tagger
        _add_extensions()

    @cached_property
    def engine(self) -> Engine:
        return reviewsent.load(self._rules, params=self._params, tagger=self._tagger)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return json.dumps(self.engine.program.bundle()).encode()

    def from_bytes(self, stored: bytes, *, exclude: Iterable[str] = ()) -> Self:
        program = restore_program(json.loads(stored))
        self.engine = Engine(program, params=self._params, tagger=self._tagger)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        (Path(path) / _STORED_RULES).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        """A pipeline that holds no rules reads those that its config names."""
        stored = Path(path) / _STORED_RULES
        return self.from_bytes(stored.read_bytes()) if stored.exists() else self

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
            values = np.bincount(firsts, outcome.values[start:end], len(doc))
            for position in np.flatnonzero(values).tolist():
                doc[position]._.review_score = float(values[position])
            sentences = [_span(doc, one.start, one.end) for one in result.sentences]
            doc.spans[SENTENCES] = SpanGroup(doc, name=SENTENCES, spans=sentences)
            # One stretch can be about two things, so the spans' ids tell which opinion is whose.
            opinions = {f"opinion {at}": one for at, one in enumerate(result.opinions, 1)}
            doc.spans[OPINIONS] = SpanGroup(
                doc,
                name=OPINIONS,
                spans=[
                    _span(doc, one.start, one.end, one.aspect or "", span_id)
                    for span_id, one in opinions.items()
                ],
                attrs={span_id: list(one) for span_id, one in opinions.items()},
            )


def _span(doc: Doc, start: int, end: int, label: str = "", span_id: str = "") -> Span:
    return cast(Span, doc.char_span(start, end, label, span_id=span_id, alignment_mode="expand"))


def _opinion(span: Span) -> Opinion | None:
    group = span.doc.spans.get(OPINIONS)
    fields = None if group is None else group.attrs.get(span.id_)
    return Opinion(*fields) if fields else None


def _about(span: Span) -> Span | None:
    opinion = _opinion(span)
    if opinion is None or opinion.about_start is None or opinion.about_end is None:
        return None
    return _span(span.doc, opinion.about_start, opinion.about_end)


def _span_score(span: Span) -> float:
    return float(sum(token._.review_score for token in span))


def _add_extensions() -> None:
    Doc.set_extension("review_score", default=None, force=True)
    Doc.set_extension("review_aspects", default=None, force=True)
    Span.set_extension("review_score", getter=_span_score, force=True)
    Span.set_extension("review_opinion", getter=_opinion, force=True)
    Span.set_extension("review_about", getter=_about, force=True)
    Token.set_extension("review_score", default=0.0, force=True)
