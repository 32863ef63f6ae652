"""Tells a pronominal verb, which follows its pronoun, from the plain verb that is spelt alike."""

from collections.abc import Container

from reviewsent.engine.vocabulary import Numbers, Vocabulary
from reviewsent.text.inflection import MOST_WORDS_AFTER_PRONOUN


class PronominalVerbs(dict[int, tuple[int, bool]]):
    """Maps a word to its number after a pronoun, and to whether the verb may still follow it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def __missing__(self, number: int) -> tuple[int, bool]:
        vocabulary = self._vocabulary
        between = vocabulary.lexicon.language.inflection.after_pronoun
        self[number] = vocabulary.after_pronoun(number), vocabulary.spellings[number] in between
        return self[number]

    def renumbered(self, numbers: Numbers, stops: Container[int]) -> Numbers:
        """`stops` are the positions at which a line starts or the last one ends."""
        pronouns = self._vocabulary.pronoun_positions(numbers)
        if not pronouns:
            return numbers
        renumbered = numbers.copy()
        old, new = numbers.data, renumbered.data
        for pronoun in pronouns:
            for position in range(pronoun + 1, pronoun + 2 + MOST_WORDS_AFTER_PRONOUN):
                if position in stops:
                    break
                new[position], is_between = self[old[position]]
                if not is_between:
                    break
        return renumbered
