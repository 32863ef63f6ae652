"""Numbers each distinct word, and splits each distinct chunk of text once."""

import re
import struct
from collections.abc import Hashable, Iterable
from itertools import accumulate, pairwise, starmap

from reviewsent.text.chunks import ChunkSplitter, Piece

NUMBER, SPAN = struct.Struct("=i"), struct.Struct("=ii")
_MARKS = ".,;:!?¡¿()[]\"'“”‘’«»…-–—*/"
_ANY_WORD = "xxx"


class WordTable(dict[str, bytes]):
    """Maps a chunk to its words' numbers, packed so that a text is one `join`."""

    def __init__(self, splitter: ChunkSplitter) -> None:
        self.splitter = splitter
        self._pieces: dict[str, bytes] = {}
        self._frames: dict[str, tuple[bytes, bytes]] = {}
        self._tokens: dict[tuple[str, Hashable], int] = {}
        language = splitter.language
        in_emoticons = re.findall(r"\w+", " ".join(language.added_emoticons))
        self._unusual = language.abbreviations.union(language.contractions, in_emoticons)
        self._normalise = language.normalise
        self.words: list[str] = []
        self._spans: dict[str, bytes] = {}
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
        if not word.isalpha() or len(word) == 1 or word in self._unusual:
            numbers = self._pack(self.splitter.split(self._normalise(typed)))
        else:
            numbers = self.get(word) or self._add(word, self)
            if bare != typed:
                frame = typed.replace(bare, _ANY_WORD)
                before, after = self._frames.get(frame) or self._split_frame(frame)
                numbers = before + numbers + after
        self[typed] = numbers
        return numbers

    def spans(self, chunks: list[str]) -> list[bytes]:
        """For each known chunk, the start and end of its words, packed."""
        self._spans |= {chunk: self._locate(chunk) for chunk in set(chunks).difference(self._spans)}
        return list(map(self._spans.__getitem__, chunks))

    def _locate(self, typed: str) -> bytes:
        words = [self.words[number] for number in memoryview(self[typed]).cast("i")]
        if "".join(words) == (lower := typed.lower()) and len(lower) == len(typed):
            spans: Iterable[tuple[int, int]] = pairwise(accumulate(map(len, words), initial=0))
        else:
            spans = self.splitter.locate(typed)
        return b"".join(starmap(SPAN.pack, spans))

    def _add(self, word: str, known: dict[str, bytes]) -> bytes:
        number = known[word] = NUMBER.pack(len(self.words))
        self.words.append(word)
        return number

    def _split_frame(self, frame: str) -> tuple[bytes, bytes]:
        """Punctuation splits alike around every ordinary word, so it is split once."""
        pieces = list(self.splitter.split(self._normalise(frame)))
        middle = [piece[0] for piece in pieces].index(_ANY_WORD)
        around = self._frames[frame] = self._pack(pieces[:middle]), self._pack(pieces[middle + 1 :])
        return around

    def _pack(self, pieces: Iterable[Piece]) -> bytes:
        packed = bytearray()
        for word, _, _ in pieces:
            # A plain word is a chunk too, and one table is quicker than two.
            known = self if self.splitter.is_plain(word) else self._pieces
            packed += known.get(word) or self._add(word, known)
        return bytes(packed)
