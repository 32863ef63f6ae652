"""Follows includes, and applies what each file extends, replaces and disables."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from reviewsent import shipped
from reviewsent.errors import Diagnostic, Place, ReviewsentError, RuleError, SourceFile, suggest
from reviewsent.program.lexicon import build_lexicon
from reviewsent.program.lexicon_file import read_lexicon
from reviewsent.program.program import DEFAULT_THRESHOLDS, Program
from reviewsent.program.sources import BundleSources, DiskSources, Sources
from reviewsent.program.validation import find_mistakes
from reviewsent.syntax import nodes as n
from reviewsent.syntax.statements import parse_file

MAX_INCLUDE_DEPTH = 30


def load_program(
    rules: str | os.PathLike[str], *, edits: Mapping[Path, str] | None = None
) -> Program:
    """Load a shipped name or a path. `edits` gives unsaved text to use in place of a file's."""
    sources = DiskSources(edits)
    return _Resolver(sources).resolve(sources.entry(rules))


def restore_program(bundle: Mapping[str, Any]) -> Program:
    try:
        sources = BundleSources(bundle)
        return _Resolver(sources, bundle["language_code"]).resolve(sources.entry)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise ReviewsentError("The stored rules are damaged.") from error


class _Resolver:
    def __init__(self, sources: Sources, language: str | None = None) -> None:
        self._sources = sources
        self._default_language = language or shipped.default_language()
        self._diagnostics: list[Diagnostic] = []
        # Names may be missing only because a file is; reporting those would bury the cause.
        self._is_complete = True
        self._files: list[SourceFile] = []
        self._links: dict[tuple[SourceFile, str], SourceFile] = {}
        self._lexicons: list[SourceFile] = []
        self._language: n.Reference | None = None
        self._rules: list[n.Rule] = []
        self._disabled: set[str] = set()
        self._marks: set[str] = set()
        self._params: dict[str, n.Param] = {}
        self._definitions: dict[str, tuple[n.Definition, ...]] = {}
        self._thresholds = dict(DEFAULT_THRESHOLDS)
        self._classifiers: dict[str, n.Classifier] = {}
        self._examples: list[n.Example] = []
        self._clauses: n.Pattern | None = None
        self._sentence, self._review = n.SentenceScore(), n.ReviewScore()
        self._declared: dict[tuple[SourceFile, str], Place] = {}

    def resolve(self, entry: SourceFile) -> Program:
        self._read(entry, ())
        if not entry.text.strip():
            self._report(
                Place(entry, 1), "This rule file is empty.", "Start one with `rsrules new`."
            )
        code = self._language.target if self._language else self._default_language
        lexicon = build_lexicon(tuple(self._lexicons), self._sources.language(code))
        program = Program(
            files=tuple(self._files),
            links=self._links,
            language=lexicon.language,
            lexicon=lexicon,
            params=self._params,
            definitions=self._definitions,
            rules=tuple(rule for rule in self._rules if rule.name not in self._disabled),
            marks=frozenset(self._marks),
            clauses=self._clauses,
            sentence=self._sentence,
            review=self._review,
            thresholds=self._thresholds,
            classifiers=self._classifiers,
            examples=tuple(self._examples),
        )
        found = self._diagnostics + (find_mistakes(program) if self._is_complete else [])
        if found:
            order = {file: index for index, file in enumerate(self._files)}
            raise RuleError(sorted(found, key=lambda d: (order[d.place.file], d.place.line)))
        return program

    def _read(self, file: SourceFile, parents: tuple[SourceFile, ...]) -> None:
        self._files.append(file)
        parsed = parse_file(file)
        self._diagnostics += parsed.diagnostics
        self._is_complete &= parsed.declares_all
        for statement in parsed.statements:
            if isinstance(statement, n.Reference) and statement.keyword != "language":
                self._follow(statement, (*parents, file))
            else:
                self._apply(statement)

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

    def _drop_lexicon(self, file: SourceFile, reference: n.Reference) -> None:
        if file in self._lexicons:
            self._lexicons.remove(file)
        else:
            self._report(
                reference.place, "No file above this line adds that lexicon.", "Remove the line."
            )

    def _apply(self, statement: n.Statement) -> None:
        match statement:
            case n.Reference():
                self._set_language(statement)
            case n.RuleStatement():
                self._place_rule(statement)
            case n.Disable():
                self._disabled |= {x.name for x in statement.names if self._find(x) is not None}
            case n.Param():
                self._declare(f"param {statement.name}", statement.place)
                earlier = self._params.get(statement.name, statement)
                self._params[statement.name] = statement._replace(
                    range=statement.range or earlier.range
                )
            case n.Definition(extends=True):
                earlier_parts = self._definitions.get(statement.name, ())
                self._definitions[statement.name] = (*earlier_parts, statement)
            case n.Definition():
                self._declare(f"define {statement.name}", statement.place)
                self._definitions[statement.name] = (statement,)
            case n.Thresholds():
                self._declare(f"classes {statement.task}", statement.place)
                self._thresholds[statement.task] = statement
            case n.Classifier():
                self._declare(f"classifier {statement.name}", statement.place)
                self._classifiers[statement.name] = statement
            case n.Condition():
                self._declare("clauses", statement.place)
                self._clauses = statement.pattern
            case n.SentenceScore():
                self._declare("sentence", statement.place)
                self._sentence = statement
            case n.ReviewScore():
                self._declare("review", statement.place)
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

    def _place_rule(self, statement: n.RuleStatement) -> None:
        rule = statement.rule
        self._marks |= {effect.name for effect in rule.effects if effect.kind == "mark"}
        position = len(self._rules)
        if statement.action == "rule":
            if twin := next((other for other in self._rules if other.name == rule.name), None):
                hint = f"It is at {twin.place}. Rename this one, or write 'replace rule'."
                self._report(rule.place, f"There is already a rule '{rule.name}'.", hint)
                return
        elif (found := self._find(n.Name(rule.name, rule.place))) is None:
            return
        else:
            position, old = found, self._rules.pop(found)
            self._disabled.discard(rule.name)
            rule = _extended(old, rule) if statement.action == "extend" else rule
        if statement.anchor and (anchor := self._find(statement.anchor)) is not None:
            position = anchor + (statement.side == "after")
        self._rules.insert(position, rule)

    def _find(self, wanted: n.Name) -> int | None:
        names = [rule.name for rule in self._rules]
        if wanted.name in names:
            return names.index(wanted.name)
        if self._is_complete:
            hint = suggest(wanted.name, names, "It must be defined or included above this line.")
            self._report(wanted.place, f"There is no rule '{wanted.name}'.", hint)
        return None

    def _declare(self, what: str, place: Place | None) -> None:
        assert place is not None
        first = self._declared.setdefault((place.file, what), place)
        if first is not place:
            self._report(place, f"'{what}' is a duplicate.", f"It is also on line {first.line}.")

    def _report(self, place: Place, message: str, hint: str = "") -> None:
        self._diagnostics.append(Diagnostic(place, message, hint))


def _extended(rule: n.Rule, more: n.Rule) -> n.Rule:
    return rule._replace(
        cues=rule.cues + more.cues,
        exceptions=rule.exceptions + more.exceptions,
        scope=more.scope or rule.scope,
        effects=rule.effects + more.effects,
        examples=rule.examples + more.examples,
    )
