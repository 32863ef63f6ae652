"""Inputs of any size from one corpus, without letting repeats flatter a cache."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from reviewsent.scoring import detect_language

# The share of words given a new spelling, which keeps the vocabulary growing as real text's does.
NEW_WORDS = 0.03
_LETTERS = "abcdefgilmnoprstuv"

Rated = tuple[str, int]
"""A text, and its rating from -2 to 2."""


def recombined(corpus: Sequence[Rated], words: int, seed: int = 0) -> Iterator[Rated]:
    """The corpus once, then new reviews, each of sentences with one rating and language."""
    rng = random.Random(seed)
    pools: dict[tuple[int, str | None], list[str]] = {}
    lengths = []
    for text, rating in corpus:
        sentences = re.split(r"(?<=[.!?])\s+", text)
        kind = rating, detect_language(text)
        pools.setdefault(kind, []).extend(sentences)
        lengths.append((len(sentences), kind))
        if words > 0:
            words -= len(text.split())
            yield text, rating
    while words > 0:
        length, kind = rng.choice(lengths)
        chunks = " ".join(rng.choices(pools[kind], k=length)).split()
        for index in rng.sample(range(len(chunks)), int(len(chunks) * NEW_WORDS + rng.random())):
            chunks[index] = chunks[index][:5] + "".join(rng.choices(_LETTERS, k=3))
        words -= len(chunks)
        yield " ".join(chunks), kind[0]


def write_reviews(path: Path, reviews: Sequence[Rated]) -> int:
    """Returns the number of words."""
    words = 0
    with path.open("w", encoding="utf-8") as file:
        for number, (text, rating) in enumerate(reviews):
            row = {"id": number, "paper": number // 3, "text": text}
            row |= {"orientation": rating, "evaluation": rating}
            file.write(json.dumps(row, ensure_ascii=False) + "\n")
            words += len(text.split())
    return words


def write_larger_lexicon(folder: Path, entries: Sequence[tuple[str, str]]) -> Path:
    """A rule file with nine invented entries, phrases too, for each real (heading, text)."""
    rng = random.Random(0)
    invented: dict[str, set[str]] = {}
    for heading, text in entries:
        if text.replace(" ", "").isalpha():
            for _ in range(9):
                cut = max(text.rfind(" ") + 2, len(text) - 4)
                word = text[:cut] + "".join(rng.choices(_LETTERS, k=3)) + text[cut:]
                invented.setdefault(heading, set()).add(word)
    lexicon = {"invented": {heading: {"1": sorted(words)} for heading, words in invented.items()}}
    (folder / "larger.yaml").write_text(json.dumps(lexicon, ensure_ascii=False), encoding="utf-8")
    path = folder / "larger.rules"
    path.write_text('include "es_reviews.rules"\nlexicon "larger.yaml"\n', encoding="utf-8")
    return path
