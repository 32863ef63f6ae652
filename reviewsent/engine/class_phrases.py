"""Follows, a word at a time, the lexicon phrases that name a class, such as "<device> break"."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from reviewsent.program.lexicon import Analyses, Lexicon, Path, Reading, precedence
from reviewsent.program.lexicon_keys import CLASS


class Part(NamedTuple):
    """The words of a phrase that make one token, counted from the phrase's first."""

    start: int
    end: int
    reading: Reading | None


class Attempt(NamedTuple):
    """A phrase that fits so far. Inside a class's member, `member` is what has been read of it."""

    path: Path
    nouns: tuple[Part, ...] = ()
    member: Sequence[Path] = ()
    member_start: int = 0


def advance(
    lexicon: Lexicon, attempts: Iterable[Attempt], analyses: Analyses, position: int
) -> Iterator[Attempt]:
    """Where the phrase's word at this position leads."""
    for attempt in attempts:
        if attempt.member:
            yield from _in_member(lexicon, attempt, analyses, position)
            continue
        for path in lexicon.advance([attempt.path], analyses):
            yield Attempt(path, attempt.nouns)
        if attempt.path[0].names_class and not lexicon.member_openings.isdisjoint(analyses):
            opened = Attempt(attempt.path, attempt.nouns, lexicon.start, position)
            yield from _in_member(lexicon, opened, analyses, position)


def _in_member(
    lexicon: Lexicon, attempt: Attempt, analyses: Analyses, position: int
) -> Iterator[Attempt]:
    member = lexicon.advance(attempt.member, analyses)
    if any(node.children for node, _, _ in member):
        yield attempt._replace(member=member)
    if reading := lexicon.reading(member):
        node, rank, forms = attempt.path
        for name in reading.classes:
            if (after := node.children.get((CLASS, name))) is None:
                continue
            # A member with a value of its own is taken in, so that it does not count twice.
            if name in lexicon.noun_classes and not reading.entry.value:
                noun = Part(attempt.member_start, position + 1, reading)
                yield Attempt((after, rank, forms), (*attempt.nouns, noun))
            else:
                yield Attempt((after, rank, forms | reading.forms), attempt.nouns)


def parts(lexicon: Lexicon, attempts: Iterable[Attempt], length: int) -> list[Part]:
    """The tokens of the phrase that ends here, if one does.

    Its nouns stay tokens, so that they can be topics, and its last other words take the value.
    """
    ended = [attempt for attempt in attempts if attempt.path[0].entries and not attempt.member]
    if not ended:
        return []
    reading = lexicon.reading([attempt.path for attempt in ended])
    nouns = min(ended, key=lambda attempt: precedence(attempt.path)).nouns
    starts, ends = [0, *(noun.end for noun in nouns)], [*(noun.start for noun in nouns), length]
    rest = [Part(start, end, None) for start, end in zip(starts, ends, strict=True) if start < end]
    if not rest:
        return [Part(0, length, reading)]
    rest[-1] = rest[-1]._replace(reading=reading)
    return [*nouns, *rest]
