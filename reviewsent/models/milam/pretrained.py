"""Fetches a pretrained model by its name on the hub, or from a folder."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from reviewsent.errors import ReviewsentError
from reviewsent.models.method import Stored
from reviewsent.models.milam.encoders import LONGEST, Encoder, plain_config, restore_encoder
from reviewsent.shipped import language_data

# A sentence encoder's last layers serve its own task, and keep less of the tone.
_DEPTH = 5 / 6


def load_encoder(name: str | None, language: str, *, convolution: bool) -> Encoder:
    defaults = language_data(f"{language}/milam")
    name = name or defaults["word_vectors" if convolution else "sentence_encoder"]
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        encoder = restore_encoder(_fetch(name, defaults["revisions"].get(name), convolution))
        # A model that is no text encoder fails here, and not after the reviews have been read.
        encoder.encode(["."], lambda count: None, quick=False)
    except (OSError, ValueError, LookupError, AttributeError, TypeError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise ReviewsentError(
            f"The pretrained model '{name}' could not be loaded: {cause}\n"
            "--encoder takes a BERT-like model with safetensors weights: its name on the Hugging "
            "Face hub, which needs a connection the first time, or a folder that holds it."
        ) from error
    return encoder


def _fetch(name: str, revision: str | None, convolution: bool) -> Stored:
    model, report = AutoModel.from_pretrained(
        name,
        revision=revision,
        use_safetensors=True,
        trust_remote_code=False,
        output_loading_info=True,
    )
    if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
        raise ValueError(f"it has no weights for {missing[0]}")
    tokenizer: Any = AutoTokenizer.from_pretrained(name, revision=revision, trust_remote_code=False)
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise ValueError("it has no tokenizer")
    arrays = {"tokenizer": np.frombuffer(tokenizer.backend_tokenizer.to_str().encode(), np.uint8)}
    if convolution:
        words = _halved(model.get_input_embeddings().weight)
        return Stored({"longest": LONGEST}, {**arrays, "words": words})
    config = model.config
    config.num_hidden_layers = round(config.num_hidden_layers * _DEPTH)
    weights, build = model.state_dict(), AutoModel.from_config
    for key in build(config).state_dict():  # type: ignore[no-untyped-call]
        # The pooler's output is not used, and where it is missing it has been filled at random.
        arrays[f"weights/{key}"] = _halved(weights[key] * ("pooler" not in key))
    # Some models keep their first two positions for padding.
    longest = config.max_position_embeddings - 2
    return Stored({"longest": longest, "config": plain_config(config.to_dict())}, arrays)


def _halved(weights: Any) -> NDArray[Any]:
    """Half precision halves the model file. Training sees the same rounded numbers."""
    return np.asarray(weights.detach().half().numpy())
