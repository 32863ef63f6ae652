"""Where the tokens of a batch of one text stand in that text."""

from reviewsent.engine.batch import Batch
from reviewsent.engine.trace import Span


class Spans:
    def __init__(self, batch: Batch) -> None:
        self._text = batch.texts[0]
        self._offsets: list[list[int]] = batch.offsets().tolist()
        self._sentence_starts: list[int] = batch.sentence_starts.tolist()
        self.sentence_of: list[int] = batch.sentence_of_token.tolist()

    def sentence(self, number: int) -> range:
        return range(*self._sentence_starts[number : number + 2])

    def bounds(self, first: int, last: int) -> tuple[str, int, int]:
        """The fields of a `Span` over these tokens."""
        start, end = self._offsets[first][0], self._offsets[last][1]
        return self._text[start:end], start, end

    def span(self, tokens: range) -> Span:
        return Span(*self.bounds(tokens[0], tokens[-1]))

    def word(self, token: int) -> str:
        return self.bounds(token, token)[0]
