"""Everything that is asked of spaCy. Imported only when a text or a rule needs it."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import spacy
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.vocab import Vocab

from reviewsent.errors import ReviewsentError

_MAX_CACHED_WORDS = 100_000

Passage = tuple[Sequence[str], Sequence[bool]]
"""Words, and whether a space follows each."""


class WordSplitter:
    """spaCy's tokenizer, without the word attributes that cost most of its time."""

    def __init__(self, code: str) -> None:
        self._model = spacy.blank(code).tokenizer
        self._tokenizer = self._fresh()

    def split(self, word: str) -> list[str]:
        if len(self._tokenizer.vocab) > _MAX_CACHED_WORDS:
            self._tokenizer = self._fresh()
        return [token.text for token in self._tokenizer(word)]

    def _fresh(self) -> Tokenizer:
        model = self._model
        assert isinstance(model, Tokenizer)
        return Tokenizer(
            Vocab(), model.rules, model.prefix_search, model.suffix_search, model.infix_finditer
        )


@cache
def word_splitter(code: str) -> WordSplitter:
    return WordSplitter(code)


class Tag(NamedTuple):
    pos: str
    morph: str
    dep: str
    head: int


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
        encoder = self._nlp.config["components"].get("tok2vec", {}).get("model", {}).get("encode")
        # How far the encoder sees on each side; None if it is not known to be a convolution.
        self.reach: int | None = (
            encoder["depth"] * encoder["window_size"] if "window_size" in (encoder or {}) else None
        )

    def tag(self, passages: Iterable[Passage], parse: bool) -> Iterator[list[Tag]]:
        vocab = self._nlp.vocab
        docs = (Doc(vocab, list(words), list(spaces)) for words, spaces in passages)
        for doc in self._nlp.pipe(docs, batch_size=32, disable=[] if parse else ["parser"]):
            yield [Tag(t.pos_, str(t.morph), t.dep_, t.head.i) for t in doc]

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
    return _loaded(model, parse)
