"""From rated reviews to a few networks and the calibration of their values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from reviewsent.engine import Engine
from reviewsent.measure import CLASSES, grouped_folds
from reviewsent.models.calibration import Targets, best_output
from reviewsent.models.heads import Head
from reviewsent.models.method import Estimates, Floats, Ints, TrainingSet
from reviewsent.models.milam.descent import Examples, train_network, with_abstracts_by_chance
from reviewsent.models.milam.documents import Document
from reviewsent.models.milam.network import Network, Shape
from reviewsent.models.milam.predictor import NetworkPredictor, values_of
from reviewsent.models.milam.pretrained import load_encoder
from reviewsent.models.milam.reader import Reader
from reviewsent.models.milam.settings import ARCHITECTURES, Settings

# Each network keeps one of this many parts of the papers apart.
_PARTS = 8
# How far a rating may be from what its text says, where ratings run from -1 to 1.
_RATING_NOISE = 0.3


@dataclass(frozen=True)
class NetworkTrainer:
    reader: Reader
    data: TrainingSet
    documents: Sequence[Document]
    settings: Settings
    seed: int

    def fit(self, rows: Ints) -> NetworkPredictor:
        return self.calibrated(self.networks(rows), rows)

    def held_out(self, train: Ints, test: Ints) -> Estimates:
        return self.fit(train).estimate_documents(self.documents_at(test))

    def documents_at(self, rows: Ints) -> list[Document]:
        return [self.documents[row] for row in rows]

    def networks(self, rows: Ints) -> list[tuple[Network, Ints]]:
        """Each network, with the rows that it kept apart."""
        data, settings, encoder = self.data, self.settings, self.reader.encoder
        memory = settings.memory and any(document.abstract for document in self.documents_at(rows))
        shape = Shape(data.classes, encoder.width, self.documents[0].features.shape[1], memory)
        targets = _targets(data, rows)
        parts = max(_PARTS, settings.networks)
        folds = grouped_folds(data.groups[rows], data.ratings[rows], parts, seed=self.seed)
        trained = []
        for index, fold in enumerate(folds[: settings.networks]):
            train = Examples(self.documents_at(rows[fold.train]), targets[fold.train])
            apart = Examples(self._fair(rows[fold.test]), targets[fold.test])
            random = np.random.default_rng([self.seed, index])
            network = train_network(
                shape, encoder.word_vectors, train, apart, settings.epochs, random
            )
            trained.append((network, rows[fold.test]))
        return trained

    def calibrated(self, trained: Sequence[tuple[Network, Ints]], rows: Ints) -> NetworkPredictor:
        networks, data = [network for network, _ in trained], self.data
        targets = Targets.of(data, rows)
        apart = np.concatenate([kept for _, kept in trained])
        # A class so rare that none of it was kept apart is placed by its training reviews.
        rare = rows[np.isin(data.labels[rows], np.setdiff1d(targets.present, data.labels[apart]))]
        values = [values_of([network], self._fair(kept)) for network, kept in trained]
        values.append(values_of(networks, self._fair(rare)))
        head = _head(np.concatenate(values), targets.part(np.concatenate([apart, rare])))
        return NetworkPredictor(Reader(self.reader.engine, self.reader.encoder), networks, head)

    def _fair(self, rows: Ints) -> list[Document]:
        """Stopping and calibration must not profit from missing abstracts either."""
        return with_abstracts_by_chance(self.documents_at(rows), np.random.default_rng(self.seed))


def training_reader(engine: Engine, settings: Settings) -> Reader:
    convolution = ARCHITECTURES[settings.architecture].convolution
    encoder = load_encoder(settings.encoder, engine.program.language.code, convolution=convolution)
    return Reader(engine, encoder, for_training=True)


def prepare(
    engine: Engine, data: TrainingSet, seed: int, settings: Settings, reader: Reader | None = None
) -> NetworkTrainer:
    reader = reader or training_reader(engine, settings)
    documents = reader.read(
        data.texts,
        data.abstracts if settings.memory else None,
        rule_features=ARCHITECTURES[settings.architecture].rule_features,
    )
    return NetworkTrainer(reader, data, documents, settings, seed)


def _targets(data: TrainingSet, rows: Ints) -> Floats:
    """Each review's class, blurred by how near its rating lies to the next class."""
    classed = rows[data.has_class[rows]]
    labels, ratings = data.labels[classed], data.ratings[classed]
    borders = [
        (ratings[labels <= label].max(initial=-9) + ratings[labels > label].min(initial=9)) / 2
        for label in CLASSES[data.classes][:-1]
    ]
    below: Floats = expit((np.array(borders) - data.ratings[rows, None]) / _RATING_NOISE)
    return np.diff(below, prepend=0, append=1)


def _head(values: Floats, targets: Targets) -> Head:
    _, shift, head = best_output(values[:, None], (), targets, {})
    return replace(head, biases=head.biases + shift @ head.slopes)
