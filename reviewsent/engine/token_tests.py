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


def in_gap(state: State, among: Bits) -> Bits:
    return among & ~state.columns[atoms.PUNCTUATION]


def atom(number: int) -> Test:
    return lambda state, among: among & state.columns[number]


def marked(name: str) -> Test:
    return lambda state, among: among & state.marks[name]


def compared(column: str, relation: str, amount: n.Amount) -> Test:
    return lambda state, among: (
        among and among & state.compare(column, relation, amount.value(state.params))
    )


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
        if not among:
            return 0
        words, starts = state.columns[atoms.WORD], state.starts(unit)
        everything = state.batch.everything
        if side == "first":
            return among & words & ~bits.walk(words, everything ^ starts, True, None)
        return among & words & ~bits.walk(words, everything & ~(starts >> 1), False, None)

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


def both(tests: Sequence[Test]) -> Test:
    def test(state: State, among: Bits) -> Bits:
        for part in tests:
            if not (among := part(state, among)):
                break
        return among

    return test


def negation(part: Test) -> Test:
    return lambda state, among: among ^ part(state, among)


def after(part: Test) -> Test:
    return lambda state, among: part(state, (among & state.batch.in_sentence) >> 1) << 1


def before(part: Test) -> Test:
    return lambda state, among: part(state, among << 1 & state.batch.in_sentence) >> 1


def in_match(matcher: Matcher, role: str) -> Test:
    """The tokens that are `starts` or `ends` of a longer pattern's matches, or are `covered`."""

    def test(state: State, among: Bits) -> Bits:
        return among and among & getattr(matcher.find(state), role)

    return test
