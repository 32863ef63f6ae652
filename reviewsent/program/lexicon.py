"""A program's lexicons as one index, which reads a word or a phrase in any of its forms."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from reviewsent.errors import SourceFile
from reviewsent.program.lexicon_file import HEADINGS, Entry, WordClass, read_lexicon
from reviewsent.text.chunks import ChunkSplitter
from reviewsent.text.inflection import Endings
from reviewsent.text.language import Language

_EXACT, _AS_SPELT = 0, 1
_RANKS = {heading: rank for rank, heading in enumerate(HEADINGS)}
_NO_FORMS: frozenset[str] = frozenset()

Key = tuple[str, str]
"""A heading, and one word of an entry."""
Stems = list[tuple[str, Endings]]


class Analysis(NamedTuple):
    """One way to take a word of a text for a word of an entry. A lower rank wins."""

    key: Key
    rank: int
    forms: frozenset[str]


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
        self.second_words: set[Key] = set()
        for file in files:
            self.declarations += read_lexicon(file).classes
            self._index(file)
        self._parents: dict[str, set[str]] = defaultdict(set)
        for declared in self.declarations:
            self._parents[declared.name].update(parent.name for parent in declared.parents)
        self.classes = frozenset(self._parents).union(*self._parents.values())
        self._lineages: dict[str, frozenset[str]] = {}

    def _index(self, file: SourceFile) -> None:
        for entry, keys in keyed_entries(file, self.language):
            node = self._root
            for key, stems in keys:
                if key not in self._spelt[key[1]]:
                    self._spelt[key[1]].append(key)
                    for stem, endings in stems:
                        self._stems[stem].append((key, endings))
                if key not in node.children:
                    node.children[key] = Node(f"{node.headword} {key[1]}".lstrip())
                node = node.children[key]
            if len(keys) > 1:
                self.second_words.add(keys[1][0])
            node.entries.append((len(self.entries), entry))
            self.entries.append(entry)

    @cached_property
    def _openings(self) -> frozenset[str]:
        """The first four letters of every long stem, which rule out most words at once."""
        return frozenset(stem[:4] for stem in self._stems)

    def analyses(self, word: str, spelling: str) -> list[Analysis]:
        found = []
        if word in self._spelt and ("exact", word) in self._spelt[word]:
            found.append(Analysis(("exact", word), _EXACT, _NO_FORMS))
        for key in self._spelt.get(spelling, ()):
            if key[0] != "exact":
                found.append(Analysis(key, _AS_SPELT, _NO_FORMS))
        stems, tails = self._stems, self.language.inflection.ending_tails
        longest = len(spelling) if spelling[:4] in self._openings else min(3, len(spelling))
        for cut in range(longest, -1, -1):
            ending = spelling[cut:]
            if ending not in tails:
                break
            for key, endings in stems.get(spelling[:cut], ()):
                if ending in endings:
                    rank = _AS_SPELT if key[1] == spelling else _RANKS[key[0]]
                    found.append(Analysis(key, rank, endings[ending]))
        return found

    def advance(self, paths: Iterable[Path], analyses: Sequence[Analysis]) -> list[Path]:
        """Where one more word leads. Paths that meet are merged, so that they stay few."""
        reached: dict[Node, Path] = {}
        for node, rank, forms in paths:
            for key, word_rank, word_forms in analyses:
                if child := node.children.get(key):
                    merged_rank, merged_forms = max(rank, word_rank), forms | word_forms
                    if known := reached.get(child):
                        merged_rank, merged_forms = (
                            min(merged_rank, known[1]),
                            merged_forms | known[2],
                        )
                    reached[child] = (child, merged_rank, merged_forms)
        return list(reached.values())

    def reading(self, paths: Sequence[Path]) -> Reading | None:
        complete = [path for path in paths if path[0].entries]
        if not complete:
            return None
        if len(complete) > 1:
            best, rank, _ = min(complete, key=lambda path: (path[1], -path[0].entries[-1][0]))
            complete = [
                path
                for path in complete
                if path[0].headword == best.headword and (rank != _EXACT or path[1] == _EXACT)
            ]
        entries = [entry for _, entry in sorted(e for path in complete for e in path[0].entries)]
        valued = [entry for entry in entries if entry.value is not None]
        standing = [entry for entry in entries if entry.value is None] + valued[-1:]
        return Reading(
            complete[0][0].headword,
            standing[-1],
            _NO_FORMS.union(*[self.lineage(entry.word_class) for entry in standing]),
            _NO_FORMS.union(*[path[2] for path in complete]),
        )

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
        return frozenset(" ".join(ChunkSplitter(self.language).shapes(text)) for text in exact)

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

    @lru_cache(maxsize=None)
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
