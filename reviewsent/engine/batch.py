"""Several texts as columns of tokens, ready for any number of runs."""

from functools import cached_property
from operator import not_

import numpy as np

from reviewsent.engine import atoms, bits
from reviewsent.engine.bits import Bits, Flags, Floats, Indices
from reviewsent.engine.phrases import PhraseFinder
from reviewsent.engine.tags import Tags
from reviewsent.program.lexicon import Reading
from reviewsent.text.tokenizer import Words

# Text with no punctuation at all is cut here, so that no scope is unbounded.
MAX_SENTENCE_TOKENS = 1_000


class Batch:
    """`review_starts` and `sentence_starts` are token positions, with `size` as the last."""

    def __init__(self, words: Words, phrases: PhraseFinder) -> None:
        self.texts = words.texts
        self.words = words
        self._vocabulary = phrases.vocabulary
        self._numbers, self.first_words = phrases.join(words)
        self.size = len(self._numbers)
        self.everything: Bits = (1 << self.size) - 1
        self.listed: Floats = self._vocabulary.values(self._numbers)
        self.columns = self._vocabulary.columns(self._numbers)
        self.absent = bits.from_flags(np.frombuffer(bytes(map(not_, self.columns)), np.bool_))
        """The atoms that hold of no token."""
        self.in_gap: Bits = self.everything ^ self.columns[atoms.PUNCTUATION]
        self.review_starts: Indices = self.first_words.searchsorted(words.text_starts)
        line_starts = self.first_words.searchsorted(words.line_starts)
        self.starts: dict[str, Bits] = {
            "review": bits.from_positions(self.review_starts, self.size),
            "line": bits.from_positions(line_starts, self.size),
        }
        self.sentence_starts = self._split_sentences()
        self.in_sentence: Bits = self.everything ^ self.starts["sentence"]
        """The tokens that are in the same sentence as the one before."""
        self.sentence_count = len(self.sentence_starts) - 1
        self.first_sentences: Indices = self.sentence_starts.searchsorted(self.review_starts)
        self.sentence_of_token = _owners(self.sentence_starts)
        self.review_of_sentence = _owners(self.first_sentences)
        self.cache: dict[object, Bits] = {}
        """Tests that hold for every run."""
        self.tags: Tags | None = None
        """The tagger's work on this batch, if the rules use it."""

    def _split_sentences(self) -> Indices:
        columns, everything, reviews = self.columns, self.everything, self.starts["review"]
        enders = columns[atoms.ENDER] | self._final_letters()
        ending = bits.flood_right(enders, (enders | columns[atoms.CLOSER]) & ~self.starts["line"])
        starts = ending << 1 & everything & ~(ending | columns[atoms.CONTINUER])
        starts |= self.starts["line"]
        # Bullets and numbers join the sentence that they lead into, or else the last one.
        has_word = bits.flood_right(columns[atoms.WORD], everything ^ starts)
        has_more = bits.flood_left(columns[atoms.WORD], everything & ~(reviews >> 1))
        starts = self.starts["sentence"] = starts & has_word << 1 & has_more | reviews
        positions = bits.to_positions(starts | 1 << self.size)
        if self.size > MAX_SENTENCE_TOKENS and np.diff(positions).max() > MAX_SENTENCE_TOKENS:
            place_in_sentence = np.arange(self.size) - positions[_owners(positions)]
            self.starts["sentence"] = bits.from_flags(place_in_sentence % MAX_SENTENCE_TOKENS == 0)
            return bits.to_positions(self.starts["sentence"] | 1 << self.size)
        return positions

    def _final_letters(self) -> Bits:
        """The single letters that end a sentence, being neither a name's initial nor a bullet."""
        columns, lines = self.columns, self.starts["line"]
        letters = columns[atoms.INITIAL]
        opening = lines | (letters | columns[atoms.ENDER] | columns[atoms.CONTINUER]) << 1
        familiar = columns[atoms.FAMILIAR] & ~(letters | lines)
        return letters & ~opening & (columns[atoms.LABEL] << 1 | familiar >> 1)

    def whole_sentences(self, tokens: Bits) -> Bits:
        return bits.spread(tokens, self.in_sentence)

    @cached_property
    def in_review(self) -> Bits:
        """The tokens that are in the same review as the one before."""
        return self.everything ^ self.starts["review"]

    @cached_property
    def like_previous(self) -> Bits:
        return bits.from_flags(self._numbers[1:] == self._numbers[:-1]) << 1 & self.in_review

    @cached_property
    def is_word(self) -> Flags:
        return bits.to_flags(self.columns[atoms.WORD], self.size)

    @cached_property
    def word_ends(self) -> Indices:
        """For each token, the position after its last word."""
        return np.append(self.first_words[1:], len(self.words.numbers))[: self.size]

    def offsets(self) -> Indices:
        """Each token's start and end in its own text, as it was given."""
        return token_offsets(self.words, self.first_words)

    @cached_property
    def _plain_offsets(self) -> Indices:
        return _joined(self.words.plain_offsets, self.first_words)

    def typed(self, tokens: Indices) -> list[str]:
        """These tokens as they were typed, without markup."""
        texts = self.review_of_sentence.take(self.sentence_of_token.take(tokens)).tolist()
        starts, ends = self._plain_offsets.take(tokens, axis=0).T.tolist()
        plain = self.words.plain_texts
        return [plain[t][start:end] for t, start, end in zip(texts, starts, ends, strict=True)]

    def words_at(self, tokens: Indices) -> tuple[list[str], Indices]:
        """The distinct words among these tokens, and each token's place among those."""
        numbers, places = np.unique(self._numbers.take(tokens), return_inverse=True)
        return [self.words.table.words[number] for number in numbers.tolist()], places

    def amounts(self, tokens: Indices) -> Floats:
        return self._vocabulary.amounts(self._numbers.take(tokens))

    def distinct(self) -> tuple[list[str], list[Reading | None], Indices]:
        """The distinct tokens' spellings and readings, and each token's place among them."""
        vocabulary = self._vocabulary
        numbers, places = np.unique(self._numbers, return_inverse=True)
        listed = numbers.tolist()
        spellings = list(map(vocabulary.spellings.__getitem__, listed))
        return spellings, list(map(vocabulary.readings.get, listed)), places

    def spellings(self) -> list[str]:
        """Each token in lower case and without accents."""
        spellings, _, places = self.distinct()
        return list(map(spellings.__getitem__, places.tolist()))

    def readings(self) -> list[Reading | None]:
        return list(map(self._vocabulary.readings.get, self._numbers.tolist()))


def token_offsets(words: Words, first_words: Indices) -> Indices:
    return _joined(words.offsets, first_words)


def _joined(offsets: Indices, first_words: Indices) -> Indices:
    starts, ends = offsets.T
    last_words = np.append(first_words[1:], len(starts))[: len(first_words)] - 1
    return np.stack([starts[first_words], ends[last_words]], axis=1)


def _owners(starts: Indices) -> Indices:
    """For each item, the number of the span that holds it."""
    return np.arange(len(starts) - 1).repeat(starts[1:] - starts[:-1])
