"""A program's lexicons as one whole, which reads a word or a phrase in any of its forms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property, lru_cache, reduce
from itertools import compress, count, takewhile
from operator import lt
from typing import NamedTuple

from reviewsent import shipped
from reviewsent.cache import remembered
from reviewsent.errors import Diagnostic, SourceFile, suggest
from reviewsent.program import lexicon_file
from reviewsent.program.lexicon_file import Addition, Entry, read_lexicon
from reviewsent.program.lexicon_index import (
    EXACTLY,
    Indexer,
    LexiconIndex,
    Relation,
    empty_index,
)
from reviewsent.program.lexicon_members import Members
from reviewsent.program.lexicon_ranks import EXACT, NO_RANK, Fits
from reviewsent.program.stem_sieve import StemSieve
from reviewsent.text.inflection import AFTER_PRONOUN, IrregularForm
from reviewsent.text.language import Additions, Language, extended

Analyses = dict[str, Relation]
"""The lemmas that a word of a text may be a form of."""
Path = tuple[str, tuple[Relation, ...]]
"""A headword or its beginning, and how each word so far stands to its lemma."""

START: list[Path] = [("", ())]
_NONE: frozenset[str] = frozenset()
_new = tuple.__new__  # twice as fast as a named tuple's own constructor


class Reading(NamedTuple):
    """What the lexicon makes of a word or phrase. `entry` gave it its value, if it has one."""

    headword: str
    entry: Entry
    classes: frozenset[str]
    forms: frozenset[str]


class Lexicon:
    """`aspect_classes` are the names that the rules give an aspect."""

    def __init__(
        self, files: Sequence[SourceFile], language: Language, aspect_classes: Set[str]
    ) -> None:
        self._aspect_classes = aspect_classes
        self.files = tuple(files)
        contents = [read_lexicon(file) for file in files]
        self.additions = [addition for content in contents for addition in content.additions]
        self.language = extended(language, _by_section(self.additions))
        self.declarations = [declared for content in contents for declared in content.classes]
        self.entries = [entry for content in contents for entry in content.entries]
        self._parents: dict[str, set[str]] = defaultdict(set)
        for declared in self.declarations:
            self._parents[declared.name].update(parent.name for parent in declared.parents)
        self.classes = frozenset(self._parents).union(*self._parents.values())
        self._lineages = {name: self._ancestors(name) for name in self.classes}
        self._fits = Fits(self.language.inflection)
        self._senses: dict[tuple[int, ...], tuple[Entry, frozenset[str]]] = {}
        self.index = self._indexed()
        self._sieve = StemSieve(self.index.stems, self.index.endings)
        self.named_classes = self.index.named_classes.keys()
        """The classes that a phrase names."""
        self.members = Members(self.index, self.entries, self._lineages)

    def _indexed(self) -> LexiconIndex:
        def add(index: LexiconIndex, start: int, end: int) -> LexiconIndex:
            return Indexer(index, self.language).add(enumerate(self.entries[start:end], start))

        # What a user's file adds to the language would show in the shipped files' index.
        is_own = not all(shipped.holds(addition.place.file) for addition in self.additions)
        first = [] if is_own else list(takewhile(shipped.holds, self.files))
        settings = repr((self.language.data, _by_section(self.additions)))
        kept = sum(len(read_lexicon(file).entries) for file in first)
        index = remembered("index", first, lambda: add(empty_index(), 0, kept), settings)
        return add(index, kept, len(self.entries))

    def mistakes(self, disabled_classes: Set[str]) -> Iterator[Diagnostic]:
        """Those that no single file shows."""
        for name, number in self.index.named_classes.items():
            if name not in self.classes and name not in disabled_classes:
                hint = suggest(name, self.classes, "A phrase can name the class of any lexicon.")
                yield Diagnostic(self.entries[number].place, f"There is no class '{name}'.", hint)
        known = self.language.inflection.form_names
        for form in (addition.form for addition in self.additions):
            if form and form.name not in known:
                hint = suggest(form.name, known, f"The forms are {', '.join(sorted(known))}.")
                yield Diagnostic(form.place, f"There is no form '{form.name}'.", hint)

    def analyses(self, words: Sequence[str], spellings: Sequence[str]) -> dict[int, Analyses]:
        """By their places, for the words that have any."""
        is_exact, stems = map(self.index.exact.__contains__, words), self.index.stems
        found = {place: {words[place]: EXACTLY} for place in compress(count(), is_exact)}
        for place, cut in self._sieve.cuts(spellings):
            spelling = spellings[place]
            for lemma, relations in stems.get(spelling[:cut], ()):
                if relation := relations.get(spelling[cut:]):
                    if place not in found:
                        found[place] = {lemma: relation}
                    elif lemma in (lemmas := found[place]):
                        lemmas[lemma] |= relation
                    else:
                        lemmas[lemma] = relation
        is_stretched = map(lt, map(len, spellings), map(len, words))
        if unknown := [place for place in compress(count(), is_stretched) if place not in found]:
            doubled = [self.language.spelling(words[place], doubled=True) for place in unknown]
            found |= {unknown[at]: one for at, one in self.analyses(doubled, doubled).items()}
        return found

    def pronominal_analyses(self, spellings: Sequence[str]) -> dict[int, Analyses]:
        """What more the words may be when they follow a verb's own pronoun."""
        marked = [AFTER_PRONOUN + spelling for spelling in spellings]
        return self.analyses(marked, marked)

    def advance(self, paths: Iterable[Path], analyses: Analyses) -> list[Path]:
        """Where one more word of a phrase leads."""
        reached = []
        for beginning, relations in paths:
            following = self.index.next_lemmas.get(beginning, _NONE)
            for lemma in analyses:
                if lemma in following:
                    headword = f"{beginning} {lemma}" if relations else lemma
                    reached.append((headword, (*relations, analyses[lemma])))
        return reached

    def reading(self, paths: Iterable[Path]) -> Reading | None:
        """That of the headword whose entry fits best, or of the last listed among equals.

        All the headword's entries that fit add to it, but an exact one shuts out the inexact.
        """
        best, best_rank, best_last = None, NO_RANK, 0
        for headword, relations in paths:
            fits, rank, last, forms = self._fits[relations], NO_RANK, 0, _NONE
            fitting: tuple[int, ...] = ()
            for number in self.index.entries.get(headword, ()):
                fit = fits.get(self.entries[number].heading)
                if fit is None or rank == EXACT < fit[0]:
                    continue
                if not fitting or fit[0] == EXACT < rank:
                    forms, fitting = fit[1], (number,)
                else:
                    forms, fitting = forms | fit[1], (*fitting, number)
                if fit[0] <= rank:
                    rank, last = fit[0], number
            if rank < best_rank or (rank == best_rank and last > best_last):
                best, best_rank, best_last = (headword, fitting, forms), rank, last
        if best is None:
            return None
        headword, fitting, forms = best
        shown = headword if headword.isprintable() else " ".join(headword.split())
        entry, classes = self._senses.get(fitting) or self._combined(fitting)
        return _new(Reading, (shown, entry, classes, forms))

    def word_reading(self, analyses: Analyses) -> Reading | None:
        """That of a word by itself."""
        paths: list[Path] = []
        for lemma in analyses:
            if lemma in self.index.entries:
                paths.append((lemma, (analyses[lemma],)))
        return self.reading(paths) if paths else None

    def _combined(self, numbers: tuple[int, ...]) -> tuple[Entry, frozenset[str]]:
        """Of one headword's entries, in order: the one that gives its value, and its classes."""
        shown, plain, valued, value = self.entries[numbers[-1]], _NONE, _NONE, 0.0
        if len(numbers) == 1:
            return shown, self._lineages[shown.word_class]
        for entry in map(self.entries.__getitem__, numbers):
            if entry.value is None:
                plain |= self._lineages[entry.word_class]
            else:
                keeps = entry.value * value > 0 and not self.language.new_value_drops_classes
                valued = self._lineages[entry.word_class] | (valued if keeps else _NONE)
                shown, value = entry, entry.value
        sense = self._senses[numbers] = shown, plain | valued
        return sense

    def read(self, words: Sequence[str]) -> Reading | None:
        """The reading of these normalised words as one token, by entries that name no class."""
        analysed = self.analyses(words, self.language.spellings(words))
        return self._reading_of([analysed.get(place, {}) for place in range(len(words))])

    def _reading_of(self, analysed: Sequence[Analyses]) -> Reading | None:
        if len(analysed) == 1:
            return self.word_reading(analysed[0])
        return self.reading(reduce(self.advance, analysed, START))

    def may_join(self, spellings: Sequence[str]) -> bool:
        """Whether words so spelt, with some accents or other, could be one token."""
        plain, verbs = self.analyses(spellings, spellings), self.pronominal_analyses(spellings)
        analysed = [plain.get(place, {}) | verbs.get(place, {}) for place in range(len(spellings))]
        if " ".join(spellings) in self._exact_spellings or (self.named_classes and all(analysed)):
            return True
        return self._reading_of(analysed) is not None

    @cached_property
    def _exact_spellings(self) -> frozenset[str]:
        exact = (word for word in self.index.entries if not word.isascii())
        return frozenset(self.language.spellings(list(exact)))

    @cached_property
    def has_pronominal_verbs(self) -> bool:
        return any(stem.startswith(AFTER_PRONOUN) for stem in self.index.stems)

    @cached_property
    def topic_classes(self) -> frozenset[str]:
        """The classes of an aspect, and those that list nouns, if only in a subclass."""
        listing = {entry.word_class for entry in self.entries if entry.heading == "nouns"}
        of_aspects = (name for name in self.classes if self.lineage(name) & self._aspect_classes)
        return _NONE.union(of_aspects, *map(self.lineage, listing))

    def lineage(self, word_class: str) -> frozenset[str]:
        """The class, and all those that it belongs to."""
        return self._lineages.get(word_class) or frozenset([word_class])

    def _ancestors(self, word_class: str) -> frozenset[str]:
        found, pending = {word_class}, [word_class]
        while pending:
            new = self._parents[pending.pop()] - found
            found |= new
            pending += new
        return frozenset(found)


def _by_section(additions: Sequence[Addition]) -> Additions:
    return Additions(
        tuple(one.text for one in additions if one.section == lexicon_file.ABBREVIATIONS),
        tuple(one.text for one in additions if one.section == lexicon_file.EMOTICONS),
        tuple(
            IrregularForm(one.lemma, one.form.name if one.form else "", one.text)
            for one in additions
            if one.section == lexicon_file.IRREGULAR_FORMS
        ),
    )


@lru_cache(maxsize=4)
def build_lexicon(
    files: tuple[SourceFile, ...], language: Language, aspect_classes: frozenset[str]
) -> Lexicon:
    return Lexicon(files, language, aspect_classes)
