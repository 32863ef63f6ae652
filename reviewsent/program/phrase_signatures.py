"""Rules out, for a whole batch at once, nearly all the places where no phrase begins.

A phrase has a mark of two bits, one from each of its first two lemmas. A lemma's signature has a
field for each part that it can play, with the marks of the phrases in which it plays it. A phrase
can begin only where the words' fields for their parts share both bits.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_FIRST, _SECOND_AND_LAST, _SECOND, _THIRD = _PARTS = range(4)
_FIELD_BITS, _HALF_BITS = 64, 31
_FIELD = (1 << _FIELD_BITS) - 1
SIGNATURE_BYTES = len(_PARTS) * _FIELD_BITS // 8


def sign(signatures: dict[str, int], lemmas: Sequence[str]) -> None:
    """Adds a phrase to the signatures of its lemmas."""
    low, high = (1 << sum(map(ord, lemma)) % _HALF_BITS for lemma in lemmas[:2])
    mark = low | high << _HALF_BITS
    parts = (_FIRST, _SECOND, _THIRD) if len(lemmas) > 2 else (_FIRST, _SECOND_AND_LAST)
    for lemma, part in zip(lemmas, parts, strict=False):
        signatures[lemma] = signatures.get(lemma, 0) | mark << part * _FIELD_BITS


def of_longer_member(signature: int) -> int:
    """A class's signature for a member of several words, after which the third word is unknown."""
    marks = signature >> _SECOND * _FIELD_BITS & _FIELD
    return signature | marks << _SECOND_AND_LAST * _FIELD_BITS


def possible_starts(signatures: NDArray[np.bytes_]) -> NDArray[np.intp]:
    """`signatures` are those of consecutive words, as little-endian bytes."""
    fields = signatures.view("<i8").reshape(-1, len(_PARTS)).T
    shared = fields[_SECOND, 1:].copy()
    shared[:-1] &= fields[_THIRD, 2:]
    shared |= fields[_SECOND_AND_LAST, 1:]
    shared &= fields[_FIRST, :-1]
    return np.flatnonzero(np.logical_and(shared >> _HALF_BITS, shared & (1 << _HALF_BITS) - 1))
