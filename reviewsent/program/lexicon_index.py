"""The tables in which words and phrases are looked up, made of a program's lexicons.

A lemma is one word of an entry, without accents unless the entry is `exact`. A headword is an
entry's lemmas with spaces between them.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from reviewsent.program.lexicon_file import Entry
from reviewsent.program.phrase_signatures import sign
from reviewsent.text.chunks import splitter_for
from reviewsent.text.inflection import AFTER_PRONOUN, MOST_WORDS_AFTER_PRONOUN, Inflection
from reviewsent.text.language import Language

Relation = frozenset[tuple[str, str]]
"""How a word stands to a lemma: each heading under which it is a form of it, with the form."""
Relations = Mapping[str, Relation]
"""For each ending."""

PRONOMINAL, MEMBER = "pronominal", "member"
"""In place of a heading: for a verb after its own pronoun, and for a member of a named class."""
AS_SPELT: Relation = frozenset([("words", "")])
EXACTLY: Relation = frozenset([("exact", "")])

# Lemmas for a pronominal verb's pronoun and for the words after it, which a headword does not show.
_PRONOUN, _AFTER_PRONOUN = "\v", "\f"
_NO_ENDING: Relations = {"": AS_SPELT}
_CLASS = re.compile(r"<([^\W\d]\w*)>")


class LexiconIndex(NamedTuple):
    """Entries are named by their numbers, in the order in which the lexicons list them."""

    entries: dict[str, tuple[int, ...]]
    """By headword."""
    next_lemmas: dict[str, set[str]]
    """What may follow each beginning of a phrase's headword."""
    classes_after: dict[str, set[str]]
    """The classes that a phrase names after a beginning, or after none."""
    named_classes: dict[str, int]
    """Each with the first entry that names it."""
    stems: dict[str, tuple[tuple[str, Relations], ...]]
    """Each with its lemmas."""
    endings: set[str]
    exact: set[str]
    signatures: dict[str, int]
    """For each lemma among the first words of a phrase."""


def empty_index() -> LexiconIndex:
    return LexiconIndex({}, {}, {}, {}, {}, {""}, set(), {})


def lemmas_of(entry: Entry, language: Language) -> tuple[str, ...]:
    """A class that a phrase names keeps its angle brackets."""
    return _lemmas(entry.text, entry.heading == "exact", language)


# Every edit to a lexicon in an editor indexes all the entries again.
@lru_cache(maxsize=50_000)
def _lemmas(text: str, is_exact: bool, language: Language) -> tuple[str, ...]:
    spelt, words = str if is_exact else language.spelling, splitter_for(language).words
    if "<" in text:
        lemmas: list[str] = []
        for place, part in enumerate(_CLASS.split(unicodedata.normalize("NFC", text))):
            lemmas += [f"<{part}>"] if place % 2 else map(spelt, words(part))
        if len(lemmas) > 1:
            return tuple(lemmas)
    return tuple(map(spelt, words(text)))


_stems = lru_cache(maxsize=50_000)(Inflection.stems)


def class_in(lemma: str) -> str | None:
    named = _CLASS.fullmatch(lemma) if lemma[0] == "<" else None
    return named[1] if named else None


class Indexer:
    """Adds entries to an index."""

    def __init__(self, index: LexiconIndex, language: Language) -> None:
        self._index = index
        self._language = language
        self._inflection = language.inflection
        self._done: set[tuple[str, str]] = set()
        self._relations: dict[tuple[str, str], Relations] = {}

    def add(self, numbered: Iterable[tuple[int, Entry]]) -> LexiconIndex:
        for number, entry in numbered:
            lemmas = lemmas_of(entry, self._language)
            headings = [entry.heading]
            if len(lemmas) > 1 and entry.heading in self._inflection.headings:
                headings += self._inflection.headings if self._inflection.in_phrases else ()
                self._add_with_pronoun(lemmas, number)
            self._add_headword(lemmas, number)
            for lemma in lemmas:
                if entry.heading == "exact":
                    self._index.exact.add(lemma)
                    continue
                for heading in ("words", *headings):
                    if (lemma, heading) not in self._done:
                        self._add_lemma(lemma, heading)
        return self._index

    def _add_headword(self, lemmas: Sequence[str], number: int) -> None:
        index, headword = self._index, " ".join(lemmas)
        index.entries[headword] = (*index.entries.get(headword, ()), number)
        if len(lemmas) < 2:
            return
        for place, lemma in enumerate(lemmas):
            beginning = " ".join(lemmas[:place])
            index.next_lemmas.setdefault(beginning, set()).add(lemma)
            if name := class_in(lemma):
                index.classes_after.setdefault(beginning, set()).add(name)
                index.named_classes.setdefault(name, number)
        sign(index.signatures, lemmas)

    def _add_with_pronoun(self, lemmas: Sequence[str], number: int) -> None:
        """The ways to say a phrase with a pronominal verb inside, as "no [me he] cansado de"."""
        inflection = self._inflection
        place = next((i for i, x in enumerate(lemmas) if i and inflection.is_pronominal(x)), None)
        if place is None:
            return
        for count in range(MOST_WORDS_AFTER_PRONOUN + 1):
            inserted = [_PRONOUN, *[_AFTER_PRONOUN] * count]
            self._add_headword([*lemmas[:place], *inserted, *lemmas[place:]], number)
        if (_PRONOUN, "words") not in self._done:
            self._done.add((_PRONOUN, "words"))
            for word in inflection.pronouns:
                self._add_stem(word, _PRONOUN, _NO_ENDING)
            for word in inflection.after_pronoun:
                self._add_stem(word, _AFTER_PRONOUN, _NO_ENDING)

    def _add_lemma(self, lemma: str, heading: str) -> None:
        self._done.add((lemma, heading))
        if heading == "words":
            self._add_stem(lemma, lemma, _NO_ENDING)
        for stem, name in _stems(self._inflection, lemma, heading):
            key = PRONOMINAL if stem.startswith(AFTER_PRONOUN) else heading, name
            if key not in self._relations:
                self._relations[key] = self._relations_of(*key)
            self._add_stem(stem, lemma, self._relations[key])

    def _relations_of(self, heading: str, set_name: str) -> Relations:
        endings = self._inflection.sets[set_name]
        self._index.endings.update(endings)
        relations = {
            forms: frozenset((heading, form) for form in forms or [""])
            for forms in set(endings.values())
        }
        return {ending: relations[forms] for ending, forms in endings.items()}

    def _add_stem(self, stem: str, lemma: str, relations: Relations) -> None:
        self._index.stems[stem] = (*self._index.stems.get(stem, ()), (lemma, relations))
