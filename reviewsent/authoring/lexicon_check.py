"""Finds what is legal in a lexicon, but probably not meant."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from reviewsent.errors import Diagnostic, SourceFile, suggest, warning
from reviewsent.program import Program
from reviewsent.program.lexicon_file import Entry, read_lexicon
from reviewsent.program.lexicon_index import class_in, lemmas_of
from reviewsent.text.language import Language

_SHORTHANDS = [
    (
        re.compile(r"[^\W\d]{2}(?:/[^\W\d]{1,3}\b|\([^\W\d]{1,3}\)|@(?!\w*\.))"),
        "List the dictionary form alone under adjectives, nouns or verbs, and it inflects.",
    ),
    (
        re.compile(r"[^\W\d]{2}\s*[,;/|，、]\s*[^\W\d]{2}"),
        "For several entries, put commas between them inside one pair of brackets: [one, other].",
    ),
    (
        re.compile(r"[^\W\d]{2}(?:\s*[:=]\s*|\s+)(?:[-+−]\d|\([-+−]?\d[.,\d]*\))|\w\s*=\s*\d"),
        "The value comes first, then its words: '2: [word, word]'.",
    ),
    (
        re.compile(r"[^\W\d]{2}\s*(?:\([^\W\d][^)]*\)|#.*)$|^-\s*[^\W\d]{2}|^\w.* - \w"),
        "An entry holds its words alone. A note goes after a space and a #.",
    ),
    (
        re.compile(r"<\s*\w+\s+>|<\s+\w+\s*>|\{\w+\}|<[^\W\d]\w+(?![\w>])|\w\s+\w+_\w|\w_\w+\s"),
        "A phrase names a class between angle brackets, with no space inside: <my_class>.",
    ),
]
"""What people write for several entries or for a note, and what to write instead."""


def check_lexicons(program: Program, files: Collection[SourceFile]) -> Iterator[Diagnostic]:
    """Unused classes, and the slips in the entries of these files."""
    yield from _unused_classes(program)
    for file in program.lexicon.files:
        if file in files:
            yield from _cached_entry_findings(program.language, file)
            yield from _class_phrase_findings(program, file)


def _unused_classes(program: Program) -> Iterator[Diagnostic]:
    lexicon = program.lexicon
    tested = program.tested_names().union(lexicon.named_classes)
    # Values count without any rule, and a phrase hides its words from the rules.
    active = {e.word_class for e in lexicon.entries if e.value is not None}
    active = active.union(*map(lexicon.lineage, active))
    for word_class in lexicon.declarations:
        if word_class.name not in active and not lexicon.lineage(word_class.name) & tested:
            hint = "Test it in a rule, give its words a value (0 will do), or remove it."
            yield warning(word_class.place, f"The class '{word_class.name}' is unused.", hint)
        for parent in word_class.parents:
            is_declared = any(other.name == parent.name for other in lexicon.declarations)
            if parent.name not in tested and not is_declared:
                hint = suggest(parent.name, tested, "No lexicon declares it, and no rule tests it.")
                yield warning(parent.place, f"The class '{parent.name}' is unused.", hint)


@lru_cache(maxsize=32)
def _cached_entry_findings(language: Language, file: SourceFile) -> tuple[Diagnostic, ...]:
    """An editor checks again at each key, when one file at most has changed."""
    return tuple(_entry_findings(language, file))


def _entry_findings(language: Language, file: SourceFile) -> Iterator[Diagnostic]:
    """A later file may override an earlier one on purpose; within a file, that is a slip."""
    lines = file.text.split("\n")
    seen: dict[tuple[object, ...], list[Entry]] = defaultdict(list)
    for entry in read_lexicon(file).entries:
        lemmas = lemmas_of(entry, language)
        twins = seen[entry.heading == "exact", *lemmas]
        if reason := _never_matches(language, entry, lemmas):
            yield warning(entry.place, f"'{entry.text}' can never match.", reason)
        elif advice := _shorthand(entry):
            yield warning(entry.place, f"'{entry.text}' matches only as it is written.", advice)
        elif _is_broken_by_line(entry, lines):
            hint = "If these are several entries, put a comma at the end of the line."
            yield warning(entry.place, f"'{entry.text}' is one phrase over several lines.", hint)
        elif entry.heading == "verbs" and not _inflects(language, lemmas):
            hint = "Give its dictionary form, or list it under words."
            yield warning(entry.place, f"'{entry.text}' does not inflect as a verb.", hint)
        yield from islice(filter(None, (_clash(entry, twin) for twin in twins)), 1)
        twins.append(entry)


def _clash(entry: Entry, twin: Entry) -> Diagnostic | None:
    """A noun and an adjective that are spelt alike may differ in strength, but not in sign."""
    is_alike = entry.heading == twin.heading
    if entry.value is None or twin.value is None:
        is_alike &= (entry.word_class, entry.value) == (twin.word_class, twin.value)
    elif entry.value != twin.value and (is_alike or entry.value * twin.value < 0):
        message = f"'{entry.text}' is {entry.value:g} here but {twin.value:g} on line {twin.line}."
        return warning(entry.place, message, "The entries are contradictory; keep one.")
    message = f"'{entry.text}' is a duplicate of '{twin.text}' on line {twin.line}."
    return warning(entry.place, message, "Keep one.") if is_alike else None


def _never_matches(language: Language, entry: Entry, words: Sequence[str]) -> str:
    if not words:
        return "It holds no visible character."
    if "*" in words and len(words) > 1:
        return 'A lexicon lists whole words; a shape such as "*ly" goes in a rule.'
    if "\n" in entry.text.strip() or any(w in language.sentence_ends for w in words[:-1]):
        return "A phrase stays within one sentence."
    return ""


def _class_phrase_findings(program: Program, file: SourceFile) -> Iterator[Diagnostic]:
    lexicon = program.lexicon
    filled = {entry.word_class for entry in lexicon.entries if "<" not in entry.text}
    filled = filled.union(*map(lexicon.lineage, filled))
    for entry in (entry for entry in read_lexicon(file).entries if "<" in entry.text):
        words, message = lemmas_of(entry, lexicon.language), f"'{entry.text}' can never match."
        if len(words) == 3 and words[::2] == ("<", ">") and words[1] in lexicon.classes:
            hint = f"To take in a whole class, give that class the line 'is: {entry.word_class}'."
            yield warning(entry.place, message, hint)
        elif empty := [name for name in map(class_in, words) if name and name not in filled]:
            hint = f"The class '{empty[0]}' has no word, and no phrase that names no class."
            yield warning(entry.place, message, hint)


def _shorthand(entry: Entry) -> str:
    """A phrase in quotes is meant as it stands."""
    if entry.text.replace(" ", "").isalpha():
        return ""
    advice = next((advice for shape, advice in _SHORTHANDS if shape.search(entry.text)), "")
    is_quoted = advice and entry.place.source_line[entry.column - 1 :].startswith(('"', "'"))
    return "" if is_quoted and entry.heading in ("words", "exact") else advice


def _is_broken_by_line(entry: Entry, lines: list[str]) -> bool:
    rest_of_line = "".join(lines[entry.line - 1 : entry.line])[entry.column - 1 :].rstrip()
    return bool(rest_of_line) and entry.text.startswith(f"{rest_of_line} ")


def _inflects(language: Language, lemmas: Sequence[str]) -> bool:
    stems = language.inflection.stems
    return any(class_in(lemma) or stems(lemma, "verbs") for lemma in lemmas)
