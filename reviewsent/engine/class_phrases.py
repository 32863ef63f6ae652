"""Follows, a word at a time, the lexicon phrases that name a class, such as "<device> break"."""

from collections.abc import Sequence
from typing import NamedTuple

from reviewsent.program.lexicon import Analyses, Lexicon, Path, Reading
from reviewsent.program.lexicon_index import MEMBER

_NONE: frozenset[str] = frozenset()

PhraseToken = tuple[int, int, Reading | None]
"""The start and end of the words that make one token, counted from the phrase's first."""


class LongMember(NamedTuple):
    """What has been read of a member of several words, and the phrases that wait for it."""

    waiting: Sequence[Path]
    start: int
    paths: Sequence[Path]


class _Noun(frozenset[tuple[str, str]]):
    """The relation to its class of a member that stays a token of its own."""

    __slots__ = ("token",)
    token: PhraseToken


def past_member(
    lexicon: Lexicon, waiting: Sequence[Path], start: int, end: int, member: Reading
) -> list[Path]:
    """Where the paths lead if the words from `start` to `end` stand for one of their classes."""
    reached: list[Path] = []
    for path in waiting:
        for name in member.classes.intersection(lexicon.index.classes_after.get(path[0], ())):
            relation: frozenset[tuple[str, str]]
            # A member with a value of its own is taken in, so that it does not count twice.
            if name in lexicon.topic_classes and not member.entry.value:
                relation = noun = _Noun([(MEMBER, "")])
                noun.token = start, end, member
            else:
                relation = frozenset([(MEMBER, form) for form in ("", *member.forms)])
            reached += lexicon.advance([path], {f"<{name}>": relation})
    return reached


def go_on(
    lexicon: Lexicon, members: Sequence[LongMember], analyses: Analyses, end: int
) -> tuple[list[Path], list[LongMember]]:
    """With one more word: where the members that it ends lead, and those that may go on."""
    reached, unfinished = [], []
    for waiting, start, before in members:
        for beginning, _ in before:
            if not lexicon.members.next_lemmas.get(beginning, _NONE).isdisjoint(analyses):
                paths = lexicon.advance(before, analyses)
                unfinished.append(LongMember(waiting, start, paths))
                if member := lexicon.reading(paths):
                    reached += past_member(lexicon, waiting, start, end, member)
                break
    return reached, unfinished


def tokens_of(paths: Sequence[Path], reading: Reading, length: int) -> list[PhraseToken]:
    """A phrase's nouns stay tokens, to be topics, and its last other words take the value."""
    if "<" not in reading.headword:
        return [(0, length, reading)]
    relations = next(path[1] for path in paths if path[0].split() == reading.headword.split())
    nouns = [relation.token for relation in relations if isinstance(relation, _Noun)]
    starts, ends = [0, *(noun[1] for noun in nouns)], [*(noun[0] for noun in nouns), length]
    rest = [(start, end) for start, end in zip(starts, ends, strict=True) if start < end]
    if not rest:
        return [(0, length, reading)]
    return [*nouns, *((start, end, None) for start, end in rest[:-1]), (*rest[-1], reading)]
