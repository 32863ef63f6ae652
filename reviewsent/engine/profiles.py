"""Turns each token's set of atoms, its profile, into each atom's set of tokens."""

from collections.abc import Iterable
from itertools import islice, repeat
from typing import Literal

import numpy as np

from reviewsent.engine.bits import Bits, Indices

_BIT = (1 << np.arange(8)).astype(np.uint8)[:, None]
_BLOCK_BYTES = 1 << 20  # bounds the memory that one very long review takes
_ORDER: Literal["little"] = "little"


class Profiles:
    """Most words share their profile with others, so this table stays in the CPU's cache."""

    def __init__(self, atom_count: int) -> None:
        self._atom_count = atom_count
        self._numbers: dict[int, int] = {}
        self._planes = np.zeros(((atom_count + 7) >> 3, 0), np.uint8)
        """A row for each eight atoms, and a column for each profile."""

    def numbered(self, profiles: Iterable[int]) -> list[int]:
        known, (width, stored) = self._numbers, self._planes.shape
        numbers = [known.setdefault(profile, len(known)) for profile in profiles]
        if len(known) > stored:
            packed = b"".join(one.to_bytes(width, _ORDER) for one in islice(known, stored, None))
            new = np.frombuffer(packed, np.uint8).reshape(-1, width)
            self._planes = np.ascontiguousarray(np.append(self._planes, new.T, axis=1))
        return numbers

    def columns(self, numbers: Indices) -> list[Bits]:
        """For each atom, the tokens of which it holds, given the numbers of their profiles."""
        if not len(numbers):
            return [0] * self._atom_count
        columns: list[Bits] = []
        step = _BLOCK_BYTES // (8 * len(numbers)) + 1
        for first in range(0, len(self._planes), step):
            planes = self._planes[first : first + step].take(numbers, axis=1)
            packed = np.packbits(planes[:, None] & _BIT, axis=2, bitorder="little")
            rows = packed.view(f"S{packed.shape[2]}").ravel().tolist()
            columns += map(int.from_bytes, rows, repeat(_ORDER))
        return columns
