"""The tests that a pattern can make of one token."""

from collections.abc import Sequence

import numpy as np

from reviewsent.engine import atoms, bits
from reviewsent.engine.bits import Bits
from reviewsent.engine.matcher import Matcher, Test
from reviewsent.engine.state import State
from reviewsent.syntax import nodes as n

POLARITY_RELATIONS = {"polar": "!=", "positive": ">", "negative": "<"}


def anything(state: State, among: Bits) -> Bits:
    return among


def atom(number: int) -> Test:
    return lambda state, among: among & state.columns[number]


def marked(name: str) -> Test:
    return lambda state, among: among & state.marks[name]


def compared(column: str, relation: str, amount: n.Amount) -> Test:
    if amount.param:
        return lambda state, among: (
            among & state.compared[column][relation, amount.value(state.params)]
        )
    key = (relation, amount.factor)
    return lambda state, among: among & state.compared[column][key]


def part_of_speech(name: str) -> Test:
    return lambda state, among: among and state.tags.where(among, lambda tag: tag.pos == name)


def morphology(feature: str) -> Test:
    field, _, value = feature.partition("=")

    def holds(morph: str) -> bool:
        pairs = (pair.partition("=") for pair in morph.split("|"))
        return any(name == field and value in values.split(",") for name, _, values in pairs)

    return lambda state, among: among and state.tags.where(among, lambda tag: holds(tag.morph))


def dependency(label: str) -> Test:
    return lambda state, among: among and state.tags.labelled(among, label.lower())


def edge(side: str, unit: str) -> Test:
    def test(state: State, among: Bits) -> Bits:
        if among and (side, unit) not in state.edges:
            words, starts = state.columns[atoms.WORD], state.starts(unit)
            inner = state.batch.everything ^ starts
            others = bits.walk(
                words, inner if side == "first" else inner >> 1, side == "first", None
            )
            state.edges[side, unit] = words & ~others
        return among and among & state.edges[side, unit]

    return test


def part_of_review(part: n.Part) -> Test:
    def test(state: State, among: Bits) -> Bits:
        batch = state.batch
        if among and part not in batch.cache:
            firsts = batch.first_sentences.take(batch.review_of_sentence)
            counts = batch.first_sentences.take(batch.review_of_sentence + 1) - firsts
            rank = np.arange(batch.sentence_count) - firsts
            rank = rank if part.side == "first" else counts - 1 - rank
            inside = rank * 100 < part.size * counts if part.is_percent else rank < part.size
            batch.cache[part] = bits.from_flags(inside.take(batch.sentence_of_token))
        return among and among & batch.cache[part]

    return test


def either(tests: Sequence[Test]) -> Test:
    def test(state: State, among: Bits) -> Bits:
        found = 0
        for part in tests:
            found |= part(state, among)
        return found

    return tests[0] if len(tests) == 1 else test


def both(required: Sequence[int], tests: Sequence[Test]) -> Test:
    """`required` are atoms."""

    def test(state: State, among: Bits) -> Bits:
        for number in required:
            among &= state.columns[number]
        for part in tests:
            if not among:
                break
            among = part(state, among)
        return among

    return test


def negation(part: Test) -> Test:
    return lambda state, among: among ^ part(state, among)


def after(part: Test) -> Test:
    return lambda state, among: part(state, (among & state.in_sentence) >> 1) << 1


def before(part: Test) -> Test:
    return lambda state, among: part(state, among << 1 & state.in_sentence) >> 1


def in_match(matcher: Matcher, role: str) -> Test:
    """The tokens that are `starts` or `ends` of a longer pattern's matches, or are `covered`."""
    part = ("starts", "ends", "covered").index(role)

    def test(state: State, among: Bits) -> Bits:
        if not among:
            return 0
        batch = state.batch
        firsts = among if role == "starts" else batch.everything
        hits, ends = matcher.forward(state, firsts, batch.everything, batch.in_gap)
        if role == "ends" or not ends:
            return among & ends
        return among & matcher.matches(state, hits, ends)[part]

    return test
