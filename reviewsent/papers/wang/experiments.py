"""Wang and Wan's experiments on whole reviews, and the order in which all of them run."""

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from pathlib import Path

import numpy as np

from reviewsent.corpus import LabelledCorpus
from reviewsent.measure.intervals import gain_interval
from reviewsent.measure.metrics import measure_classes
from reviewsent.models.findings import Ints
from reviewsent.papers.wang.decisions import paper_decisions
from reviewsent.papers.wang.sentence_experiments import attention, sentence_polarity
from reviewsent.papers.wang.study import RULES, SIMILARITY_LIMIT, Method, NetworkVariant, Study
from reviewsent.views.experiments import Cell, Figure, ResultTable

_BASELINES = ("nb", "svm", RULES, "hybrid")


def run_experiments(
    study: Study, names: Sequence[str], sentences: LabelledCorpus | None
) -> list[ResultTable]:
    experiments: Mapping[str, Callable[[Study], ResultTable]] = {
        "methods": _methods,
        "years": _years,
        "venues": _venues,
        "sentences": lambda study: sentence_polarity(study, sentences),
        "attention": attention,
        "decisions": paper_decisions,
        # Last, because their single networks are cut from the whole models above.
        "ablations": _ablations,
        "borderline": _borderline,
    }
    return [run(study) for name, run in experiments.items() if name in names]


def _all_methods(study: Study) -> list[Method]:
    return [*_BASELINES, *study.networks]


def _share(right: Ints) -> Figure | None:
    return Figure(float(right.mean()), decimals=3) if len(right) else None


def _right(study: Study, method: Method, splits: Sequence[tuple[Ints, Ints]]) -> Ints:
    """Whether each review gets the right one of two classes, in the fold that tests it."""
    predicted = study.in_order(study.predictions(method, 2, splits))
    return np.array(predicted == study.tasks[2].labels, np.int64)


def _methods(study: Study) -> ResultTable:
    rows = []
    for method in _all_methods(study):
        row: list[Cell] = [str(method)]
        for classes, task in study.tasks.items():
            predicted = study.in_order(study.predictions(method, classes, study.folds))
            by_fold = [(predicted == task.labels)[fold.test].mean() for fold in study.folds]
            metrics = measure_classes(task, predicted.astype(np.int64))
            row += [
                Figure(metrics.accuracy, float(np.std(by_fold)), decimals=3),
                Figure(metrics.macro_f1, decimals=3),
            ]
        rows.append(row)
    notes = [
        f"{len(study.reviews):,} reviews in {len(study.folds)} folds by paper; ± is the standard "
        "deviation over the folds. Two classes are 1–5 and 6–10; three are 1–4, 5–6 and 7–10.",
        f"The rules are {study.engine.program.name}, with thresholds fitted in each fold. If they "
        "were written on these reviews, every row that uses them is optimistic.",
    ]
    columns = ["method", "accuracy, 2", "macro F1, 2", "accuracy, 3", "macro F1, 3"]
    return ResultTable("Reviews of unseen papers", columns, rows, notes)


def _ablations(study: Study) -> ResultTable:
    published, default = (
        NetworkVariant("published", single=True),
        NetworkVariant("default", single=True),
    )
    filtered = published._replace(memory=False, filtered=True)
    families = {
        published: [
            published._replace(memory=False),
            filtered,
            NetworkVariant("published-rules", single=True),
            NetworkVariant("frozen", single=True),
        ],
        default: [default._replace(memory=False)],
    }
    rows: list[list[Cell]] = []
    for base, variants in families.items():
        before = _right(study, base, study.folds)
        rows.append([str(base), _share(before), None])
        for variant in variants:
            after = _right(study, variant, study.folds)
            change = "{:+.3f} to {:+.3f}".format(*gain_interval(before, after))
            rows.append([str(variant), _share(after), f"{change} from {base.architecture}"])
    whole, kept = (
        sum(len(document.sentences) for document in study.trainer(variant).documents)
        for variant in (published, filtered)
    )
    notes = [
        "Two classes, and one network in each model.",
        f"The filter drops {1 - kept / whole:.1%} of the review sentences: those whose mean word "
        f"vector has a cosine above {SIMILARITY_LIMIT} with an abstract sentence's, both centred "
        "on the mean of the two texts.",
    ]
    columns = ["network", "accuracy", "95 % interval of the change"]
    return ResultTable("What each part is worth", columns, rows, notes)


def _borderline(study: Study) -> ResultTable:
    title = "Borderline reviews"
    is_borderline = study.tasks[3].labels == 0
    if len(np.unique(study.tasks[2].labels + 2 * is_borderline * study.tasks[2].labels)) < 4:
        return ResultTable(
            title, [], [], ["Not run: it needs ratings of 5, of 6, below and above."]
        )
    subsets = {
        "all": np.ones_like(is_borderline),
        "without borderline": ~is_borderline,
        "only borderline": is_borderline,
    }
    rows = []
    for variant in study.networks:
        for name, subset in subsets.items():
            splits = [(train[subset[train]], test) for train, test in study.folds]
            right = _right(study, variant._replace(single=True), splits)
            figures = [_share(right[tested]) for tested in subsets.values()]
            rows.append([str(variant), name, *figures])
    columns = ["network", "trained on", *(f"tested on {name}" for name in subsets)]
    note = "Accuracy on two classes, with one network in each model. Borderline is 5 or 6."
    return ResultTable(title, columns, rows, [note])


def _years(study: Study) -> ResultTable:
    title = "Across years"
    if len(study.years) < 2:
        return ResultTable(
            title, [], [], ["Not run: it needs a file of reviews for each of two years."]
        )
    names = [Path(name).stem for name in study.years]
    labels, groups = study.tasks[2].labels, study.corpus.groups
    pairs = list(permutations(range(len(names)), 2))
    splits = []
    for trained, tested in pairs:
        test = np.flatnonzero(study.year_of == tested)
        unseen = ~np.isin(groups, groups[test])
        splits.append((np.flatnonzero((study.year_of == trained) & unseen), test))
    rows: list[list[Cell]] = []
    for method in _all_methods(study):
        found = zip(study.predictions(method, 2, splits), splits, strict=True)
        rows.append([str(method), *(_share(got == labels[test]) for got, (_, test) in found)])
    columns = ["method", *(f"{names[trained]} → {names[tested]}" for trained, tested in pairs)]
    return ResultTable(title, columns, rows, ["Accuracy on two classes."])


def _venues(study: Study) -> ResultTable:
    title = "Other venues"
    if not study.venues:
        return ResultTable(title, [], [], ["Not run: it needs a file of reviews on another scale."])
    methods = _all_methods(study)
    rows: list[list[Cell]] = [[str(method)] for method in methods]
    columns, notes = ["method"], ["Accuracy of the folds' models: mean and standard deviation."]
    for name, corpus in study.venues.items():
        venue = corpus.task(2)
        test = np.flatnonzero(venue.included)
        if not len(test):
            notes.append(f"{name} has only neutral ratings.")
            continue
        truth, splits = venue.labels[test], [(fold.train, test) for fold in study.folds]
        for row, method in zip(rows, methods, strict=True):
            shares = (np.array(study.predictions(method, 2, splits, corpus)) == truth).mean(axis=1)
            row.append(Figure(float(shares.mean()), float(shares.std()), decimals=3))
        columns.append(Path(name).stem)
        majority = np.unique(truth, return_counts=True)[1].max() / len(truth)
        notes.append(
            f"{columns[-1]}: {len(test)} reviews on either side of the middle of {corpus.scale}, "
            f"{majority:.0%} of them in the larger class."
        )
    return ResultTable(title, columns, rows, notes)
