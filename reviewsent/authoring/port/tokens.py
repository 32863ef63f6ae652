"""The reviews as the base rules read them, token by token."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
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
        articles = set(shipped.language_data(f"{self.language.code}/port")["articles"])
        self._follows_article = np.array([False, *(one in articles for one in self.spellings[:-1])])
        self.places: dict[str, list[int]] = defaultdict(list)
        """Where each spelling stands."""
        for token in np.flatnonzero(batch.is_word).tolist():
            self.places[self.spellings[token]].append(token)

    def text(self, first: int, last: int) -> str:
        start, end = self._offsets[first, 0], self._offsets[last, 1]
        return " ".join(self.batch.texts[self.review[first]][start:end].split())

    def usual_writing(self, spelling: str) -> str:
        """The word with the accents that most reviews give it."""
        typed = Counter(self.text(token, token) for token in self.places[spelling][:30])
        writing = self.language.normalise(typed.most_common(1)[0][0])
        return writing if len(writing) == len(spelling) else spelling

    def is_content_word(self, spelling: str) -> bool:
        is_plain = spelling.isalpha() and len(spelling) >= _SHORTEST_WORD
        return is_plain and spelling not in self.language.stop_words and not self._is_name(spelling)

    def is_noun(self, places: list[int] | Indices) -> bool:
        return bool(self._follows_article[places].mean() >= _SHARE_AFTER_ARTICLE)

    def places_of(self, spellings: Iterable[str]) -> Indices:
        return np.array(sorted(token for one in spellings for token in self.places[one]))

    def _is_name(self, spelling: str) -> bool:
        """Whether the word mostly has a capital inside a sentence."""
        sentence = self.batch.sentence_of_token
        is_word, places = self.batch.is_word, self.places[spelling][:30]
        inner = [t for t in places if t and is_word[t - 1] and sentence[t - 1] == sentence[t]]
        return 2 * sum(self.text(token, token).istitle() for token in inner) > len(inner)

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
                stems = self.language.inflection.stems(spelling, heading)
                forms = {stem + ending for stem, endings in stems for ending in endings}
                seen = forms & self.places.keys()
                if spelling in seen and len(seen) > 1 and (heading == "nouns" or not seen & nouns):
                    guesses.append((Lemma(spelling, heading), seen))
        groups = {}
        for lemma, seen in sorted(guesses, key=lambda guess: -len(guess[1])):
            if seen <= free:
                groups[lemma] = sorted(seen)
                free -= seen
        return groups | {Lemma(spelling, "words"): [spelling] for spelling in sorted(free)}
