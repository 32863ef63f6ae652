"""One thing that `port` proposes to add to a rule file or its lexicon, as plain data."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["opinion", "revalued", "paired", "topic"]

KINDS: dict[Kind, str] = {
    "opinion": "new opinion words",
    "revalued": "listed words that have another value here",
    "paired": "words whose sign depends on their topic",
    "topic": "topics",
}


@dataclass(frozen=True)
class Proposal:
    kind: Kind
    word: str
    heading: str
    value: float | None
    # Counts alone. It never quotes a review, so it may stand in a file.
    evidence: str
    # Where the word stands: the review's position, a start and an end. The most telling are first.
    uses: list[tuple[int, int, int]] = field(repr=False)
    was: float = 0
    # Its class in the lexicon. A paired word has none, as it is only a rule.
    class_name: str = ""
    parents: tuple[str, ...] = ()
    # The noun that gives a paired word its value.
    topic: str = ""
    # What the rule file needs. The topics of one aspect share a name, and need it only once.
    rule_name: str = ""
    rule: str = ""
