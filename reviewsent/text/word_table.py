"""Numbers each distinct word, and splits each distinct chunk of text once.

A chunk is stored as items, each a word's number and its length. Most chunks are their words end to
end, so the lengths tell where each word stands. An uneven one, such as "well-known" or "can't", has
an item before its words: a negative number that names it, and what makes up its length.
"""

import re
import struct
from collections.abc import Hashable, Sequence
from itertools import starmap

import numpy as np
from numpy.typing import NDArray

from reviewsent.text.chunks import ChunkSplitter

ITEM = struct.Struct("=ii")
Items = NDArray[np.int32]
_MARKS = ".,;:!?¡¿()[]\"'“”‘’«»…-–—*/"
_ANY_WORD = "xxx"


def items_of(packed: Sequence[bytes]) -> Items:
    return np.frombuffer(b"".join(packed), np.int32).reshape(-1, 2)


class WordTable(dict[str, bytes]):
    """Maps a chunk to its items, packed so that a text is one `join`."""

    def __init__(self, splitter: ChunkSplitter) -> None:
        self.splitter = splitter
        self._pieces: dict[str, bytes] = {}
        self._frames: dict[str, tuple[bytes, bytes, int | None]] = {}
        self._tokens: dict[tuple[str, Hashable], int] = {}
        language = splitter.language
        in_emoticons = re.findall(r"\w+", " ".join(language.added_emoticons))
        self._unusual = language.abbreviations.union(language.contractions, in_emoticons)
        self._normalise = language.normalise
        self.words: list[str] = []
        self._uneven: list[str] = []
        self._spans: dict[int, bytes] = {}
        self.characters_seen = 0

    def token(self, text: str, sense: Hashable) -> int:
        """A number for a phrase or a word that is read in a way of its own, which `sense` names."""
        if (text, sense) not in self._tokens:
            self._tokens[text, sense] = len(self.words)
            self.words.append(text)
        return self._tokens[text, sense]

    def __missing__(self, typed: str) -> bytes:
        """Most new chunks are one word, alone or with punctuation, and take the short way."""
        bare = typed.strip(_MARKS)
        word = bare.lower() if bare.isascii() else self._normalise(bare)
        if not word.isalpha() or not 1 < len(word) == len(bare) or word in self._unusual:
            words = self._split(typed)
            items, excess = self._pack(words), _excess(typed, words)
        else:
            items, excess = self.get(word) or self._add(word, self), None
            if bare != typed:
                frame = typed.replace(bare, _ANY_WORD)
                before, after, excess = self._frames.get(frame) or self._split_frame(frame)
                items = before + items + after
        if excess is not None:
            items = ITEM.pack(~len(self._uneven), excess) + items
            self._uneven.append(typed)
        self[typed] = items
        return items

    def spans(self, items: Items) -> NDArray[np.intp]:
        """Each word's start and end among the characters of the items' chunks, end to end."""
        numbers, lengths = items.T
        ends = lengths.cumsum(dtype=np.intp)
        spans = np.stack([ends - lengths, ends], axis=1)
        uneven = (numbers < 0).nonzero()[0]
        if not len(uneven):
            return spans
        names = numbers.take(uneven).tolist()
        for name in set(names).difference(self._spans):
            located = self.splitter.locate(self._uneven[~name])
            self._spans[name] = b"".join(starmap(ITEM.pack, located))
        packed = list(map(self._spans.__getitem__, names))
        counts = np.fromiter(map(len, packed), np.intp, len(packed)) // ITEM.size
        openers, inner = uneven.repeat(counts), items_of(packed)
        places = np.arange(len(inner)) - (counts.cumsum() - counts).repeat(counts)
        spans[openers + 1 + places] = spans[openers, :1] + inner
        return spans.compress(numbers >= 0, axis=0)

    def _add(self, word: str, known: dict[str, bytes]) -> bytes:
        item = known[word] = ITEM.pack(len(self.words), len(word))
        self.words.append(word)
        return item

    def _split(self, typed: str) -> list[str]:
        return [piece[0] for piece in self.splitter.split(self._normalise(typed))]

    def _split_frame(self, frame: str) -> tuple[bytes, bytes, int | None]:
        """Punctuation splits alike around every ordinary word, so it is split once."""
        words = self._split(frame)
        middle = words.index(_ANY_WORD)
        before, after = self._pack(words[:middle]), self._pack(words[middle + 1 :])
        around = self._frames[frame] = before, after, _excess(frame, words)
        return around

    def _pack(self, words: list[str]) -> bytes:
        packed = bytearray()
        for word in words:
            # A plain word is a chunk too, and one table is quicker than two.
            known = self if self.splitter.is_plain(word) else self._pieces
            packed += known.get(word) or self._add(word, known)
        return bytes(packed)


def _excess(typed: str, words: list[str]) -> int | None:
    """How much longer an uneven chunk is than its words."""
    joined = "".join(words)
    is_even = len(joined) == len(typed) and joined == typed.lower()
    return None if is_even else len(typed) - len(joined)
