"""Numbers each distinct word, and turns chunks of text into words.

A chunk becomes items, each a word's number and its length. Most chunks are their words end to
end, so the lengths tell where each word stands. An uneven one, such as "well-known" or "can't", has
an item before its words: a negative number that names it, and its length less those of its words.
"""

import re
import struct
from collections.abc import Hashable
from itertools import islice, starmap

import numpy as np
from numpy.typing import NDArray

from reviewsent.errors import ReviewsentError
from reviewsent.text.chunks import ChunkSplitter
from reviewsent.text.limits import MAX_REVIEW_TOKENS, TOO_MANY_WORDS

_ITEM = struct.Struct("=ii")
Items = NDArray[np.int32]
BREAKS = LINE_BREAK, TEXT_BREAK = "\n", "\f"
"""The first two uneven chunks, which have no words."""
_MARKS = ".,;:!?¡¿()[]\"'“”‘’«»…-–—*/"
_ANY_WORD = "xxx"


def ranges(firsts: NDArray[np.integer], counts: NDArray[np.integer]) -> NDArray[np.intp]:
    """So many numbers from each first one on, end to end."""
    numbers: NDArray[np.intp] = (firsts + counts - counts.cumsum(dtype=np.intp)).repeat(counts)
    return numbers + np.arange(len(numbers))


def unpacked(packed: list[bytes]) -> tuple[Items, NDArray[np.intp]]:
    """All their pairs of numbers, end to end, and how many each has."""
    counts = np.fromiter(map(len, packed), np.intp, len(packed)) // _ITEM.size
    return np.frombuffer(b"".join(packed), np.int32).reshape(-1, 2), counts


class WordTable:
    def __init__(self, splitter: ChunkSplitter) -> None:
        self.splitter = splitter
        self._items: dict[str, bytes] = {}
        """Each word's, packed."""
        self._frames: dict[str, tuple[bytes, bytes] | None] = {}
        self._tokens: dict[tuple[str, Hashable], int] = {}
        language = splitter.language
        in_emoticons = re.findall(r"\w+", " ".join(language.added_emoticons))
        self._unusual = language.abbreviations.union(language.contractions, in_emoticons)
        self._normalise = language.normalise
        self.words: list[str] = []
        self._uneven = list(BREAKS)
        self._others = {one: _ITEM.pack(~at, 0) for at, one in enumerate(BREAKS)}
        """The items of each chunk that took the long way."""
        self._spans: dict[int, bytes] = {}
        self.characters_seen = 0

    def token(self, text: str, sense: Hashable) -> int:
        """A number for a phrase or a word that is read in a way of its own, which `sense` names."""
        if (text, sense) not in self._tokens:
            self._tokens[text, sense] = len(self.words)
            self.words.append(text)
        return self._tokens[text, sense]

    def __len__(self) -> int:
        """That of the largest part, which is nearly always the number of different words."""
        return max(len(self._items), len(self._others), len(self._frames))

    def packed(self, chunks: list[str]) -> list[bytes]:
        """Each one's items. Most are a word with or without punctuation, and take the short way."""
        found = []
        for typed in chunks:
            bare = typed.strip(_MARKS)
            word = bare.lower() if bare.isascii() else self._normalise(bare)
            if word.isalpha() and 1 < len(word) == len(bare) and word not in self._unusual:
                item = self._items.get(word) or self._add(word)
                if bare == typed:
                    found.append(item)
                    continue
                frame = typed.replace(bare, _ANY_WORD)
                if around := self._frames.get(frame) or self._around(frame):
                    found.append(item.join(around))
                    continue
            found.append(self._others.get(typed) or self._long_way(typed))
        return found

    def spans(self, items: Items) -> NDArray[np.intp]:
        """Each word's start and end among the characters of the items' chunks, end to end."""
        numbers, lengths = items.T
        ends = lengths.cumsum(dtype=np.intp)
        spans = np.stack([ends - lengths, ends], axis=1)
        uneven = (numbers < 0).nonzero()[0]
        names = numbers.take(uneven).tolist()
        for name in set(names).difference(self._spans):
            located = self.splitter.locate(self._uneven[~name])
            self._spans[name] = b"".join(starmap(_ITEM.pack, located))
        inner, counts = unpacked(list(map(self._spans.__getitem__, names)))
        spans[ranges(uneven + 1, counts)] = spans[uneven, :1].repeat(counts, axis=0) + inner
        return spans.compress(numbers >= 0, axis=0)

    def _add(self, word: str) -> bytes:
        item = self._items[word] = _ITEM.pack(len(self.words), len(word))
        self.words.append(word)
        return item

    def _around(self, frame: str) -> tuple[bytes, bytes] | None:
        """Punctuation splits alike around every ordinary word. None if that makes it uneven."""
        if frame not in self._frames:
            words = self._split(frame)
            middle = words.index(_ANY_WORD)
            around = self._pack(words[:middle]), self._pack(words[middle + 1 :])
            self._frames[frame] = around if _is_even(frame, words) else None
        return self._frames[frame]

    def _long_way(self, typed: str) -> bytes:
        if (parts := typed.split()) != [typed]:  # at a tab, say
            items = b"".join(self.packed(parts))
        else:
            items = self._pack(words := self._split(typed))
            if not _is_even(typed, words):
                items = _ITEM.pack(~len(self._uneven), len(typed) - sum(map(len, words))) + items
                self._uneven.append(typed)
        self._others[typed] = items
        return items

    def _split(self, typed: str) -> list[str]:
        pieces = self.splitter.split(self._normalise(typed))
        words = [piece[0] for piece in islice(pieces, MAX_REVIEW_TOKENS + 1)]
        if len(words) > MAX_REVIEW_TOKENS:
            raise ReviewsentError(TOO_MANY_WORDS)
        return words

    def _pack(self, words: list[str]) -> bytes:
        packed = bytearray()
        for word in words:
            packed += self._items.get(word) or self._add(word)
        return bytes(packed)


def _is_even(typed: str, words: list[str]) -> bool:
    joined = "".join(words)
    return len(joined) == len(typed) and joined == typed.lower()
