"""What the experiments share: the corpora, their folds, and every model that has been trained."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from reviewsent.corpus import LabelledCorpus, Scale
from reviewsent.engine import Engine, classify
from reviewsent.errors import ReviewsentError
from reviewsent.measure import CLASSES, fit_cuts, grouped_folds
from reviewsent.models.fitting import RecipeTrainer
from reviewsent.models.method import Estimates, Floats, Ints, TrainingSet
from reviewsent.models.milam.documents import Document
from reviewsent.models.milam.network import Network
from reviewsent.models.milam.predictor import NetworkPredictor
from reviewsent.models.milam.reader import Reader
from reviewsent.models.milam.settings import ARCHITECTURES, Settings
from reviewsent.models.milam.training import NetworkTrainer, prepare, training_reader
from reviewsent.models.reading import Reading
from reviewsent.models.training import check_trainable, rule_scores, training_set

ICLR = Scale(1, 10)
SIMILARITY_LIMIT = 0.7
RULES = "rules"


class Variant(NamedTuple):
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
Method = Variant | str


class Study:
    def __init__(
        self,
        corpora: Mapping[str, LabelledCorpus],
        engine: Engine,
        settings: Settings,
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
        self.data = {classes: training_set(self.corpus, classes) for classes in (2, 3)}
        self.folds = grouped_folds(self.data[2].groups, self.data[2].ratings, folds, seed=seed)
        self.fold_of = np.zeros(len(self.reviews), np.int64)
        for index, fold in enumerate(self.folds):
            self.fold_of[fold.test] = index
        self.chosen = Variant(settings.architecture, settings.memory)
        self.networks = list(dict.fromkeys([Variant("published"), self.chosen]))
        self._readers: dict[bool, Reader] = {}
        self._trainers: dict[tuple[Variant, int], NetworkTrainer] = {}
        self._trained: dict[tuple[Variant, int, bytes], list[tuple[Network, Ints]]] = {}

    def trainer(self, variant: Variant, classes: int) -> NetworkTrainer:
        if (variant, classes) not in self._trainers:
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
            trainer = prepare(self.engine, self.data[classes], self.seed, settings, reader)
            if variant.filtered:
                documents = [_without_repeats(reader, one) for one in trainer.documents]
                trainer = replace(trainer, documents=documents)
            self._trainers[variant, classes] = trainer
        return self._trainers[variant, classes]

    def model(self, variant: Variant, classes: int, train: Ints) -> NetworkPredictor:
        check_trainable(self.data[classes], train)
        trainer = self.trainer(variant, classes)
        key = variant, classes, train.tobytes()
        if whole := self._trained.get((variant._replace(single=False), *key[1:])):
            return trainer.calibrated(whole[: trainer.settings.networks], train)
        if key not in self._trained:
            self.progress(f"Training {variant}: {classes} classes, {len(train):,} reviews")
            self._trained[key] = trainer.networks(train)
        return trainer.calibrated(self._trained[key], train)

    def fold_models(self, variant: Variant, classes: int) -> list[NetworkPredictor]:
        return [self.model(variant, classes, fold.train) for fold in self.folds]

    def read(self, variant: Variant, corpus: TrainingSet) -> Sequence[Document]:
        """Other texts than the study's own, as that variant's networks take them."""
        trainer = self.trainer(variant, corpus.classes)
        return prepare(self.engine, corpus, self.seed, trainer.settings, trainer.reader).documents

    def predictions(
        self,
        method: Method,
        classes: int,
        splits: Sequence[tuple[Ints, Ints]],
        other: TrainingSet | None = None,
    ) -> list[Ints]:
        """The classes of each split's test rows, which are rows of `other` if that is given."""
        data = self.data[classes]
        texts = (other or data).texts
        for train, _ in splits:
            check_trainable(data, train)
        if method == RULES:
            own, tested = rule_scores(self.engine, data.texts), rule_scores(self.engine, texts)
            return [
                classify(tested[test], fit_cuts(own[train], data.labels[train], CLASSES[classes]))
                for train, test in splits
            ]
        if isinstance(method, Variant):
            return [found.predicted for found in self.estimates(method, classes, splits, other)]
        self.progress(f"Training {method}: {classes} classes")
        recipe = RecipeTrainer(self.engine, method, data, self.seed)
        if other is None:
            return [recipe.held_out_classes(train, test) for train, test in splits]
        reading = Reading(self.engine, texts)
        return [recipe.fit(train).estimate(reading, None).predicted[test] for train, test in splits]

    def estimates(
        self,
        variant: Variant,
        classes: int,
        splits: Sequence[tuple[Ints, Ints]],
        other: TrainingSet | None = None,
    ) -> list[Estimates]:
        documents = self.read(variant, other) if other else self.trainer(variant, classes).documents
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
