"""The network of Wang and Wan (2018): sentences, the abstract as memory, and their weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from reviewsent.models.milam.documents import DocumentBatch, SentenceCode, padded, tensor
from reviewsent.models.milam.encoders import INPUT_SPREAD

_DROPOUT = 0.3
# Added to a frozen encoder's standardised vectors in training, against learning them by heart.
_NOISE = 0.7
_MAX_MODE, _MAX_PLACES = 2, 3  # of torch.embedding_bag, and in what it returns


@dataclass(frozen=True)
class NetworkShape:
    """All that is needed to build a network. Model files store it."""

    classes: int
    # The length of a word vector, or of a frozen encoder's sentence vector.
    inputs: int
    features: int
    memory: bool
    hidden: int = 48
    window: int = 3


class Output(NamedTuple):
    """`reviews` has a row for each review, and the others a row for each of their sentences."""

    reviews: Tensor
    sentences: Tensor
    weights: Tensor
    # Over the abstract's sentences; all 0 for a review that has no abstract.
    attention: Tensor


class Convolution(nn.Module):
    """Word vectors, a convolution with tanh, and max-pooling over the sentence."""

    def __init__(self, shape: NetworkShape, word_vectors: Tensor) -> None:
        super().__init__()
        self.shape, self.word_vectors = shape, word_vectors
        self.filters = nn.Linear(shape.inputs, shape.window * shape.hidden, bias=False)
        nn.init.normal_(self.filters.weight, std=0.01)
        self.bias = nn.Parameter(torch.zeros(shape.hidden))

    def forward(self, codes: Sequence[SentenceCode]) -> Tensor:
        # A filter's product with a word is the same wherever the word stands, so it is taken once
        # for each distinct word, and a window is a sum of looked-up rows. Nothing is padded.
        window, lengths = self.shape.window, np.array([len(code) for code in codes])
        distinct, words = np.unique(np.concatenate(codes), return_inverse=True)
        products = self.filters(self.word_vectors[tensor(distinct)])
        products = functional.pad(products.view(-1, self.shape.hidden), (0, 0, 0, 1))
        starts = lengths.cumsum() - lengths
        places = np.arange(len(words))[:, None] + np.arange(window)
        inside = places < np.repeat(starts + lengths, lengths)[:, None]
        rows = words.take(places, mode="clip") * window + np.arange(window)
        lookups = tensor(np.where(inside, rows, len(products) - 1))
        # Only each filter's best window has a gradient, so only that one is summed again.
        with torch.no_grad():
            windows = functional.embedding_bag(lookups, products, mode="sum")
            every = torch.arange(len(windows), device=windows.device)
            best = torch.embedding_bag(windows, every, tensor(starts), False, _MAX_MODE)[
                _MAX_PLACES
            ]
        pooled = sum(products.gather(0, lookups[:, k][best]) for k in range(window))
        return torch.tanh(pooled + self.bias)


class Standardise(nn.Module):
    centre: Tensor
    scale: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))

    def fit(self, rows: Tensor, least_spread: float) -> None:
        self.centre = rows.mean(0)
        self.scale = 1 / (rows - self.centre).square().mean(0).sqrt().clamp_min(least_spread)

    def forward(self, rows: Tensor) -> Tensor:
        return (rows - self.centre) * self.scale


class Projection(nn.Module):
    """A frozen encoder's vectors, brought down to the network's width."""

    def __init__(self, shape: NetworkShape) -> None:
        super().__init__()
        self.standardise = Standardise(shape.inputs)
        self.project = nn.Linear(shape.inputs, shape.hidden)

    def forward(self, codes: Sequence[SentenceCode]) -> Tensor:
        vectors = self.standardise(tensor(np.array(codes)))
        if self.training:
            vectors += _NOISE * torch.randn_like(vectors)
        return torch.tanh(self.project(INPUT_SPREAD * vectors))


class Memory(nn.Module):
    """For each review sentence, an LSTM that starts from it reads and scores the abstract."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.reader = nn.LSTM(hidden, hidden, batch_first=True)
        self.score = nn.Linear(hidden, 1, bias=False)

    def forward(
        self, sentences: Tensor, abstracts: Tensor, batch: DocumentBatch
    ) -> tuple[Tensor, Tensor]:
        slots, present = padded(abstracts, batch.abstract_lengths)
        slots = slots.index_select(0, batch.review_of_sentence)
        present = present[batch.review_of_sentence]
        states, _ = self.reader(slots, (sentences[None], torch.zeros_like(sentences[None])))
        attention = _softmax_over(present, self.score(states)[..., 0])
        return (attention[..., None] * slots).sum(1), attention


class SentenceWeights(nn.Module):
    """A bidirectional LSTM, a tanh layer and a softmax over each review's sentences."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.onward = nn.LSTM(hidden, hidden // 2, batch_first=True)
        self.backward = nn.LSTM(hidden, hidden // 2, batch_first=True)
        self.score = nn.Sequential(
            nn.Linear(hidden // 2 * 2, hidden), nn.Tanh(), nn.Linear(hidden, 1, bias=False)
        )

    def forward(self, sentences: Tensor, lengths: Tensor) -> Tensor:
        # Each direction meets its padding last, so padding reaches no sentence's state.
        grid, present = padded(sentences, lengths)
        mirror, mirror_present = padded(sentences.flip(0), lengths.flip(0))
        onward = self.onward(grid)[0][present]
        backward = self.backward(mirror)[0][mirror_present].flip(0)
        scores, _ = padded(self.score(torch.cat([onward, backward], 1))[:, 0], lengths)
        return _softmax_over(present, scores)[present]


class Network(nn.Module):
    def __init__(self, shape: NetworkShape, word_vectors: Tensor | None) -> None:
        super().__init__()
        self.shape = shape
        self.encoder = (
            Projection(shape) if word_vectors is None else Convolution(shape, word_vectors)
        )
        self.dropout = nn.Dropout(_DROPOUT)
        self.standardise = Standardise(shape.features)
        self.memory = Memory(shape.hidden) if shape.memory else None
        width = shape.hidden * (2 if shape.memory else 1) + shape.features
        self.combine = nn.Sequential(
            nn.Linear(width, shape.hidden), nn.ReLU(), nn.Linear(shape.hidden, shape.hidden)
        )
        self.polarity = nn.Linear(shape.hidden, shape.classes)
        self.weights = SentenceWeights(shape.hidden)

    def set_scales(self, sample: DocumentBatch) -> None:
        # The floor keeps a rule that seldom fires from being blown up.
        self.standardise.fit(sample.features, least_spread=1.0)
        if isinstance(self.encoder, Projection):
            self.encoder.standardise.fit(tensor(np.array(sample.codes)), least_spread=1e-4)

    def forward(self, batch: DocumentBatch) -> Output:
        encoded = self.dropout(self.encoder(batch.codes))
        sentences, abstracts = encoded.tensor_split([len(batch.features)])
        parts, attention = [sentences, self.standardise(batch.features)], sentences[:, :0]
        if self.memory:
            response = torch.zeros_like(sentences)
            if len(abstracts):
                # An abstract names its paper: trained through it, the encoder would learn each
                # paper's ratings by heart.
                response, attention = self.memory(sentences, abstracts.detach(), batch)
            parts.append(response)
        combined = self.combine(torch.cat(parts, 1))
        polarities = self.polarity(combined).softmax(1)
        weights = self.weights(combined, batch.lengths)
        reviews, _ = padded(weights[:, None] * polarities, batch.lengths)
        return Output(reviews.sum(1), polarities, weights, attention)


def _softmax_over(present: Tensor, scores: Tensor) -> Tensor:
    """A softmax over the places of each row that are present; zeros if none is."""
    return scores.masked_fill(~present, torch.finfo(scores.dtype).min).softmax(1) * present
