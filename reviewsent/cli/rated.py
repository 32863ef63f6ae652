"""The input of the commands that try one rule file on rated reviews."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from reviewsent.corpus import LabelledCorpus, ReadOptions, read_reviews
from reviewsent.corpus.scale import is_rated
from reviewsent.corpus.scale_finding import refuse_inverted
from reviewsent.output import notice

if TYPE_CHECKING:
    from reviewsent.engine import Engine

_SAMPLE_REVIEWS = 200


def engine_and_corpus(
    files: Iterable[str | Path],
    reading: ReadOptions,
    rules: str | None,
    tagger: str | None,
    *,
    needs_ratings: bool = True,
) -> tuple["Engine", LabelledCorpus]:
    """The rule file of most reviews, and those reviews. The user is told about the others."""
    from reviewsent.scoring.routing import Router, main_engine

    router = Router(rules, tagger=tagger)
    reviews = list(read_reviews(files, reading))
    if needs_ratings:
        corpus = LabelledCorpus.of(reviews, reading.scale)
    else:
        corpus = LabelledCorpus.partly_rated(reviews, reading)
    engine, kept, notices = main_engine(router, corpus.texts)
    for line in [corpus.notice, *notices]:
        notice(line)
    corpus = corpus.keeping(kept)
    check_direction(corpus, engine)
    return engine, corpus


def check_direction(corpus: LabelledCorpus, engine: "Engine") -> None:
    """Stops if the ratings run against the texts, which a sample is enough to show."""
    rated = list(filter(is_rated, corpus.reviews))
    sample = rated[:: len(rated) // _SAMPLE_REVIEWS + 1]
    results = engine.score_many(review.text for review in sample)
    refuse_inverted(corpus.scale, sample, [result.score for result in results])
