"""Tells a pronominal verb, which follows its pronoun, from the plain verb that is spelt alike."""

from collections.abc import Container

from reviewsent.engine.vocabulary import Numbers, Vocabulary
from reviewsent.text.inflection import MOST_WORDS_AFTER_PRONOUN


class PronominalVerbs:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._after_pronoun: dict[int, int] = {}
        """Each word's number when it follows a pronoun."""

    def renumbered(self, numbers: Numbers, stops: Container[int]) -> Numbers:
        """`stops` are the positions at which a line starts or the last one ends."""
        vocabulary, known = self._vocabulary, self._after_pronoun
        between = vocabulary.lexicon.language.inflection.after_pronoun
        spellings, column = vocabulary.spellings, numbers.data
        positions, words = [], []
        for pronoun in vocabulary.pronoun_positions(numbers):
            position = pronoun + 1
            while position not in stops:
                positions.append(position)
                words.append(word := column[position])
                if spellings[word] not in between or position > pronoun + MOST_WORDS_AFTER_PRONOUN:
                    break
                position += 1
        if not positions:
            return numbers
        if new := list(set(words).difference(known)):
            known |= dict(zip(new, new, strict=True)) | vocabulary.after_pronoun(new)
        renumbered = numbers.copy()
        renumbered.put(positions, list(map(known.__getitem__, words)))
        return renumbered
