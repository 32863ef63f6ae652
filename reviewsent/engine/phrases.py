"""Joins the words of each lexicon phrase into one token, leftmost and then longest first."""

import numpy as np

from reviewsent.engine.bits import Indices
from reviewsent.engine.vocabulary import Numbers, Vocabulary
from reviewsent.program.lexicon import Path
from reviewsent.text.tokenizer import Words


class _Prefix(dict[int, "_Prefix | None"]):
    """Words that may begin a phrase. Maps the next word to the longer prefix, when first asked."""

    __slots__ = ("_paths", "_vocabulary", "_words", "next_keys", "phrase")

    def __init__(self, vocabulary: Vocabulary, paths: list[Path], words: tuple[str, ...]) -> None:
        self._vocabulary, self._paths, self._words = vocabulary, paths, words
        children = [node.children for node, _, _ in paths]
        self.next_keys = children[0].keys() if len(children) == 1 else set().union(*children)
        reading = vocabulary.lexicon.reading(paths) if len(words) > 1 else None
        self.phrase = vocabulary.add_phrase(" ".join(words), reading) if reading else None

    def __missing__(self, number: int) -> "_Prefix | None":
        vocabulary = self._vocabulary
        analyses = vocabulary.analyses.get(number)
        longer = None
        if analyses and not self.next_keys.isdisjoint(analyses):
            paths = vocabulary.lexicon.advance(self._paths, analyses)
            longer = _Prefix(vocabulary, paths, (*self._words, vocabulary.table.words[number]))
        self[number] = longer
        return longer


class PhraseFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._root = _Prefix(vocabulary, vocabulary.lexicon.start, ())

    def join(self, words: Words) -> tuple[Numbers, Indices]:
        """The tokens' numbers, and the position of each one's first word."""
        self.vocabulary.learn(words.numbers)
        candidates = self.vocabulary.phrase_candidates(words.numbers)
        numbers = words.numbers.data
        stops = {*words.line_starts, len(numbers)}
        firsts, seconds = (words.numbers.take(at).tolist() for at in (candidates, candidates + 1))
        root = self._root
        resume = 0
        starts: list[int] = []
        phrases: list[int] = []
        inner: list[int] = []
        for start, first, second in zip(candidates.tolist(), firsts, seconds, strict=True):
            prefix = root[first][second]  # type: ignore[index]
            if prefix is None or start < resume or start + 1 in stops:
                continue
            position, phrase = start + 2, None
            while prefix is not None:
                if prefix.phrase is not None:
                    phrase, resume = prefix.phrase, position
                if position in stops or not prefix.next_keys:
                    break
                prefix = prefix[numbers[position]]
                position += 1
            if phrase is not None:
                starts.append(start)
                phrases.append(phrase)
                inner += range(start + 1, resume)
        if not starts:
            return words.numbers, np.arange(len(numbers))
        joined, kept = words.numbers.copy(), np.ones(len(numbers), np.bool_)
        joined[starts], kept[inner] = phrases, False
        first_words = kept.nonzero()[0]
        return joined.take(first_words), first_words
