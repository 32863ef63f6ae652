"""What the experiments share: the corpora, their folds, and every model that has been trained."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from reviewsent.corpus import LabelledCorpus, Scale
from reviewsent.engine import Engine, classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure.cuts import fit_cuts
from reviewsent.measure.scores import Scores
from reviewsent.models.findings import Findings, Floats, Ints
from reviewsent.models.fitting import RecipeTrainer
from reviewsent.models.method import Estimates
from reviewsent.models.milam.documents import Document
from reviewsent.models.milam.network import Network
from reviewsent.models.milam.predictor import NetworkPredictor
from reviewsent.models.milam.sentence_reader import Reader
from reviewsent.models.milam.settings import ARCHITECTURES, NetworkSettings
from reviewsent.models.milam.training import NetworkTrainer, prepare, training_reader
from reviewsent.models.training import check_trainable

ICLR = Scale(1, 10)
SIMILARITY_LIMIT = 0.7
RULES = "rules"


class NetworkVariant(NamedTuple):
    architecture: str
    memory: bool = True
    # Without the review sentences that repeat the abstract.
    filtered: bool = False
    # One network, which is the first of those that a whole model has.
    single: bool = False

    def __str__(self) -> str:
        changes = [", no memory" * (not self.memory), ", similarity filter" * self.filtered]
        return f"MILAM {self.architecture}{''.join(changes)}"


# A network, the name of a recipe, or RULES.
Method = NetworkVariant | str


class Study:
    def __init__(
        self,
        corpora: Mapping[str, LabelledCorpus],
        engine: Engine,
        settings: NetworkSettings,
        folds: int,
        seed: int,
        progress: Callable[[str], None],
    ) -> None:
        self.engine, self.settings, self.seed, self.progress = engine, settings, seed, progress
        self.years = {name: one for name, one in corpora.items() if one.scale == ICLR}
        self.venues = {name: one for name, one in corpora.items() if one.scale != ICLR}
        if not self.years:
            raise ReviewsentError(f"These experiments need a file of reviews rated {ICLR}.")
        self.reviews = [review for year in self.years.values() for review in year.reviews]
        sizes = [len(year.reviews) for year in self.years.values()]
        self.year_of = np.repeat(np.arange(len(sizes)), sizes)
        self.corpus = LabelledCorpus(self.reviews, ICLR)
        self.tasks = {classes: self.corpus.task(classes) for classes in (2, 3)}
        self.folds = self.corpus.folds(folds, seed)
        self.fold_of = np.zeros(len(self.reviews), np.int64)
        for index, fold in enumerate(self.folds):
            self.fold_of[fold.test] = index
        self.chosen = NetworkVariant(settings.architecture, settings.memory)
        self.networks = list(dict.fromkeys([NetworkVariant("published"), self.chosen]))
        self._readers: dict[bool, Reader] = {}
        self._trainers: dict[NetworkVariant, NetworkTrainer] = {}
        self._trained: dict[tuple[NetworkVariant, int, bytes], list[tuple[Network, Ints]]] = {}

    def trainer(self, variant: NetworkVariant) -> NetworkTrainer:
        if variant not in self._trainers:
            settings = replace(
                self.settings,
                architecture=variant.architecture,
                memory=variant.memory or variant.filtered,
                networks=1 if variant.single else self.settings.networks,
            )
            convolution = ARCHITECTURES[variant.architecture].convolution
            if convolution not in self._readers:
                self.progress(f"Encoding the sentences for {variant}")
                self._readers[convolution] = training_reader(self.engine, settings)
            reader = self._readers[convolution]
            trainer = prepare(self.engine, self.corpus, self.seed, settings, reader)
            if variant.filtered:
                documents = [_without_repeats(reader, one) for one in trainer.documents]
                trainer = replace(trainer, documents=documents)
            self._trainers[variant] = trainer
        return self._trainers[variant]

    def model(self, variant: NetworkVariant, classes: int, train: Ints) -> NetworkPredictor:
        task, trainer = self.tasks[classes], self.trainer(variant)
        check_trainable(self.corpus, task, train)
        key = variant, classes, train.tobytes()
        if whole := self._trained.get((variant._replace(single=False), *key[1:])):
            return trainer.calibrated(task, whole[: trainer.settings.networks], train)
        if key not in self._trained:
            self.progress(f"Training {variant}: {classes} classes, {len(train):,} reviews")
            self._trained[key] = trainer.networks(task, train)
        return trainer.calibrated(task, self._trained[key], train)

    def fold_models(self, variant: NetworkVariant, classes: int) -> list[NetworkPredictor]:
        return [self.model(variant, classes, fold.train) for fold in self.folds]

    def read(self, variant: NetworkVariant, corpus: LabelledCorpus) -> Sequence[Document]:
        """Other texts than the study's own, as that variant's networks take them."""
        trainer = self.trainer(variant)
        return prepare(self.engine, corpus, self.seed, trainer.settings, trainer.reader).documents

    def predictions(
        self,
        method: Method,
        classes: int,
        splits: Sequence[tuple[Ints, Ints]],
        other: LabelledCorpus | None = None,
    ) -> list[Ints]:
        """The classes of each split's test rows, which are rows of `other` if that is given."""
        task, texts = self.tasks[classes], (other or self.corpus).texts
        for train, _ in splits:
            check_trainable(self.corpus, task, train)
        if method == RULES:
            own, tested = (
                Scores.under(self.engine, each).values for each in (self.corpus.texts, texts)
            )
            return [
                classify(tested[test], fit_cuts(own[train], task.part(train)))
                for train, test in splits
            ]
        if isinstance(method, NetworkVariant):
            return [found.predicted for found in self.estimates(method, classes, splits, other)]
        self.progress(f"Training {method}: {classes} classes")
        recipe = RecipeTrainer(self.engine, method, self.corpus, self.seed)
        if other is None:
            return [recipe.held_out_classes(task, train, test) for train, test in splits]
        findings = Findings(self.engine, self.engine.analyse(texts))
        return [
            recipe.fit(task, train).estimate(findings, None).predicted[test]
            for train, test in splits
        ]

    def estimates(
        self,
        variant: NetworkVariant,
        classes: int,
        splits: Sequence[tuple[Ints, Ints]],
        other: LabelledCorpus | None = None,
    ) -> list[Estimates]:
        documents = self.read(variant, other) if other else self.trainer(variant).documents
        return [
            self.model(variant, classes, train).estimate_documents([documents[row] for row in test])
            for train, test in splits
        ]

    def in_order(self, by_fold: Sequence[Floats | Ints]) -> Floats:
        """One value for each review, from the fold that tested it."""
        values = np.zeros(len(self.reviews))
        for fold, part in zip(self.folds, by_fold, strict=True):
            values[fold.test] = part
        return values


def _without_repeats(reader: Reader, document: Document) -> Document:
    # Mean word vectors are so alike that, not centred, most pairs would pass the limit.
    similarities = reader.encoder.similarities(document.sentences, document.abstract, centred=True)
    is_new = similarities.max(axis=1, initial=0) <= SIMILARITY_LIMIT
    return replace(document.keeping(is_new), abstract=())
