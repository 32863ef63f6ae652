"""The sentences behind a count. Their reviews are scored again, which spares keeping them all."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from reviewsent.corpus import Review
from reviewsent.engine import Engine, Opinion, Result, batches_of
from reviewsent.engine.bits import Indices
from reviewsent.scoring import Router, by_engine
from reviewsent.summary.counts import Fact
from reviewsent.summary.topics import topics_of

Data = dict[str, Any]

# The lists share a budget, so that a page with many groups still opens at once.
_BUDGET, _FEWEST, _MOST = 6_000, 2, 30
_CONTEXT, _FEW_WORDS = 160, 15  # characters


class _Request(NamedTuple):
    fact: Fact
    reviews: list[int]
    is_main: bool
    quotes: list[Data]


class Quotes:
    """Hands out empty lists, and then fills them all in one pass."""

    def __init__(self) -> None:
        self._requests: list[_Request] = []

    def ask(self, fact: Fact, reviews: Indices, *, is_main: bool = False) -> list[Data]:
        self._requests.append(_Request(fact, reviews[:_MOST].tolist(), is_main, []))
        return self._requests[-1].quotes

    def fill(
        self, reviews: Sequence[Review], router: Router, source: Callable[[int], Data]
    ) -> None:
        """`source` says where the review at a position comes from."""
        each = max(_BUDGET // max(sum(bool(one.reviews) for one in self._requests), 1), _FEWEST)
        wanted: dict[int, dict[Fact, Data | None]] = defaultdict(dict)
        for request in self._requests:
            del request.reviews[_MOST if request.is_main else each :]
            for at in request.reviews:
                wanted[at][request.fact] = None
        for batch in batches_of(wanted, lambda at: len(reviews[at].text)):
            texts = [reviews[at].text for at in batch]
            for engine, places in by_engine(list(map(router.route, texts))):
                results = engine.score_many(texts[place] for place in places)
                for place, result in zip(places, results, strict=True):
                    facts = wanted[batch[place]]
                    facts |= {fact: _quote(texts[place], result, engine, fact) for fact in facts}
        for fact, positions, _, quotes in self._requests:
            quotes += [source(at) | quote for at in positions if (quote := wanted[at][fact])]


def _quote(text: str, result: Result, engine: Engine, fact: Fact) -> Data | None:
    """The sentence of the opinion that is nearest its topic, as those links are the surest."""
    opinions = [
        one for one in result.opinions if one.value * fact.side > 0 and _is_about(one, fact, engine)
    ]
    if not opinions:
        return None
    opinion = min(opinions, key=lambda one: (_distance(one), -abs(one.value)))
    first, last = _extent(opinion)
    around = [one for one in result.sentences if one.start < last and first < one.end]
    start, end = around[0].start, around[-1].end
    before, after = text[start : opinion.start], text[opinion.end : end]
    if first - start > _CONTEXT:
        before = "… " + text[first - _CONTEXT : opinion.start].partition(" ")[2]
    if end - last > _CONTEXT:
        after = text[opinion.end : last + _CONTEXT].rpartition(" ")[0] + " …"
    return {"before": before, "opinion": opinion.text, "after": after}


def _extent(opinion: Opinion) -> tuple[int, int]:
    """Of the opinion and its topic together."""
    if opinion.about_start is None or opinion.about_end is None:
        return opinion.start, opinion.end
    return min(opinion.start, opinion.about_start), max(opinion.end, opinion.about_end)


def _distance(opinion: Opinion) -> int:
    """In steps of a few words, so that among near opinions the strongest wins."""
    first, last = _extent(opinion)
    return max(last - first - len(opinion.text) - len(opinion.about or ""), 0) // _FEW_WORDS


def _is_about(opinion: Opinion, fact: Fact, engine: Engine) -> bool:
    if fact.kind == "aspect":
        return opinion.aspect == fact.name
    return any(topic.key == fact.name for topic in topics_of(opinion, engine))
