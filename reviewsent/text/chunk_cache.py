"""Looks up all the chunks of a text at once, which is several times as fast as one by one.

A chunk's bytes are its key, and pick a slot. Each slot has the key of the last chunk that came to
it, and where that one's items are. A chunk that is not in its slot goes to the word table.
"""

import numpy as np
from numpy.typing import NDArray

from reviewsent.text.word_table import Items, WordTable, ranges, unpacked

_Keys = NDArray[np.uint64]
"""A row for each half of a key, and a column for each chunk."""
_Places = NDArray[np.intp]

_SLOT_BITS = 17
_MOST_ITEMS = 2_000_000
_KEY_BYTES = 16  # a chunk that fills them is too long to be told by its key
# What fills up the key of a chunk of each size: a byte that UTF-8 never uses.
_PADDING = np.triu(np.full((_KEY_BYTES + 1, _KEY_BYTES), 0xFF, np.uint8)).view("<u8").T.copy()
_MIXERS = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)


class ChunkCache:
    def __init__(self, table: WordTable) -> None:
        self.table = table
        self._keys: _Keys = np.zeros((2, 1 << _SLOT_BITS), np.uint64)
        self._firsts, self._counts, self._claims = np.zeros((3, 1 << _SLOT_BITS), np.int32)
        self._items, self._item_count = np.zeros((0, 2), np.int32), 0

    def items(self, text: str) -> Items:
        """Those of the chunks between the text's spaces, end to end."""
        if self._item_count > _MOST_ITEMS:
            self._keys[:], self._item_count = 0, 0
        padded = f" {text}{' ' * _KEY_BYTES}".encode(errors="surrogatepass")
        starts, sizes, keys = _chunks(padded)
        mixed = keys[0] * _MIXERS[0] ^ keys[1] * _MIXERS[1]
        slots = (mixed >> np.uint64(64 - _SLOT_BITS)).view(np.int64)
        firsts, counts = self._firsts.take(slots), self._counts.take(slots)
        missing = _differ(self._keys.take(slots, axis=1), keys, sizes).nonzero()[0]
        if len(missing):
            # Of the chunks that want a slot, one gets it, and is looked up for all its twins.
            self._claims[wanted := slots.take(missing)] = missing
            owners = self._claims.take(wanted)
            pairs = keys.take(owners, axis=1), keys.take(missing, axis=1)
            twins = np.where(_differ(*pairs, sizes.take(missing)), missing, owners)
            asked, kept = missing[twins == missing], missing[owners == missing]
            firsts[asked], counts[asked] = self._store(padded, starts[asked], sizes[asked])
            firsts[missing], counts[missing] = firsts.take(twins), counts.take(twins)
            at = slots.take(kept)
            self._keys[:, at] = 0  # or an interrupt could leave an old key with new items
            self._firsts[at], self._counts[at] = firsts.take(kept), counts.take(kept)
            self._keys[:, at] = keys.take(kept, axis=1)
        return self._items.take(ranges(firsts, counts), axis=0)

    def _store(self, padded: bytes, starts: _Places, sizes: _Places) -> tuple[_Places, _Places]:
        """Keeps these chunks' items, and gives where each one's start and how many they are."""
        places = zip(starts.tolist(), (starts + sizes).tolist(), strict=True)
        chunks = b" ".join([padded[start:end] for start, end in places])
        packed = self.table.packed(chunks.decode(errors="surrogatepass").split(" "))
        new, counts = unpacked(packed)
        first = self._item_count
        if (end := first + len(new)) > len(self._items):
            self._items = np.append(self._items, np.zeros((end, 2), np.int32), axis=0)
        self._items[first:end], self._item_count = new, end
        return first + counts.cumsum() - counts, counts


def _chunks(padded: bytes) -> tuple[_Places, _Places, _Keys]:
    """Where each starts, its size in bytes, and its key."""
    is_space = np.frombuffer(padded, np.uint8) == ord(" ")
    edges = (is_space[1:] != is_space[:-1]).nonzero()[0]
    starts, sizes = edges[::2] + 1, edges[1::2] - edges[::2]
    eight_from = np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))
    keys = _PADDING.take(sizes, axis=1, mode="clip")
    keys[0] |= eight_from[starts]
    keys[1] |= eight_from[starts + 8]
    return starts, sizes, keys


def _differ(keys: _Keys, others: _Keys, sizes: _Places) -> NDArray[np.bool_]:
    """Whether the chunks may be different ones."""
    unequal: NDArray[np.bool_] = (keys[0] != others[0]) | (keys[1] != others[1])
    return unequal | (sizes >= _KEY_BYTES)
