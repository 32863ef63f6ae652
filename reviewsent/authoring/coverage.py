"""What each rule is worth on a corpus, and which frequent words the lexicon lacks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reviewsent.engine import Batch, Engine, classify
from reviewsent.measure import rank_correlation
from reviewsent.measure.metrics import ranks
from reviewsent.measure.tasks import OptionalRatings

_CLEAR_LEAN = 3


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
class MissingWord:
    word: str
    reviews: int
    # How far the ratings of its reviews exceed what their scores predict, in standard errors.
    lean: float | None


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
    engine: Engine,
    texts: Sequence[str],
    ratings: OptionalRatings,
    words: int,
    advance: Callable[[int], None] = lambda count: None,
) -> Coverage:
    """Calls `advance` once for each rule."""
    program, batch = engine.program, engine.analyse(texts)
    whole = engine.run(batch, tally=True)
    rated = ~np.isnan(ratings.values)

    def quality(scores: NDArray[np.float64]) -> tuple[dict[str, float], float]:
        accuracy = {
            task.name: float(
                task.right(classify(scores, program.thresholds[task.name].cuts)).mean()
            )
            for task in ratings.tasks
        }
        return accuracy, rank_correlation(scores[rated], ratings.values[rated]) or 0.0

    accuracy, correlation = quality(whole.scores)
    rules = []
    for rule in program.rules:
        fired = whole.fired[rule.name]
        matters = fired.any() and any(effect.kind != "credit" for effect in rule.effects)
        scores = engine.run(batch, without=[rule.name]).scores if matters else whole.scores
        accuracy_without, correlation_without = quality(scores)
        rules.append(
            RuleWorth(
                rule=rule.name,
                where=str(rule.place),
                targets=int(fired.sum()),
                reviews=len(np.unique(batch.review_of_sentence[fired > 0])),
                scores_changed=int((~np.isclose(scores, whole.scores, rtol=0)).sum()),
                accuracy_lost={name: accuracy[name] - accuracy_without[name] for name in accuracy},
                correlation_lost=correlation - correlation_without if ratings.tasks else None,
            )
        )
        advance(1)
    missing = _missing_words(engine, batch, _surprise(whole.scores, ratings.values))
    leaning = [word for word in missing if abs(word.lean or 0) >= _CLEAR_LEAN]
    return Coverage(
        name=program.name,
        reviews=len(texts),
        accuracy=accuracy,
        rules=rules,
        never_fired=[rule.rule for rule in rules if not rule.targets],
        missing_words=missing[:words],
        leaning_words=sorted(leaning, key=lambda word: -abs(word.lean or 0))[:words],
    )


def _surprise(scores: NDArray[np.float64], ratings: NDArray[np.float64]) -> NDArray[np.float64]:
    """The part of each rating that its score does not predict, standardised; NaN if unrated."""
    rated = ~np.isnan(ratings)
    surprise = np.full(len(ratings), np.nan)
    if rated.any():
        score, rating = ranks(scores[rated]) - 0.5, ranks(ratings[rated]) - 0.5
        rest = rating - score * (score @ rating) / (score @ score or 1)
        # Clipped, or every word of one badly scored review would stand out.
        rest = rest.clip(-rest.std(), rest.std())
        surprise[rated] = (rest - rest.mean()) / (rest.std() or 1)
    return surprise


def _missing_words(
    engine: Engine, batch: Batch, surprise: NDArray[np.float64]
) -> list[MissingWord]:
    """Those in no entry and no stop list, the ones in most reviews first."""
    language = engine.program.language
    stop_words = set(map(language.spelling, language.stop_words))
    unlisted = np.array([reading is None for reading in batch.readings()], dtype=bool)
    tokens = np.flatnonzero(batch.is_word & unlisted)
    review_of = batch.review_of_sentence[batch.sentence_of_token[tokens]]
    numbers = batch.words.numbers[batch.first_words[tokens]]
    spellings = batch.spellings()
    reviews_with: dict[str, set[int]] = defaultdict(set)
    for token, review in zip(tokens.tolist(), review_of.tolist(), strict=True):
        reviews_with[spellings[token]].add(review)
    # A word is shown as it is most often typed, accents and all.
    typed: dict[str, str] = {}
    for number, _ in Counter(numbers.tolist()).most_common():
        word = batch.words.table.words[number]
        typed.setdefault(language.spelling(word), word.lower())
    missing = []
    for word, reviews in reviews_with.items():
        if len(reviews) > 1 and len(word) > 2 and word not in stop_words:
            known = surprise[list(reviews)]
            known = known[~np.isnan(known)]
            lean = float(known.sum() / len(known) ** 0.5) if len(known) else None
            missing.append(MissingWord(typed[word], len(reviews), lean))
    return sorted(missing, key=lambda word: (-word.reviews, word.word))
