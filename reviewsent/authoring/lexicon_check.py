"""Finds what is legal in a lexicon, but probably not meant."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice

from reviewsent.errors import Diagnostic, Place, SourceFile, suggest
from reviewsent.program import Program
from reviewsent.program.lexicon import keyed_entries
from reviewsent.program.lexicon_file import Entry
from reviewsent.syntax import nodes as n
from reviewsent.text.chunks import ChunkSplitter


def check_lexicons(program: Program, files: Collection[SourceFile]) -> Iterator[Diagnostic]:
    """Unused classes, and the slips in the entries of these files."""
    yield from _unused_classes(program)
    for file in program.lexicon.files:
        if file in files:
            yield from _entry_findings(program, file)


def _warning(place: Place, message: str, hint: str) -> Diagnostic:
    return Diagnostic(place, message, hint, "warning")


def _unused_classes(program: Program) -> Iterator[Diagnostic]:
    nodes = (node for pattern in program.patterns() for node in n.walk(pattern))
    tested = {node.name for node in nodes if isinstance(node, n.Name)}
    lexicon = program.lexicon
    # Values count without any rule, and a phrase hides its words from the rules.
    active = {e.word_class for e in lexicon.entries if e.value is not None}
    active = active.union(*map(lexicon.lineage, active))
    for word_class in lexicon.declarations:
        if word_class.name not in active and not lexicon.lineage(word_class.name) & tested:
            hint = "Test it in a rule, give its words a value (0 will do), or remove it."
            yield _warning(word_class.place, f"The class '{word_class.name}' is unused.", hint)
        for parent in word_class.parents:
            is_declared = any(other.name == parent.name for other in lexicon.declarations)
            if parent.name not in tested and not is_declared:
                hint = suggest(parent.name, tested, "No lexicon declares it, and no rule tests it.")
                yield _warning(parent.place, f"The class '{parent.name}' is unused.", hint)


def _entry_findings(program: Program, file: SourceFile) -> Iterator[Diagnostic]:
    """A later file may override an earlier one on purpose; within a file, that is a slip."""
    splitter = ChunkSplitter(program.language)
    seen: dict[tuple[object, ...], list[Entry]] = defaultdict(list)
    for entry, keys in keyed_entries(file, program.language):
        words = splitter.words(entry.text)
        twins = seen[entry.heading == "exact", *(key[1] for key, _ in keys)]
        if reason := _never_matches(program, entry, words):
            yield _warning(entry.place, f"'{entry.text}' can never match.", reason)
        yield from islice(filter(None, (_clash(entry, twin) for twin in twins)), 1)
        twins.append(entry)


def _clash(entry: Entry, twin: Entry) -> Diagnostic | None:
    """A noun and an adjective that are spelt alike may differ in strength, but not in sign."""
    is_alike = entry.heading == twin.heading
    if entry.value is None or twin.value is None:
        is_alike &= (entry.word_class, entry.value) == (twin.word_class, twin.value)
    elif entry.value != twin.value and (is_alike or entry.value * twin.value < 0):
        message = f"'{entry.text}' is {entry.value:g} here but {twin.value:g} on line {twin.line}."
        return _warning(entry.place, message, "The entries are contradictory; keep one.")
    message = f"'{entry.text}' is a duplicate of '{twin.text}' on line {twin.line}."
    return _warning(entry.place, message, "Keep one.") if is_alike else None


def _never_matches(program: Program, entry: Entry, words: list[str]) -> str:
    if not words:
        return "It holds no visible character."
    if "*" in words and len(words) > 1:
        return 'A lexicon lists whole words; a shape such as "*ly" goes in a rule.'
    if "\n" in entry.text.strip() or any(w in program.language.sentence_ends for w in words[:-1]):
        return "A phrase stays within one sentence."
    return ""
