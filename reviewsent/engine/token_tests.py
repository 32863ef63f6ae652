"""The tests that a pattern can make of one token."""

from collections.abc import Callable, Sequence

import numpy as np

from reviewsent.engine import atoms, bits
from reviewsent.engine.bits import Bits
from reviewsent.engine.code import Code
from reviewsent.engine.state import COMPARISONS, State
from reviewsent.syntax import nodes as n

Test = Callable[[State, Bits], Bits]
"""Of the tokens given, those of which something holds."""
StepWriter = Callable[[Code, str], str]
"""Writes a test of the tokens in a variable, and returns an expression for those that pass."""

POLARITY_RELATIONS = {"polar": "!=", "positive": ">", "negative": "<"}
LINKED = ("attached", "discussed", "claimed")


def compiled(step: StepWriter) -> Test:
    code = Code("among")
    test: Test = code.function(step(code, "among"))
    return test


def called(test: Test) -> StepWriter:
    return lambda code, among: f"{among} and {code.constant(test)}(state, {among})"


def anything(code: Code, among: str) -> str:
    return among


def atom(number: int) -> StepWriter:
    return lambda code, among: f"{among} & columns[{code.constant(number)}]"


def marked(name: str) -> StepWriter:
    return lambda code, among: f"{among} & state.marks[{code.constant(name)}]"


def linked(name: str) -> StepWriter:
    attribute = LINKED[LINKED.index(name)]  # our own string, since it enters the source
    return lambda code, among: f"{among} & state.links.{attribute}"


def amount(relation: str, other: n.Amount) -> StepWriter:
    def test(state: State, among: Bits) -> Bits:
        tokens = bits.to_positions(among)
        passing = COMPARISONS[relation](state.batch.amounts(tokens), other.value(state.params))
        return bits.from_positions(tokens[passing], state.batch.size)

    return called(test)


def _as_typed(holds: Callable[[str], bool]) -> StepWriter:
    def test(state: State, among: Bits) -> Bits:
        tokens = bits.to_positions(among & state.columns[atoms.WORD])
        passing = np.fromiter(map(holds, state.batch.typed(tokens)), np.bool_, len(tokens))
        return bits.from_positions(tokens[passing], state.batch.size)

    return called(test)


def _repeated(state: State, among: Bits) -> Bits:
    return among & state.columns[atoms.PUNCTUATION] & state.batch.like_previous


TYPED = {
    "capitals": _as_typed(lambda word: len(word) > 1 and word.isupper()),
    "capitalised": _as_typed(lambda word: word[:1].isupper()),
    "repeated": called(_repeated),
}


def compared(column: str, relation: str, amount: n.Amount) -> StepWriter:
    if amount.param:
        return called(
            lambda state, among: (
                among & state.compared[column][relation, amount.value(state.params)]
            )
        )
    return lambda code, among: (
        f"{among} and {among} & state.compared[{code.constant(column)}]"
        f"[{code.constant((relation, amount.factor))}]"
    )


def part_of_speech(name: str) -> StepWriter:
    return called(lambda state, among: state.tags.where(among, lambda tag: tag.pos == name))


def morphology(feature: str) -> StepWriter:
    field, _, value = feature.partition("=")

    def holds(morph: str) -> bool:
        pairs = (pair.partition("=") for pair in morph.split("|"))
        return any(name == field and value in values.split(",") for name, _, values in pairs)

    return called(lambda state, among: state.tags.where(among, lambda tag: holds(tag.morph)))


def dependency(label: str) -> StepWriter:
    return called(lambda state, among: state.tags.labelled(among, label.lower()))


def edge(side: str, unit: str) -> StepWriter:
    key = side, unit

    def test(state: State, among: Bits) -> Bits:
        if key not in state.edges:
            words, inner = state.columns[atoms.WORD], state.everything ^ state.starts(unit)
            others = bits.walk(
                words, inner if side == "first" else inner >> 1, side == "first", None
            )
            state.edges[key] = words & ~others
        return among & state.edges[key]

    return called(test)


def part_of_review(part: n.Part) -> StepWriter:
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

    return called(test)


def either(parts: Sequence[StepWriter]) -> StepWriter:
    def step(code: Code, among: str) -> str:
        found = code.variable(parts[0](code, among))
        for part in parts[1:]:
            code.line(f"{found} |= {part(code, among)}")
        return found

    return step


def both(parts: Sequence[StepWriter]) -> StepWriter:
    def step(code: Code, among: str) -> str:
        found = code.variable(parts[0](code, among))
        for part in parts[1:]:
            with code.if_any(found):
                code.line(f"{found} = {part(code, found)}")
        return found

    return step


def negation(part: StepWriter) -> StepWriter:
    return lambda code, among: f"{among} ^ ({part(code, among)})"


def after(part: StepWriter) -> StepWriter:
    return lambda code, among: (
        f"({part(code, code.variable(f'({among} & in_sentence) >> 1'))}) << 1"
    )


def before(part: StepWriter) -> StepWriter:
    return lambda code, among: f"({part(code, code.variable(f'{among} << 1 & in_sentence'))}) >> 1"
