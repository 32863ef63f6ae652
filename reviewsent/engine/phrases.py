"""Joins the words of each lexicon phrase into one token, leftmost and then longest first."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reviewsent.engine import class_phrases
from reviewsent.engine.bits import Indices
from reviewsent.engine.class_phrases import LongMember
from reviewsent.engine.pronominal import PronominalVerbs
from reviewsent.engine.vocabulary import Numbers, Vocabulary
from reviewsent.program.lexicon import START, Path
from reviewsent.text.tokenizer import Words

_JOINED = -1  # in place of a word that is in one token with the word before


@dataclass(slots=True)
class _Prefix:
    """Words that may begin a phrase, or be one."""

    tokens: "array[int] | None" = None
    """What takes their place if they are a phrase: each token's number, at its first word."""
    longer: "dict[int, _Prefix] | None" = None
    """Where each next word has led so far. None if no phrase goes on from here."""
    words: tuple[int, ...] = ()
    paths: Sequence[Path] = ()
    members: Sequence[LongMember] = ()
    takes_class: bool = False


_NO_PHRASE = _Prefix()


class PhraseFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self._lexicon = vocabulary, vocabulary.lexicon
        self._root = self._prefix((), START, ())
        self._pronominal = PronominalVerbs(vocabulary)

    def join(self, words: Words) -> tuple[Numbers, Indices]:
        """The tokens' numbers, and the position of each one's first word."""
        self.vocabulary.learn(words.numbers)
        stops = set(words.line_starts)
        column = self._pronominal.renumbered(words.numbers, stops)
        joined = column.astype(np.intc)  # a copy, of the same C type as a prefix's tokens
        numbers, replaced, resume = column.data, joined.data, 0
        for start in self.vocabulary.phrase_candidates(column).tolist():
            if start < resume:
                continue
            prefix, position, tokens = self._root, start, None
            while (longer := prefix.longer) is not None:
                word = numbers[position]
                if word not in longer:
                    longer[word] = self._extended(prefix, word)
                prefix, position = longer[word], position + 1
                if prefix.tokens:
                    tokens, resume = prefix.tokens, position
                if position in stops:
                    break
            if tokens:
                replaced[start:resume] = tokens
        self.vocabulary.store_tokens()
        first_words = (joined != _JOINED).nonzero()[0]
        return joined.take(first_words), first_words

    def _extended(self, prefix: _Prefix, word: int) -> _Prefix:
        analyses = self.vocabulary.analyses.get(word)
        if not analyses:
            return _NO_PHRASE
        lexicon, members, place = self._lexicon, prefix.members, len(prefix.words)
        paths = lexicon.advance(prefix.paths, analyses)
        if members:
            reached, members = class_phrases.go_on(lexicon, members, analyses, place + 1)
            paths += reached
        if prefix.takes_class and not lexicon.members.first_lemmas.isdisjoint(analyses):
            if member := self.vocabulary.readings.get(word):
                paths += class_phrases.past_member(lexicon, prefix.paths, place, place + 1, member)
            if not lexicon.members.next_lemmas.keys().isdisjoint(analyses):
                opened = LongMember(prefix.paths, place, lexicon.advance(START, analyses))
                members = (*members, opened)
        return (
            self._prefix((*prefix.words, word), paths, members) if paths or members else _NO_PHRASE
        )

    def _prefix(
        self, words: tuple[int, ...], paths: Sequence[Path], members: Sequence[LongMember]
    ) -> _Prefix:
        index = self._lexicon.index
        goes_on, takes_class, is_listed = bool(members), False, False
        for headword, _ in paths:
            if headword in index.next_lemmas:
                goes_on = True
                takes_class |= headword in index.classes_after
            is_listed |= headword in index.entries
        tokens = None
        if is_listed and len(words) > 1 and (reading := self._lexicon.reading(paths)):
            tokens = array("i", [_JOINED]) * len(words)
            for start, end, part in class_phrases.tokens_of(paths, reading, len(words)):
                tokens[start] = self.vocabulary.token(words[start:end], part)
        if goes_on:
            return _Prefix(tokens, {}, words, paths, members, takes_class)
        return _Prefix(tokens)
