"""Rules out, for many words at once, nearly all the cuts that leave no stem and ending.

A string's number is the sum of a number for each of its letters, so one running sum gives those of
every word's beginnings and ends. Different strings may share a number; that only costs a lookup.
"""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

_BITS = 18
_FEW_WORDS = 4  # for which trying every cut is quicker
_MIXERS = np.uint32(0x9E3779B1), np.uint32(0x85EBCA6B)


class StemSieve:
    def __init__(self, stems: Collection[str], endings: Collection[str]) -> None:
        self._stems, self._endings = _table(stems), _table(endings)
        self._longest_ending = max(map(len, endings))
        self._longest_form = max(map(len, stems), default=0) + self._longest_ending

    def cuts(self, words: Sequence[str]) -> Iterable[tuple[int, int]]:
        """A word's number and a place in it, for each cut that could do, from right to left."""
        if len(words) <= _FEW_WORDS:
            return [
                (number, cut)
                for number, word in enumerate(words)
                for cut in range(len(word), -1, -1)[: self._longest_ending + 1]
            ]
        # An endless word is no form, and would take thirty bytes a letter.
        sums, starts, ends = _running_sums([word[: self._longest_form] for word in words])
        owners = np.arange(len(words), dtype=np.int32).repeat(ends + 1 - starts)
        places = self._endings.take(_slots(sums.take(ends).take(owners) - sums)).nonzero()[0][::-1]
        firsts = starts.take(owners := owners.take(places))
        passing = self._stems.take(_slots(sums.take(places) - sums.take(firsts)))
        return zip(owners[passing].tolist(), (places - firsts)[passing].tolist(), strict=True)


def _table(strings: Collection[str]) -> NDArray[np.bool_]:
    table = np.zeros(1 << _BITS, np.bool_)
    if strings:
        sums, starts, ends = _running_sums(strings)
        table[_slots(sums.take(ends) - sums.take(starts))] = True
    return table


def _running_sums(
    strings: Collection[str],
) -> tuple[NDArray[np.uint32], NDArray[np.intp], NDArray[np.intp]]:
    """The sum before each place in the strings, and where each starts and ends among those."""
    codes = np.frombuffer("\n".join(["", *strings]).encode("utf-32-le", "surrogatepass"), "<u4")
    starts = (codes == ord("\n")).nonzero()[0]
    mixed = codes * _MIXERS[0]
    mixed = (mixed ^ mixed >> 15) * _MIXERS[1]
    return mixed.cumsum(dtype=np.uint32), starts, np.append(starts[1:], len(codes)) - 1


def _slots(sums: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return sums >> np.uint32(32 - _BITS)
