"""The steps of a port: propose, measure on reviews that had no say, and write the draft."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reviewsent.authoring.new import NewFiles
from reviewsent.authoring.port.draft import lexicon_text, rules_text
from reviewsent.authoring.port.proposal import Proposal
from reviewsent.authoring.port.proposing import Proposer
from reviewsent.authoring.rewrite import with_numbers
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import Engine
from reviewsent.engine.bits import Indices
from reviewsent.measure.certainty import fit_certainty
from reviewsent.measure.cuts import Cuts, fit_thresholds, standing_cuts
from reviewsent.measure.metrics import Gain, measure_gain
from reviewsent.measure.scores import Scores

FOLDS = 5
# With fewer reviews in one of its classes, a task keeps the base's thresholds.
_FEWEST_OF_A_CLASS = 20


@dataclass(frozen=True)
class Port:
    proposals: list[Proposal]
    gains: dict[str, Gain]


def sampled(corpus: LabelledCorpus, words: int, seed: int) -> LabelledCorpus:
    """Random reviews with about that many words in all, or the whole of a smaller corpus."""
    order = np.random.default_rng(seed).permutation(len(corpus.reviews))
    lengths = np.array([len(text.split()) for text in corpus.texts])[order]
    return corpus.keeping(np.sort(order[lengths.cumsum() - lengths < words]).tolist())


def port(
    corpus: LabelledCorpus,
    base: Engine,
    files: NewFiles,
    *,
    most: int,
    seed: int,
    tagger: str | None,
    advance: Callable[[int], None],
) -> Port:
    """Creates the files. Each fold is scored by a whole draft made without its ratings."""
    proposer = Proposer(base, corpus, most=most, seed=seed, tagger=tagger)
    own, tasks, count = standing_cuts(base.program), corpus.tasks, len(corpus.reviews)
    fitted = [
        task
        for task in tasks
        if min((task.labels[task.included] == label).sum() for label in task.classes)
        >= _FEWEST_OF_A_CLASS
    ]

    def drafted(rows: Indices) -> tuple[list[Proposal], Scores, Cuts]:
        proposals, engine = proposer.proposals(rows)
        scores = Scores.of([engine.run(engine.reanalyse(proposer.words.batch))])
        advance(1)
        return (
            proposals,
            scores,
            fit_thresholds(scores.part(rows), [t.part(rows) for t in fitted], own),
        )

    predicted, distances = np.zeros((len(tasks), count), np.int64), np.zeros(count)
    for train, test in corpus.folds(FOLDS, seed):
        _, scores, cuts = drafted(train)
        predicted[:, test] = [scores.part(test).classes(cuts[task.name]) for task in tasks]
        distances[test] = scores.values[test] - cuts["binary"][0]
    proposals, _, cuts = drafted(np.arange(count))
    judged = tasks[0].included & (predicted[0] != 0)
    certainty = fit_certainty(distances[judged], tasks[0].labels[judged] > 0) if fitted else ()
    changed = {task.name: cuts[task.name] for task in fitted}
    files.create(
        with_numbers(rules_text(files, base.program, proposals), {}, changed, certainty),
        lexicon_text(base.program, proposals),
    )
    before = Scores.of([proposer.words.outcome])
    gains = {
        task.name: measure_gain(task, before.classes(own[task.name]), after)
        for task, after in zip(tasks, predicted, strict=True)
    }
    return Port(proposals, gains)
