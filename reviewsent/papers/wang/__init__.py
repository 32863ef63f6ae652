"""Wang and Wan's experiments with MILAM. This module imports without PyTorch."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from reviewsent.corpus import LabelledCorpus, ReadOptions, Scale, read_labelled
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.models.milam.settings import NetworkSettings
from reviewsent.views.experiments import ResultTable

EXPERIMENTS = (
    "methods",
    "ablations",
    "borderline",
    "years",
    "venues",
    "sentences",
    "attention",
    "decisions",
)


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
    settings: NetworkSettings,
) -> list[ResultTable]:
    """Wang and Wan's experiments: those named in `only`, or else all."""
    from reviewsent.papers.wang.experiments import run_experiments
    from reviewsent.papers.wang.study import Study

    study = Study(corpora, engine, settings, folds, seed, progress)
    return run_experiments(study, only or EXPERIMENTS, sentences)
