"""Reruns the experiments of Keith, Fuentes and Meneses on their Paper Reviews corpus."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import ShuffleSplit

from reviewsent.corpus import LabelledCorpus, Review, Scale
from reviewsent.corpus.glossary import is_missing
from reviewsent.corpus.table import cell_text
from reviewsent.corpus.tasks import CLASSES, Task
from reviewsent.engine import Engine, Result, classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure.metrics import Metrics, measure_classes
from reviewsent.models.findings import Floats
from reviewsent.models.fitting import RecipeTrainer
from reviewsent.models.training import check_trainable
from reviewsent.views.experiments import Cell, Figure, ResultTable

LABELS = ("orientation", "evaluation")
_RECIPES = {"NB": "nb", "SVM": "svm", "HS-SVM": "hs_svm", "hybrid": "hybrid"}
# Accuracy and F1 of NB, SVM, Score and HS-SVM.
_METHODS = ("NB", "SVM", "Score", "HS-SVM")
_PUBLISHED = {
    ("orientation", 2): ((0.68, 0.64), (0.70, 0.69), (0.81, 0.81), (0.79, 0.79)),
    ("orientation", 3): ((0.46, 0.41), (0.48, 0.46), (0.51, 0.52), (0.56, 0.54)),
    ("orientation", 5): ((0.35, 0.30), (0.40, 0.37), (0.41, 0.40), (0.46, 0.43)),
    ("evaluation", 2): ((0.56, 0.56), (0.67, 0.67), (0.70, 0.69), (0.71, 0.71)),
    ("evaluation", 3): ((0.46, 0.44), (0.56, 0.53), (0.46, 0.50), (0.59, 0.57)),
    ("evaluation", 5): ((0.23, 0.24), (0.33, 0.33), (0.27, 0.24), (0.37, 0.36)),
}
# Positive, zero and negative reviews, and the mean.
_PUBLISHED_ASPECTS = {
    "references": (105, 192, 85, 0.006),
    "format": (31, 336, 15, 0.019),
    "structure": (69, 276, 87, -0.020),
    "writing": (94, 246, 42, 0.077),
}
_PUBLISHED_AGREEMENT = {5: 0.3665, 3: 0.6545}
_PUBLISHED_REVIEWS = 382
_TEST_SHARE = 0.3
_SEARCH_DRAWS = 5000
_FEWEST_REVIEWS = 20
_BAR_WIDTH = 16


class _Scorer(NamedTuple):
    engine: Engine
    results: list[Result]

    @property
    def scores(self) -> Floats:
        return np.array([result.score for result in self.results])


def is_their_corpus(reviews: Iterable[Review]) -> bool:
    return any(_field(review, LABELS[0]) for review in reviews)


def _field(review: Review, name: str) -> str:
    return next((cell_text(v) for key, v in review.fields.items() if key.casefold() == name), "")


def _corpora(
    reviews: Iterable[Review], code: str, scale: Scale | None
) -> dict[str, LabelledCorpus]:
    """The reviews in one language that have both labels, once for each label."""
    both = [
        review
        for review in reviews
        if review.text and _field(review, "lan") in ("", code)
        if not any(is_missing(_field(review, label)) for label in LABELS)
    ]
    if len(both) < _FEWEST_REVIEWS:
        raise ReviewsentError(
            f"The experiments need at least {_FEWEST_REVIEWS} reviews in the language '{code}' "
            f"that have both {' and '.join(LABELS)}, and there are {len(both)}."
        )
    # The paper's splits take no notice of papers, so each review stands alone.
    return {
        label: LabelledCorpus.of(
            [replace(r, rating=_field(r, label), paper="") for r in both], scale
        )
        for label in LABELS
    }


def reproduce(
    reviews: Iterable[Review],
    paper_rules: Engine,
    own_rules: Engine,
    *,
    scale: Scale | None,
    splits: int,
    seed: int,
    progress: Callable[[str], None],
) -> list[ResultTable]:
    corpora = _corpora(reviews, paper_rules.program.language.code, scale)
    texts = corpora[LABELS[0]].texts
    paper, own = (_Scorer(engine, engine.score_many(texts)) for engine in (paper_rules, own_rules))
    cuts = {c: _searched_cuts(paper.scores, corpora[LABELS[0]].task(c), seed) for c in CLASSES}
    trainers = {
        (label, name): RecipeTrainer(own_rules if name == "hybrid" else paper_rules, key, one, seed)
        for label, one in corpora.items()
        for name, key in _RECIPES.items()
    }
    sections = [_protocol(len(texts), splits, paper_rules, own_rules)]
    for label, classes in _PUBLISHED:
        progress(f"{label}, {classes} classes")
        corpus, task = corpora[label], corpora[label].task(classes)
        runs = {n: _split_runs(trainers[label, n], corpus, task, splits, seed) for n in _RECIPES}
        runs["Score"] = [measure_classes(task, classify(paper.scores, cuts[classes]))]
        own_classes = classify(own.scores, own_rules.program.thresholds[task.name].cuts)
        extra = {
            f"{own_rules.program.name} (in-sample)": [measure_classes(task, own_classes)],
            "hybrid (rules in-sample)": runs["hybrid"],
        }
        rows: list[list[Cell]] = [
            [name + " (in-sample)" * (name == "Score"), *_cells(runs[name]), *map(Figure, figures)]
            for name, figures in zip(_METHODS, _PUBLISHED[label, classes], strict=True)
        ]
        rows += [[name, *_cells(metrics), None, None] for name, metrics in extra.items()]
        columns = ["method", "accuracy", "precision", "recall", "F1"]
        title = f"{label.capitalize()}, {classes} classes ({task.included.sum()} reviews)"
        sections.append(ResultTable(title, [*columns, "published accuracy", "published F1"], rows))
    return [*sections, *_aspect_sections(paper.results), _agreement(corpora)]


def _protocol(count: int, splits: int, paper_rules: Engine, own_rules: Engine) -> ResultTable:
    paper, own = paper_rules.program.name, own_rules.program.name
    notes = [
        f"{count} reviews here; the published figures are on {_PUBLISHED_REVIEWS}.",
        f"Learned methods: the mean ± the standard deviation of {splits} random 70/30 splits, "
        "which as in the paper may part the reviews of one paper. Precision, recall and F1 are "
        "averaged over the classes by size.",
        f"Score is {paper} on all the reviews, with thresholds searched on their orientation, so "
        "it is in-sample, as is the published figure.",
        f"{own} is scored on all the reviews with its own thresholds, and hybrid builds on it. "
        "Both are in-sample, and so optimistic, on every review that the rules were written or "
        "tuned on. For es_reviews that is about half of the corpus.",
    ]
    return ResultTable("Keith, Fuentes and Meneses: the protocol", [], [], notes)


def _split_runs(
    trainer: RecipeTrainer, corpus: LabelledCorpus, task: Task, splits: int, seed: int
) -> list[Metrics]:
    rows, runs = np.flatnonzero(task.included), []
    check_trainable(corpus, task, rows)
    shuffle = ShuffleSplit(splits, test_size=_TEST_SHARE, random_state=seed)
    for number, split in enumerate(shuffle.split(rows)):
        train, test = (rows[side] for side in split)
        check_trainable(corpus, task, train)
        # An SVM's output codes are random, and one draw for all the splits could decide the mean.
        predicted = trainer.with_seed((seed + number) % 2**32).held_out_classes(task, train, test)
        runs.append(measure_classes(task.part(test), predicted))
    return runs


def _searched_cuts(scores: Floats, task: Task, seed: int) -> list[float]:
    """The paper's random search in [-1, 1]. Its binary threshold is 0."""
    if len(task.classes) == 2:
        return [0.0]
    draws = np.random.default_rng(seed).uniform(-1, 1, (_SEARCH_DRAWS, len(task.classes) - 1))
    draws.sort(axis=1)
    hits = [(classify(scores, cuts) == task.labels).sum() for cuts in draws]
    return [float(cut) for cut in draws[np.argmax(hits)]]


def _cells(runs: Sequence[Metrics]) -> Iterator[Figure]:
    for figures in np.array([(m.accuracy, m.precision, m.recall, m.f1) for m in runs]).T:
        yield Figure(float(figures.mean()), float(figures.std()) if len(runs) > 1 else None)


def _aspect_sections(results: Sequence[Result]) -> list[ResultTable]:
    rows: list[list[Cell]] = []
    means: list[tuple[str, str, float]] = []
    for aspect, (*published, published_mean) in _PUBLISHED_ASPECTS.items():
        scores = np.array([result.aspects.get(aspect, 0.0) for result in results]).round(9)
        counts = [int((np.sign(scores) == sign).sum()) for sign in (1, 0, -1)]
        mean = float(scores.mean())
        error = float(scores.std() / np.sqrt(len(scores)))
        here, spread, there = (Figure(n, decimals=3) for n in (mean, error, published_mean))
        rows.append([aspect, *counts, here, spread, " / ".join(map(str, published)), there])
        means += [(aspect, "here", mean), ("", "published", published_mean)]
    published_columns = ["published", "published mean"]
    longest = max(abs(mean) for *_, mean in means)
    return [
        ResultTable(
            "Aspects: reviews by the sign of their score",
            ["aspect", "positive", "zero", "negative", "mean", "its error", *published_columns],
            rows,
            [
                "A mean's sign depends on the word values, which here are ±0.5 on the project's "
                "own lists, and in the paper SentiWordNet's. Its error is one standard error.",
                f"The published counts for structure do not add up to {_PUBLISHED_REVIEWS}.",
            ],
        ),
        ResultTable(
            "Aspects: the mean score",
            ["aspect", "source", "mean", "chart"],
            [[*names, Figure(mean, decimals=3), _bar(mean / longest)] for *names, mean in means],
        ),
    ]


def _bar(share: float) -> str:
    bar = "█" * round(abs(share) * _BAR_WIDTH)
    left, right = (bar, "") if share < 0 else ("", bar)
    return f"{left:·>{_BAR_WIDTH}}│{right:·<{_BAR_WIDTH}}"


def _agreement(corpora: dict[str, LabelledCorpus]) -> ResultTable:
    def share(classes: int) -> float:
        first, second = (corpus.task(classes).labels for corpus in corpora.values())
        return float((first == second).mean())

    rows: list[list[Cell]] = [
        [classes, Figure(share(classes), decimals=4), Figure(published, decimals=4)]
        for classes, published in _PUBLISHED_AGREEMENT.items()
    ]
    title = "Human agreement: orientation against evaluation"
    return ResultTable(title, ["classes", "agreement", "published"], rows)
