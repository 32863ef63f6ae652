"""MILAM learns each sentence's polarity from its review's rating, with the abstract as memory.

This module imports without PyTorch, which comes with the `milam` extra.
"""

from importlib.util import find_spec

from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.models.method import Predictor, Stored, Trainer, TrainingSet
from reviewsent.models.milam.settings import Settings

__all__ = ["Settings", "require_extra", "restore", "trainer"]


def trainer(engine: Engine, data: TrainingSet, seed: int, settings: Settings) -> Trainer:
    require_extra()
    from reviewsent.models.milam.training import prepare

    return prepare(engine, data, seed, settings)


def restore(engine: Engine, classes: int, stored: Stored) -> Predictor:
    require_extra()
    from reviewsent.models.milam.predictor import restore_predictor

    return restore_predictor(engine, classes, stored)


def require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise ReviewsentError(
            "MILAM needs PyTorch and Transformers. Install them with: "
            "pip install 'reviewsent[milam]'"
        )
