"""What a user may choose about MILAM."""

from dataclasses import dataclass
from typing import NamedTuple

from reviewsent.errors import ReviewsentError


class Architecture(NamedTuple):
    # Word vectors and a convolution, or else a frozen sentence encoder.
    convolution: bool
    rule_features: bool


ARCHITECTURES = {
    "published": Architecture(convolution=True, rule_features=False),
    "published-rules": Architecture(convolution=True, rule_features=True),
    "frozen": Architecture(convolution=False, rule_features=False),
    "default": Architecture(convolution=False, rule_features=True),
}


@dataclass(frozen=True)
class NetworkSettings:
    architecture: str = "default"
    # A model hub's name or a folder; by default, the one in the language's milam.yaml.
    encoder: str | None = None
    memory: bool = True
    # The most passes over the reviews; by default, more for fewer reviews.
    epochs: int | None = None
    # A model is the mean of this many networks, each stopped on different papers.
    networks: int = 3

    def __post_init__(self) -> None:
        if self.architecture not in ARCHITECTURES:
            raise ReviewsentError(f"MILAM's architectures are {', '.join(ARCHITECTURES)}.")
        if self.networks < 1 or (self.epochs is not None and self.epochs < 1):
            raise ReviewsentError("MILAM needs at least one network and one epoch.")
