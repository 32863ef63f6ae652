"""Finds the words, runs of words and runs of letters in reviews. Each is known by a hash."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reviewsent.models.findings import Findings, Floats, Hashes, Ints, combine, hash_all
from reviewsent.models.recipes import Settings
from reviewsent.text.word_table import ranges

Keys = NDArray[np.uint32]


class Occurrences(NamedTuple):
    """Occurrences of terms, each running from a first token to a last."""

    hashes: Hashes
    first: Ints
    last: Ints
    mark: str = ""
    # Whether the tokens between the first and the last are no part of the term.
    gapped: bool = False
    # What each occurrence adds to its term; None is 1.
    amounts: Floats | None = None

    @property
    def keys(self) -> Keys:
        return (combine(self.hashes, np.zeros(1, np.uint64)) >> np.uint64(32)).astype(np.uint32)


def _words(findings: Findings, settings: Settings) -> Iterator[Occurrences]:
    hashes, kept = findings.hashes, np.ones(len(findings.hashes), dtype=bool)
    words, _, word_of_token = findings.vocabulary
    if letters := settings["letters"]:
        hashes = hash_all(word[:letters] for word in words)[word_of_token]
    if settings["punctuation"] == "drop":
        kept &= findings.batch.is_word
    if settings["stop_words"] == "drop":
        stop_words = findings.program.language.stop_words
        kept &= np.array([word not in stop_words for word in words], dtype=bool)[word_of_token]
    tokens = np.flatnonzero(kept)
    sentences = findings.batch.sentence_of_token[tokens]
    for run, starts, length in _runs(hashes[tokens], sentences, settings["runs"]):
        yield Occurrences(run, tokens[starts], tokens[starts + length - 1])


def words_and_neighbours(findings: Findings) -> tuple[Keys, Ints]:
    """Every token and every two neighbours, in the order of the text: keys and first tokens."""
    sentences = findings.batch.sentence_of_token
    found = [
        Occurrences(run, at, at + n - 1) for run, at, n in _runs(findings.hashes, sentences, [1, 2])
    ]
    tokens = np.concatenate([each.first for each in found])
    order = tokens.argsort(kind="stable")
    return np.concatenate([each.keys for each in found])[order], tokens[order]


def _pairs(findings: Findings, settings: Settings) -> Iterator[Occurrences]:
    """Two words of a sentence in their order, whatever stands between them."""
    hashes, words = findings.hashes, findings.batch.is_word
    sentences = findings.batch.sentence_of_token
    for gap in range(1, settings["within"] + 1):
        first = np.flatnonzero((sentences[:-gap] == sentences[gap:]) & words[:-gap] & words[gap:])
        last = first + gap
        yield Occurrences(combine(hashes[first], hashes[last]), first, last, gapped=gap > 1)


def _values(findings: Findings, settings: Settings) -> Iterator[Occurrences]:
    """What each headword adds to the score, so that a learner can weigh the lexicon anew."""
    outcome = findings.outcome
    amounts = outcome.values * outcome.sentence_weights[findings.batch.sentence_of_token]
    tokens = np.flatnonzero(amounts)
    words, entries, word_of_token = findings.vocabulary
    hashes = hash_all(
        entry.headword if (entry := entries[word]) else words[word]
        for word in word_of_token[tokens].tolist()
    )
    yield Occurrences(hashes, tokens, tokens, amounts=amounts[tokens])


def _marked_words(findings: Findings, settings: Settings) -> Iterator[Occurrences]:
    """A marked word is a term for each of its marks, and no longer the plain word."""
    words, plain = findings.batch.is_word, np.ones(len(findings.hashes), dtype=bool)
    for mark in settings["marks"]:
        tokens = np.flatnonzero(words & findings.outcome.marked(mark))
        plain[tokens] = False
        yield Occurrences(combine(hash_all([mark]), findings.hashes[tokens]), tokens, tokens, mark)
    tokens = np.flatnonzero(words & plain)
    yield Occurrences(findings.hashes[tokens], tokens, tokens)


def _characters(findings: Findings, settings: Settings) -> Iterator[Occurrences]:
    """Runs within a word, which has a space on each side. Each distinct word is hashed once."""
    words, _, word_of_token = findings.vocabulary
    tokens = np.flatnonzero(findings.batch.is_word)
    padded = "".join(f" {word} " for word in words).encode("utf-32-le", "surrogatepass")
    letters = np.frombuffer(padded, "<u4").astype(np.uint64)
    word_of_letter = np.repeat(np.arange(len(words)), [len(word) + 2 for word in words])
    for run, starts, _ in _runs(letters, word_of_letter, settings["runs"]):
        sizes = np.bincount(word_of_letter[starts], minlength=len(words))
        needed = sizes[word_of_token[tokens]]
        firsts = (np.cumsum(sizes) - sizes)[word_of_token[tokens]]
        owners = np.repeat(tokens, needed)
        yield Occurrences(run[ranges(firsts, needed)], owners, owners)


def _runs(items: Hashes, parts: Ints, lengths: list[int]) -> Iterator[tuple[Hashes, Ints, int]]:
    """For each length, the hashes and the starts of the runs that stay within one part."""
    run = items
    for length in range(1, max(lengths) + 1):
        if length > 1:
            run = combine(run[:-1], items[length - 1 :])
        if length in lengths:
            starts = np.flatnonzero(parts[: len(run)] == parts[length - 1 :])
            yield run[starts], starts, length


FINDERS: Mapping[str, Callable[[Findings, Settings], Iterator[Occurrences]]] = {
    "words": _words,
    "tfidf": _words,
    "pairs": _pairs,
    "values": _values,
    "marked_words": _marked_words,
    "characters": _characters,
}
