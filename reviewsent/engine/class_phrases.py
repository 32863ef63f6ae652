"""Follows, a word at a time, the lexicon phrases that name a class, such as "<device> break"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reviewsent.program.lexicon import START, Analyses, Lexicon, Path, Reading
from reviewsent.program.lexicon_index import MEMBER


class PhraseToken(NamedTuple):
    """The words of a phrase that make one token, counted from the phrase's first."""

    start: int
    end: int
    reading: Reading | None


class Attempt(NamedTuple):
    """A phrase that has reached a class. Inside a member, `member` is what has been read of it."""

    path: Path
    nouns: tuple[PhraseToken, ...] = ()
    member: Sequence[Path] = ()
    member_start: int = 0


def advance(
    lexicon: Lexicon, paths: list[Path], attempts: list[Attempt], analyses: Analyses, position: int
) -> list[Attempt]:
    """Where the phrase's word at this position leads. `paths` have not reached a class yet."""
    reached: list[Attempt] = []
    waiting = []
    for attempt in attempts:
        if attempt.member:
            reached += _in_member(lexicon, attempt, analyses, position)
        else:
            longer = lexicon.advance([attempt.path], analyses)
            reached += [Attempt(path, attempt.nouns) for path in longer]
            waiting.append((attempt.path, attempt.nouns))
    if not lexicon.member_openings.isdisjoint(analyses):
        for path, nouns in (*waiting, *((path, ()) for path in paths)):
            if path[0] in lexicon.index.classes_after:
                opened = Attempt(path, nouns, START, position)
                reached += _in_member(lexicon, opened, analyses, position)
    return reached


def _in_member(
    lexicon: Lexicon, attempt: Attempt, analyses: Analyses, position: int
) -> Iterator[Attempt]:
    member = lexicon.advance(attempt.member, analyses)
    if lexicon.next_lemmas(member):
        yield Attempt(attempt.path, attempt.nouns, member, attempt.member_start)
    reading = lexicon.reading(member)
    if reading is None:
        return
    for name in reading.classes & lexicon.index.classes_after[attempt.path[0]]:
        nouns, forms = attempt.nouns, reading.forms
        # A member with a value of its own is taken in, so that it does not count twice.
        if name in lexicon.topic_classes and not reading.entry.value:
            nouns, forms = (
                (*nouns, PhraseToken(attempt.member_start, position + 1, reading)),
                frozenset(),
            )
        relation = frozenset([(MEMBER, form) for form in ("", *forms)])
        for path in lexicon.advance([attempt.path], {f"<{name}>": relation}):
            yield Attempt(path, nouns)


def ends(attempts: list[Attempt]) -> list[Path]:
    """The paths that the next word would extend."""
    return [path for attempt in attempts for path in attempt.member or [attempt.path]]


def parts(lexicon: Lexicon, attempts: list[Attempt], length: int) -> list[PhraseToken]:
    """The tokens of the phrase that ends here, if one does.

    Its nouns stay tokens, so that they can be topics, and its last other words take the value.
    """
    ended = [attempt for attempt in attempts if not attempt.member]
    reading = lexicon.reading([attempt.path for attempt in ended])
    if reading is None:
        return []
    nouns = next(one.nouns for one in ended if one.path[0].split() == reading.headword.split())
    starts, ends = [0, *(noun.end for noun in nouns)], [*(noun.start for noun in nouns), length]
    rest = [
        PhraseToken(start, end, None)
        for start, end in zip(starts, ends, strict=True)
        if start < end
    ]
    if not rest:
        return [PhraseToken(0, length, reading)]
    rest[-1] = rest[-1]._replace(reading=reading)
    return [*nouns, *rest]
