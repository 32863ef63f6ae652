"""Sets of tokens as the bits of one integer: bit i is token i of the batch.

A Python integer combines thousands of tokens in one operation, as a NumPy column does, but it
costs almost nothing on a single short review, so one interpreter is fast at both sizes.
"""

import numpy as np
from numpy.typing import NDArray

Bits = int
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Floats = NDArray[np.float64]


def from_flags(flags: Flags) -> Bits:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def from_positions(positions: list[int] | Indices, size: int) -> Bits:
    flags = np.zeros(size + 1, np.bool_)
    flags[positions] = True
    return from_flags(flags[:size])


def to_flags(bits: Bits, size: int) -> Flags:
    packed = np.frombuffer(bits.to_bytes((size + 7) >> 3, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.bool_)


def to_positions(bits: Bits) -> Indices:
    return to_flags(bits, bits.bit_length()).nonzero()[0]


def without(bits: Bits, others: Bits) -> Bits:
    """On a large batch this is several times as fast as `& ~`, which makes a negative number."""
    return bits ^ bits & others


def flood_right(seeds: Bits, open_: Bits) -> Bits:
    """The seeds, and the unbroken runs of open tokens that follow them."""
    entered = seeds << 1 & open_
    # Adding a bit to a run of ones carries it through the rest of that run.
    return seeds | ((open_ + entered ^ open_) | entered) & open_


def flood_left(seeds: Bits, open_: Bits) -> Bits:
    """The seeds, and the unbroken runs of open tokens that precede them."""
    stride = 1
    while (grown := seeds | seeds >> stride & open_) != seeds:
        seeds = grown
        open_ &= open_ >> stride
        stride <<= 1
    return seeds


def spread(seeds: Bits, joined: Bits) -> Bits:
    """The whole stretches that hold a seed. A `joined` token goes with the one before it."""
    return flood_left(flood_right(seeds, joined), joined >> 1)


def walk(seeds: Bits, open_: Bits, forward: bool, limit: int | None) -> Bits:
    """The open tokens within `limit` unbroken steps of a seed."""
    frontier = (seeds << 1 if forward else seeds >> 1) & open_
    if limit is None:
        return frontier and (flood_right if forward else flood_left)(frontier, open_)
    reached = frontier
    for _ in range(limit - 1):
        if not frontier:
            break
        frontier = (frontier << 1 if forward else frontier >> 1) & open_
        reached |= frontier
    return reached
