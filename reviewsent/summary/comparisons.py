"""What changed from one time to another, and how a group differs from the rest."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from reviewsent.engine.bits import Indices
from reviewsent.measure.intervals import Z_95
from reviewsent.summary import chance
from reviewsent.summary.counts import Counts, Facts

# The chance of even one false finding: among the changes, and again among the differences.
RISK = 0.05
_FEWEST_PERIODS_TO_HALVE = 4
ALL = -1


class Times(NamedTuple):
    """Two runs of periods to compare."""

    later: range
    earlier: range


class Finding(NamedTuple):
    group: int
    column: int
    times: Times | None
    shares: tuple[int, int, int, int]
    p_value: float

    @property
    def gap(self) -> float:
        hits, size, other_hits, other_size = self.shares
        return hits / size - other_hits / other_size


class _Comparisons:
    """Those that share one risk."""

    def __init__(self, facts: Facts) -> None:
        self._bases = facts.bases
        self._is_compared = np.array(
            [fact.kind in ("positive", "aspect", "topic") for fact in facts.facts]
        )
        self._about: list[tuple[int, int, Times | None]] = []
        self._shares = [np.zeros((4, 0), np.intp)]

    def shares(self, one: Indices, other: Indices) -> Indices:
        return np.array([one, one[self._bases], other, other[self._bases]])

    def add(self, group: int, times: Times | None, shares: Indices) -> None:
        columns = np.flatnonzero(self._is_compared & chance.is_testable(shares))
        self._about += [(group, column, times) for column in columns.tolist()]
        self._shares.append(shares[:, columns])

    def findings(self, risk: float) -> list[Finding]:
        if not self._about:
            return []
        shares = np.concatenate(self._shares, axis=1)
        passed, p_values = chance.beyond_chance(shares, risk)
        return [
            Finding(*self._about[at], tuple(shares[:, at].tolist()), float(p_values[at]))
            for at in np.flatnonzero(passed)
        ]


def differences(facts: Facts, everyone: Counts, groups: Sequence[Counts]) -> list[Finding]:
    comparisons = _Comparisons(facts)
    for number, group in enumerate(groups):
        comparisons.add(number, None, comparisons.shares(group.total, everyone.total - group.total))
    return comparisons.findings(RISK)


def changes(facts: Facts, everyone: Counts, groups: Sequence[Counts]) -> Iterator[Finding]:
    """The latest period comes first, and has half of the risk, as it matters most."""
    count = everyone.period_count
    steps = [Times(range(at, at + 1), range(at - 1, at)) for at in range(count - 1, 0, -1)]
    halves = [Times(range(count // 2, count), range(count // 2))]
    yield from (latest := _changes(facts, everyone, groups, steps[:1], RISK / 2))
    if count >= _FEWEST_PERIODS_TO_HALVE:
        told = {(one.group, one.column, one.gap > 0) for one in latest}
        slow = _changes(facts, everyone, groups, halves, RISK / 4)
        yield from (one for one in slow if (one.group, one.column, one.gap > 0) not in told)
    yield from _changes(facts, everyone, groups, steps[1:], RISK / 4)


def _changes(
    facts: Facts, everyone: Counts, groups: Sequence[Counts], when: Sequence[Times], risk: float
) -> list[Finding]:
    comparisons = _Comparisons(facts)
    overall, within = ({times: np.zeros((2, len(facts.facts))) for times in when} for _ in range(2))
    for number, counts in [(ALL, everyone), *enumerate(groups)]:
        by_period = counts.by_period()
        for times in when:
            later, earlier = (by_period[run.start : run.stop].sum(axis=0) for run in times)
            if later.any() and earlier.any():
                shares = comparisons.shares(later, earlier)
                comparisons.add(number, times, shares)
                (overall if number == ALL else within)[times] += chance.excess(shares)

    def holds_within_groups(times: Times, column: int) -> bool:
        """A change for all must not come only from a change in the groups' sizes."""
        gap, variance = within[times][:, column]
        return bool(gap * overall[times][0, column] > 0 and gap**2 > Z_95**2 * variance)

    return [
        found
        for found in sorted(comparisons.findings(risk), key=lambda one: when.index(one.times))
        if found.group != ALL
        or not groups
        or (found.times and holds_within_groups(found.times, found.column))
    ]
