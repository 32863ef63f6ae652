"""Leanings: words and pairs of words that are no opinions, but go with good or bad ratings."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from reviewsent.authoring.port.tokens import Tokens
from reviewsent.engine.bits import Indices
from reviewsent.text.chunks import shapes_of

FEWEST_LEANING_REVIEWS = 2
_LETTER_RUNS = (4, 5)


@dataclass(frozen=True)
class Leanings:
    """The candidates. A rule adds a leaning's amount to its last token."""

    spellings: list[tuple[str, ...]]
    places: sparse.csr_array
    """A row for each token, with a 1 for each candidate that ends there."""
    letters: sparse.csr_array
    """For each single word, its runs of letters, which it shares with its relatives."""


def find_leanings(tokens: Tokens) -> Leanings:
    """Leaves out names, numbers, and the reviews of one sentence, where no leaning applies."""
    words, word, sentence = tokens.words, tokens.word_of_token, tokens.batch.sentence_of_token
    is_usable = np.zeros(len(words), bool)
    for number in _shared(word, tokens.review).tolist():
        spelling = words[number]
        is_usable[number] = (
            spelling not in tokens.names
            and not any(letter.isdigit() or letter == "*" for letter in spelling)
            and shapes_of(tokens.language, spelling) == tuple(spelling.split(" "))
        )
    usable = is_usable[word] & (np.diff(tokens.batch.first_sentences) > 1)[tokens.review]
    singles = np.flatnonzero(usable)
    seconds = singles[1:][usable[singles[1:] - 1] & (np.diff(sentence)[singles[1:] - 1] == 0)]
    # A candidate's code is its last word, plus the word before it as a higher digit.
    ends = np.concatenate([singles, seconds])
    codes = np.concatenate([word[singles], word[seconds] + (word[seconds - 1] + 1) * len(words)])
    shared = _shared(codes, tokens.review[ends])
    kept = np.isin(codes, shared)
    cells = ends[kept], shared.searchsorted(codes[kept])
    spellings: list[tuple[str, ...]] = [
        (words[first - 1], words[last]) if first else (words[last],)
        for first, last in (divmod(code, len(words)) for code in shared.tolist())
    ]
    places = sparse.csr_array((np.ones(kept.sum()), cells), (len(word), len(shared)))
    return Leanings(spellings, places, _letters(spellings))


def _shared(codes: Indices, reviews: Indices) -> Indices:
    """The codes that enough reviews have, rising."""
    distinct, numbers = np.unique(codes, return_inverse=True)
    shape = len(distinct), reviews.max(initial=0) + 1
    uses = sparse.csr_array((np.ones(len(codes)), (numbers, reviews)), shape)
    shared: Indices = distinct[np.diff(uses.indptr) >= FEWEST_LEANING_REVIEWS]
    return shared


def _letters(spellings: list[tuple[str, ...]]) -> sparse.csr_array:
    numbers: dict[str, int] = {}
    rows, columns = [], []
    for row, words in enumerate(spellings):
        if len(words) == 1:
            padded = f" {words[0]} "
            for length in _LETTER_RUNS:
                for start in range(len(padded) - length + 1):
                    rows.append(row)
                    columns.append(numbers.setdefault(padded[start : start + length], len(numbers)))
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), (len(spellings), len(numbers)))
