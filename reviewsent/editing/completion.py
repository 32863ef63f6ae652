"""What may be typed at a position of a file."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reviewsent import shipped
from reviewsent.authoring.comments import comment_at
from reviewsent.authoring.lookup import names_by_kind
from reviewsent.authoring.saving import path_of
from reviewsent.editing.mentions import TEST_KINDS
from reviewsent.editing.named_files import is_lexicon
from reviewsent.errors import Place, SourceFile
from reviewsent.program import Program
from reviewsent.program.keywords import BUILT_IN_TESTS, meaning_of
from reviewsent.program.lexicon_file import HEADINGS
from reviewsent.syntax.lines import code_of, logical_lines
from reviewsent.syntax.parser import choices_after

# What a name is after this much of a line. The first that matches holds.
_KINDS_AFTER = {
    r"^\s*stage\s+$": ("stage",),
    r"^\s*(?:(?:replace|extend)\s+rule\s+$|disable\b|(?:\w+\s+)?rule\s+\w+\s+\w+\s+$)": ("rule",),
    r"^\s*(?:rule|stages|language|classes|classifier|features|learner)\b": (),
    r"^\s*(?:then|expect)\b.*\b(?:aspect|credit)\s+$|^\s*aspect\s+$": ("aspect",),
    r"^\s*then\b.*\b(?:un)?mark\s+$": ("mark",),
    r"^\s*(?:then|param|sentence|review)\b|(?:[<>]=?|\b(?:value|listed|amount)\s*=)\s*-?$": (
        "parameter",
    ),
    r"": (*TEST_KINDS, "built-in test"),
}
_FILE_NAME = re.compile(r'\s*(?:disable\s+)?(include|lexicon)\s+"([^"]*)')
_CLASS_IN_LEXICON = re.compile(r"(?:|.*\bis:[\w\s,\[]*|.*<)")
_PART_OF_WORD = re.compile(r"\w*$")


class Completion(NamedTuple):
    text: str
    kind: str
    comment: str = ""


def completions_at(
    program: Program, file: SourceFile, line: int, index: int
) -> tuple[int, list[Completion]]:
    """Where in the line the text that they replace starts, and the completions."""
    typed = Place(file, line).source_line[:index]
    if named := _FILE_NAME.fullmatch(typed):
        return named.start(2), [Completion(name, "file") for name in _files(file, named[1])]
    before = _PART_OF_WORD.sub("", typed)
    if is_lexicon(path_of(file)):
        return len(before), list(_in_lexicon(program, before))
    # In a comment or between quotes, a further letter is no code.
    if not code_of(before + "x").endswith("x") or code_of(before).replace('""', "").count('"'):
        return len(before), []
    return len(before), list(_in_rules(program, _statement_before(file, line, before)))


def _statement_before(file: SourceFile, line: int, before: str) -> str:
    """With the lines that this one continues."""
    above = file.text.split("\n")[: line - 1]
    return code_of(logical_lines("\n".join([*above, before + "x"]))[-1].text)[:-1]


def _in_rules(program: Program, before: str) -> Iterator[Completion]:
    choices = choices_after(before)
    if "NAME" in choices:
        flat = " ".join(before.split("\n"))
        yield from _names(program, next(k for p, k in _KINDS_AFTER.items() if re.search(p, flat)))
    if re.search(r"\bform\s*\(\s*$", before):
        yield from (
            Completion(form, "form") for form in sorted(program.language.inflection.form_names)
        )
    keywords = sorted(choice for choice in choices if choice.islower())
    yield from (Completion(word, "keyword", meaning_of(word)) for word in keywords)


def _in_lexicon(program: Program, before: str) -> Iterable[Completion]:
    if _CLASS_IN_LEXICON.fullmatch(before):
        return _names(program, ["class"])
    return [Completion(name, "keyword") for name in (*HEADINGS, "is") if before.isspace()]


def _names(program: Program, kinds: Iterable[str]) -> Iterable[Completion]:
    names = {**names_by_kind(program), "built-in test": BUILT_IN_TESTS}
    places = {("class", one.name): one.place for one in reversed(program.lexicon.declarations)}
    places |= {("definition", name): parts[0].place for name, parts in program.definitions.items()}
    places |= {("parameter", name): param.place for name, param in program.params.items()}
    places |= {("rule", rule.name): rule.place for rule in program.rules}
    found: dict[str, Completion] = {}
    for kind in kinds:
        for name in sorted(names[kind]):
            place = places.get((kind, name))
            comment = meaning_of(name) if kind == "built-in test" else place and comment_at(place)
            found.setdefault(name, Completion(name, kind, comment or ""))
    return found.values()


def _files(file: SourceFile, keyword: str) -> list[str]:
    library, pattern = (
        (shipped.RULES, "*.rules") if keyword == "include" else (shipped.LEXICONS, "*.y*ml")
    )
    beside = [path.name for path in path_of(file).parent.glob(pattern) if path != path_of(file)]
    offered = (path for path in library.rglob(pattern) if path.parent.name != "retired")
    others = [path.relative_to(library).as_posix() for path in offered]
    return list(dict.fromkeys([*sorted(beside), *sorted(others)]))
