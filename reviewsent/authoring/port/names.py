"""Names for drafted rules."""

from collections.abc import Iterator
from itertools import count

from reviewsent.program import Program


def free_names(stem: str, base: Program) -> Iterator[str]:
    """Numbered names that no rule of the base has, though it may be a draft itself."""
    taken = {rule.name for rule in base.rules}
    return (name for number in count(1) if (name := f"{stem}_{number}") not in taken)
