"""Everything that is asked of spaCy. Imported only when a rule asks for tags."""

import gc
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import spacy
from spacy.pipeline import AttributeRuler, Tok2Vec
from spacy.tokens import Doc, Token
from thinc.api import NumpyOps

from reviewsent.errors import ReviewsentError

_MAX_CACHED_WORDS = 100_000
_UNUSED = {"TAG", "LEMMA"}

Passage = tuple[list[str], list[bool]]
"""Words, and whether a space follows each."""


class Tag(NamedTuple):
    pos: str
    morph: str
    dep: str
    head: int


def _tag_of(token: Token) -> Tag:
    return Tag(token.pos_, str(token.morph), token.dep_, token.head.i)


class Tagger:
    def __init__(self, model: str, parse: bool) -> None:
        unused = ["ner", "lemmatizer", "senter", *([] if parse else ["parser"])]
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", message=r"\[W095\]")
                self._nlp = spacy.load(model, exclude=unused)
        except (OSError, ValueError) as error:
            raise ReviewsentError(
                f"These rules need the spaCy model '{model}', which could not be loaded. Install it"
                f" with `python -m spacy download {model}`, or name its folder with --tagger."
            ) from error
        self._lighten()
        encoder = self._nlp.config["components"].get("tok2vec", {}).get("model", {}).get("encode")
        # How far the encoder sees on each side; None if it is not known to be a convolution.
        self.reach: int | None = (
            encoder["depth"] * encoder["window_size"] if "window_size" in (encoder or {}) else None
        )

    def _lighten(self) -> None:
        for _, component in self._nlp.pipeline:
            if isinstance(component, AttributeRuler):
                patterns: list[Any] = component.patterns
                needed = [one for one in patterns if one["attrs"].keys() - _UNUSED]
                component.clear()
                component.add_patterns(needed)
            elif isinstance(component, Tok2Vec | spacy.pipeline.Tagger):
                # NumPy multiplies matrices several times faster than spaCy's own library.
                for layer in component.model.walk():
                    layer.ops = NumpyOps(use_blis=False)

    def tag(self, requests: Sequence[tuple[Passage, list[int]]]) -> Iterator[Tag]:
        """The tags of the words at the given places of each passage."""
        docs = self._docs((passage for passage, _ in requests), disable=["parser"])
        for doc, (_, places) in zip(docs, requests, strict=True):
            yield from (_tag_of(doc[place]) for place in places)

    def parse(self, sentences: Iterable[Passage]) -> Iterator[list[Tag]]:
        return (list(map(_tag_of, doc)) for doc in self._docs(sentences, disable=[]))

    def _docs(self, passages: Iterable[Passage], disable: list[str]) -> Iterator[Doc]:
        docs = (Doc(self._nlp.vocab, words, spaces) for words, spaces in passages)
        return self._nlp.pipe(docs, batch_size=32, disable=disable)

    @property
    def is_full(self) -> bool:
        return len(self._nlp.vocab) > _MAX_CACHED_WORDS


@cache
def _loaded(model: str, parse: bool) -> Tagger:
    return Tagger(model, parse)


def load_tagger(model: str, parse: bool) -> Tagger:
    """A shared tagger, loaded anew once spaCy has stored too many words."""
    if _loaded(model, parse).is_full:
        _loaded.cache_clear()
        gc.collect()
    return _loaded(model, parse)
