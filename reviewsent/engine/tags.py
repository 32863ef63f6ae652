"""The tagger's tags and the parser's tree, for a batch's tokens."""

from collections.abc import Callable
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.bits import Bits, Indices
from reviewsent.text.tagging import WordTags

if TYPE_CHECKING:
    from reviewsent.text.spacy_bridge import Tag


class Tags:
    """A phrase has the tag of its first word, and the head of the word that governs the others."""

    def __init__(
        self, of_words: WordTags, first_words: Indices, word_ends: Indices, sentence_starts: Indices
    ) -> None:
        self.of_words = of_words
        self._first_words, self._word_ends, self._size = first_words, word_ends, len(first_words)
        self._sentence_starts = sentence_starts
        self._is_parsed = np.zeros(len(sentence_starts), np.bool_)
        self._labels: dict[int, str] = {}
        self.heads = np.arange(self._size)

    def where(self, among: Bits, holds: "Callable[[Tag], bool]") -> Bits:
        tokens = bits.to_positions(among)
        tags = self.of_words.tags(self._first_words.take(tokens).tolist())
        passing = list(compress(tokens.tolist(), map(holds, tags)))
        return bits.from_positions(passing, self._size)

    def labelled(self, among: Bits, label: str) -> Bits:
        self.parse(among)
        labels = ((token, self._labels[token]) for token in bits.to_positions(among).tolist())
        tokens = [token for token, found in labels if label in (found, found.partition(":")[0])]
        return bits.from_positions(tokens, self._size)

    def describe(self, with_labels: bool) -> dict[int, list[str]]:
        """Every token's tags, for a trace."""
        self.parse((1 << self._size) - 1 if with_labels else 0)
        return {
            token: [name for name in (tag.pos, tag.morph, self._labels.get(token)) if name]
            for token, tag in enumerate(self.of_words.tags(self._first_words.tolist()))
        }

    def parse(self, among: Bits) -> None:
        """Parses the sentences that hold these tokens."""
        starts = self._sentence_starts
        sentences = starts.searchsorted(bits.to_positions(among), "right") - 1
        sentences = np.unique(sentences[~self._is_parsed[sentences]])
        if not len(sentences):
            return
        self._is_parsed[sentences] = True
        firsts = self._first_words[starts[sentences]].tolist()
        ends = self._word_ends[starts[sentences + 1] - 1].tolist()
        spans = list(map(range, firsts, ends))
        token_of_word = np.arange(self._size).repeat(self._word_ends - self._first_words)
        for span, tags in zip(spans, self.of_words.parses(spans), strict=True):
            owners = token_of_word[span.start : span.stop].tolist()
            for word, (token, tag) in enumerate(zip(owners, tags, strict=True)):
                is_governing = tag.head == word or owners[tag.head] != token
                if is_governing and (token not in self._labels or tag.head == word):
                    self._labels[token], self.heads[token] = tag.dep.lower(), owners[tag.head]
