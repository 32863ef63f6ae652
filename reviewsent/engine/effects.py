"""What a rule does to its targets."""

from collections.abc import Callable, Sequence

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.engine.links import Link
from reviewsent.engine.matcher import Matches
from reviewsent.engine.state import State
from reviewsent.syntax import nodes as n

LINKING_EFFECTS = ("attach", "share", "join")

_ARITHMETIC: dict[str, Callable[[Floats, float], Floats | float]] = {
    "set": lambda values, amount: amount,
    "ignore": lambda values, amount: 0.0,
    "add": lambda values, amount: values + amount,
    "multiply": lambda values, amount: values * amount,
    "divide": lambda values, amount: values / amount,
    "flip": lambda values, amount: -values,
    "shift": lambda values, amount: values - np.sign(values) * amount,
}


def apply_effects(state: State, effects: tuple[n.Effect, ...], cues: Bits, targets: Bits) -> None:
    """All but the linking effects."""
    positions: Indices | None = None
    for kind, amount, name, _ in effects:
        if kind == "credit":
            _credit(state, name, cues, targets)
        elif not targets or kind in LINKING_EFFECTS:
            continue
        elif kind == "mark":
            state.marks[name] |= targets
        elif kind == "unmark":
            state.marks[name] = bits.without(state.marks[name], targets)
        elif kind == "aspect":
            state.links.aspects += ((name, targets),)
        elif kind == "default aspect":
            state.links.default_aspects += ((name, targets),)
        else:
            if positions is None:
                positions = bits.to_positions(targets)
            _calculate(state, kind, amount.value(state.params) if amount else 0.0, positions)
            if kind == "ignore":
                state.live = bits.without(state.live, targets)


def _calculate(state: State, kind: str, number: float, positions: Indices) -> None:
    if kind == "weigh":
        state.weights[state.batch.sentence_of_token.take(positions)] *= number
    else:
        state.values[positions] = _ARITHMETIC[kind](state.values.take(positions), number)
        state.compared["value"].clear()


def _credit(state: State, aspect: str, cues: Bits, targets: Bits) -> None:
    """A cue mentions the aspect even if it has nothing to give."""
    givers = targets & (cues | state.compared["value"]["!=", 0.0])
    positions = bits.to_positions(givers)
    state.credits.append((aspect, positions, state.values.take(positions)))
    if others := bits.without(cues, givers):
        state.credits.append((aspect, bits.to_positions(others), np.zeros(others.bit_count())))


def claim(state: State, cues: Matches) -> None:
    """Makes one opinion of all the words of each cue that has been given a value."""
    state.links.claimed |= cues.named
    state.links.join("opinion", cues.inner)


def apply_links(
    state: State, effects: tuple[n.Effect, ...], cues: Matches, made: Sequence[Link]
) -> None:
    links = state.links
    for link in made:
        way, ends = link.way(state.everything)
        whole_cues = bits.flood_left(ends, inner >> 1) if (inner := cues.inner) else ends
        for kind, _, name, _ in effects:
            if kind == "join":
                bridge = way if link.follows else way << 1
                links.join(name, (bridge | whole_cues & inner) & state.in_sentence)
                if name == "topic":
                    links.complements |= way if link.follows else bits.without(way, whole_cues)
            elif kind in LINKING_EFFECTS:
                if kind == "attach":
                    links.attachments += (link,)
                    links.attached |= link.targets
                else:
                    links.shares += (link,)
                links.joined["topic"] |= whole_cues & inner
                links.discussed |= ends
                links.settle()
