"""The tests that a pattern can make of one token."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

import numpy as np

from reviewsent.engine import atoms, bits
from reviewsent.engine.bits import Bits
from reviewsent.engine.state import COMPARISONS, State
from reviewsent.syntax import nodes as n

Test = Callable[[State, Bits], Bits]
"""Of the tokens given, those of which something holds."""


class TokenStep(NamedTuple):
    """Holds of the tokens in an atom's column that pass the test, if there is one."""

    atom: int
    test: Test | None
    needs: int
    """It finds nothing in a batch that lacks one of these atoms, which spares a short review."""


POLARITY_RELATIONS = {"polar": "!=", "positive": ">", "negative": "<"}
LINKED = ("attached", "discussed", "claimed")


def test_of(step: TokenStep) -> Test:
    atom, test, _ = step
    if test is None:
        return lambda state, among: among & state.columns[atom]
    if atom == atoms.ANYTHING:
        return test
    return lambda state, among: (hits := among & state.columns[atom]) and test(state, hits)


def in_column(atom: int, test: Test | None = None) -> TokenStep:
    return TokenStep(atom, test, 1 << atom)


def anywhere(test: Test, needs: int = 0) -> TokenStep:
    return TokenStep(atoms.ANYTHING, test, needs)


def marked(name: str) -> TokenStep:
    return anywhere(lambda state, among: among & state.marks[name])


def linked(name: str) -> TokenStep:
    return anywhere(lambda state, among: among & getattr(state.links, name))


def amount(relation: str, other: n.Amount) -> TokenStep:
    def test(state: State, among: Bits) -> Bits:
        tokens = bits.to_positions(among)
        passing = COMPARISONS[relation](state.batch.amounts(tokens), other.value(state.params))
        return bits.from_positions(tokens[passing], state.batch.size)

    return anywhere(test)


def _as_typed(holds: Callable[[str], bool]) -> TokenStep:
    def test(state: State, among: Bits) -> Bits:
        tokens = bits.to_positions(among)
        passing = np.fromiter(map(holds, state.batch.typed(tokens)), np.bool_, len(tokens))
        return bits.from_positions(tokens[passing], state.batch.size)

    return in_column(atoms.WORD, test)


def _repeated(state: State, among: Bits) -> Bits:
    return among & state.batch.like_previous


TYPED = {
    "capitals": _as_typed(lambda word: len(word) > 1 and word.isupper()),
    "capitalised": _as_typed(lambda word: word[:1].isupper()),
    "repeated": in_column(atoms.PUNCTUATION, _repeated),
}


def compared(column: str, relation: str, amount: n.Amount) -> TokenStep:
    if amount.param is None:
        key = relation, amount.factor
        return anywhere(lambda state, among: among & state.compared[column][key])
    return anywhere(
        lambda state, among: among & state.compared[column][relation, amount.value(state.params)]
    )


def part_of_speech(name: str) -> TokenStep:
    return anywhere(lambda state, among: state.tags.where(among, lambda tag: tag.pos == name))


def morphology(feature: str) -> TokenStep:
    field, _, value = feature.partition("=")

    def holds(morph: str) -> bool:
        pairs = (pair.partition("=") for pair in morph.split("|"))
        return any(name == field and value in values.split(",") for name, _, values in pairs)

    return anywhere(lambda state, among: state.tags.where(among, lambda tag: holds(tag.morph)))


def dependency(label: str) -> TokenStep:
    return anywhere(lambda state, among: state.tags.labelled(among, label.lower()))


def edge(side: str, unit: str) -> TokenStep:
    key = side, unit

    def test(state: State, among: Bits) -> Bits:
        if key not in state.edges:
            words, inner = state.columns[atoms.WORD], state.everything ^ state.starts(unit)
            others = bits.walk(
                words, inner if side == "first" else inner >> 1, side == "first", None
            )
            state.edges[key] = bits.without(words, others)
        return among & state.edges[key]

    return anywhere(test)


def part_of_review(part: n.Part) -> TokenStep:
    def test(state: State, among: Bits) -> Bits:
        batch = state.batch
        if part not in batch.cache:
            firsts = batch.first_sentences.take(batch.review_of_sentence)
            counts = batch.first_sentences.take(batch.review_of_sentence + 1) - firsts
            rank = np.arange(batch.sentence_count) - firsts
            rank = rank if part.side == "first" else counts - 1 - rank
            inside = rank * 100 < part.size * counts if part.is_percent else rank < part.size
            batch.cache[part] = bits.from_flags(inside.take(batch.sentence_of_token))
        return among & batch.cache[part]

    return anywhere(test)


def either(parts: Sequence[TokenStep]) -> TokenStep:
    plain = [(*part,) for part in parts]  # a named tuple is slower to unpack

    def test(state: State, among: Bits) -> Bits:
        found = 0
        for atom, part, needs in plain:
            if not needs & state.absent and (hits := among & state.columns[atom]):
                found |= part(state, hits) if part else hits
        return found

    return anywhere(test, reduce(and_, (part.needs for part in parts)))


def both(parts: Sequence[TokenStep]) -> TokenStep:
    """The columns go first, since they cost least, and then the tests in order."""
    narrowing = [part.atom for part in parts if part.atom != atoms.ANYTHING]
    first, *others = narrowing or [atoms.ANYTHING]
    tests = [part.test for part in parts if part.test]
    needs = reduce(or_, (part.needs for part in parts))
    if not others and len(tests) < 2:
        return TokenStep(first, tests[0] if tests else None, needs)

    def test(state: State, among: Bits) -> Bits:
        for atom in others:
            among &= state.columns[atom]
        for part in tests:
            if not among:
                break
            among = part(state, among)
        return among

    return TokenStep(first, test, needs)


def negation(part: TokenStep) -> TokenStep:
    atom, inner, needs = part

    def test(state: State, among: Bits) -> Bits:
        if needs & state.absent or not (hits := among & state.columns[atom]):
            return among
        return among ^ (inner(state, hits) if inner else hits)

    return anywhere(test)


def after(part: TokenStep) -> TokenStep:
    atom, inner, needs = part

    def test(state: State, among: Bits) -> Bits:
        hits = (among & state.in_sentence) >> 1 & state.columns[atom]
        return (inner(state, hits) if inner and hits else hits) << 1

    return anywhere(test, needs)


def before(part: TokenStep) -> TokenStep:
    atom, inner, needs = part

    def test(state: State, among: Bits) -> Bits:
        hits = among << 1 & state.in_sentence & state.columns[atom]
        return (inner(state, hits) if inner and hits else hits) >> 1

    return anywhere(test, needs)
