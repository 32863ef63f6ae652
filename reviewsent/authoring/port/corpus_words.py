"""The words of a corpus as a rule file reads them: their dictionary forms, and where they stand."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from sklearn.preprocessing import OneHotEncoder

from reviewsent import shipped
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import Engine
from reviewsent.engine.bits import Floats, Indices
from reviewsent.measure.chances import logistic_regression
from reviewsent.program.lexicon import Reading

# Also what keeps the words of any one confidential review out of a draft.
FEWEST_PAPERS = 4
_FEWEST_LETTERS = 3
_COMMONEST = 200  # words that describe a place by themselves; any other is only a word
_MOST_USES = 40  # of one word, in learning where opinions stand
_EDGE, _PRAISE_OR_BLAME, _OTHER = -1, -2, -3


@dataclass(frozen=True, eq=False)
class Headword:
    text: str
    heading: str
    tokens: Indices
    # What the base rules' lexicon has for it.
    reading: Reading | None = None

    @property
    def listed(self) -> float:
        return (self.reading.entry.value or 0.0) if self.reading else 0.0


class CorpusWords:
    def __init__(self, engine: Engine, corpus: LabelledCorpus) -> None:
        self.engine, self.language = engine, engine.program.language
        batch = self.batch = engine.analyse(corpus.texts)
        self.outcome = engine.run(batch)
        self.review: Indices = batch.review_of_sentence[batch.sentence_of_token]
        self.paper: Indices = corpus.groups[self.review]
        self._spellings, self._readings, self.word = batch.distinct()
        order = self.word.argsort(kind="stable")
        self._tokens = np.split(order, np.bincount(self.word).cumsum()[:-1])
        self._offsets = batch.offsets()
        self.data = shipped.language_data(f"{self.language.code}/port")

    def is_common(self, tokens: Indices, fewest: int = FEWEST_PAPERS) -> bool:
        return len(tokens) >= fewest and len(set(self.paper[tokens])) >= fewest

    def as_typed(self, tokens: Indices) -> str:
        """In lower case, as most of these tokens have it."""
        typed, places = self.batch.words_at(tokens)
        return self.language.normalise(typed[np.bincount(places).argmax()])

    def places(self, tokens: Indices) -> list[tuple[int, int, int]]:
        """Each token's review, and its start and end there."""
        columns = self.review[tokens], *self._offsets[tokens].T
        return list(zip(*(column.tolist() for column in columns), strict=True))

    def opinion_words(self, firsts: Indices) -> list[str]:
        """For the first token of each opinion, the headword that gives it its value."""
        valued = np.flatnonzero(self.outcome.values)
        readings = (self._readings[word] for word in self.word[valued[valued.searchsorted(firsts)]])
        return [reading.headword if reading else "" for reading in readings]

    def listed(self) -> Iterator[Headword]:
        entries: dict[str, list[int]] = defaultdict(list)
        for number, reading in enumerate(self._readings):
            if reading:
                entries[reading.headword].append(number)
        for numbers in entries.values():
            tokens, reading = self._joined(numbers), self._readings[numbers[0]]
            if reading and self.is_common(tokens):
                yield Headword(reading.entry.text, reading.entry.heading, tokens, reading)

    def unlisted(self, heading: str) -> Iterator[Headword]:
        """Forms are gathered under a dictionary form that is among them, the largest sets first."""
        barred = self.language.stop_words | self._never
        free: dict[str, list[int]] = defaultdict(list)
        for number, word in enumerate(self._spellings):
            is_plain = word.isalpha() and len(word) >= _FEWEST_LETTERS and word not in barred
            if is_plain and not self._readings[number]:
                free[word].append(number)
        inflection = self.language.inflection
        seen = {
            w: free.keys() & {w, *inflection.inflect(inflection.stems(w, heading))} for w in free
        }
        for lemma in sorted(free, key=lambda word: (-len(seen[word]), word)):
            if lemma in free:
                own = self._joined(free[lemma])
                forms = [free.pop(form) for form in seen[lemma] if form in free]
                tokens = self._joined([number for form in forms for number in form])
                if self.is_common(tokens) and self._capitalised[tokens].mean() <= 0:
                    yield Headword(self.as_typed(own), heading if forms[1:] else "words", tokens)

    def _joined(self, numbers: list[int]) -> Indices:
        return np.sort(np.concatenate([self._tokens[number] for number in numbers]))

    @cached_property
    def _never(self) -> set[str]:
        lemmas = self.language.spelling(" ".join(self.data["never"].values())).split()
        lemmas += shipped.language_data(f"{self.language.code}/amounts")
        return {form for lemma in lemmas for form in self.language.inflection.forms(lemma)}

    @cached_property
    def _capitalised(self) -> Indices:
        """1 for a capital inside a sentence, as a name has, -1 for none, and 0 at its start."""
        batch = self.batch
        inner = np.flatnonzero(batch.is_word[:-1] & (np.diff(batch.sentence_of_token) == 0)) + 1
        votes = np.zeros(batch.size, np.intp)
        votes[inner] = [1 if word.istitle() else -1 for word in batch.typed(inner)]
        return votes

    @cached_property
    def opinion_place(self) -> Floats:
        """For each token, the chance that a word between its neighbours is a listed opinion word.

        So the lexicon's own words teach the places: after "muy" or "no es", in a list of praise.
        """
        batch, counts = self.batch, np.bincount(self.word)
        is_polar = batch.listed != 0
        is_open = np.array([word not in self.language.stop_words for word in self._spellings])
        is_open = is_open[self.word] & batch.is_word
        is_telling = (counts.argsort()[::-1].argsort() < _COMMONEST)[self.word] | ~is_open
        is_telling |= np.array([bool(one) for one in self._readings])[self.word]
        kinds = np.where(is_polar, _PRAISE_OR_BLAME, np.where(is_telling, self.word, _OTHER))

        def neighbour(step: int) -> Indices:
            is_beside = np.roll(batch.sentence_of_token, -step) == batch.sentence_of_token
            return np.where(is_beside, np.roll(kinds, -step), _EDGE)

        far, before, after, beyond = map(neighbour, (-2, -1, 1, 2))
        pairs = [(far, before), (before, after), (after, beyond)]
        columns = [before, after, *(one * (len(counts) + 4) + other for one, other in pairs)]
        uses = np.concatenate([own[:: -(-len(own) // _MOST_USES)] for own in self._tokens])
        uses = uses[is_open[uses]]
        if len(set(is_polar[uses])) < 2:
            return np.zeros(batch.size)
        places = np.column_stack(columns)
        encoder = OneHotEncoder(handle_unknown="ignore").fit(places[uses])
        model = logistic_regression(3, len(uses)).fit(
            encoder.transform(places[uses]), is_polar[uses]
        )
        return np.asarray(model.predict_proba(encoder.transform(places))[:, 1])
