"""Cuts any number of texts, or of things that hold one, into batches."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

_Batched = TypeVar("_Batched")

# Large enough to amortise each rule, and small enough to take little memory.
_BATCH_CHARACTERS = 800_000


def _length(text: Any) -> int:
    # What is no text is left for the tokenizer, which names it.
    return 10 + (len(text) if isinstance(text, str) else 0)


def batches_of(
    items: Iterable[_Batched],
    size: Callable[[_Batched], int] = _length,
    limit: int = _BATCH_CHARACTERS,
) -> Iterator[list[_Batched]]:
    """A batch ends with the item that brings it to `limit`, counted in characters."""
    batch: list[_Batched] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= limit:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
