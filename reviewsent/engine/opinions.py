"""From the rules' links to a table of opinions, each with its topic and its aspect."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.engine.links import Link
from reviewsent.engine.state import State

NONE = -1
NEGLIGIBLE = 1e-12
# A list of opinions about a list of topics would otherwise grow with the square of the text.
MAX_TOPICS = 20


class OpinionTable(NamedTuple):
    """A row for each opinion and topic of a batch, in the order of the text.

    An opinion and a topic are named by their first token. NONE stands for what is unknown.
    """

    first: Indices
    value: Floats
    topic: Indices
    link: Indices
    """Which of the attachments, and then of the shares, gave it the topic."""
    aspect_word: Indices
    """The token that gave it its aspect. It has none if the aspect comes from `credit`."""
    aspect: Indices


def word_aspects(state: State, names: Sequence[str]) -> Indices:
    """Each token's aspect, which is the first that it was given. One more item is for NONE."""
    aspects = np.full(state.batch.size + 1, NONE)
    for name, tokens in reversed(state.links.aspects):
        aspects[bits.to_positions(tokens)] = names.index(name)
    return aspects


def opinion_table(state: State, names: Sequence[str], aspects: Indices) -> OpinionTable:
    size, links = state.batch.size, state.links
    opinion_of, topic_of = (_firsts(links.joined[kind], size) for kind in ("opinion", "topic"))
    sums = np.bincount(opinion_of, state.values, size)
    first = (np.abs(sums) > NEGLIGIBLE).nonzero()[0]
    topics, sources = np.full((2, size), NONE)
    for number, link in reversed(list(enumerate(links.attachments))):
        targets, cues = link.pairs()
        opinions = opinion_of.take(targets)
        topics[opinions], sources[opinions] = topic_of.take(cues), number
    rows = np.array([first, topics.take(first), sources.take(first)])
    if links.shares:
        rows = _with_shared(rows, links.shares, len(links.attachments), topic_of)
    first, topic, source = rows
    word = _aspect_words(state, aspects, (opinion_of, first), (topic_of, topic))
    aspect = aspects.take(word)

    def fall_back(name: str, tokens: Indices) -> Indices:
        """Gives the aspect to these tokens' opinions if they have none, and returns the givers."""
        givers = np.full(size, NONE)
        givers[opinion_of.take(tokens)] = tokens
        givers = np.where(aspect == NONE, givers.take(first), NONE)
        aspect[givers != NONE] = names.index(name)
        return givers

    for name, some in links.default_aspects:
        word = np.maximum(word, fall_back(name, bits.to_positions(some)))
    for name, tokens, _ in state.credits:
        fall_back(name, tokens)
    return OpinionTable(first, sums.take(first), topic, source, word, aspect)


def _aspect_words(
    state: State,
    aspects: Indices,
    opinions: tuple[Indices, Indices],
    topics: tuple[Indices, Indices],
) -> Indices:
    """Each pair gives the stretch of every token, and the stretch of every row."""
    size, words = state.batch.size, np.full(len(opinions[1]), NONE)
    named = (aspects != NONE).nonzero()[0][::-1]
    if not len(named):
        return words
    main = named[~bits.to_flags(state.links.complements, size).take(named)]
    valued = named[state.values.take(named) != 0]
    # From the weakest claim to the strongest, which is that of the opinion's own word.
    for tokens, (stretch_of, stretches) in (
        (named, opinions),
        (named, topics),
        (main, topics),
        (valued, opinions),
    ):
        leftmost = np.full(size + 1, NONE)
        leftmost[stretch_of.take(tokens)] = tokens
        found = leftmost.take(stretches)
        np.copyto(words, found, where=found != NONE)
    return words


def last_tokens(firsts: Indices, joined: Bits, size: int) -> Indices:
    """Where the stretches that start at these tokens end."""
    lasts = (~bits.to_flags(joined >> 1, size)).nonzero()[0]
    return lasts.take(lasts.searchsorted(firsts))


def _firsts(joined: Bits, size: int) -> Indices:
    """For each token, the first of its stretch."""
    firsts = np.arange(size)
    if joined:
        firsts[bits.to_flags(joined, size)] = 0
        np.maximum.accumulate(firsts, out=firsts)
    return firsts


def _with_shared(rows: Indices, shares: Sequence[Link], number: int, topic_of: Indices) -> Indices:
    """Repeats an opinion's row for each topic that shares in its own, even through others."""
    sharers: dict[int, dict[int, int]] = defaultdict(dict)
    for source, link in enumerate(shares, number):
        givers, takers = (topic_of.take(side).tolist() for side in link.pairs())
        for giver, taker in zip(givers, takers, strict=True):
            sharers[giver].setdefault(taker, source)
    is_giver = np.zeros(len(topic_of) + 1, np.bool_)
    is_giver[list(sharers)] = True
    more = []
    for first, topic in zip(*rows[:2, is_giver.take(rows[1])].tolist(), strict=True):
        seen, pending = {topic}, [topic]
        while pending and len(seen) <= MAX_TOPICS:
            for taker, source in sharers.get(pending.pop(), {}).items():
                if taker not in seen:
                    seen.add(taker)
                    pending.append(taker)
                    more.append((first, taker, source))
    if not more:
        return rows
    rows = np.concatenate([rows, np.array(more).T], axis=1)
    return rows[:, np.lexsort(rows[1::-1])]
