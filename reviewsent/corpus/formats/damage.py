"""A library that meets a damaged binary file may raise anything; users get a message."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reviewsent.errors import ReviewsentError

# A small archive can unpack to any size.
MAX_UNPACKED_BYTES = 500_000_000


@contextmanager
def damaged(source: str, kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except ReviewsentError:
        raise
    except Exception as error:
        raise ReviewsentError(f"{source} cannot be read as {kind}: {error}") from error


def guarded(source: str, kind: str, items: Iterator[Any]) -> Iterator[Any]:
    """`damaged` around the reading of each item, and not around what the caller does with it."""
    while True:
        with damaged(source, kind):
            item = next(items, None)
        if item is None:
            return
        yield item
