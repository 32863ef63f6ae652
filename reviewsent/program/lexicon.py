"""A program's lexicons as one whole, which reads a word or a phrase in any of its forms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from reviewsent import shipped
from reviewsent.cache import remembered
from reviewsent.errors import Diagnostic, SourceFile, suggest
from reviewsent.program import lexicon_file
from reviewsent.program.lexicon_file import Addition, Entry, read_lexicon
from reviewsent.program.lexicon_index import (
    EXACTLY,
    OPENING,
    Indexer,
    LexiconIndex,
    Relation,
    empty_index,
)
from reviewsent.program.lexicon_ranks import EXACT, NO_RANK, Fits
from reviewsent.program.phrase_signatures import of_longer_member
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
        self.index = index = self._indexed()
        # Every new word needs these, and an attribute is read faster than a tuple's field.
        self._stems, self._longest_stems = index.stems, index.longest_stems
        self._ending_tails, self._exact, self._listed = (
            index.ending_tails,
            index.exact,
            index.entries,
        )
        self.named_classes = self.index.named_classes.keys()
        """The classes that a phrase names."""
        self.member_openings: set[str] = set()
        """The first lemmas of their members."""
        self._place_members()

    def _indexed(self) -> LexiconIndex:
        def add(index: LexiconIndex, files: Sequence[SourceFile]) -> LexiconIndex:
            entries = (entry for file in files for entry in read_lexicon(file).entries)
            return Indexer(index, self.language).add(entries) if files else index

        # What a user's file adds to the language would show in the shipped files' index.
        is_own = not all(shipped.holds(addition.place.file) for addition in self.additions)
        first = [] if is_own else list(takewhile(shipped.holds, self.files))
        settings = repr((self.language.data, _by_section(self.additions)))
        index = remembered("index", first, lambda: add(empty_index(), first), settings)
        return add(index, self.files[len(first) :])

    def _place_members(self) -> None:
        """A member's first lemma may stand wherever its class does."""
        signatures = self.index.signatures
        named = {name: lineage & self.named_classes for name, lineage in self._lineages.items()}
        for entry, lemmas in zip(self.entries, self.index.lemmas, strict=True):
            for name in named[entry.word_class] if lemmas else ():
                signature = signatures.get(f"<{name}>", 0)
                if len(lemmas) > 1:
                    signature = of_longer_member(signature)
                signatures[lemmas[0]] = signatures.get(lemmas[0], 0) | signature
                self.member_openings.add(lemmas[0])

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

    def analyses(self, word: str, spelling: str) -> Analyses:
        stems, tails = self._stems, self._ending_tails
        found: Analyses = {word: EXACTLY} if word in self._exact else {}
        cut = self._longest_stems.get(spelling[:OPENING], OPENING - 1)
        if cut > len(spelling):
            cut = len(spelling)
        while cut >= 0 and (ending := spelling[cut:]) in tails:
            if lemmas := stems.get(spelling[:cut]):
                for lemma, relations in lemmas:
                    if ending in relations:
                        relation = relations[ending]
                        found[lemma] = found[lemma] | relation if lemma in found else relation
            cut -= 1
        if not found and len(spelling) < len(word):
            doubled = self.language.spelling(word, doubled=True)
            return self.analyses(doubled, doubled)
        return found

    def pronominal_analyses(self, spelling: str) -> Analyses:
        """What more a word may be when it follows a verb's own pronoun."""
        return self.analyses("", AFTER_PRONOUN + spelling)

    def advance(self, paths: Iterable[Path], analyses: Analyses) -> list[Path]:
        """Where one more word leads."""
        entries, beginnings = self._listed, self.index.next_lemmas
        reached = []
        for beginning, relations in paths:
            for lemma in analyses:
                headword = f"{beginning} {lemma}" if relations else lemma
                if headword in entries or headword in beginnings:
                    reached.append((headword, (*relations, analyses[lemma])))
        return reached

    def next_lemmas(self, paths: Iterable[Path]) -> Set[str]:
        """Those with which a phrase goes on from here."""
        found: Set[str] = _NONE
        for headword, _ in paths:
            if more := self.index.next_lemmas.get(headword):
                found = found | more if found else more
        return found

    def reading(self, paths: Iterable[Path]) -> Reading | None:
        """That of the headword whose entry fits best, or of the last listed among equals.

        All the headword's entries that fit add to it, but an exact one shuts out the inexact.
        """
        best = None
        for headword, relations in paths:
            rank, last, forms = NO_RANK, 0, _NONE
            entries: list[Entry] = []
            for number in self._listed.get(headword, ()):
                entry = self.entries[number]
                fit = self._fits[entry.heading, relations]
                if fit is None or rank == EXACT < fit[0]:
                    continue
                if not entries or fit[0] == EXACT < rank:
                    forms, entries = fit[1], [entry]
                else:
                    forms |= fit[1]
                    entries.append(entry)
                if fit[0] <= rank:
                    rank, last = fit[0], number
            if entries and (best is None or (rank, -last) < best[0]):
                best = (rank, -last), headword, entries, forms
        if best is None:
            return None
        _, headword, entries, forms = best
        shown = headword if headword.isprintable() else " ".join(headword.split())
        if len(entries) == 1:
            return _new(Reading, (shown, entries[0], self._lineages[entries[0].word_class], forms))
        return _new(Reading, (shown, *self._combined(entries), forms))

    def _combined(self, entries: list[Entry]) -> tuple[Entry, frozenset[str]]:
        """Of one headword's entries, in order: the one that gives its value, and its classes."""
        shown, plain, valued, value = entries[-1], _NONE, _NONE, 0.0
        for entry in entries:
            if entry.value is None:
                plain |= self._lineages[entry.word_class]
            else:
                keeps = entry.value * value > 0 and not self.language.new_value_drops_classes
                valued = self._lineages[entry.word_class] | (valued if keeps else _NONE)
                shown, value = entry, entry.value
        return shown, plain | valued

    def read(self, words: Sequence[str]) -> Reading | None:
        """The reading of these normalised words as one token, by entries that name no class."""
        paths = START
        for word in words:
            paths = self.advance(paths, self.analyses(word, self.language.spelling(word)))
        return self.reading(paths)

    def may_join(self, spellings: Sequence[str]) -> bool:
        """Whether words so spelt, with some accents or other, could be one token."""
        text = " ".join(spellings)
        analyses = [self.analyses(one, one) | self.pronominal_analyses(one) for one in spellings]
        if text in self._exact_spellings or (self.named_classes and all(analyses)):
            return True
        paths = START
        for one in analyses:
            paths = self.advance(paths, one)
        return self.reading(paths) is not None

    @cached_property
    def _exact_spellings(self) -> frozenset[str]:
        exact = (word for word in self.index.entries if not word.isascii())
        return frozenset(self.language.spellings(list(exact)))

    @cached_property
    def has_pronominal_verbs(self) -> bool:
        return any(opening.startswith(AFTER_PRONOUN) for opening in self._longest_stems)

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
