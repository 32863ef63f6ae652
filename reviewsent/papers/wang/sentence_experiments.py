"""What the networks make of single sentences, though no sentence had a label in training."""

from dataclasses import replace

import numpy as np
from sklearn.metrics import roc_auc_score

from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import classify
from reviewsent.measure.cuts import fit_cuts
from reviewsent.measure.metrics import measure_classes
from reviewsent.measure.scores import Scores
from reviewsent.models.findings import Floats
from reviewsent.models.milam.predictor import judge, values_of
from reviewsent.papers.wang.study import RULES, Study
from reviewsent.views.experiments import Cell, Figure, ResultTable


def sentence_polarity(study: Study, corpus: LabelledCorpus | None) -> ResultTable:
    title = "Sentence polarity"
    if corpus is None:
        return ResultTable(title, [], [], ["Not run: it needs --sentences."])
    row_of_paper = {review.paper: row for row, review in enumerate(study.reviews)}
    rows = [row_of_paper.get(sentence.paper) for sentence in corpus.reviews]
    abstracts = ["" if row is None else study.reviews[row].abstract for row in rows]
    # A paper that is not among the reviews is unseen by every fold's model.
    fold_of = np.array([0 if row is None else study.fold_of[row] for row in rows])
    pairs = zip(corpus.reviews, abstracts, strict=True)
    corpus = replace(corpus, reviews=[replace(one, abstract=abstract) for one, abstract in pairs])
    values = {RULES: Scores.under(study.engine, corpus.texts).values}
    for variant in study.networks:
        documents, found = study.read(variant, corpus), np.zeros(len(rows))
        for index, model in enumerate(study.fold_models(variant, 3)):
            unseen = np.flatnonzero(fold_of == index).tolist()
            found[unseen] = values_of(model.networks, [documents[row] for row in unseen])
        values[str(variant)] = found
    notes = [
        f"{len(rows):,} sentences, each read alone by a three-class model that did not learn from "
        "its paper. The thresholds between the classes are fitted on other papers' sentences."
    ]
    columns = ["method", "accuracy, 3", "macro F1, 3", "AUC, positive against negative"]
    table = [[name, *_agreement(found, corpus, study.seed)] for name, found in values.items()]
    return ResultTable(title, columns, table, notes)


def _agreement(values: Floats, corpus: LabelledCorpus, seed: int) -> list[Cell]:
    task, predicted = corpus.task(3), np.zeros(len(values), np.int64)
    for train, test in corpus.folds(5, seed):
        cuts = fit_cuts(values[train], task.part(train), balanced=True)
        predicted[test] = classify(values[test], cuts)
    metrics, polar = measure_classes(task, predicted), task.labels != 0
    area = roc_auc_score(task.labels[polar], values[polar])
    return [Figure(float(one), decimals=3) for one in (metrics.accuracy, metrics.macro_f1, area)]


def attention(study: Study) -> ResultTable:
    """Whether the abstract sentence that the memory weighs most is the one that is meant."""
    title = "The abstract sentence that the memory weighs most"
    rows: list[list[Cell]] = []
    for variant in study.networks:
        trainer, measured = study.trainer(variant), []
        for fold, model in zip(study.folds, study.fold_models(variant, 2), strict=True):
            documents = [one for one in trainer.documents_at(fold.test) if len(one.abstract) > 1]
            if not model.networks[0].shape.memory:
                continue
            for one, judgement in zip(documents, judge(model.networks, documents), strict=True):
                closest = trainer.reader.encoder.similarities(one.sentences, one.abstract).argmax(1)
                weights = judgement.attention
                even = np.full(len(weights), 1 / len(one.abstract))
                top = weights.argmax(1)
                measured.append([weights.max(1), top == closest, top == 0, even])
        if measured:
            means = np.concatenate(measured, axis=1).mean(axis=1).tolist()
            rows.append([str(variant), *(Figure(mean, decimals=3) for mean in means)])
    if not rows:
        return ResultTable(title, [], [], ["Not run: it needs abstracts of several sentences."])
    columns = ["network", "its weight", "is the most similar", "is the first", "by chance"]
    note = "Means over the sentences of unseen papers' reviews; `explain` shows single cases."
    return ResultTable(title, columns, rows, [note])
