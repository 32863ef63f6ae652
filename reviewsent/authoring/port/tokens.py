"""The reviews as the base rules read them, token by token."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from reviewsent import shipped
from reviewsent.engine import Engine
from reviewsent.engine.bits import Indices

FEWEST_REVIEWS = 4
_SHORTEST_WORD = 3
_SHARE_AFTER_ARTICLE = 0.4
_EXAMPLE_REACH = 9  # tokens on each side of the word that an example shows
_INFLECTED = ("nouns", "adjectives", "verbs")  # the first wins where several fit as well


class Lemma(NamedTuple):
    spelling: str
    heading: str


class Tokens:
    def __init__(self, engine: Engine, texts: list[str]) -> None:
        self.language = engine.program.language
        batch = self.batch = engine.analyse(texts)
        self.outcome = engine.run(batch)
        self.review: Indices = batch.review_of_sentence[batch.sentence_of_token]
        self.spellings = batch.spellings()
        self.readings = batch.readings()
        self._offsets = batch.offsets()
        data = shipped.language_data(f"{self.language.code}/port")
        self.three_sentences: str = data["three_sentences"]
        articles = set(data["articles"])
        self._follows_article = np.array([False, *(one in articles for one in self.spellings[:-1])])
        self.places: dict[str, list[int]] = defaultdict(list)
        """Where each spelling stands."""
        for token in np.flatnonzero(batch.is_word).tolist():
            self.places[self.spellings[token]].append(token)
        numbers = {spelling: n for n, spelling in enumerate(dict.fromkeys(self.spellings))}
        self.words = list(numbers)
        """The distinct spellings, punctuation too."""
        self.word_of_token: Indices = np.array([numbers[one] for one in self.spellings], np.intp)
        self.names = self._find_names()
        self.usual_writing = cache(self._usual_writing)

    def text(self, first: int, last: int) -> str:
        start, end = self._offsets[first, 0], self._offsets[last, 1]
        return " ".join(self.batch.texts[self.review[first]][start:end].split())

    def _usual_writing(self, spelling: str) -> str:
        """The word with the accents that most reviews give it."""
        typed = Counter(self.text(token, token) for token in self.places.get(spelling, [])[:9])
        writing = self.language.normalise(max(typed, key=typed.__getitem__, default=spelling))
        is_alike = len(writing) == len(spelling) and self.language.spelling(writing) == spelling
        return writing if is_alike else spelling

    def is_content_word(self, spelling: str) -> bool:
        is_plain = spelling.isalpha() and len(spelling) >= _SHORTEST_WORD
        return is_plain and spelling not in self.language.stop_words and spelling not in self.names

    def is_noun(self, places: list[int] | Indices) -> bool:
        return bool(self._follows_article[places].mean() >= _SHARE_AFTER_ARTICLE)

    def places_of(self, spellings: Iterable[str]) -> Indices:
        return np.array(sorted(token for one in spellings for token in self.places[one]))

    def _find_names(self) -> set[str]:
        """The words that mostly have a capital inside a sentence."""
        batch = self.batch
        inner = np.flatnonzero(batch.is_word[:-1] & (np.diff(batch.sentence_of_token) == 0)) + 1
        spans = zip(self.review[inner].tolist(), self._offsets[inner].tolist(), strict=True)
        has_capital = [batch.texts[review][start:end].istitle() for review, (start, end) in spans]
        votes = np.bincount(self.word_of_token[inner], np.where(has_capital, 1, -1))
        return {self.words[number] for number in np.flatnonzero(votes > 0)}

    def review_count(self, tokens: list[int] | Indices) -> int:
        return len(set(self.review[tokens].tolist()))

    def example(self, tokens: Indices) -> str:
        """A short sentence with one of these tokens, or a part of a long one."""
        sentences = self.batch.sentence_of_token[tokens]
        starts, ends = (self.batch.sentence_starts[sentences + side] for side in (0, 1))
        best = np.abs(ends - starts - _EXAMPLE_REACH).argmin()
        first = max(starts[best], tokens[best] - _EXAMPLE_REACH)
        return self.text(first, min(ends[best] - 1, tokens[best] + _EXAMPLE_REACH))

    def lemmas(
        self, spellings: Iterable[str], headings: Sequence[str] = _INFLECTED
    ) -> Mapping[Lemma, list[str]]:
        """Groups words under a dictionary form that is among them, with no tagger.

        The groups that explain the most spellings are taken first. One that would take in a word
        from outside is no group, since an entry matches all its forms.
        """
        free = set(spellings)
        frequent = (one for one in free if len(self.places[one]) >= FEWEST_REVIEWS)
        nouns = {one for one in frequent if self.is_noun(self.places[one])}
        guesses = []
        for spelling in sorted(free):
            for heading in headings:
                inflection = self.language.inflection
                forms = inflection.inflect(inflection.stems(spelling, heading))
                seen = forms & self.places.keys()
                if spelling in seen and len(seen) > 1 and (heading == "nouns" or not seen & nouns):
                    guesses.append((Lemma(spelling, heading), seen))
        groups = {}
        for lemma, seen in sorted(guesses, key=lambda guess: -len(guess[1])):
            if seen <= free:
                groups[lemma] = sorted(seen)
                free -= seen
        return groups | {Lemma(spelling, "words"): [spelling] for spelling in sorted(free)}
