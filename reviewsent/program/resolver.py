"""Follows includes, and applies what each file extends, replaces and disables."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from reviewsent import shipped
from reviewsent.errors import Diagnostic, Place, ReviewsentError, RuleError, SourceFile, suggest
from reviewsent.program.lexicon import build_lexicon
from reviewsent.program.lexicon_file import read_lexicon
from reviewsent.program.locating import BundleSources, DiskSources, Sources
from reviewsent.program.program import DEFAULT_THRESHOLDS, Program
from reviewsent.program.rule_order import RuleOrder
from reviewsent.program.validation import find_mistakes
from reviewsent.syntax import nodes as n
from reviewsent.syntax.statements import parse_file

MAX_INCLUDE_DEPTH = 30


def load_program(
    rules: str | os.PathLike[str], *, edits: Mapping[Path, str] | None = None
) -> Program:
    """Load a shipped name or a path. `edits` gives unsaved text to use in place of a file's."""
    return _sound(*read_program(rules, edits=edits))


def read_program(
    rules: str | os.PathLike[str], *, edits: Mapping[Path, str] | None = None
) -> tuple[Program, list[Diagnostic]]:
    """As much of the program as can be read, and its mistakes. With any, it cannot be run."""
    sources = DiskSources(edits)
    entry = sources.entry(rules)
    program, mistakes = _Resolver(sources).resolve(entry)
    if mistakes:
        # The file may be an older one, which names what a shipped file has since dropped.
        migrated, remaining = _Resolver(sources, with_retired=True).resolve(entry)
        if len(remaining) < len(mistakes):
            return migrated, remaining
    return program, mistakes


def restore_program(bundle: Mapping[str, Any]) -> Program:
    try:
        sources = BundleSources(bundle)
        resolver = _Resolver(sources, bundle["language_code"], with_retired=True)
        return _sound(*resolver.resolve(sources.entry))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise ReviewsentError("The stored rules are damaged.") from error


def _sound(program: Program, mistakes: list[Diagnostic]) -> Program:
    if mistakes:
        raise RuleError(mistakes)
    return program


class _Resolver:
    def __init__(
        self, sources: Sources, language: str | None = None, *, with_retired: bool = False
    ) -> None:
        self._sources, self._with_retired = sources, with_retired
        self._default_language = language or shipped.default_language()
        self._diagnostics: list[Diagnostic] = []
        # Names may be missing only because a file is; reporting those would bury the cause.
        self._is_complete = True
        self._files: list[SourceFile] = []
        self._links: dict[tuple[SourceFile, str], SourceFile] = {}
        self._lexicons: list[SourceFile] = []
        self._language: n.Reference | None = None
        self._order = RuleOrder(self._report, self._report_unknown)
        self._marks: set[str] = set()
        self._dropped_classes: set[str] = set()
        self._params: dict[str, n.Param] = {}
        self._definitions: dict[str, tuple[n.Definition, ...]] = {}
        self._thresholds = dict(DEFAULT_THRESHOLDS)
        self._certainty: n.Certainty | None = None
        self._classifiers: dict[str, n.Classifier] = {}
        self._examples: list[n.Example] = []
        self._clauses: n.Pattern | None = None
        self._sentence, self._review = n.SentenceScore(), n.ReviewScore()
        self._declared: dict[tuple[SourceFile, str], Place] = {}

    def resolve(self, entry: SourceFile) -> tuple[Program, list[Diagnostic]]:
        self._read(entry, ())
        if not entry.text.strip():
            self._report(
                Place(entry, 1), "This rule file is empty.", "Start one with `rsrules new`."
            )
        code = self._language.target if self._language else self._default_language
        rules, language = self._order.rules(), self._sources.language(code)
        lexicon = build_lexicon(tuple(self._lexicons), language, _aspect_classes(rules))
        program = Program(
            files=tuple(self._files),
            links=self._links,
            language=lexicon.language,
            lexicon=lexicon,
            params=self._params,
            definitions=self._definitions,
            stages=self._order.stages(),
            rules=rules,
            aspects=self._order.aspects(),
            marks=frozenset(self._marks | (self._dropped_classes - lexicon.classes)),
            clauses=self._clauses,
            sentence=self._sentence,
            review=self._review,
            thresholds=self._thresholds,
            certainty=self._certainty,
            classifiers=self._classifiers,
            examples=tuple(self._examples),
        )
        found = self._diagnostics + (find_mistakes(program) if self._is_complete else [])
        order = {file: index for index, file in enumerate(self._files)}
        return program, sorted(found, key=lambda d: (order[d.place.file], d.place.line))

    def _read(self, file: SourceFile, parents: tuple[SourceFile, ...]) -> None:
        self._files.append(file)
        parsed = parse_file(file)
        self._diagnostics += parsed.diagnostics
        self._is_complete &= parsed.declares_all
        stage = None
        for statement in parsed.statements:
            if isinstance(statement, n.Reference) and statement.keyword != "language":
                self._follow(statement, (*parents, file))
            elif isinstance(statement, n.Stage):
                stage = self._order.stage_named(statement)
            else:
                self._apply(statement, stage, parents)
        self._add_retired((*parents, file))

    def _add_retired(self, chain: tuple[SourceFile, ...]) -> None:
        if self._with_retired and (retired := self._sources.retired(chain[-1])):
            self._follow(n.Reference("include", retired, Place(chain[-1], 1)), chain)

    def _follow(self, reference: n.Reference, chain: tuple[SourceFile, ...]) -> None:
        try:
            file = self._sources.open(reference)
        except RuleError as error:
            self._diagnostics += [d for d in error.diagnostics if d.place.file in self._files]
            self._is_complete = False
            return
        self._links[reference.place.file, reference.target] = file
        if reference.keyword == "disable":
            self._drop_lexicon(file, reference)
        elif file in chain:
            cycle = " → ".join(link.name for link in (*chain[chain.index(file) :], file))
            self._report(reference.place, f"The includes form a cycle: {cycle}.", "Remove one.")
        elif len(chain) > MAX_INCLUDE_DEPTH:
            self._report(reference.place, f"Includes nest more than {MAX_INCLUDE_DEPTH} deep.")
        elif file in self._files:
            return
        elif reference.keyword == "include":
            self._read(file, chain)
        else:
            self._files.append(file)
            self._lexicons.append(file)
            lexicon = read_lexicon(file)
            self._diagnostics += lexicon.diagnostics
            self._is_complete &= bool(lexicon.classes or not lexicon.diagnostics)
            self._add_retired((*chain, file))

    def _drop_lexicon(self, file: SourceFile, reference: n.Reference) -> None:
        if file in self._lexicons:
            self._lexicons.remove(file)
            for dropped in read_lexicon(file).classes:
                self._dropped_classes |= {dropped.name, *(p.name for p in dropped.parents)}
        else:
            self._report(
                reference.place, "No file above this line adds that lexicon.", "Remove the line."
            )

    def _apply(
        self, statement: n.Statement, stage: str | None, parents: tuple[SourceFile, ...]
    ) -> None:
        def holds(what: str, place: Place | None) -> bool:
            """A file's own line wins over an included one, even if it stands above the include."""
            self._declare(what, place)
            return not any((parent, what) in self._declared for parent in parents)

        match statement:
            case n.Reference():
                self._set_language(statement)
            case n.Stages():
                self._order.declare(statement)
            case n.RuleStatement(rule=rule):
                self._marks |= {effect.name for effect in rule.effects if effect.kind == "mark"}
                self._order.place(statement, stage)
            case n.Disable():
                self._order.disable(statement)
            case n.Param(name):
                other = self._params.get(name, statement)
                is_winner = holds(f"param {name}", statement.place)
                winner, loser = (statement, other) if is_winner else (other, statement)
                self._params[name] = winner._replace(range=winner.range or loser.range)
            case n.Definition(name, extends=True):
                self._definitions[name] = (*self._definitions.get(name, ()), statement)
            case n.Definition(name) if holds(f"define {name}", statement.place):
                kept = [x for x in self._definitions.get(name, ()) if x.place.file in parents]
                self._definitions[name] = (statement, *kept)
            case n.Thresholds(task) if holds(f"classes {task}", statement.place):
                self._thresholds[task] = statement
            case n.Certainty() if holds("certainty", statement.place):
                self._certainty = statement
            case n.Classifier(name) if holds(f"classifier {name}", statement.place):
                self._classifiers[name] = statement
            case n.Condition() if holds("clauses", statement.place):
                self._clauses = statement.pattern
            case n.SentenceScore() if holds("sentence", statement.place):
                self._sentence = statement
            case n.ReviewScore() if holds("review", statement.place):
                self._review = statement
            case n.Example():
                self._examples.append(statement)

    def _set_language(self, reference: n.Reference) -> None:
        codes = shipped.language_codes()
        if reference.target not in codes:
            hint = f"The languages are {', '.join(codes)}."
            self._report(reference.place, f"There is no language '{reference.target}'.", hint)
        elif self._language and self._language.target != reference.target:
            hint = f"{self._language.place} says '{self._language.target}'."
            self._report(reference.place, "A program has one language.", hint)
        else:
            self._language = reference

    def _report_unknown(self, kind: str, name: n.Name, known: Iterable[str], advice: str) -> None:
        if self._is_complete:
            hint = suggest(name.name, known, advice)
            self._report(name.place, f"There is no {kind} '{name.name}'.", hint)

    def _declare(self, what: str, place: Place | None) -> None:
        assert place is not None
        first = self._declared.setdefault((place.file, what), place)
        if first is not place:
            self._report(place, f"'{what}' is a duplicate.", f"It is also on line {first.line}.")

    def _report(self, place: Place, message: str, hint: str = "") -> None:
        self._diagnostics.append(Diagnostic(place, message, hint))


def _aspect_classes(rules: tuple[n.Rule, ...]) -> frozenset[str]:
    """The names that are by themselves the cue of an aspect."""
    cues = [cue.pattern for rule in rules if rule.does("aspect") for cue in rule.cues]
    for cue in cues:
        if isinstance(cue, n.Combination) and cue.operator == "either":
            cues += cue.parts
    return frozenset(cue.name for cue in cues if isinstance(cue, n.Name))
