"""The pretrained part, which is never trained, and of which a model file holds a copy."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor

from reviewsent.models.method import Stored
from reviewsent.models.milam.documents import DEVICE, EncodedSentence, SentenceCode, tensor

Advance = Callable[[int], None]
# Word pieces read of a sentence.
LONGEST = 128
# Word pieces that go through the transformer at a time.
_BATCH_PIECES = 1024
_MOST_LAYERS = 48
# Inputs this small keep tanh out of saturation.
INPUT_SPREAD = 0.3


class Encoder(ABC):
    """Built from what `stored` holds and nothing else, so a loaded model never needs the hub."""

    width: int
    word_vectors: Tensor | None = None

    def __init__(self, stored: Stored) -> None:
        self.stored = stored
        text = stored.array("tokenizer", None).tobytes().decode()
        try:
            self._tokenizer = Tokenizer.from_str(text)
        except Exception as error:  # the library raises nothing more specific
            raise ValueError(f"unreadable tokenizer: {error}") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(min(LONGEST, stored.settings["longest"]))

    def _check_vocabulary(self, vectors: int) -> None:
        if max(self._tokenizer.get_vocab().values()) >= vectors:
            raise ValueError("the tokenizer has more words than the model")

    def pieces(self, texts: Sequence[str]) -> list[NDArray[np.int64]]:
        clean = [text.encode(errors="replace").decode() for text in texts]
        return [np.array(found.ids or [0]) for found in self._tokenizer.encode_batch(clean)]

    @abstractmethod
    def encode(
        self, texts: Sequence[str], advance: Advance, *, quick: bool
    ) -> Sequence[SentenceCode]:
        """`quick` allows arithmetic that is good enough to train on."""

    @abstractmethod
    def _meaning(self, code: SentenceCode) -> NDArray[Any]: ...

    def similarities(
        self,
        rows: Sequence[EncodedSentence],
        columns: Sequence[EncodedSentence],
        *,
        centred: bool = False,
    ) -> NDArray[Any]:
        """The cosine of each pair of sentences; if `centred`, without what all of them share."""
        meanings = np.array([self._meaning(one.code) for one in (*rows, *columns)])
        if centred:
            meanings -= meanings.mean(axis=0)
        meanings /= np.linalg.norm(meanings, axis=1, keepdims=True).clip(1e-9)
        return np.asarray(meanings[: len(rows)] @ meanings[len(rows) :].T)


class WordVectors(Encoder):
    """Leaves a sentence as word pieces, for the network's convolution."""

    def __init__(self, stored: Stored) -> None:
        super().__init__(stored)
        vectors = stored.array("words", None, None).astype(np.float32)
        self._check_vocabulary(len(vectors))
        self._vectors = (vectors - vectors.mean(axis=0)) * (INPUT_SPREAD / vectors.std())
        self.word_vectors = tensor(self._vectors)
        self.width = vectors.shape[1]

    def encode(
        self, texts: Sequence[str], advance: Advance, *, quick: bool
    ) -> Sequence[SentenceCode]:
        advance(len(texts))
        return self.pieces(texts)

    def _meaning(self, code: SentenceCode) -> NDArray[Any]:
        return np.asarray(self._vectors.take(code.astype(np.intp), axis=0).mean(axis=0))


class SentenceEncoder(Encoder):
    """Turns a sentence into the mean of a transformer's states."""

    def __init__(self, stored: Stored) -> None:
        super().__init__(stored)
        self._transformer = _restore_transformer(stored).to(DEVICE).eval()
        self._check_vocabulary(len(self._transformer.get_input_embeddings().weight))
        self.width = self._transformer.config.hidden_size

    def encode(
        self, texts: Sequence[str], advance: Advance, *, quick: bool
    ) -> Sequence[SentenceCode]:
        transformer = self._transformer
        if quick and _has_quick_arithmetic():
            transformer = deepcopy(transformer).bfloat16()
        pieces = self.pieces(texts)
        vectors = np.zeros((len(texts), self.width), np.float32)
        with torch.inference_mode():
            for rows in _batches_of_one_length(pieces):
                states = transformer(tensor(np.stack([pieces[row] for row in rows])))[0]
                vectors[rows] = states.float().mean(1).cpu().numpy()
                advance(len(rows))
        return list(vectors)

    def _meaning(self, code: SentenceCode) -> NDArray[Any]:
        return code


def restore_encoder(stored: Stored) -> Encoder:
    return WordVectors(stored) if "words" in stored.arrays else SentenceEncoder(stored)


def plain_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """Sizes, switches and the names of built-in parts; other entries can name code to fetch."""
    names = ("model_type", "hidden_act", "activation", "position_embedding_type")
    return {
        key: value
        for key, value in config.items()
        if key in names or (isinstance(value, int | float) and not key.startswith("_"))
    }


def _restore_transformer(stored: Stored) -> Any:
    from transformers import AutoConfig, AutoModel

    config = AutoConfig.for_model(**plain_config(stored.settings["config"]))
    if config.num_hidden_layers > _MOST_LAYERS:
        raise ValueError("too many layers")
    build: Any = AutoModel.from_config
    # A dry run takes no memory, so sizes that the arrays do not bear out are refused first.
    with torch.device("meta"):
        shapes = build(config, trust_remote_code=False).state_dict()
    weights = {
        name: torch.tensor(stored.array(f"weights/{name}", *empty.shape))
        for name, empty in shapes.items()
    }
    transformer = build(config, trust_remote_code=False)
    transformer.load_state_dict(weights)
    return transformer


def _batches_of_one_length(pieces: Sequence[NDArray[np.int64]]) -> Iterator[list[int]]:
    """So that no sentence is padded."""
    by_length = defaultdict(list)
    for row, numbers in enumerate(pieces):
        by_length[len(numbers)].append(row)
    for length, rows in by_length.items():
        size = _BATCH_PIECES // length
        yield from (rows[start : start + size] for start in range(0, len(rows), size))


def _has_quick_arithmetic() -> bool:
    """Whether the processor computes in bfloat16 itself, which is three times as fast."""
    if DEVICE.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    abilities = torch.cpu.get_capabilities()
    return bool(abilities.get("avx512_bf16") or abilities.get("amx_bf16"))
