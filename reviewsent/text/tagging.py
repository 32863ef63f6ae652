"""Tags and parses only the words that are asked about, and each of them once."""

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from reviewsent.text.tokenizer import Words

if TYPE_CHECKING:
    from reviewsent.text.spacy_bridge import Passage, Tag, Tagger

# The tagger's memory grows with a passage, so a long review makes several.
_PASSAGE_WORDS = 5_000
_UNKNOWN_REACH = 1_000


class TaggerModel(NamedTuple):
    """A spaCy model's name or folder, and whether its parser is needed."""

    name: str
    parses: bool

    def load(self) -> "Tagger":
        from reviewsent.text.spacy_bridge import load_tagger

        return load_tagger(self.name, self.parses)


class WordTags:
    """Words are named by their positions in `words`."""

    def __init__(self, words: Words, model: TaggerModel) -> None:
        self._words, self.model = words, model
        self._text_starts = np.array(words.text_starts)
        self._tags: dict[int, Tag] = {}
        self._parses: dict[range, list[Tag]] = {}

    def tags(self, positions: list[int]) -> list["Tag"]:
        """The positions must ascend."""
        if new := [position for position in positions if position not in self._tags]:
            self._tag(np.array(new))
        return [self._tags[position] for position in positions]

    def parses(self, sentences: Sequence[range]) -> list[list["Tag"]]:
        if new := [sentence for sentence in sentences if sentence not in self._parses]:
            passages = (self._passage(np.array(sentence)) for sentence in new)
            self._parses.update(zip(new, self.model.load().parse(passages), strict=True))
        return [self._parses[sentence] for sentence in sentences]

    def _tag(self, positions: NDArray[np.intp]) -> None:
        """Runs the tagger over just the words that its encoder can see from these."""
        tagger = self.model.load()
        reach = tagger.reach or _UNKNOWN_REACH
        texts = self._text_starts.searchsorted(positions, "right") - 1
        cuts = np.flatnonzero(np.diff(texts) | np.diff(positions // _PASSAGE_WORDS)) + 1
        requests = []
        for group, text in zip(np.split(positions, cuts), texts[np.append(0, cuts)], strict=True):
            first, end = self._text_starts[text : text + 2]
            seen = np.unique((group[:, None] + np.arange(-reach, reach + 1)).clip(first, end - 1))
            requests.append((self._passage(seen), seen.searchsorted(group).tolist()))
        self._tags.update(zip(positions.tolist(), tagger.tag(requests), strict=True))

    def _passage(self, positions: NDArray[np.intp]) -> "Passage":
        """The positions are all in one text."""
        text = self._words.plain_texts[self._text_starts.searchsorted(positions[0], "right") - 1]
        spans = self._words.plain_offsets[positions].tolist()
        typed = unicodedata.normalize("NFC", "\n".join([text[start:end] for start, end in spans]))
        # Half a surrogate pair is no text that spaCy can store.
        words = typed.encode(errors="replace").decode().split("\n")
        return words, [text[end : end + 1].isspace() for _, end in spans]
