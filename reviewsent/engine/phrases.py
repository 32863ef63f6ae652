"""Joins the words of each lexicon phrase into one token, leftmost and then longest first."""

from collections.abc import Sequence, Set

import numpy as np

from reviewsent.engine import class_phrases
from reviewsent.engine.bits import Indices
from reviewsent.engine.class_phrases import Attempt
from reviewsent.engine.pronominal import PronominalVerbs
from reviewsent.engine.vocabulary import Numbers, Vocabulary
from reviewsent.program.lexicon import START, Path
from reviewsent.text.tokenizer import Words

_NONE: Set[str] = frozenset()


class _Prefix(dict[int, "_Prefix | None"]):
    """Words that may begin a phrase. Maps the next word to the longer prefix, when first asked.

    If they are a whole phrase, `tokens` has the start, end and number of each token that it makes.
    """

    __slots__ = (
        "_attempts",
        "_numbers",
        "_paths",
        "_vocabulary",
        "next_lemmas",
        "next_members",
        "tokens",
    )

    def __init__(
        self,
        vocabulary: Vocabulary,
        paths: list[Path],
        attempts: list[Attempt],
        numbers: tuple[int, ...],
    ) -> None:
        self._vocabulary, self._numbers = vocabulary, numbers
        self._paths, self._attempts = paths, attempts
        lexicon, length = vocabulary.lexicon, len(numbers)
        ends = paths + class_phrases.ends(attempts) if attempts else paths
        self.next_lemmas = lexicon.next_lemmas(ends)
        self.next_members: Set[str] = _NONE
        """The lemmas with which a class's member may begin here."""
        for headword, _ in ends:
            if headword in lexicon.index.classes_after:
                self.next_members = lexicon.member_openings
        self.tokens: Sequence[tuple[int, int, int]] = ()
        if length > 1 and (reading := lexicon.reading(paths)):
            self.tokens = [(0, length, vocabulary.token(numbers, reading))]
        elif length > 1 and attempts:
            self.tokens = [
                (start, end, vocabulary.token(numbers[start:end], reading))
                for start, end, reading in class_phrases.parts(lexicon, attempts, length)
            ]

    def __missing__(self, number: int) -> "_Prefix | None":
        vocabulary, attempts, longer = self._vocabulary, self._attempts, None
        if analyses := vocabulary.analyses.get(number):
            lexicon, place = vocabulary.lexicon, len(self._numbers)
            if attempts or not self.next_members.isdisjoint(analyses):
                attempts = class_phrases.advance(lexicon, self._paths, attempts, analyses, place)
            if (paths := lexicon.advance(self._paths, analyses)) or attempts:
                longer = _Prefix(vocabulary, paths, attempts, (*self._numbers, number))
        self[number] = longer
        return longer


class PhraseFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._root = _Prefix(vocabulary, START, [], ())
        self._pronominal = PronominalVerbs(vocabulary)

    def join(self, words: Words) -> tuple[Numbers, Indices]:
        """The tokens' numbers, and the position of each one's first word."""
        self.vocabulary.learn(words.numbers)
        stops = {*words.line_starts, len(words.numbers)}
        column = self._pronominal.renumbered(words.numbers, stops)
        candidates = self.vocabulary.phrase_candidates(column)
        firsts, seconds = (column.take(at).tolist() for at in (candidates, candidates + 1))
        root, numbers, analyses_of = self._root, column.data, self.vocabulary.analyses.get
        resume = 0
        starts: list[int] = []
        phrases: list[int] = []
        inner: list[int] = []
        for start, first, second in zip(candidates.tolist(), firsts, seconds, strict=True):
            prefix = root[first]
            if prefix is None or (prefix := prefix[second]) is None:
                continue
            if start < resume or start + 1 in stops:
                continue
            position, tokens = start + 2, None
            while prefix is not None:
                if prefix.tokens:
                    tokens, resume = prefix.tokens, position
                if position in stops:
                    break
                lemmas = analyses_of(number := numbers[position], ())
                if prefix.next_lemmas.isdisjoint(lemmas) and prefix.next_members.isdisjoint(lemmas):
                    break
                prefix = prefix[number]
                position += 1
            for offset, end, number in tokens or ():
                starts.append(start + offset)
                phrases.append(number)
                inner += range(start + offset + 1, start + end)
        self.vocabulary.store_tokens()
        if not starts:
            return column, np.arange(len(numbers))
        joined, kept = column.copy(), np.ones(len(numbers), np.bool_)
        joined[starts], kept[inner] = phrases, False
        first_words = kept.nonzero()[0]
        return joined.take(first_words), first_words
