"""From rated reviews to a few networks and the calibration of their values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from reviewsent.corpus import LabelledCorpus
from reviewsent.corpus.tasks import Task
from reviewsent.engine import Engine
from reviewsent.models.findings import Floats, Ints
from reviewsent.models.finishing import Targets, ordinal
from reviewsent.models.heads import Head
from reviewsent.models.method import Estimates
from reviewsent.models.milam.descent import Examples, train_network, with_abstracts_by_chance
from reviewsent.models.milam.documents import Document
from reviewsent.models.milam.network import Network, NetworkShape
from reviewsent.models.milam.predictor import NetworkPredictor, values_of
from reviewsent.models.milam.pretrained import load_encoder
from reviewsent.models.milam.sentence_reader import Reader
from reviewsent.models.milam.settings import ARCHITECTURES, NetworkSettings

# Each network keeps one of this many parts of the papers apart.
_PARTS = 8
# How far a rating may be from what its text says, where ratings run from -1 to 1.
_RATING_NOISE = 0.3


@dataclass(frozen=True)
class NetworkTrainer:
    reader: Reader
    corpus: LabelledCorpus
    documents: Sequence[Document]
    settings: NetworkSettings
    seed: int

    def fit(self, task: Task, rows: Ints) -> NetworkPredictor:
        return self.calibrated(task, self.networks(task, rows), rows)

    def held_out(self, task: Task, train: Ints, test: Ints) -> Estimates:
        return self.fit(task, train).estimate_documents(self.documents_at(test))

    def documents_at(self, rows: Ints) -> list[Document]:
        return [self.documents[row] for row in rows]

    def networks(self, task: Task, rows: Ints) -> list[tuple[Network, Ints]]:
        """Each network, with the rows that it kept apart."""
        settings, encoder = self.settings, self.reader.encoder
        memory = settings.memory and any(document.abstract for document in self.documents_at(rows))
        shape = NetworkShape(
            len(task.classes), encoder.width, self.documents[0].features.shape[1], memory
        )
        targets = _targets(task, self.corpus.leans, rows)
        folds = self.corpus.folds(max(_PARTS, settings.networks), self.seed, rows)
        trained = []
        for index, fold in enumerate(folds[: settings.networks]):
            train = Examples(self.documents_at(fold.train), targets[fold.train])
            apart = Examples(self._fair(fold.test), targets[fold.test])
            random = np.random.default_rng([self.seed, index])
            network = train_network(
                shape, encoder.word_vectors, train, apart, settings.epochs, random
            )
            trained.append((network, fold.test))
        return trained

    def calibrated(
        self, task: Task, trained: Sequence[tuple[Network, Ints]], rows: Ints
    ) -> NetworkPredictor:
        networks = [network for network, _ in trained]
        targets = Targets.of(self.corpus, task, rows)
        apart = np.concatenate([kept for _, kept in trained])
        # A class so rare that none of it was kept apart is placed by its training reviews.
        rare = rows[np.isin(task.labels[rows], np.setdiff1d(targets.present, task.labels[apart]))]
        values = [values_of([network], self._fair(kept)) for network, kept in trained]
        values.append(values_of(networks, self._fair(rare)))
        head = _head(np.concatenate(values), targets.part(np.concatenate([apart, rare])))
        return NetworkPredictor(Reader(self.reader.engine, self.reader.encoder), networks, head)

    def _fair(self, rows: Ints) -> list[Document]:
        """Stopping and calibration must not profit from missing abstracts either."""
        return with_abstracts_by_chance(self.documents_at(rows), np.random.default_rng(self.seed))


def training_reader(engine: Engine, settings: NetworkSettings) -> Reader:
    convolution = ARCHITECTURES[settings.architecture].convolution
    encoder = load_encoder(settings.encoder, engine.program.language.code, convolution=convolution)
    return Reader(engine, encoder, for_training=True)


def prepare(
    engine: Engine,
    corpus: LabelledCorpus,
    seed: int,
    settings: NetworkSettings,
    reader: Reader | None = None,
) -> NetworkTrainer:
    reader = reader or training_reader(engine, settings)
    documents = reader.read(
        corpus.texts,
        [review.abstract for review in corpus.reviews] if settings.memory else None,
        rule_features=ARCHITECTURES[settings.architecture].rule_features,
    )
    return NetworkTrainer(reader, corpus, documents, settings, seed)


def _targets(task: Task, leans: Floats, rows: Ints) -> Floats:
    """Each review's class, blurred by how near its rating lies to the next class."""
    classed = rows[task.included[rows]]
    labels, ratings = task.labels[classed], leans[classed]
    borders = [
        (ratings[labels <= label].max(initial=-9) + ratings[labels > label].min(initial=9)) / 2
        for label in task.classes[:-1]
    ]
    below: Floats = expit((np.array(borders) - leans[:, None]) / _RATING_NOISE)
    return np.diff(below, prepend=0, append=1)


def _head(values: Floats, targets: Targets) -> Head:
    _, shift, head = ordinal(values[:, None], np.ones(1), targets)
    return replace(head, biases=head.biases + shift @ head.slopes)
