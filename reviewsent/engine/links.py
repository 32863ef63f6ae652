"""What the rules have tied together: words into opinions and topics, and these to each other."""

import copy
from typing import NamedTuple

from reviewsent.engine import bits
from reviewsent.engine.bits import Bits, Indices


class Link(NamedTuple):
    """Targets of one rule that all follow their cues, or else all stand in or before them."""

    rule: str
    ends: Bits
    """The last token of each of the rule's cues."""
    targets: Bits
    follows: bool

    def pairs(self) -> tuple[Indices, Indices]:
        """Each target, and the end of its cue, which is the nearest on that side."""
        targets, ends = bits.to_positions(self.targets), bits.to_positions(self.ends)
        return targets, ends.take(ends.searchsorted(targets) - self.follows)

    def way(self, everything: Bits) -> tuple[Bits, Bits]:
        """The tokens from each target up to its cue's end, and the ends that are so reached."""
        between = everything ^ self.ends
        if self.follows:
            # A target may itself be a cue, whose own targets lie further on.
            way = bits.flood_left(self.targets, between)
            return way, way >> 1 & self.ends
        way = bits.flood_right(self.targets & between, between)
        return way, (way << 1 | self.targets) & self.ends


class Links:
    def __init__(self) -> None:
        self.joined: dict[str, Bits] = {"opinion": 0, "topic": 0}
        """The tokens that are one opinion, or one topic, with the token before them."""
        self.complements: Bits = 0
        """The tokens that were joined to a topic, and so are not its main word."""
        self.claimed: Bits = 0
        """The tokens that a rule's cue named as it made an opinion of them."""
        self.attached: Bits = 0
        self.discussed: Bits = 0
        self.attachments: tuple[Link, ...] = ()
        self.shares: tuple[Link, ...] = ()
        self.aspects: tuple[tuple[str, Bits], ...] = ()
        self.default_aspects: tuple[tuple[str, Bits], ...] = ()

    def copy(self) -> "Links":
        other = copy.copy(self)
        other.joined = self.joined.copy()
        return other

    def join(self, kind: str, joined: Bits) -> None:
        if joined:
            self.joined[kind] |= joined
            self.settle()

    def settle(self) -> None:
        """What is true of one word of an opinion or a topic is true of them all."""
        if self.attached:
            self.attached = bits.spread(self.attached, self.joined["opinion"])
        if self.discussed:
            self.discussed = bits.spread(self.discussed, self.joined["topic"])
