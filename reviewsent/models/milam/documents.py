"""Reviews and abstracts as the network takes them, and batches of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

# A sentence's word-piece numbers, for the convolution, or its vector from a frozen encoder.
SentenceCode = NDArray[Any]
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


@dataclass(frozen=True, slots=True)
class EncodedSentence:
    text: str
    code: SentenceCode


@dataclass(frozen=True, slots=True)
class Document:
    """A review, which has at least one sentence, with its paper's abstract, which may have none."""

    sentences: Sequence[EncodedSentence]
    abstract: Sequence[EncodedSentence]
    # A row for each sentence; it has no columns when the network takes no features.
    features: NDArray[np.float32]

    def keeping(self, kept: NDArray[np.bool_]) -> Self:
        """With only those sentences, unless that would leave none."""
        if not kept.any():
            return self
        sentences = list(compress(self.sentences, kept))
        return replace(self, sentences=sentences, features=self.features[kept])


class DocumentBatch:
    """The sentences of some documents in one list: the reviews' first, then the abstracts'."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.codes = [sentence.code for one in documents for sentence in one.sentences]
        self.codes += [sentence.code for one in documents for sentence in one.abstract]
        self.features = tensor(np.concatenate([one.features for one in documents]))
        self.lengths = tensor(np.array([len(one.sentences) for one in documents]))
        self.abstract_lengths = tensor(np.array([len(one.abstract) for one in documents]))
        self.review_of_sentence = torch.repeat_interleave(self.lengths)


def tensor(array: NDArray[np.generic]) -> Tensor:
    return torch.tensor(array, device=DEVICE)


def padded(rows: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
    """Runs of rows side by side, with zeros after each, and which places hold a row."""
    present = torch.arange(int(lengths.max()), device=lengths.device) < lengths[:, None]
    grid = rows.new_zeros(*present.shape, *rows.shape[1:])
    grid[present] = rows
    return grid, present
