"""Reads one lexicon file into entries."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from reviewsent.cache import remembered
from reviewsent.errors import Diagnostic, Place, RuleError, SourceFile, suggest
from reviewsent.program.yaml_tree import Node, read_tree
from reviewsent.syntax.nodes import Name

HEADINGS = ("exact", "words", "adjectives", "nouns", "verbs")
"""In the order in which they compete for a word."""
MAX_ENTRIES = 500_000
MAX_VALUE = 1_000_000

# No class can have these names.
ABBREVIATIONS, EMOTICONS, IRREGULAR_FORMS = (
    "more abbreviations",
    "more emoticons",
    "irregular forms",
)
_SECTIONS = (ABBREVIATIONS, EMOTICONS, IRREGULAR_FORMS)

_NUMBER = re.compile(r"[-+−–]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)(?:e-?[0-9]+)?")
_AS_FLOAT = str.maketrans(",−–", ".--")


class Entry(NamedTuple):
    text: str
    word_class: str
    heading: str
    value: float | None
    file: SourceFile
    line: int
    column: int

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)


class WordClass(NamedTuple):
    name: str
    parents: tuple[Name, ...]
    place: Place


class Addition(NamedTuple):
    """An abbreviation, an emoticon, or a word that is a `form` of `lemma`."""

    section: str
    text: str
    place: Place
    lemma: str = ""
    form: Name | None = None


class LexiconFile(NamedTuple):
    classes: tuple[WordClass, ...]
    entries: tuple[Entry, ...]
    additions: tuple[Addition, ...]
    diagnostics: tuple[Diagnostic, ...]


@lru_cache(maxsize=64)
def read_lexicon(file: SourceFile) -> LexiconFile:
    # As columns, the entries come out of the cache five times faster.
    rest, columns = remembered("lexicon", [file], lambda: _read(file))
    return rest._replace(
        entries=tuple(map(tuple.__new__, repeat(Entry), zip(*columns, strict=True)))
    )


def _read(file: SourceFile) -> tuple[LexiconFile, list[tuple[object, ...]]]:
    reader = _Reader(file)
    try:
        reader.read()
    except RuleError as error:
        reader.diagnostics += error.diagnostics
    rest = LexiconFile(
        tuple(reader.classes), (), tuple(reader.additions), tuple(reader.diagnostics)
    )
    return rest, list(zip(*reader.entries, strict=True))


def _is_word(text: str) -> bool:
    return unicodedata.normalize("NFC", text).isalpha()


class _Reader:
    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self.classes: list[WordClass] = []
        self.entries: list[Entry] = []
        self.additions: list[Addition] = []
        self.diagnostics: list[Diagnostic] = []
        self._visits = 0

    def read(self) -> None:
        root = read_tree(self._file)
        if root is None or (root.kind == "scalar" and not root.text):
            return
        if root.kind != "mapping":
            self._report(root, "A lexicon is a set of classes.", "Start with a line 'my_class:'.")
            return
        for key, body in self._pairs(root):
            name = unicodedata.normalize("NFC", key.text)
            if name == IRREGULAR_FORMS:
                self._read_irregular_forms(body)
            elif name in _SECTIONS:
                self._read_additions(name, body)
            elif not name.isidentifier():
                hint = suggest(name, _SECTIONS, "Use letters, digits and _.")
                self._report(key, f"'{name}' cannot name a class.", hint)
            elif body.kind == "scalar" and _NUMBER.fullmatch(body.text):
                hint = f"Put it in a class, under a heading, as '{body.text}: [{name}]'."
                self._report(key, f"'{name}' stands where a class's name should.", hint)
            else:
                self._read_class(name, key, body)

    def _read_class(self, name: str, key: Node, body: Node) -> None:
        parents: list[Name] = []
        if body.kind != "mapping":
            self._add(body, name, "words", None)
        for heading, content in self._pairs(body):
            if heading.text == "is":
                parents += [Name(item.text, self._place(item)) for item in self._scalars(content)]
            elif heading.text in HEADINGS:
                self._read_heading(name, heading.text, content)
            else:
                known = [*HEADINGS, "is"]
                hint = suggest(heading.text, known, f"The headings are {', '.join(known)}.")
                self._report(heading, f"'{heading.text}' is not a heading.", hint)
        self.classes.append(WordClass(name, tuple(parents), self._place(key)))

    def _read_heading(self, name: str, heading: str, content: Node) -> None:
        if content.kind != "mapping":
            self._add(content, name, heading, None)
        for key, words in self._pairs(content):
            if not _NUMBER.fullmatch(key.text):
                hint = "The value comes first, then its words: '2: [word, word]'."
                self._report(key, f"'{key.text}' is not a number.", hint)
            elif abs(value := float(key.text.translate(_AS_FLOAT))) > MAX_VALUE:
                self._report(key, f"A value may be at most {MAX_VALUE:,}.")
            else:
                self._add(words, name, heading, value)

    def _read_irregular_forms(self, body: Node) -> None:
        if body.kind != "mapping" and (body.text or body.items):
            hint = "Put each on a line below, as 'DICTIONARY_FORM: [FORM, FORM]'."
            self._report(body, "Irregular forms stand under their dictionary form.", hint)
        for lemma, forms in self._pairs(body):
            if not _is_word(lemma.text):
                self._report(lemma, f"'{lemma.text}' is not one word.", "Use letters only.")
            elif forms.kind != "mapping":
                self._read_additions(IRREGULAR_FORMS, forms, lemma.text)
            for form, words in self._pairs(forms):
                name = Name(form.text, self._place(form))
                self._read_additions(IRREGULAR_FORMS, words, lemma.text, name)

    def _read_additions(
        self, section: str, words: Node, lemma: str = "", form: Name | None = None
    ) -> None:
        for word in self._words(words):
            text = word.text.strip()
            if section == EMOTICONS and len(text.split()) > 1:
                self._report(
                    word, "An emoticon holds no space.", "List it in a class, as a phrase."
                )
            elif section == ABBREVIATIONS and not _is_word(text.removesuffix(".")):
                hint = "List each part that a full stop follows, in letters only."
                self._report(word, f"'{text}' is not one word.", hint)
            elif section == IRREGULAR_FORMS and not _is_word(text):
                self._report(word, f"'{text}' is not one word.", "Use letters only.")
            else:
                self.additions.append(Addition(section, text, self._place(word), lemma, form))

    def _add(self, words: Node, name: str, heading: str, value: float | None) -> None:
        self.entries += [
            Entry(word.text, name, heading, value, self._file, word.line, word.column)
            for word in self._words(words)
        ]

    def _words(self, node: Node) -> Iterator[Node]:
        if node.kind == "scalar" and len(node.text) > 1 and "," in node.text:
            self._report(node, "A list needs brackets.", f"Write [{node.text[:40]}].")
            return iter(())
        return self._scalars(node)

    def _scalars(self, node: Node) -> Iterator[Node]:
        for item in node.items if node.kind == "list" else [node]:
            self._visit(item)
            if item.kind != "scalar":
                self._report(item, "A word was expected here.", "Quote it if it holds punctuation.")
            elif item.text.strip():
                yield item

    def _pairs(self, node: Node) -> Iterator[tuple[Node, Node]]:
        if node.kind != "mapping":
            return
        seen: dict[str, int] = {}
        for key, value in zip(node.items[::2], node.items[1::2], strict=True):
            self._visit(key)
            if key.text in seen:
                hint = f"It is also on line {seen[key.text]}; merge the two."
                self._report(key, f"The key '{key.text}' is a duplicate.", hint)
            else:
                seen[key.text] = key.line
                yield key, value

    def _visit(self, node: Node) -> None:
        self._visits += 1
        if self._visits > MAX_ENTRIES:
            problem = f"A lexicon may have at most {MAX_ENTRIES:,} entries, aliases included."
            raise RuleError([Diagnostic(self._place(node), problem)])

    def _place(self, node: Node) -> Place:
        return Place(self._file, node.line, node.column)

    def _report(self, node: Node, message: str, hint: str = "") -> None:
        if len(self.diagnostics) < 1000:
            self.diagnostics.append(Diagnostic(self._place(node), message, hint))
