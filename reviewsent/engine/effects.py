"""What a rule does to its targets."""

from collections.abc import Callable

import numpy as np

from reviewsent.engine import bits
from reviewsent.engine.bits import Bits, Floats, Indices
from reviewsent.engine.state import State
from reviewsent.syntax import nodes as n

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
    positions: Indices | None = None
    for kind, amount, name, _ in effects:
        if kind == "credit":
            _credit(state, name, cues, targets)
            continue
        if not targets:
            continue
        if kind == "mark":
            state.marks[name] |= targets
            continue
        if kind == "unmark":
            state.marks[name] &= ~targets
            continue
        if positions is None:
            positions = bits.to_positions(targets)
        number = amount.value(state.params) if amount else 0.0
        if kind == "weigh":
            state.weights[state.batch.sentence_of_token.take(positions)] *= number
        else:
            state.values[positions] = _ARITHMETIC[kind](state.values.take(positions), number)
            state.compared["value"].clear()
            if kind == "ignore":
                state.live &= ~targets


def _credit(state: State, aspect: str, cues: Bits, targets: Bits) -> None:
    """A cue mentions the aspect even if it has nothing to give."""
    givers = targets & (cues | state.compared["value"]["!=", 0.0])
    positions = bits.to_positions(givers)
    state.credits.append((aspect, positions, state.values.take(positions)))
    if others := cues & ~givers:
        state.credits.append((aspect, bits.to_positions(others), np.zeros(others.bit_count())))
