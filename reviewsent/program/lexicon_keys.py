"""Turns a lexicon's entries into the keys by which they are found."""

import re
import unicodedata
from functools import cache, lru_cache

from reviewsent.errors import SourceFile
from reviewsent.program.lexicon_file import Entry, read_lexicon
from reviewsent.text.chunks import ChunkSplitter
from reviewsent.text.inflection import MOST_WORDS_AFTER_PRONOUN, Inflection
from reviewsent.text.language import Language

Key = tuple[str, str]
"""How one word of an entry matches, and the word: a heading, one with IN_PHRASE, or CLASS."""

CLASS = "class"
IN_PHRASE = " in phrase"
PRONOUN, BETWEEN = ("pronoun", ""), ("between", "")
"""The keys of a pronominal verb's pronoun, and of the words between it and the verb."""

_AROUND_CLASSES = re.compile(r"<([^\W\d]\w*)>").split


@lru_cache(maxsize=64)
def keyed_entries(file: SourceFile, language: Language) -> list[tuple[Entry, list[Key]]]:
    words_of = ChunkSplitter(language).words
    inflected = language.inflection.headings

    @cache
    def key(word: str, heading: str, is_phrase: bool) -> Key:
        if heading == "exact":
            return heading, word
        return heading + IN_PHRASE * (is_phrase and heading in inflected), language.spelling(word)

    def keys(text: str, heading: str) -> list[Key]:
        if "<" in text:
            parts = _AROUND_CLASSES(unicodedata.normalize("NFC", text))
            found: list[Key] = []
            for index, part in enumerate(parts):
                is_class = index % 2
                found += (
                    [(CLASS, part)] if is_class else [key(w, heading, True) for w in words_of(part)]
                )
            if len(found) > 1:
                return found
        words = words_of(text)
        return [key(word, heading, len(words) > 1) for word in words]

    return [(entry, keys(entry.text, entry.heading)) for entry in read_lexicon(file).entries]


def with_pronoun(keys: list[Key], inflection: Inflection) -> list[list[Key]]:
    """The other ways to say a phrase that has a pronominal verb inside: "no [me he] cansado de"."""
    for place, (kind, word) in enumerate(keys):
        if place and kind.endswith(IN_PHRASE) and inflection.is_pronominal(word):
            return [
                [*keys[:place], PRONOUN, *[BETWEEN] * count, *keys[place:]]
                for count in range(MOST_WORDS_AFTER_PRONOUN + 1)
            ]
    return []
