"""Trained networks: their reading of reviews, and what a model file keeps of them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from reviewsent.corpus.tasks import CLASSES
from reviewsent.engine import Engine
from reviewsent.models.findings import Findings, Floats
from reviewsent.models.heads import Head, stored_labels
from reviewsent.models.method import Estimates, Stored
from reviewsent.models.milam.documents import DEVICE, Document, DocumentBatch
from reviewsent.models.milam.encoders import restore_encoder
from reviewsent.models.milam.explanation import JudgedSentence, Verdict
from reviewsent.models.milam.network import Network, NetworkShape
from reviewsent.models.milam.sentence_reader import Reader, sentence_features

_BATCH = 64


class Judgement(NamedTuple):
    """A row for each sentence of one review."""

    distributions: Floats
    weights: Floats
    attention: Floats

    @property
    def polarities(self) -> Floats:
        """The expected class, from -1 to 1."""
        return self.distributions @ np.linspace(-1, 1, self.distributions.shape[1])

    @property
    def value(self) -> float:
        return float(self.weights @ self.polarities)


def judge(networks: Sequence[Network], documents: Sequence[Document]) -> list[Judgement]:
    """The mean of several networks is again a weighted mean of sentences' distributions."""
    found: dict[int, Judgement] = {}
    # Documents of like length share a batch, which then has little padding.
    order = sorted(range(len(documents)), key=lambda row: len(documents[row].sentences))
    for start in range(0, len(order), _BATCH):
        rows = order[start : start + _BATCH]
        batch = DocumentBatch([documents[row] for row in rows])
        with torch.inference_mode():
            outputs = [network(batch) for network in networks]
        polarities, weights, attention = (
            np.array([getattr(output, part).cpu().numpy() for output in outputs], np.float64)
            for part in ("sentences", "weights", "attention")
        )
        weights = weights.clip(1e-30)[..., None]
        parts = (weights * polarities).sum(0) / weights.sum(0), weights.mean(0), attention.mean(0)
        ends = batch.lengths.cumsum(0).tolist()
        for row, first, end in zip(rows, [0, *ends], ends, strict=False):
            mixed, weight, attended = (part[first:end] for part in parts)
            found[row] = Judgement(mixed, weight[:, 0], attended[:, : len(documents[row].abstract)])
    return [found[row] for row in range(len(documents))]


def values_of(networks: Sequence[Network], documents: Sequence[Document]) -> Floats:
    return np.array([judgement.value for judgement in judge(networks, documents)])


@dataclass(frozen=True)
class NetworkPredictor:
    reader: Reader
    networks: Sequence[Network]
    # Turns a review's value into calibrated probabilities.
    head: Head

    def estimate_documents(self, documents: Sequence[Document]) -> Estimates:
        return self.head.estimate(values_of(self.networks, documents)[:, None])

    def estimate(self, findings: Findings, abstracts: Sequence[str] | None) -> Estimates:
        shape = self.networks[0].shape
        documents = self.reader.read(
            findings.batch.texts,
            abstracts if shape.memory else None,
            rule_features=shape.features > 0,
        )
        return self.estimate_documents(documents)

    def explain(self, text: str, abstract: str | None) -> Verdict:
        shape = self.networks[0].shape
        [document] = self.reader.read([text], [abstract or ""], rule_features=shape.features > 0)
        [judgement] = judge(self.networks, [document])
        classes = CLASSES[shape.classes]
        chances = self.head.estimate(np.array([[judgement.value]])).probabilities[0]
        similarities = self.reader.encoder.similarities(document.sentences, document.abstract)
        sentences = [
            JudgedSentence(
                sentence.text,
                float(judgement.polarities[row]),
                float(judgement.weights[row]),
                dict(zip(classes, judgement.distributions[row].tolist(), strict=True)),
                similarities[row].tolist(),
                judgement.attention[row].tolist(),
            )
            for row, sentence in enumerate(document.sentences)
        ]
        predicted = classes[int(chances.argmax())]
        return Verdict(
            predicted,
            dict(zip(classes, chances.tolist(), strict=True)),
            self.head.span(predicted),
            sentences,
            [sentence.text for sentence in document.abstract],
        )

    def stored(self) -> Stored:
        encoder = self.reader.encoder.stored
        arrays = {"slopes": self.head.slopes, "biases": self.head.biases}
        arrays |= {f"encoder/{name}": array for name, array in encoder.arrays.items()}
        for index, network in enumerate(self.networks):
            for name, weights in network.state_dict().items():
                arrays[f"network_{index}/{name}"] = weights.cpu().numpy()
        settings = {
            "shape": asdict(self.networks[0].shape),
            "networks": len(self.networks),
            "labels": self.head.labels.tolist(),
            "encoder": encoder.settings,
        }
        return Stored(settings, arrays)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_networks, (self.reader.engine, self.head.classes, self.stored())


def restore_networks(engine: Engine, classes: int, stored: Stored) -> NetworkPredictor:
    settings = stored.settings
    shape, labels = NetworkShape(**settings["shape"]), stored_labels(stored, classes)
    slopes, biases = stored.array("slopes", 1, len(labels)), stored.array("biases", len(labels))
    head = Head(classes, labels, slopes, np.zeros_like(slopes), biases)
    try:
        encoder = restore_encoder(Stored(settings["encoder"], _under("encoder/", stored)))
        features = sentence_features(engine, engine.analyse([]), shape.features > 0).shape[1]
        if (shape.classes, shape.inputs, shape.features) != (classes, encoder.width, features):
            raise ValueError("the networks do not fit their inputs")
        networks = []
        for index in range(max(1, settings["networks"])):
            # Built without memory, so that only what the file holds takes any.
            with torch.device("meta"):
                network = Network(shape, encoder.word_vectors)
            arrays = _under(f"network_{index}/", stored).items()
            weights = {name: torch.tensor(array, device=DEVICE).float() for name, array in arrays}
            network.load_state_dict(weights, assign=True)
            networks.append(network.eval())
    except (RuntimeError, ArithmeticError) as error:
        raise ValueError("the weights do not fit the networks") from error
    return NetworkPredictor(Reader(engine, encoder), networks, head)


def _under(prefix: str, stored: Stored) -> Mapping[str, Any]:
    arrays = stored.arrays.items()
    return {name.removeprefix(prefix): array for name, array in arrays if name.startswith(prefix)}
