"""Keeps the garbage collector out of work that makes many small objects and no garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Scanning the new objects took a fifth of such work's time."""
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def collect_seldom() -> None:
    """For a process of our own. Nearly all its objects live long, and hardly any is in a cycle."""
    gc.freeze()
    gc.set_threshold(200_000)
