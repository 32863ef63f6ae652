"""What each rule is worth on a corpus, and which frequent words the lexicon lacks."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reviewsent.authoring.missing_words import MissingWord, MissingWords
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import Engine, Outcome, Variant, batches_of
from reviewsent.engine.bits import Floats
from reviewsent.measure.cuts import standing_cuts
from reviewsent.measure.metrics import rank_correlation
from reviewsent.measure.scores import Scores

_CLEAR_LEAN = 3  # standard errors


@dataclass(frozen=True)
class RuleWorth:
    """The last three compare a run without the rule; a loss below 0 means that it does harm."""

    rule: str
    where: str
    targets: int
    reviews: int
    scores_changed: int
    accuracy_lost: dict[str, float]
    correlation_lost: float | None


@dataclass(frozen=True)
class Coverage:
    name: str
    reviews: int
    accuracy: dict[str, float]
    rules: list[RuleWorth]  # in the order that they run
    never_fired: list[str]
    missing_words: list[MissingWord]
    leaning_words: list[MissingWord]


def measure_coverage(
    engine: Engine, corpus: LabelledCorpus, words: int, advance: Callable[[int], None]
) -> Coverage:
    """Lists at most `words` missing words of each kind. `advance` counts reviews."""
    program, rated = engine.program, ~np.isnan(corpus.ratings)
    unlisted, parts = MissingWords(program.language), []
    for texts in batches_of(corpus.texts):
        batch = engine.analyse(texts)
        unlisted.add(batch)
        whole = engine.run(batch, tally=True)
        parts.append((*Scores.of([whole]), *_run_without_each_rule(engine, whole)))
        advance(len(texts))
    scores, has_opinion, targets, without = map(np.hstack, zip(*parts, strict=True))
    as_it_is, cuts = Scores(scores, has_opinion), standing_cuts(program)

    def quality(scores: Floats) -> tuple[dict[str, float], float]:
        accuracy = {
            task.name: float(task.right(as_it_is.changed(scores).classes(cuts[task.name])).mean())
            for task in corpus.tasks
        }
        return accuracy, rank_correlation(scores[rated], corpus.ratings[rated]) or 0.0

    accuracy, correlation = quality(scores)
    rules = []
    for rule, own_targets, scores_without in zip(program.rules, targets, without, strict=True):
        accuracy_without, correlation_without = quality(scores_without)
        rules.append(
            RuleWorth(
                rule=rule.name,
                where=str(rule.place),
                targets=int(own_targets.sum()),
                reviews=int(np.count_nonzero(own_targets)),
                scores_changed=int((~np.isclose(scores_without, scores, rtol=0)).sum()),
                accuracy_lost={name: accuracy[name] - accuracy_without[name] for name in accuracy},
                correlation_lost=correlation - correlation_without if corpus.tasks else None,
            )
        )
    missing = unlisted.ranked(scores, corpus.ratings)
    leaning = [word for word in missing if abs(word.lean or 0) >= _CLEAR_LEAN]
    return Coverage(
        name=program.name,
        reviews=len(corpus.reviews),
        accuracy=accuracy,
        rules=rules,
        never_fired=[rule.rule for rule in rules if not rule.targets],
        missing_words=missing[:words],
        leaning_words=sorted(leaning, key=lambda word: -abs(word.lean or 0))[:words],
    )


def _run_without_each_rule(engine: Engine, whole: Outcome) -> tuple[Floats, Floats]:
    """A row for each rule: its targets and the scores without it."""
    rules, batch = engine.program.rules, whole.batch
    targets = np.zeros((len(rules), len(batch.texts)))
    for row, rule in zip(targets, rules, strict=True):
        np.add.at(row, batch.review_of_sentence, whole.fired[rule.name])
    fired = np.flatnonzero(targets.any(axis=1)).tolist()
    variants = [Variant(without=[rules[index].name]) for index in fired]
    without = np.tile(whole.scores, (len(rules), 1))
    for index, scores in zip(fired, engine.scores_under(batch, variants), strict=True):
        without[index] = scores
    return targets, without
