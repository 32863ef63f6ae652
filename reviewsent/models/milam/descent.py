"""Trains one network, and stops when it no longer improves on papers kept apart."""

import math
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from reviewsent.models.findings import Floats
from reviewsent.models.milam.documents import DEVICE, Document, DocumentBatch, tensor
from reviewsent.models.milam.network import Network, NetworkShape
from reviewsent.output import progress

_BATCH = 32
_LEARNING_RATE = 2e-3
_SENTENCE_DROPOUT = 0.15
# The share of reviews shown without an abstract, whether they have one or not.
_ABSTRACT_DROPOUT = 0.5
# Batches whose reviews are sorted together by the length of their abstracts, to save padding.
_POOL = 8
_SCALE_SAMPLE = 500
# Each pair is epochs and steps; a small corpus needs more epochs to make the same steps.
_LIMIT = (12, 600)
_PATIENCE = (2, 150)


class Examples(NamedTuple):
    documents: Sequence[Document]
    # The distribution over the classes that each review should get.
    targets: Floats


def train_network(
    shape: NetworkShape,
    word_vectors: Tensor | None,
    train: Examples,
    apart: Examples,
    epochs: int | None,
    random: np.random.Generator,
) -> Network:
    steps = math.ceil(len(train.documents) / _BATCH)
    limit, patience = (max(least, total // steps) for least, total in (_LIMIT, _PATIENCE))
    epochs = epochs or limit
    checks = list(_batches(*apart, random))
    with torch.random.fork_rng(), progress("Epochs of one network", epochs) as advance:
        torch.manual_seed(int(random.integers(2**62)))
        network = Network(shape, word_vectors).to(DEVICE)
        sample = random.permutation(len(train.documents))[:_SCALE_SAMPLE]
        network.set_scales(DocumentBatch([train.documents[row] for row in sample]))
        optimiser = torch.optim.AdamW(network.parameters(), _LEARNING_RATE, fused=True)
        # A running mean of the weights, over about half an epoch, is steadier than the last ones.
        mean = deepcopy(network, {id(word_vectors): word_vectors}).eval().requires_grad_(False)
        best, best_loss, best_epoch = deepcopy(mean.state_dict()), math.inf, 0
        for epoch in range(epochs):
            shown = [
                document.keeping(random.random(len(document.sentences)) >= _SENTENCE_DROPOUT)
                for document in with_abstracts_by_chance(train.documents, random)
            ]
            for batch, targets in _batches(shown, train.targets, random):
                optimiser.zero_grad()
                torch.autograd.backward(_loss(network, batch, targets) / _BATCH)
                optimiser.step()
                for kept, new in zip(mean.parameters(), network.parameters(), strict=True):
                    kept.lerp_(new.detach(), min(1, 1.6 / steps))
            loss = sum(float(_loss(mean, *check)) for check in checks)
            advance(1)
            if loss < best_loss:
                best, best_loss, best_epoch = deepcopy(mean.state_dict()), loss, epoch
            elif epoch - best_epoch >= patience:
                break
    mean.load_state_dict(best)
    return mean


def _loss(network: Network, batch: DocumentBatch, targets: Tensor) -> Tensor:
    reviews: Tensor = network(batch).reviews
    return -(targets * reviews.clamp_min(1e-8).log()).sum()


def with_abstracts_by_chance(
    documents: Sequence[Document], random: np.random.Generator
) -> list[Document]:
    """A missing abstract can give the label away, as when withdrawn papers lose theirs.

    So a review that has none borrows one at random, and chance alone says which go without.
    """
    abstracts = [document.abstract for document in documents if document.abstract] or [()]
    shown = []
    for document in documents:
        abstract = document.abstract or abstracts[random.integers(len(abstracts))]
        is_hidden = random.random() < _ABSTRACT_DROPOUT
        shown.append(replace(document, abstract=() if is_hidden else abstract))
    return shown


def _batches(
    documents: Sequence[Document], targets: Floats, random: np.random.Generator
) -> Iterator[tuple[DocumentBatch, Tensor]]:
    order = random.permutation(len(documents))
    lengths = np.array([len(documents[row].abstract) for row in order])
    order = order[np.lexsort((lengths, np.arange(len(order)) // (_POOL * _BATCH)))]
    for start in random.permutation(np.arange(0, len(order), _BATCH)):
        rows = order[start : start + _BATCH]
        yield DocumentBatch([documents[row] for row in rows]), tensor(targets[rows]).float()
