"""MILAM learns each sentence's polarity from its review's rating, with the abstract as memory.

This module imports without PyTorch, which comes with the `milam` extra.
"""

from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from reviewsent.corpus import LabelledCorpus, ReadOptions, Scale, read_labelled
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.models.method import Predictor, Stored, Trainer, TrainingSet
from reviewsent.models.milam.settings import EXPERIMENTS, Settings

if TYPE_CHECKING:
    from reviewsent.models.tables import Section

__all__ = ["EXPERIMENTS", "Settings", "read_sentences", "reproduce", "restore", "trainer"]


def trainer(engine: Engine, data: TrainingSet, seed: int, settings: Settings) -> Trainer:
    _require_extra()
    from reviewsent.models.milam.training import prepare

    return prepare(engine, data, seed, settings)


def restore(engine: Engine, classes: int, stored: Stored) -> Predictor:
    _require_extra()
    from reviewsent.models.milam.predictor import restore_predictor

    return restore_predictor(engine, classes, stored)


def read_sentences(path: Path, encoding: str) -> LabelledCorpus:
    """Sentences with a polarity, for the experiment `sentences`."""
    options = ReadOptions(
        text_columns=("text",), label="polarity", scale=Scale(-1, 1), encoding=encoding
    )
    corpus = read_labelled([path], options)
    papers = {sentence.paper for sentence in corpus.reviews}
    if "" in papers or len(papers) < 2:
        raise ReviewsentError(
            f"{path} needs sentences of at least two papers, each with its 'paper', so that no "
            "sentence is judged by a model that learned from its paper."
        )
    if not {-1, 1} <= set(corpus.ratings):
        raise ReviewsentError(f"{path} needs both positive and negative sentences.")
    return corpus


def reproduce(
    corpora: Mapping[str, LabelledCorpus],
    engine: Engine,
    *,
    seed: int,
    progress: Callable[[str], None],
    sentences: LabelledCorpus | None,
    only: Sequence[str],
    folds: int,
    settings: Settings,
) -> list["Section"]:
    """Wang and Wan's experiments: those named in `only`, or else all."""
    _require_extra()
    from reviewsent.models.milam.experiments import run_experiments
    from reviewsent.models.milam.study import Study

    study = Study(corpora, engine, settings, folds, seed, progress)
    return run_experiments(study, only or EXPERIMENTS, sentences)


def _require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise ReviewsentError(
            "MILAM needs PyTorch and Transformers. Install them with: "
            "pip install 'reviewsent[milam]'"
        )
