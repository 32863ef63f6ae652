"""A program's lexicons as one index, which reads a word or a phrase in any of its forms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from reviewsent.errors import Diagnostic, SourceFile, suggest
from reviewsent.program import lexicon_file
from reviewsent.program.lexicon_file import HEADINGS, Addition, Entry, read_lexicon
from reviewsent.program.lexicon_keys import (
    BETWEEN,
    CLASS,
    IN_PHRASE,
    PRONOUN,
    Key,
    keyed_entries,
    with_pronoun,
)
from reviewsent.text.chunks import shapes_of
from reviewsent.text.inflection import AFTER_PRONOUN, Endings, IrregularForm
from reviewsent.text.language import Additions, Language, extended

_EXACT, _AS_SPELT, _OTHER_PART_OF_SPEECH = 0, 1, len(HEADINGS)
_RANKS = {heading: rank for rank, heading in enumerate(HEADINGS)}
_OPENING = 5
_SIGNATURE_BITS = 62
_LATER_WORD = 1 << _SIGNATURE_BITS
_NONE: frozenset[str] = frozenset()

Analyses = dict[Key, tuple[int, frozenset[str]]]
"""The words of entries that a word of a text may be, with rank and forms. A lower rank wins."""


class Reading(NamedTuple):
    """What the lexicon makes of a word or phrase. `entry` gave it its value, if it has one."""

    headword: str
    entry: Entry
    classes: frozenset[str]
    forms: frozenset[str]


class Node:
    """The entries that end here, with their order, and those that go on."""

    __slots__ = ("children", "entries", "headword", "names_class")

    def __init__(self, headword: str) -> None:
        self.headword = headword
        self.children: dict[Key, Node] = {}
        self.entries: list[tuple[int, Entry]] = []
        self.names_class = False
        """Whether an entry goes on with a class."""


Path = tuple[Node, int, frozenset[str]]
"""A place in a trie of entries, with the rank and forms of the words that led there."""


class Lexicon:
    """Entries that name a class begin at `class_phrase_start`, and all others at `start`."""

    def __init__(self, files: Sequence[SourceFile], language: Language) -> None:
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
        self._lineages: dict[str, frozenset[str]] = {}
        self.start: list[Path] = [(Node(""), _EXACT, _NONE)]
        self.class_phrase_start: Path = (Node(""), _EXACT, _NONE)
        self.named_classes: dict[str, Entry] = {}
        """The classes that a phrase names, each with the first such phrase."""
        self.member_openings: set[Key] = set()
        """The first words of those classes' members."""
        self.has_pronominal_verbs = False
        self._spelt: dict[str, list[Key]] = defaultdict(list)
        self._stems: dict[str, list[tuple[Key, int, Endings]]] = defaultdict(list)
        self._exact: set[str] = set()
        self._opens: dict[Key, int] = defaultdict(int)
        self._follows: dict[Key, int] = defaultdict(int)
        keyed = [pair for file in files for pair in keyed_entries(file, self.language)]
        for order, (entry, keys) in enumerate(keyed):
            for way in (keys, *with_pronoun(keys, self.language.inflection)):
                self._index(order, entry, way)
        self._index_members(keyed)
        # The first letters of every stem, which rule out most words at once.
        self._openings = frozenset(stem[:_OPENING] for stem in self._stems)

    def _index(self, order: int, entry: Entry, keys: list[Key]) -> None:
        names_class = any(kind == CLASS for kind, _ in keys)
        node = self.class_phrase_start[0] if names_class else self.start[0][0]
        for key in keys:
            kind, word = key
            if kind == CLASS:
                self.named_classes.setdefault(word, entry)
                node.names_class, word = True, f"<{word}>"
            elif kind == "exact":
                self._exact.add(word)
            elif key in (PRONOUN, BETWEEN):
                self._index_pronouns()
            elif key not in self._spelt[word]:
                self._spelt[word].append(key)
                self._index_stems(key)
            if key not in node.children:
                node.children[key] = Node(f"{node.headword} {word}".strip())
            node = node.children[key]
        if len(keys) > 1:
            bit = 1 << len(self._opens) % _SIGNATURE_BITS
            self._follows[keys[1]] |= self._opens.setdefault(keys[0], bit)
        for key in keys[2:]:
            self._follows[key] |= _LATER_WORD
        node.entries.append((order, entry))

    def _index_stems(self, key: Key) -> None:
        inflection, heading = self.language.inflection, key[0].removesuffix(IN_PHRASE)
        for stem, name in inflection.stems(key[1], heading):
            # After its pronoun, a word is as surely the verb as if it were spelt like it.
            is_pronominal = stem.startswith(AFTER_PRONOUN)
            self.has_pronominal_verbs |= is_pronominal
            rank = _AS_SPELT if is_pronominal else _RANKS[heading]
            self._stems[stem].append((key, rank, inflection.sets[name]))
        for stem, name in inflection.stems_in_phrase(key[1], heading) if heading != key[0] else ():
            self._stems[stem].append((key, _OTHER_PART_OF_SPEECH, inflection.sets[name]))

    def _index_pronouns(self) -> None:
        if PRONOUN not in self._follows:
            self._follows[PRONOUN] = 0
            inflection = self.language.inflection
            for key, words in (PRONOUN, inflection.pronouns), (BETWEEN, inflection.after_pronoun):
                for word in words:
                    self._spelt[word].append(key)

    def _index_members(self, keyed: list[tuple[Entry, list[Key]]]) -> None:
        """A member's first word may stand wherever its class does."""
        named = {name: self.lineage(name) & self.named_classes.keys() for name in self.classes}
        for entry, keys in keyed:
            for name in named[entry.word_class] if keys else ():
                self.member_openings.add(keys[0])
                self._opens[keys[0]] |= self._opens[CLASS, name]
                self._follows[keys[0]] |= self._follows[CLASS, name] | _LATER_WORD

    def mistakes(self) -> Iterator[Diagnostic]:
        """Those that no single file shows."""
        for name, entry in self.named_classes.items():
            if name not in self.classes:
                hint = suggest(name, self.classes, "A phrase can name the class of any lexicon.")
                yield Diagnostic(entry.place, f"There is no class '{name}'.", hint)
        known = self.language.inflection.form_names
        for form in (addition.form for addition in self.additions):
            if form and form.name not in known:
                hint = suggest(form.name, known, f"The forms are {', '.join(sorted(known))}.")
                yield Diagnostic(form.place, f"There is no form '{form.name}'.", hint)

    def analyses(self, word: str, spelling: str) -> Analyses:
        found: Analyses = {}
        if spelling in self._spelt:
            found = dict.fromkeys(self._spelt[spelling], (_AS_SPELT, _NONE))
        if word in self._exact:
            found["exact", word] = (_EXACT, _NONE)
        stems, tails = self._stems, self.language.inflection.ending_tails
        cut = len(spelling)
        if cut >= _OPENING and spelling[:_OPENING] not in self._openings:
            cut = _OPENING - 1
        while cut >= 0 and (ending := spelling[cut:]) in tails:
            for key, rank, endings in stems.get(spelling[:cut], ()):
                if (forms := endings.get(ending)) is not None:
                    earlier = found.get(key)
                    if earlier is None or earlier[0] == _OTHER_PART_OF_SPEECH:
                        found[key] = rank, forms
                    elif rank != _OTHER_PART_OF_SPEECH:
                        found[key] = earlier[0], earlier[1] | forms
            cut -= 1
        if not found and len(spelling) < len(word):
            doubled = self.language.spelling(word, doubled=True)
            return self.analyses(doubled, doubled)
        return found

    def pronominal_analyses(self, spelling: str) -> Analyses:
        """What more a word may be when it follows a verb's own pronoun."""
        return self.analyses("", AFTER_PRONOUN + spelling)

    def signatures(self, analyses: Analyses) -> tuple[int, int]:
        """Bits for the phrases that a word opens, and for those that it goes on with.

        Two words can begin a phrase only if they share a bit. A word with none is in no phrase.
        """
        opens = follows = 0
        for key in analyses:
            opens |= self._opens.get(key, 0)
            follows |= self._follows.get(key, 0)
        return opens, follows

    def advance(self, paths: Iterable[Path], analyses: Analyses) -> list[Path]:
        """Where one more word leads."""
        reached = []
        for node, rank, forms in paths:
            for key, (word_rank, word_forms) in analyses.items():
                if key in node.children:
                    merged = forms | word_forms if forms else word_forms
                    reached.append((node.children[key], max(rank, word_rank), merged))
        return reached

    def reading(self, paths: Sequence[Path]) -> Reading | None:
        complete = [path for path in paths if path[0].entries]
        return self._resolve(complete) if complete else None

    def _resolve(self, paths: Sequence[Path]) -> Reading:
        best, rank, forms = paths[0]
        ordered = best.entries
        if len(paths) > 1:
            best, rank, _ = min(paths, key=precedence)
            winners = [
                path
                for path in paths
                if path[0].headword == best.headword and (rank != _EXACT or path[1] == _EXACT)
            ]
            ordered = sorted(entry for path in winners for entry in path[0].entries)
            forms = _NONE.union(*[path[2] for path in winners])
        shown = ordered[-1][1]
        if len(ordered) == 1:
            return Reading(best.headword, shown, self.lineage(shown.word_class), forms)
        plain, valued, value = _NONE, _NONE, 0.0
        for _, entry in ordered:
            if entry.value is None:
                plain |= self.lineage(entry.word_class)
            else:
                keeps = entry.value * value > 0 and not self.language.new_value_drops_classes
                valued = self.lineage(entry.word_class) | (valued if keeps else _NONE)
                shown, value = entry, entry.value
        return Reading(best.headword, shown, plain | valued, forms)

    def read(self, words: Sequence[str]) -> Reading | None:
        """The reading of these normalised words as one token, by entries that name no class."""
        paths = self.start
        for word in words:
            paths = self.advance(paths, self.analyses(word, self.language.spelling(word)))
        return self.reading(paths)

    def may_join(self, spellings: Sequence[str]) -> bool:
        """Whether words so spelt, with some accents or other, could be one token."""
        if " ".join(spellings) in self._exact_spellings:
            return True
        paths = self.start
        is_in_class_phrase = bool(self.named_classes)
        for spelling in spellings:
            analyses = self.analyses(spelling, spelling) | self.pronominal_analyses(spelling)
            paths = self.advance(paths, analyses)
            is_in_class_phrase &= not self._class_phrase_words.isdisjoint(analyses)
        return is_in_class_phrase or any(node.entries for node, _, _ in paths)

    @cached_property
    def _exact_spellings(self) -> frozenset[str]:
        exact = (entry.text for entry in self.entries if entry.heading == "exact")
        return frozenset(" ".join(shapes_of(self.language, text)) for text in exact)

    @cached_property
    def _class_phrase_words(self) -> frozenset[Key]:
        """The words of the phrases that name a class, and of those classes' members."""
        return frozenset(
            key
            for file in self.files
            for entry, keys in keyed_entries(file, self.language)
            if "<" in entry.text or self.lineage(entry.word_class) & self.named_classes.keys()
            for key in keys
        )

    @cached_property
    def noun_classes(self) -> frozenset[str]:
        """The classes that list nouns, themselves or in a class that belongs to them."""
        listing = {entry.word_class for entry in self.entries if entry.heading == "nouns"}
        return _NONE.union(*map(self.lineage, listing))

    def lineage(self, word_class: str) -> frozenset[str]:
        """The class, and all those that it belongs to."""
        if word_class not in self._lineages:
            found, pending = {word_class}, [word_class]
            while pending:
                new = self._parents[pending.pop()] - found
                found |= new
                pending += new
            self._lineages[word_class] = frozenset(found)
        return self._lineages[word_class]


def precedence(path: Path) -> tuple[int, int]:
    """Lowest for the entry that wins: the best rank, and then the last listed."""
    return path[1], -path[0].entries[-1][0]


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
def build_lexicon(files: tuple[SourceFile, ...], language: Language) -> Lexicon:
    return Lexicon(files, language)
