"""The summary as plain data, from which the page, the workbook and the JSON are all written."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from reviewsent.corpus import Review, Scale
from reviewsent.engine.bits import Indices
from reviewsent.measure.intervals import share_interval
from reviewsent.scoring import Router
from reviewsent.summary import chance, comparisons
from reviewsent.summary.comparisons import ALL, Finding
from reviewsent.summary.counts import (
    COMPLAINT,
    HAS_OPINION,
    NO_TEXT,
    POSITIVE,
    PRAISE,
    REVIEW,
    SCORED,
    Counts,
    Fact,
    Facts,
)
from reviewsent.summary.divisions import Groups, Periods
from reviewsent.summary.quotes import Quotes
from reviewsent.summary.topics import key_of_aspect

Data = dict[str, Any]

# Only the largest groups have quotes, and a view of their own on the page.
QUOTED_GROUPS = 200
_TOPICS, _TOPICS_OF_A_GROUP = 30, 15
_SIDES = {COMPLAINT: "complaints", PRAISE: "praise"}
_DECIMALS = 3
# Two guests may well write the same few words.
_WORDS_OF_A_COPY = 10


class Summary:
    def __init__(
        self,
        reviews: Sequence[Review],
        scale: Scale | None,
        facts: Facts,
        groups: Groups,
        periods: Periods,
    ) -> None:
        self._reviews, self._scale, self._facts = reviews, scale, facts
        self._groups, self._periods = groups, periods
        self._ratings = np.array([scale and scale.value(one) for one in reviews], float)
        self._written = np.array([scale and scale.as_written(r) for r in self._ratings], float)
        self._quotes = Quotes()
        newest = periods.newest_first
        members = [newest[groups.of_review[newest] == n] for n in range(len(groups.names))]
        self._counts = {
            number: Counts(facts, own, periods.of_review, len(periods.names))
            for number, own in [(ALL, newest), *enumerate(members)]
        }
        everyone, *parts = self._counts.values()
        parts = parts if len(parts) > 1 else []  # a single group is everyone
        self._changes = list(comparisons.changes(facts, everyone, parts))
        self._differences = comparisons.differences(facts, everyone, parts)

    def to_dict(self, router: Router, language: str) -> Data:
        overall, *groups = map(self._view, self._counts)
        scale, periods = self._scale, self._periods
        data = {
            "language": language,
            "rules": [name for name, _ in self._facts.rules.most_common()],
            "by": list(self._groups.columns),
            "every": periods.every,
            "scale": scale and str(scale),
            "fewest_compared": chance.FEWEST_REVIEWS,
            "no_date": int(self._counts[ALL].by_period()[-1, 0]) if periods.names else 0,
            "repeated": self._repeated(),
            "overall": overall,
            "groups": groups,
            "changes": self._findings(self._changes),
            "differences": self._findings(self._differences),
            "disagreements": self._disagreements(),
        }
        self._quotes.fill(self._reviews, router, self._source)
        return data

    def _view(self, group: int) -> Data:
        """The figures of one group, or of all the reviews."""
        counts = self._counts[group]
        by_period = counts.by_period()
        view = {"group": self._group_name(group), **self._figures(counts.total, counts.reviews)}
        for row in view["aspects"]:
            row["quotes"] = {
                name: self._ask(group, self._facts.column[Fact("aspect", row["aspect"], side)])
                for side, name in _SIDES.items()
            }
        view |= {name: self._topics(group, side, by_period) for side, name in _SIDES.items()}
        periods = self._periods.of_review[counts.reviews]
        view["periods"] = [
            {"period": name, **self._figures(by_period[at], counts.reviews[periods == at])}
            for at, name in enumerate(self._periods.names)
            if by_period[at].any()
        ]
        return view

    def _figures(self, sums: Indices, reviews: Indices) -> Data:
        def count(fact: Fact) -> int:
            return int(sums[self._facts.column[fact]])

        ratings = self._written[reviews]
        ratings = ratings[~np.isnan(ratings)]
        share, interval = _share(count(POSITIVE), count(HAS_OPINION))
        sides = [
            (name, count(Fact("aspect", name, PRAISE)), count(Fact("aspect", name, COMPLAINT)))
            for name in self._facts.aspects
        ]
        return {
            "reviews": count(REVIEW),
            "scored": count(SCORED),
            "positive": count(POSITIVE),
            "negative": count(HAS_OPINION) - count(POSITIVE),
            "no_opinion": count(SCORED) - count(HAS_OPINION),
            "no_rule_file": count(REVIEW) - count(SCORED) - count(NO_TEXT),
            "no_text": count(NO_TEXT),
            "positive_share": share,
            "interval": interval,
            "mean_rating": round(float(ratings.mean()), 2) if len(ratings) else None,
            "aspects": [_aspect(*row, count(SCORED)) for row in sides if any(row[1:])],
            # The interval of `complaint_share` for an aspect that nobody judges.
            "no_complaint_interval": _share(0, count(SCORED))[1],
        }

    def _topics(self, group: int, side: int, by_period: Indices) -> list[Data]:
        facts, counts = self._facts, self._counts[group]
        columns = [
            column
            for column in np.argsort(-counts.total, kind="stable").tolist()
            if counts.total[column]
            and (fact := facts.facts[column]).kind == "topic"
            and fact.side == side
        ]
        rows = []
        for column in columns[: _TOPICS if group == ALL else _TOPICS_OF_A_GROUP]:
            pair = [column, facts.bases[column]]
            name, said = facts.name(facts.facts[column]), counts.holding(column)[1]
            row = {"topic": name, **_part(*counts.total[pair])}
            row["said"] = {words: n for words, n in facts.commonest_words(said) if words != name}
            if len(self._periods.names) > 1:
                before, latest = (_part(*sums) for sums in by_period[-3:-1, pair])
                row |= {"before": before, "latest": latest, "changed": self._changed(group, column)}
            rows.append(row | {"quotes": self._ask(group, column)})
        return rows

    def _changed(self, group: int, column: int) -> bool:
        """Whether the latest period differs from the one before."""
        last = len(self._periods.names) - 1
        return any(
            one[:2] == (group, column) and one.times and one.times.later.start == last
            for one in self._changes
        )

    def _findings(self, found: Iterable[Finding]) -> list[Data]:
        """For each pair of times: the bad news first, and the largest first."""
        facts = self._facts.facts
        by_times: dict[object, list[Finding]] = {}
        for one in found:
            by_times.setdefault(one.times, []).append(one)
        return [
            self._finding(one)
            for some in by_times.values()
            for one in sorted(
                self._without_echoes(some),
                key=lambda one: (one.gap * facts[one.column].side > 0, -abs(one.gap)),
            )
        ]

    def _without_echoes(self, found: Sequence[Finding]) -> Iterable[Finding]:
        """The topic "ruido" adds nothing to the same finding on the aspect of that name."""
        about = [(one.group, self._facts.facts[one.column]) for one in found]
        echoes = {
            (group, Fact("topic", key_of_aspect(fact.name), fact.side))
            for group, fact in about
            if fact.kind == "aspect"
        }
        return [one for one, subject in zip(found, about, strict=True) if subject not in echoes]

    def _finding(self, found: Finding) -> Data:
        fact, names = self._facts.facts[found.column], self._periods.names
        row = {
            "group": self._group_name(found.group),
            "measure": "positive" if fact == POSITIVE else _SIDES[fact.side],
            "aspect": fact.name if fact.kind == "aspect" else None,
            "topic": self._facts.name(fact) if fact.kind == "topic" else None,
            "is_worse": found.gap * fact.side < 0,
            **_part(*found.shares[:2]),
            "against": _part(*found.shares[2:]),
            "p_value": found.p_value,
        }
        periods = None
        if found.times:
            later, earlier = ([names[run[0]], names[run[-1]]] for run in found.times)
            row |= {"later": later, "earlier": earlier}
            periods = found.times.later if found.gap > 0 else found.times.earlier
        quotes = [] if fact == POSITIVE else self._ask(found.group, found.column, periods)
        return row | {"quotes": quotes}

    def _ask(self, group: int, column: int, periods: range | None = None) -> list[Data]:
        if group >= QUOTED_GROUPS:
            return []
        reviews = self._counts[group].holding(column)[0]
        if periods:
            reviews = reviews[np.isin(self._periods.of_review[reviews], periods)]
        is_main = group == ALL and not periods
        return self._quotes.ask(self._facts.facts[column], reviews, is_main=is_main)

    def _disagreements(self) -> list[Data]:
        """A good rating with a negative text or the reverse, neither being near the middle."""
        if not (scale := self._scale):
            return []
        ratings, scores = np.nan_to_num(self._ratings, nan=scale.middle), self._facts.scores
        opposed = np.flatnonzero(scale.classes(ratings, 3) * self._facts.ternary < 0)
        strength = np.abs(scale.leans(ratings) * scores)
        return [
            self._source(at) | {"score": scores[at], "text": self._reviews[at].text}
            for at in sorted(opposed.tolist(), key=lambda at: -strength[at])
        ]

    def _repeated(self) -> int:
        """Reviews that equal an earlier one in every respect, as after two downloads."""
        written = [
            (review.text, review.date, group)
            for review, group in zip(self._reviews, self._groups.of_review, strict=True)
            if len(review.text.split(maxsplit=_WORDS_OF_A_COPY)) > _WORDS_OF_A_COPY
        ]
        return len(written) - len(set(written))

    def _source(self, at: int) -> Data:
        review, periods = self._reviews[at], [*self._periods.names, None]
        return {
            "id": review.id,
            "group": self._group_name(self._groups.of_review[at]),
            "period": periods[self._periods.of_review[at]],
            "rating": None if np.isnan(self._ratings[at]) else float(self._written[at]),
        }

    def _group_name(self, group: int) -> str | None:
        return self._groups.names[group] if group != ALL and self._groups.names else None


def _share(hits: int, size: int) -> tuple[float, list[float]] | tuple[None, None]:
    if not size:
        return None, None
    return round(hits / size, _DECIMALS), [round(e, _DECIMALS) for e in share_interval(hits, size)]


def _part(hits: int, size: int) -> Data:
    return {"reviews": int(hits), "of": int(size)}


def _aspect(name: str, positive: int, negative: int, scored: int) -> Data:
    """The balance runs from -1, where all who judge the aspect complain, to 1."""
    judged = positive + negative
    share, interval = _share(negative, scored)
    return {
        "aspect": name,
        "positive": positive,
        "negative": negative,
        "balance": round((positive - negative) / judged, _DECIMALS),
        "interval": [round(2 * end - 1, _DECIMALS) for end in share_interval(positive, judged)],
        "complaint_share": share,
        "complaint_interval": interval,
    }
