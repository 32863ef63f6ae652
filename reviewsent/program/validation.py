"""Finds the mistakes that only the whole program shows: unknown names, cycles, excesses."""

from collections.abc import Iterable, Iterator

from reviewsent.errors import Diagnostic, Place, suggest
from reviewsent.program.program import BUILT_IN_NAMES, DEFAULT_THRESHOLDS, YIELDING_NAMES, Program
from reviewsent.syntax import nodes as n
from reviewsent.text.chunks import shapes_of
from reviewsent.text.language import Language

MAX_PATTERN_SIZE = 5_000
MAX_PROGRAM_SIZE = 100_000
MAX_PATTERN_DEPTH = 60
MAX_PHRASE_WORDS = 20
_USE_A_LEXICON = "Put long lists of words in a lexicon."


def find_mistakes(program: Program) -> list[Diagnostic]:
    return [
        *program.lexicon.mistakes(program.marks),
        *_unknown_tests(program),
        *_misnamed(program),
        *_bad_amounts(program),
        *_bad_thresholds(program),
        *_bad_examples(program),
        *_Sizes(program).excesses(),
    ]


def _unknown(name: str, kind: str, known: Iterable[str], place: Place, advice: str) -> Diagnostic:
    return Diagnostic(place, f"There is no {kind} '{name}'.", suggest(name, known, advice))


def _unknown_tests(program: Program) -> Iterator[Diagnostic]:
    known = BUILT_IN_NAMES.union(YIELDING_NAMES, program.names)
    forms = program.language.inflection.form_names
    lengths = range(1, MAX_PHRASE_WORDS + 1)
    for node in program.tests():
        if isinstance(node, n.Name) and node.name not in known:
            advice = f'For the word itself, write "{node.name}". `rsrules show` lists the names.'
            yield _unknown(node.name, "class, definition or mark", known, node.place, advice)
        elif isinstance(node, n.Feature) and node.kind == "form" and node.label not in forms:
            advice = f"The forms are {', '.join(sorted(forms))}."
            yield _unknown(node.label, "form", forms, node.place, advice)
        elif isinstance(node, n.Feature) and node.kind == "morph" and "=" not in node.label:
            yield Diagnostic(node.place, "A feature needs its value.", "As in morph(Mood=Cnd).")
        elif (
            isinstance(node, n.Literal)
            and len(shapes_of(program.language, node.text)) not in lengths
        ):
            yield Diagnostic(node.place, f"Quotes hold from 1 to {MAX_PHRASE_WORDS} words.")


def _misnamed(program: Program) -> Iterator[Diagnostic]:
    effects = [effect for rule in program.rules for effect in rule.effects]
    declared: list[tuple[str, Place]] = [(c.name, c.place) for c in program.lexicon.declarations]
    declared += [(name, parts[0].place) for name, parts in program.definitions.items()]
    declared += [(effect.name, effect.place) for effect in effects if effect.kind == "mark"]
    for name, place in declared:
        if name in BUILT_IN_NAMES:
            yield Diagnostic(place, f"'{name}' is a built-in test.", "Choose another name.")
    given = program.lexicon.classes | program.marks
    for name, (first, *_) in program.definitions.items():
        if first.extends and name not in given:
            others = given.union(program.definitions) - {name}
            yield _unknown(name, "class or definition", others, first.place, "Use 'define'.")
    for effect in effects:
        if effect.kind == "unmark" and effect.name not in program.marks:
            yield _unknown(effect.name, "mark", program.marks, effect.place, "No rule leaves it.")


def _bad_amounts(program: Program) -> Iterator[Diagnostic]:
    values = {name: param.value for name, param in program.params.items()}
    for amount in program.amounts():
        if amount.param and amount.place and amount.param not in values:
            advice = f"Declare it: param {amount.param} = 1"
            yield _unknown(amount.param, "parameter", values, amount.place, advice)
    effects = [effect for rule in program.rules for effect in rule.effects]
    limited = [(e.kind, e.amount) for e in effects if e.kind in ("divide", "weigh")]
    for kind, given in [*limited, ("capped", program.sentence.cap)]:
        if given and given.place and (given.param is None or given.param in values):
            value = given.value(values)
            if kind == "divide" and value == 0:
                yield Diagnostic(given.place, "This divides by zero.", "Use 'set 0' or 'ignore'.")
            elif kind != "divide" and value < 0:
                yield Diagnostic(given.place, "This may not be negative.", "Use 0 or more.")


def _bad_thresholds(program: Program) -> Iterator[Diagnostic]:
    for task, cuts, place in program.thresholds.values():
        if place is None:
            continue
        if task not in DEFAULT_THRESHOLDS:
            advice = "They are binary, ternary and five."
            yield _unknown(task, "set of classes", DEFAULT_THRESHOLDS, place, advice)
        elif len(cuts) != (needed := len(DEFAULT_THRESHOLDS[task].cuts)):
            message = f"'{task}' takes {needed} threshold{'s' * (needed > 1)}, not {len(cuts)}."
            yield Diagnostic(place, message, "Write decimals with a point, as in 0.5.")
        elif list(cuts) != sorted(cuts):
            yield Diagnostic(place, "The thresholds are out of order.", "Give the lowest first.")


def _bad_examples(program: Program) -> Iterator[Diagnostic]:
    for example in program.examples:
        if example.other is None:
            yield Diagnostic(example.place, "Only a rule can fire.", "Put this line under one.")
    own = program.files[0]
    for example in (example for rule in program.rules for example in rule.examples):
        # An included example may name an aspect that this file has disabled.
        if example.aspect not in (None, *program.aspects) and example.place.file == own:
            advice = f"Declare it: aspect {example.aspect}: ..."
            yield _unknown(str(example.aspect), "aspect", program.aspects, example.place, advice)


class _Excess(Exception):
    def __init__(self, message: str, hint: str) -> None:
        self.message, self.hint = message, hint


class _Sizes:
    """Measures patterns with their definitions written out, stopping at the limits."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._size = 0

    def excesses(self) -> Iterator[Diagnostic]:
        program = self._program
        roots: list[tuple[n.Pattern, Place]] = [
            (n.Name(name, parts[0].place), parts[0].place)
            for name, parts in program.definitions.items()
        ]
        roots += [(n.any_of(tuple(r.patterns())), r.place) for r in program.rules]
        if program.clauses is not None:
            roots.append((program.clauses, Place(program.files[0], 1)))
        total = 0
        for pattern, place in roots:
            self._size = 0
            try:
                self._measure(pattern, (), 0)
            except _Excess as excess:
                yield Diagnostic(place, excess.message, excess.hint)
                return
            if (total := total + self._size) > MAX_PROGRAM_SIZE:
                message = f"By here, the rules have more than {MAX_PROGRAM_SIZE:,} tests in all."
                yield Diagnostic(place, message, _USE_A_LEXICON)
                return
        for node in self._expanded(program.clauses) if program.clauses is not None else ():
            if isinstance(node, n.Edge) and node.unit == "clause":
                yield Diagnostic(node.place, "Clauses cannot be defined by clauses.")

    def _expanded(self, pattern: n.Pattern) -> Iterator[n.Pattern]:
        for node in n.walk(pattern):
            yield node
            if isinstance(node, n.Name):
                for definition in self._program.definitions.get(node.name, ()):
                    yield from self._expanded(definition.pattern)

    def _measure(self, pattern: n.Pattern, inside: tuple[str, ...], depth: int) -> None:
        self._size += _own_size(pattern, self._program.language)
        if self._size > MAX_PATTERN_SIZE or depth > MAX_PATTERN_DEPTH:
            raise _Excess(
                f"With its definitions, this has more than {MAX_PATTERN_SIZE:,} tests"
                f" or {MAX_PATTERN_DEPTH} levels.",
                _USE_A_LEXICON,
            )
        if isinstance(pattern, n.Combination):
            for part in pattern.parts:
                self._measure(part, inside, depth + 1)
        elif isinstance(pattern, n.Name) and pattern.name in inside:
            cycle = " → ".join((*inside[inside.index(pattern.name) :], pattern.name))
            raise _Excess(f"Definitions form a cycle: {cycle}.", "To add to a name, use 'extend'.")
        elif isinstance(pattern, n.Name):
            for definition in self._program.definitions.get(pattern.name, ()):
                self._measure(definition.pattern, (*inside, pattern.name), depth + 1)


def _own_size(pattern: n.Pattern, language: Language) -> int:
    if isinstance(pattern, n.Literal) and not pattern.text.isalpha():
        # Any run of a phrase's words may be one token.
        words = len(shapes_of(language, pattern.text))
        return words * (words + 1) // 2
    return pattern.length if isinstance(pattern, n.Gap) else 1
