"""Runs a program over batches of texts, a column at a time."""

from reviewsent.engine.batch import Batch
from reviewsent.engine.batching import batches_of
from reviewsent.engine.engine import Engine
from reviewsent.engine.interpreter import Variant
from reviewsent.engine.outcome import Outcome, classify
from reviewsent.engine.result import Opinion, Result, Sentence

__all__ = [
    "Batch",
    "Engine",
    "Opinion",
    "Outcome",
    "Result",
    "Sentence",
    "Variant",
    "batches_of",
    "classify",
]
