"""Describes how a program's lexicons read a word or a phrase."""

from dataclasses import replace
from functools import lru_cache

from reviewsent.authoring.lookup.description import Citation, Description
from reviewsent.authoring.lookup.names import users_of
from reviewsent.engine import Engine
from reviewsent.program import Program
from reviewsent.program.lexicon import Reading
from reviewsent.program.lexicon_file import Entry
from reviewsent.syntax import nodes as n


def describe_words(program: Program, text: str) -> list[Description]:
    """One for each token of the text, which is a word or a lexicon's phrase."""
    batch = _reader(program).analyse([text])
    tokens = zip(batch.offsets().tolist(), batch.spellings(), batch.readings(), strict=True)
    return [
        Description(
            "word",
            text[start:end],
            _summary(reading) if reading else "in no lexicon",
            _entries(program, reading) if reading else (),
            _quoting(program, spelling),
        )
        for (start, end), spelling, reading in tokens
    ]


@lru_cache(maxsize=1)
def _reader(program: Program) -> Engine:
    """Without the rules it needs no tagger, and their mistakes do not matter."""
    return Engine(replace(program, rules=(), clauses=None))


def _summary(reading: Reading) -> str:
    forms = f" ({', '.join(sorted(reading.forms))})" if reading.forms else ""
    classes = ", ".join(sorted(reading.classes))
    return f"read as “{reading.entry.text}”{forms}, with {_value(reading.entry)}, in {classes}"


def _value(entry: Entry) -> str:
    return "no value" if entry.value is None else f"the value {entry.value:g}"


def _entries(program: Program, reading: Reading) -> tuple[Citation, ...]:
    """The entry that counts first, and then the others of the same headword."""
    chosen = reading.entry

    def headword(entry: Entry) -> tuple[bool, str]:
        is_exact, text = entry.heading == "exact", entry.text.lower()
        return is_exact, text if is_exact else program.language.spelling(text)

    wanted = headword(chosen)
    others = [one for one in program.lexicon.entries if one != chosen and headword(one) == wanted]

    def citation(entry: Entry) -> Citation:
        is_overridden = entry != chosen and entry.value is not None
        line = f"under {entry.heading} in {entry.word_class}, with {_value(entry)}"
        return Citation(entry.place, line + ", which does not count here" * is_overridden)

    return tuple(map(citation, (chosen, *others)))


def _quoting(program: Program, spelling: str) -> tuple[str, ...]:
    language = program.language

    def quotes_it(node: n.Pattern) -> bool:
        if not isinstance(node, n.Literal):
            return False
        quoted = language.spelling(node.text.lower())
        return spelling in (language.inflection.forms(quoted) if node.inflected else [quoted])

    return users_of(program, quotes_it)
