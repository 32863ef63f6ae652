"""Splits a chunk, the text between two spaces, into words and punctuation."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from reviewsent.text.language import Language

OPENING_QUOTE, CLOSING_QUOTE = "“", "”"
_LONGEST_SPLIT_WORD = 40
_DIGITS = re.compile("[0-9]+")

Piece = tuple[str, int, int]
"""A normalised word, and where it starts and ends."""


class ChunkSplitter:
    """Separates the punctuation, contractions and units that are typed without a space."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._piece = re.compile(
            rf"""
            (?P<whole> {language.address} | {language.emoticon.pattern}
                     | \d+(?:[.,:]\d+)+ | (?:[^\W\d_]\.){{2,}}(?!\w) )
            | (?P<word> [^\W_]+(?:'[^\W_]+)* )
            | (?P<hyphen> (?<=[^\W\d_])-(?=[^\W\d_]) )
            | (?P<quote> " )
            | \.+ | \S
            """,
            re.VERBOSE,
        )

    def words(self, text: str) -> list[str]:
        """The normalised words of a short text, such as a lexicon entry."""
        words: list[str] = []
        for chunk in self.language.normalise(text).split():
            words += [chunk] if self.is_plain(chunk) else [piece[0] for piece in self.split(chunk)]
        return words

    def is_plain(self, chunk: str) -> bool:
        return chunk.isalpha() and chunk not in self.language.contractions

    def split(self, chunk: str) -> Iterator[Piece]:
        """The pieces of a normalised chunk."""
        taken = 0
        for match in self._piece.finditer(chunk):
            word, kind, (start, end) = match[0], match.lastgroup, match.span()
            if kind == "hyphen" or start < taken:
                continue
            if kind == "quote":
                opens = not chunk[start - 1 : start].isalnum() and _has_letters(chunk, end)
                word = OPENING_QUOTE if opens else CLOSING_QUOTE
            elif kind == "word":
                if not (self.is_plain(word) or word.isdigit() or len(word) > _LONGEST_SPLIT_WORD):
                    yield from self._split_word(word, start)
                    continue
                if chunk[end : end + 1] == "." and self._keeps_stop(word, chunk[end + 1 : end + 2]):
                    word, end = word + ".", end + 1
            yield word, start, end
            taken = end

    def locate(self, typed: str) -> list[tuple[int, int]]:
        """Where the pieces stand in the chunk as it was typed."""
        chunk = self.language.normalise(typed)
        if self.is_plain(chunk):
            return [(0, len(typed))]
        spans = [piece[1:] for piece in self.split(chunk)]
        if typed.isascii():
            return spans
        # Normalising may merge or expand characters, so each is traced to its letter and accents.
        bounds = [i for i, char in enumerate(typed) if i == 0 or not unicodedata.combining(char)]
        origins = [
            (start, end)
            for start, end in zip(bounds, [*bounds[1:], len(typed)], strict=True)
            for _ in self.language.normalise(typed[start:end])
        ]
        last = len(origins) - 1
        return [(origins[min(a, last)][0], origins[min(b - 1, last)][1]) for a, b in spans]

    def _keeps_stop(self, word: str, after_stop: str) -> bool:
        if after_stop == ".":
            return False
        if len(word) == 1:
            return word.isalpha() and word not in self.language.not_initials
        return word in self.language.abbreviations

    def _split_word(self, word: str, start: int) -> Iterator[Piece]:
        parts = self._parts(word)
        is_contraction = len(parts) > 1 and not word[0].isdigit()
        for previous, part in zip(["", *parts], parts, strict=False):
            full = self.language.expand(part, previous) if is_contraction else part
            yield full, start, start + len(part)
            start += len(part)

    def _parts(self, word: str) -> list[str]:
        for ending, hosts in self.language.split_off.items():
            if word.endswith(ending) and word != ending:
                parts = self._parts(word.removesuffix(ending))
                if not hosts or parts[-1] in hosts:
                    return [*parts, ending]
        for digit in _DIGITS.finditer(word):
            if word[digit.end() :] in self.language.units:
                return [word[: digit.end()], word[digit.end() :]]
        return [word]


# Every edit in the workbench reads all the rules' quoted words again.
@lru_cache(maxsize=50_000)
def shapes_of(language: Language, text: str) -> tuple[str, ...]:
    """The spellings of a rule's quoted words, in which `*` may stand for letters."""
    shapes: list[str] = []
    for chunk in language.normalise(text).split():
        is_glob = "*" in chunk and any(map(str.isalnum, chunk))
        shapes += [chunk] if is_glob else splitter_for(language).words(chunk)
    return tuple(map(language.spelling, shapes))


splitter_for = lru_cache(maxsize=8)(ChunkSplitter)


def _has_letters(chunk: str, start: int) -> bool:
    """Whether a word follows at once, or after one opening mark."""
    return any(char.isalnum() for char in chunk[start : start + 2])
