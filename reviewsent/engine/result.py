"""What scoring a review gives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, overload

_Lazy = TypeVar("_Lazy")


class Opinion(NamedTuple):
    """A stretch of the text that has a value, and the thing that it is `about`."""

    text: str
    start: int
    end: int
    value: float
    aspect: str | None
    about: str | None
    about_start: int | None
    about_end: int | None


class Sentence(NamedTuple):
    """A review's score is the sum of its sentences' scores times their weights."""

    text: str
    start: int
    end: int
    score: float
    weight: float
    aspects: dict[str, float]


class LazyRows(Sequence[_Lazy]):
    """A review's part of a batch's rows. Finding their places in the text is slow, so it waits."""

    __slots__ = ("_rows", "_start", "_stop")

    def __init__(self, rows: Callable[[], list[_Lazy]], start: int, stop: int) -> None:
        self._rows, self._start, self._stop = rows, start, stop

    def __len__(self) -> int:
        return self._stop - self._start

    def __iter__(self) -> Iterator[_Lazy]:
        return iter(self._rows()[self._start : self._stop] if self else ())

    @overload
    def __getitem__(self, index: int) -> _Lazy: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Lazy]: ...
    def __getitem__(self, index: int | slice) -> _Lazy | list[_Lazy]:
        if isinstance(index, slice):
            return list(self)[index]
        return self._rows()[range(self._start, self._stop)[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LazyRows | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy holds nothing of the other reviews in the batch.
        return list, (list(self),)


@dataclass(frozen=True, slots=True)
class Result:
    score: float
    binary: int | None
    """None if the review has no opinion."""
    ternary: int
    five: int
    aspects: dict[str, float]
    """The score of each aspect that the review mentions."""
    opinions: Sequence[Opinion]
    """One for each opinion and thing that it is about."""
    certainty: float | None
    """The chance that `binary` is right, if the rule file has a `certainty` line."""
    sentences: Sequence[Sentence] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "binary": self.binary,
            "ternary": self.ternary,
            "five": self.five,
            "aspects": dict(self.aspects),
            "opinions": [opinion._asdict() for opinion in self.opinions],
            "certainty": self.certainty,
        }
