"""Compiles a pattern's nodes into tests and matchers."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from reviewsent.engine import token_tests as tests
from reviewsent.engine.atoms import KIND_ATOMS, Atoms, Spelling
from reviewsent.engine.graph import Group, Phrase, Shape
from reviewsent.engine.matcher import Matcher, in_match, matcher
from reviewsent.engine.token_tests import Test, TokenStep
from reviewsent.program.program import PARTS_OF_SPEECH, Program
from reviewsent.syntax import nodes as n
from reviewsent.text.amounts import number_words
from reviewsent.text.chunks import shapes_of

# A conjunction tries its cheap parts first, so that the tagger sees as few tokens as it can.
_COLUMN, _VALUES, _CONTEXT, _SLOW = range(4)


class _Words(NamedTuple):
    """Alternatives that depend on the word alone, which become a single column."""

    spellings: frozenset[str] = frozenset()
    classes: frozenset[str] = frozenset()
    forms: frozenset[str] = frozenset()


class _Token(NamedTuple):
    step: TokenStep
    cost: int = _COLUMN


class _Group(NamedTuple):
    """A `Group` whose parts may still merge with their neighbours."""

    operator: str
    parts: tuple["_Term", ...]


_Term = _Words | _Token | _Group | Phrase | n.Gap


class PatternCompiler:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._names: dict[str, _Term] = {}
        self.atoms = Atoms(program.language)
        self.uses_tagger = self.uses_parser = False
        self.params: set[str | None] = set()
        """Those that some pattern compares with."""
        self.sees_effects = False
        """Whether a pattern so far tests what a rule can change."""

    def matcher(self, pattern: n.Pattern) -> Matcher:
        return matcher(self._shape(self._term(pattern)))

    def test(self, pattern: n.Pattern) -> Test:
        """True of every token of the pattern's matches."""
        return tests.test_of(self._token(self._term(pattern)).step)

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
                self.params.add(pattern.amount.param)
                self.sees_effects |= pattern.column == "value"
                if pattern.column == "amount":
                    spelt_out = _Words(frozenset(number_words(self._program.language)))
                    numbers = self._either([self._named("number"), spelt_out])
                    amount = _Token(tests.amount(pattern.operator, pattern.amount), _SLOW)
                    return self._combine("both", [numbers, amount])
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
                    (tests.dependency if kind == "dep" else tests.morphology)(label), _SLOW
                )
            case n.Combination("both", parts) if narrowed := self._in_one_form(parts):
                return narrowed
        return self._combine(pattern.operator, [self._term(part) for part in pattern.parts])

    def _named(self, name: str) -> _Term:
        if name in PARTS_OF_SPEECH:
            self.uses_tagger = True
            return _Token(tests.part_of_speech(name), _SLOW)
        if name in KIND_ATOMS:
            return _Token(tests.in_column(KIND_ATOMS[name]))
        if name in tests.POLARITY_RELATIONS:
            return self._term(n.Comparison("value", tests.POLARITY_RELATIONS[name], n.Amount(0.0)))
        if name not in self._program.names:
            self.sees_effects |= name in tests.LINKED
            step = tests.linked(name) if name in tests.LINKED else tests.TYPED[name]
            return _Token(step, _VALUES if name in tests.LINKED else _SLOW)
        meanings = [self._term(part.pattern) for part in self._program.definitions.get(name, ())]
        if name in self._program.lexicon.classes:
            meanings.append(_Words(classes=frozenset([name])))
        if name in self._program.marks:
            self.sees_effects = True
            meanings.append(_Token(tests.marked(name)))
        return self._either(meanings)

    def _in_one_form(self, parts: tuple[n.Pattern, ...]) -> _Term | None:
        """In `forms of "ser" and form(past)`, the form is known though the word is unlisted."""
        language = self._program.language
        lemmas = [
            words[0]
            for part in parts
            for node in n.walk(part)
            if isinstance(node, n.Literal) and node.inflected
            if len(words := shapes_of(language, node.text)) == 1
        ]
        if not lemmas:
            return None

        def term(pattern: n.Pattern) -> _Term:
            match pattern:
                case n.Feature("form", label):
                    spellings = frozenset(
                        stem + ending
                        for lemma, heading in product(lemmas, language.inflection.headings)
                        for stem, endings in language.inflection.stems(lemma, heading)
                        for ending, forms in language.inflection.sets[endings].items()
                        if label in forms
                    )
                    return _Words(spellings, forms=frozenset([label]))
                case n.Combination("either" | "not" as operator, inner):
                    return self._combine(operator, list(map(term, inner)))
            return self._term(pattern)

        return self._combine("both", list(map(term, parts)))

    def _literal(self, literal: n.Literal) -> _Term:
        words = shapes_of(self._program.language, literal.text)
        forms = self._program.language.inflection.forms
        shapes: list[Spelling] = [
            word if "*" in word[1:] or (len(word) > 1 and word[0] == "*")
            else forms(word) if literal.inflected else frozenset([word])
            for word in words
        ]  # fmt: skip
        singles: list[_Term] = [
            self._shaped([shape]) if isinstance(shape, str) else _Words(shape) for shape in shapes
        ]
        if len(words) == 1:
            return singles[0]
        is_plain = not literal.inflected and "*" not in literal.text
        tokens = []
        for start, single in enumerate(singles):
            starting = [(self._token(single).step, 1)]
            for end in range(start + 2, len(words) + 1):
                if not is_plain or self._program.lexicon.may_join(words[start:end]):
                    starting.append((self._shaped(shapes[start:end]).step, end - start))
            tokens.append(tuple(starting))
        return Phrase(tuple(tokens))

    def _shaped(self, shapes: Sequence[Spelling]) -> _Token:
        return _Token(tests.in_column(self.atoms.shaped(tuple(shapes))))

    def _combine(self, operator: str, parts: list[_Term]) -> _Term:
        if operator == "either":
            return self._either(parts)
        if operator in ("sequence", "optional"):
            return _Group(operator, tuple(parts))
        if operator == "both":
            ordered = sorted(map(self._token, parts), key=lambda token: token.cost)
            return _Token(tests.both([token.step for token in ordered]), ordered[-1].cost)
        role = {"after": "ends", "before": "starts", "not": "covered"}[operator]
        wrap = {"after": tests.after, "before": tests.before, "not": tests.negation}[operator]
        token = self._token(parts[0], role)
        return _Token(wrap(token.step), token.cost)

    def _either(self, parts: list[_Term]) -> _Term:
        """Merges the alternatives that are one token long."""
        flat = [
            inner
            for part in parts
            for inner in (
                part.parts if isinstance(part, _Group) and part.operator == "either" else [part]
            )
        ]
        words = [part for part in flat if isinstance(part, _Words)]
        singles: list[_Term] = [part for part in flat if isinstance(part, _Token)]
        if words:
            singles.append(_Words(*(frozenset().union(*sets) for sets in zip(*words, strict=True))))
        if len(singles) > 1:
            tokens = [self._token(single) for single in singles]
            singles = [_Token(tests.either([t.step for t in tokens]), max(t.cost for t in tokens))]
        merged = (*singles, *(part for part in flat if not isinstance(part, _Words | _Token)))
        return merged[0] if len(merged) == 1 else _Group("either", merged)

    def _token(self, term: _Term, role: str = "covered") -> _Token:
        if isinstance(term, _Words):
            return _Token(tests.in_column(self.atoms.any_of(*term)))
        if isinstance(term, _Token):
            return term
        return _Token(in_match(self._shape(term), role), _CONTEXT)

    def _shape(self, term: _Term) -> Shape:
        if isinstance(term, _Group):
            return Group(term.operator, tuple(map(self._shape, term.parts)))
        return term if isinstance(term, Phrase | n.Gap) else self._token(term).step
