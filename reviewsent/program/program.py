"""A rule file with everything that it includes, resolved."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any

from reviewsent.errors import SourceFile
from reviewsent.program.lexicon import Lexicon
from reviewsent.program.yaml_tree import without_comments
from reviewsent.syntax import nodes as n
from reviewsent.syntax.lines import without_prose
from reviewsent.syntax.statements import parse_file
from reviewsent.text.language import Language

PARTS_OF_SPEECH = frozenset([
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X",
])  # fmt: skip
TOKEN_KINDS = ("word", "number", "punctuation", "opening_quote", "closing_quote")
POLARITIES = ("polar", "positive", "negative")
BUILT_IN_NAMES = PARTS_OF_SPEECH.union(TOKEN_KINDS, POLARITIES, ["anything"])
YIELDING_NAMES = ("attached", "discussed", "claimed", "capitals", "capitalised", "repeated")
"""Built-in tests that give way to a class, definition or mark of the same name."""

OPINION_STAGE = "opinions"
"""Where a rule that finds an opinion belongs, in a program that has such a stage."""

DEFAULT_THRESHOLDS = {
    "binary": n.Thresholds("binary", (0.0,)),
    "ternary": n.Thresholds("ternary", (-0.1, 0.15)),
    "five": n.Thresholds("five", (-0.5, -0.1, 0.15, 0.6)),
}


@dataclass(frozen=True, eq=False)
class Program:
    files: tuple[SourceFile, ...]
    """The entry file first."""
    links: Mapping[tuple[SourceFile, str], SourceFile]
    language: Language
    lexicon: Lexicon
    params: Mapping[str, n.Param]
    definitions: Mapping[str, tuple[n.Definition, ...]]
    stages: tuple[str, ...]
    rules: tuple[n.Rule, ...]
    """In the order in which they run."""
    aspects: tuple[str, ...]
    marks: frozenset[str]
    """Also those of disabled rules, and a disabled lexicon's classes, so that tests stay valid."""
    clauses: n.Pattern | None
    sentence: n.SentenceScore
    review: n.ReviewScore
    thresholds: Mapping[str, n.Thresholds]
    certainty: n.Certainty | None
    classifiers: Mapping[str, n.Classifier]
    examples: tuple[n.Example, ...]
    """Those that belong to no rule."""

    @cached_property
    def name(self) -> str:
        return PurePath(self.files[0].name).stem

    @cached_property
    def names(self) -> frozenset[str]:
        """The classes, definitions and marks."""
        return self.lexicon.classes.union(self.definitions, self.marks)

    def tests(self) -> list[n.Pattern]:
        """Every part of the patterns in the definitions, the rules and the `clauses` line."""
        patterns = [part.pattern for parts in self.definitions.values() for part in parts]
        patterns += [pattern for rule in self.rules for pattern in rule.patterns()]
        patterns += [] if self.clauses is None else [self.clauses]
        return [node for pattern in patterns for node in n.walk(pattern)]

    def tested_names(self) -> set[str]:
        return {node.name for node in self.tests() if isinstance(node, n.Name)}

    def amounts(self) -> list[n.Amount]:
        compared = [node.amount for node in self.tests() if isinstance(node, n.Comparison)]
        applied = [effect.amount for rule in self.rules for effect in rule.effects]
        return [a for a in (*compared, *applied, self.sentence.cap, self.review.power) if a]

    def bundle(self, *, prose: bool = True) -> dict[str, Any]:
        """The program as plain data, which `restore_program` reads without any file.

        Without `prose` it has no comments and no examples' texts, which may quote reviews.
        """
        names: dict[SourceFile, str] = {}
        for file in self.files:
            # A bundle is passed on, so it does not tell the folders of the machine it came from.
            path = PurePath(file.name)
            name = path.name if path.is_absolute() else file.name
            names[file] = f"{len(names)}/{name}" if name in names.values() else name
        links: dict[str, dict[str, str]] = {}
        for (parent, target), file in self.links.items():
            links.setdefault(names[parent], {})[target] = names[file]
        parents = {parent for parent, _ in self.links}
        statements = (one for file in parents for one in parse_file(file).statements)
        lexicons = {
            self.links.get((one.place.file, one.target))
            for one in statements
            if isinstance(one, n.Reference) and one.keyword == "lexicon"
        }

        def text_of(file: SourceFile) -> str:
            bare = without_comments if file in lexicons else without_prose
            return file.text if prose else bare(file.text)

        return {
            "entry": names[self.files[0]],
            "files": {name: text_of(file) for file, name in names.items()},
            "links": links,
            "language_code": self.language.code,
            "language": self.language.data,
        }
