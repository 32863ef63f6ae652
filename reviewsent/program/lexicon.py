"""A program's lexicons as one index, which reads a word or a phrase in any of its forms."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from reviewsent.errors import SourceFile
from reviewsent.program.lexicon_file import HEADINGS, Entry, WordClass, read_lexicon
from reviewsent.text.chunks import ChunkSplitter, shapes_of
from reviewsent.text.inflection import Endings
from reviewsent.text.language import Language

_EXACT, _AS_SPELT = 0, 1
_OPENING = 5
_SIGNATURE_BITS = 62
_LATER_WORD = 1 << _SIGNATURE_BITS
_RANKS = {heading: rank for rank, heading in enumerate(HEADINGS)}
_NO_FORMS: frozenset[str] = frozenset()

Key = tuple[str, str]
"""A heading, and one word of an entry."""
Stems = list[tuple[str, Endings]]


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

    __slots__ = ("children", "entries", "headword")

    def __init__(self, headword: str) -> None:
        self.headword = headword
        self.children: dict[Key, Node] = {}
        self.entries: list[tuple[int, Entry]] = []


Path = tuple[Node, int, frozenset[str]]
"""A place in the trie of entries, with the rank and forms of the words that led there."""


class Lexicon:
    def __init__(self, files: Sequence[SourceFile], language: Language) -> None:
        self.files = tuple(files)
        self.language = language
        self.declarations: list[WordClass] = []
        self.entries: list[Entry] = []
        self._root = Node("")
        self.start: list[Path] = [(self._root, _EXACT, _NO_FORMS)]
        self._spelt: dict[str, list[Key]] = defaultdict(list)
        self._stems: dict[str, list[tuple[Key, Endings]]] = defaultdict(list)
        self._exact: set[str] = set()
        self._opens: dict[Key, int] = {}
        self._follows: dict[Key, int] = defaultdict(int)
        for file in files:
            self.declarations += read_lexicon(file).classes
            self._index(file)
        # The first letters of every stem, which rule out most words at once.
        self._openings = frozenset(stem[:_OPENING] for stem in self._stems)
        self._parents: dict[str, set[str]] = defaultdict(set)
        for declared in self.declarations:
            self._parents[declared.name].update(parent.name for parent in declared.parents)
        self.classes = frozenset(self._parents).union(*self._parents.values())
        self._lineages: dict[str, frozenset[str]] = {}

    def _index(self, file: SourceFile) -> None:
        for entry, keys in keyed_entries(file, self.language):
            node = self._root
            for key, stems in keys:
                if key[0] == "exact":
                    self._exact.add(key[1])
                elif key not in self._spelt[key[1]]:
                    self._spelt[key[1]].append(key)
                    for stem, endings in stems:
                        self._stems[stem].append((key, endings))
                if key not in node.children:
                    node.children[key] = Node(f"{node.headword} {key[1]}".lstrip())
                node = node.children[key]
            if len(keys) > 1:
                bit = 1 << len(self._opens) % _SIGNATURE_BITS
                self._follows[keys[1][0]] |= self._opens.setdefault(keys[0][0], bit)
            for key, _ in keys[2:]:
                self._follows[key] |= _LATER_WORD
            node.entries.append((len(self.entries), entry))
            self.entries.append(entry)

    def analyses(self, word: str, spelling: str) -> Analyses:
        found: Analyses = {}
        if spelling in self._spelt:
            found = dict.fromkeys(self._spelt[spelling], (_AS_SPELT, _NO_FORMS))
        if word in self._exact:
            found["exact", word] = (_EXACT, _NO_FORMS)
        stems, tails = self._stems, self.language.inflection.ending_tails
        cut = len(spelling)
        if cut >= _OPENING and spelling[:_OPENING] not in self._openings:
            cut = _OPENING - 1
        while cut >= 0 and (ending := spelling[cut:]) in tails:
            for key, endings in stems.get(spelling[:cut], ()):
                if forms := endings.get(ending):
                    rank, others = found.get(key) or (_RANKS[key[0]], _NO_FORMS)
                    found[key] = (rank, forms | others if others else forms)
            cut -= 1
        if not found and len(spelling) < len(word):
            doubled = self.language.spelling(word, doubled=True)
            return self.analyses(doubled, doubled)
        return found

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
            best, rank, _ = min(paths, key=lambda path: (path[1], -path[0].entries[-1][0]))
            winners = [
                path
                for path in paths
                if path[0].headword == best.headword and (rank != _EXACT or path[1] == _EXACT)
            ]
            ordered = sorted(entry for path in winners for entry in path[0].entries)
            forms = _NO_FORMS.union(*[path[2] for path in winners])
        classes, shown = _NO_FORMS, ordered[-1][1]
        for _, entry in ordered:
            if entry.value is None:
                classes |= self.lineage(entry.word_class)
            else:
                shown = entry
        own = self.lineage(shown.word_class)
        return Reading(best.headword, shown, own if classes <= own else classes | own, forms)

    def read(self, words: Sequence[str]) -> Reading | None:
        """The reading of these normalised words as one token."""
        paths = self.start
        for word in words:
            paths = self.advance(paths, self.analyses(word, self.language.spelling(word)))
        return self.reading(paths)

    def may_join(self, spellings: Sequence[str]) -> bool:
        """Whether words so spelt, with some accents or other, could be one token."""
        return " ".join(spellings) in self._exact_spellings or self.read(spellings) is not None

    @cached_property
    def _exact_spellings(self) -> frozenset[str]:
        exact = (entry.text for entry in self.entries if entry.heading == "exact")
        return frozenset(" ".join(shapes_of(self.language, text)) for text in exact)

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


@lru_cache(maxsize=64)
def keyed_entries(
    file: SourceFile, language: Language
) -> list[tuple[Entry, list[tuple[Key, Stems]]]]:
    """Each entry with the keys and stems of its words."""
    splitter = ChunkSplitter(language)

    @cache
    def keyed(word: str, heading: str) -> tuple[Key, Stems]:
        if heading == "exact":
            return (heading, word), []
        spelling = language.spelling(word)
        stems = language.inflection.stems(spelling, heading)
        return (heading if stems else "words", spelling), stems

    return [
        (entry, [keyed(word, entry.heading) for word in splitter.words(entry.text)])
        for entry in read_lexicon(file).entries
    ]


@lru_cache(maxsize=4)
def build_lexicon(files: tuple[SourceFile, ...], language: Language) -> Lexicon:
    return Lexicon(files, language)
