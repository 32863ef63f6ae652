"""Tags and parses only as much of a batch as the rules ask about."""

import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.batch import MAX_SENTENCE_TOKENS, Batch
from reviewsent.engine.bits import Bits, Indices

if TYPE_CHECKING:
    from reviewsent.text.spacy_bridge import Passage, Tag, Tagger


class Tags:
    """A phrase has the tag of its first word, and the head of the word that governs the others."""

    def __init__(self, batch: Batch, tagger: "Callable[[], Tagger]") -> None:
        self._batch, self._tagger = batch, tagger
        self._tagged = self._parsed = 0
        self.tags: dict[int, Tag] = {}
        self.labels: dict[int, str] = {}
        self.heads = np.arange(batch.size)

    def where(self, among: Bits, holds: "Callable[[Tag], bool]") -> Bits:
        self.tag(among)
        tokens = [token for token in bits.to_positions(among).tolist() if holds(self.tags[token])]
        return bits.from_positions(tokens, self._batch.size)

    def labelled(self, among: Bits, label: str) -> Bits:
        self.parse(among)
        labels = ((token, self.labels[token]) for token in bits.to_positions(among).tolist())
        tokens = [token for token, found in labels if label in (found, found.partition(":")[0])]
        return bits.from_positions(tokens, self._batch.size)

    def describe(self, with_labels: bool) -> dict[int, list[str]]:
        """Every token's tags, for a trace."""
        self.tag(self._batch.everything)
        self.parse(self._batch.everything if with_labels else 0)
        return {
            token: [name for name in (tag.pos, tag.morph, self.labels.get(token)) if name]
            for token, tag in self.tags.items()
        }

    def tag(self, among: Bits) -> None:
        """Runs the tagger over just the words that its encoder can see from these tokens."""
        tokens = bits.to_positions(among & ~self._tagged)
        if not len(tokens):
            return
        self._tagged |= among
        batch, tagger = self._batch, self._tagger()
        reach = tagger.reach or MAX_SENTENCE_TOKENS
        reviews = batch.review_of_sentence[batch.sentence_of_token[tokens]]
        # A passage holds the windows of one review. A long review makes several, to bound memory.
        cuts = np.flatnonzero(np.diff(reviews) | np.diff(tokens // (5 * MAX_SENTENCE_TOKENS))) + 1
        groups = np.split(tokens, cuts)
        seen = []
        for group, review in zip(groups, reviews[np.append(0, cuts)].tolist(), strict=True):
            first, end = batch.words.text_starts[review : review + 2]
            windows = batch.first_words[group, None] + np.arange(-reach, reach + 1)
            seen.append((review, np.unique(windows.clip(first, end - 1))))
        tagged = tagger.tag((self._passage(*passage) for passage in seen), parse=False)
        for group, (_, words), tags in zip(groups, seen, tagged, strict=True):
            places = words.searchsorted(batch.first_words[group]).tolist()
            self.tags.update(zip(group.tolist(), map(tags.__getitem__, places), strict=True))

    def parse(self, among: Bits) -> None:
        """Parses the sentences that hold these tokens."""
        batch = self._batch
        sentences = np.unique(batch.sentence_of_token[bits.to_positions(among & ~self._parsed)])
        if not len(sentences):
            return
        self._parsed |= batch.whole_sentences(among)
        spans = [range(*batch.sentence_starts[s : s + 2]) for s in sentences.tolist()]
        passages = (
            self._passage(review, np.arange(batch.first_words[span[0]], batch.word_ends[span[-1]]))
            for review, span in zip(batch.review_of_sentence[sentences], spans, strict=True)
        )
        for span, tags in zip(spans, self._tagger().tag(passages, parse=True), strict=True):
            lengths = (batch.word_ends[span] - batch.first_words[span]).tolist()
            owners = [token for token, size in zip(span, lengths, strict=True) for _ in range(size)]
            for word, tag in enumerate(tags):
                token = owners[word]
                is_governing = tag.head == word or owners[tag.head] != token
                if is_governing and (token not in self.labels or tag.head == word):
                    self.labels[token], self.heads[token] = tag.dep.lower(), owners[tag.head]

    def _passage(self, review: int, words: Indices) -> "Passage":
        text, spans = self._batch.texts[review], self._batch.word_offsets[words].tolist()
        typed = [unicodedata.normalize("NFC", text[start:end]) for start, end in spans]
        # Half a surrogate pair is no text that spaCy can store.
        typed = [word.encode(errors="replace").decode() for word in typed]
        return typed, [text[end : end + 1].isspace() for _, end in spans]
