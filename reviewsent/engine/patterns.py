"""Compiles a pattern's nodes into tests and matchers."""

from collections.abc import Sequence
from typing import NamedTuple

from reviewsent.engine import token_tests as tests
from reviewsent.engine.atoms import KIND_ATOMS, Atoms, Shape
from reviewsent.engine.matcher import Matcher, Position, Test
from reviewsent.program.program import PARTS_OF_SPEECH, Program
from reviewsent.syntax import nodes as n
from reviewsent.text.chunks import ChunkSplitter

# A conjunction tries its cheap parts first, so that the tagger sees as few tokens as it can.
_COLUMN, _VALUES, _CONTEXT, _TAGGER = range(4)


class _Words(NamedTuple):
    """Alternatives that depend on the word alone, which become a single column."""

    spellings: frozenset[str] = frozenset()
    classes: frozenset[str] = frozenset()
    forms: frozenset[str] = frozenset()


class _Token(NamedTuple):
    test: Test
    cost: int = _COLUMN
    atom: int | None = None
    """The column that the test reads, if that is all it does."""


def _column(atom: int) -> _Token:
    return _Token(tests.atom(atom), _COLUMN, atom)


class _Group(NamedTuple):
    """`operator` is either, sequence or optional."""

    operator: str
    parts: tuple["_Term", ...]


class _Phrase(NamedTuple):
    """Quoted words. A span is the test of words `start` to `end` as one token."""

    length: int
    spans: tuple[tuple[int, int, _Token], ...]


_Term = _Words | _Token | _Group | _Phrase | n.Gap


class PatternCompiler:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._splitter = ChunkSplitter(program.language)
        self._names: dict[str, _Term] = {}
        self.atoms = Atoms(program.language)
        self.uses_tagger = self.uses_parser = False

    def matcher(self, pattern: n.Pattern) -> Matcher:
        return self._matcher(self._term(pattern))

    def test(self, pattern: n.Pattern) -> Test:
        """True of every token of the pattern's matches."""
        return self._token(self._term(pattern)).test

    def _term(self, pattern: n.Pattern) -> _Term:
        match pattern:
            case n.Gap():
                return pattern
            case n.Literal():
                return self._literal(pattern)
            case n.Name(name):
                if name not in self._names:
                    self._names[name] = self._named(name)
                return self._names[name]
            case n.Comparison():
                return _Token(tests.compared(*pattern), _VALUES)
            case n.Edge(side, unit):
                return _Token(tests.edge(side, unit), _CONTEXT)
            case n.Part():
                return _Token(tests.part_of_review(pattern), _CONTEXT)
            case n.Feature("form", label):
                return _Words(forms=frozenset([label]))
            case n.Feature(kind, label):
                self.uses_tagger = True
                self.uses_parser |= kind == "dep"
                return _Token(
                    (tests.dependency if kind == "dep" else tests.morphology)(label), _TAGGER
                )
        return self._combine(pattern.operator, [self._term(part) for part in pattern.parts])

    def _named(self, name: str) -> _Term:
        if name in PARTS_OF_SPEECH:
            self.uses_tagger = True
            return _Token(tests.part_of_speech(name), _TAGGER)
        if name in KIND_ATOMS:
            return _column(KIND_ATOMS[name])
        if name in tests.POLARITY_RELATIONS:
            relation = tests.POLARITY_RELATIONS[name]
            return _Token(tests.compared("value", relation, n.Amount(0.0)), _VALUES)
        if name == "anything":
            return _Token(tests.anything)
        meanings = [self._term(part.pattern) for part in self._program.definitions.get(name, ())]
        if name in self._program.lexicon.classes:
            meanings.append(_Words(classes=frozenset([name])))
        if name in self._program.marks:
            meanings.append(_Token(tests.marked(name)))
        return self._either(meanings)

    def _literal(self, literal: n.Literal) -> _Term:
        words = self._splitter.shapes(literal.text)
        forms = self._program.language.inflection.forms
        shapes: list[Shape] = [
            word if "*" in word[1:] or (len(word) > 1 and word[0] == "*")
            else forms(word) if literal.inflected else frozenset([word])
            for word in words
        ]  # fmt: skip
        singles: list[_Term] = [
            self._shaped([shape]) if isinstance(shape, str) else _Words(shape) for shape in shapes
        ]
        if len(words) == 1:
            return singles[0]
        spans = []
        for start in range(len(words)):
            spans.append((start, start + 1, self._token(singles[start])))
            for end in range(start + 2, len(words) + 1):
                is_plain = not literal.inflected and "*" not in literal.text
                if not is_plain or self._program.lexicon.may_join(words[start:end]):
                    spans.append((start, end, self._shaped(shapes[start:end])))
        return _Phrase(len(words), tuple(spans))

    def _shaped(self, shapes: Sequence[Shape]) -> _Token:
        return _column(self.atoms.shaped(tuple(shapes)))

    def _combine(self, operator: str, parts: list[_Term]) -> _Term:
        if operator == "either":
            return self._either(parts)
        if operator in ("sequence", "optional"):
            return _Group(operator, tuple(parts))
        if operator == "both":
            ordered = sorted(map(self._token, parts), key=lambda token: token.cost)
            required = [token.atom for token in ordered if token.atom is not None]
            others = [token.test for token in ordered if token.atom is None]
            return _Token(tests.both(required, others), ordered[-1].cost)
        role = {"after": "ends", "before": "starts", "not": "covered"}[operator]
        wrap = {"after": tests.after, "before": tests.before, "not": tests.negation}[operator]
        token = self._token(parts[0], role)
        return _Token(wrap(token.test), token.cost)

    def _either(self, parts: list[_Term]) -> _Term:
        """Merges the alternatives that are one token long."""
        flat = [
            inner
            for part in parts
            for inner in (
                part.parts if isinstance(part, _Group) and part[0] == "either" else [part]
            )
        ]
        words = [part for part in flat if isinstance(part, _Words)]
        singles: list[_Term] = [part for part in flat if isinstance(part, _Token)]
        if words:
            singles.append(_Words(*(frozenset().union(*sets) for sets in zip(*words, strict=True))))
        if len(singles) > 1:
            tokens = [self._token(single) for single in singles]
            singles = [_Token(tests.either([t.test for t in tokens]), max(t.cost for t in tokens))]
        merged = (*singles, *(part for part in flat if not isinstance(part, _Words | _Token)))
        return merged[0] if len(merged) == 1 else _Group("either", merged)

    def _token(self, term: _Term, role: str = "covered") -> _Token:
        if isinstance(term, _Words):
            return _column(self.atoms.any_of(*term))
        if isinstance(term, _Token):
            return term
        return _Token(tests.in_match(self._matcher(term), role), _CONTEXT)

    def _matcher(self, term: _Term) -> Matcher:
        positions: list[Position] = []
        lasts = self._place(term, [_START], positions)
        return Matcher(positions, [last for last in lasts if last != _START])

    def _place(self, term: _Term, before: list[int], positions: list[Position]) -> list[int]:
        """Appends the term's positions after those given, and returns those that it may end at."""

        def add(token: _Token | None, follows: list[int]) -> list[int]:
            test = token and (token.test if token.atom is None else token.atom)
            earlier = tuple(index for index in follows if index != _START)
            positions.append(Position(test, earlier, _START in follows))
            return [len(positions) - 1]

        if isinstance(term, _Words | _Token):
            return add(self._token(term), before)
        if isinstance(term, n.Gap):
            ends = list(before)
            for _ in range(term.length):
                ends += (before := add(None, before))
            return ends
        if isinstance(term, _Phrase):
            at_word = [before, *([] for _ in range(term.length))]
            for start, end, token in term.spans:
                at_word[end] += add(token, at_word[start])
            return at_word[-1]
        if term.operator == "sequence":
            for part in term.parts:
                before = self._place(part, before, positions)
            return before
        ends = [end for part in term.parts for end in self._place(part, before, positions)]
        return list(dict.fromkeys(ends + before if term.operator == "optional" else ends))


_START = -1
