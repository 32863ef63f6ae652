"""What each review says, as a table in which every figure of the summary is a column's sum."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from reviewsent.engine import Engine, Result
from reviewsent.engine.bits import Indices
from reviewsent.scoring.routing import EMPTY
from reviewsent.scoring.scorer import Row, Scorer
from reviewsent.summary.topics import topics_of

PRAISE, COMPLAINT = 1, -1
_MOST_TOPICS = 600
_SAID = 3


class Fact(NamedTuple):
    """What may be true of a review, such as that it complains of an aspect."""

    kind: str
    name: str = ""
    side: int = PRAISE


REVIEW, SCORED, NO_TEXT = Fact("review"), Fact("scored"), Fact("no text")
HAS_OPINION, POSITIVE = Fact("has opinion"), Fact("positive")


class TopicScorer(Scorer):
    """Adds the topics to a review's row, in whichever process scores it."""

    def rows_of(self, result: Result, engine: Engine, language: str | None) -> list[Row]:
        (row,) = super().rows_of(result, engine, language)
        row["rules_language"] = engine.program.language.code
        row["topics"] = [
            (*topic, opinion.value, opinion.text)
            for opinion in result.opinions
            for topic in topics_of(opinion, engine)
        ]
        return [row]


class Facts:
    """A row for each review and a column for each fact.

    A cell is above 0 where the fact holds. For a topic, it numbers the opinion's words.
    """

    def __init__(self, rows: Iterable[Row], aspects: Iterable[str]) -> None:
        self.aspects = list(aspects)
        self.rules: Counter[str] = Counter()
        self.languages: Counter[str] = Counter()
        self.scores, self.ternary = array("d"), array("b")
        self._spellings: dict[str, Counter[str]] = defaultdict(Counter)
        self._languages_of: dict[str, set[str]] = defaultdict(set)
        self._words = {"": 1}
        always = [REVIEW, SCORED, NO_TEXT, HAS_OPINION, POSITIVE]
        always += [Fact("aspect", a, side) for a in self.aspects for side in (PRAISE, COMPLAINT)]
        numbers = {fact: number for number, fact in enumerate(always)}
        cells, columns, starts = array("i"), array("i"), array("q", [0])
        for row in rows:
            for fact, words in self._facts_of(row):
                columns.append(numbers.setdefault(fact, len(numbers)))
                cells.append(self._words.setdefault(words, len(self._words) + 1))
            starts.append(len(cells))
        table = sparse.csr_array((cells, columns, starts), (len(starts) - 1, len(numbers)))
        facts, sizes = list(numbers), np.bincount(columns, minlength=len(numbers))
        kept = [number for number, fact in enumerate(facts) if fact.kind != "topic"]
        topics = [number for number, fact in enumerate(facts) if fact.kind == "topic"]
        kept += sorted(topics, key=lambda number: -sizes[number])[:_MOST_TOPICS]
        self.table = table[:, kept]
        self.facts = [facts[number] for number in kept]
        self.column = {fact: column for column, fact in enumerate(self.facts)}
        self.bases = np.array([self.column[self._base(fact)] for fact in self.facts])
        """For each fact, the column of the reviews of which it could have held."""
        self._word_list = ["", *self._words]

    def _facts_of(self, row: Row) -> Iterator[tuple[Fact, str]]:
        self.scores.append(row["score"] or 0)
        self.ternary.append(row["ternary"] if row["opinions"] else 0)
        yield REVIEW, ""
        if row["score"] is None:
            if row["reason"] == EMPTY:
                yield NO_TEXT, ""
            return
        language = row["rules_language"]
        self.rules[row["rules"]] += 1
        self.languages[language] += 1
        yield SCORED, ""
        yield Fact("language", language), ""
        if row["binary"]:
            yield HAS_OPINION, ""
        if row["binary"] == 1:
            yield POSITIVE, ""
        for aspect, score in row["aspects"].items():
            if score:
                yield Fact("aspect", aspect, PRAISE if score > 0 else COMPLAINT), ""
        said = defaultdict(list)
        for key, written, value, words in row["topics"]:
            said[key].append((value, words))
            self._spellings[key][written] += 1
            self._languages_of[key].add(language)
        for key, opinions in said.items():
            if total := round(sum(value for value, _ in opinions), 9):
                side, strongest = (PRAISE, max) if total > 0 else (COMPLAINT, min)
                yield Fact("topic", key, side), " ".join(strongest(opinions)[1].lower().split())

    def _base(self, fact: Fact) -> Fact:
        # Or a hotel with more English guests would seem to have more trouble with "breakfast".
        if fact.kind == "topic" and len(languages := self._languages_of[fact.name]) == 1:
            return Fact("language", min(languages))
        return HAS_OPINION if fact == POSITIVE else SCORED

    def name(self, fact: Fact) -> str:
        """A topic goes by its commonest spelling."""
        return (
            self._spellings[fact.name].most_common(1)[0][0] if fact.kind == "topic" else fact.name
        )

    def commonest_words(self, cells: Indices) -> list[tuple[str, int]]:
        return [
            (self._word_list[cell], n) for cell, n in Counter(cells.tolist()).most_common(_SAID)
        ]


class Counts:
    """The facts of some reviews, such as a group's. `reviews` has the newest first."""

    def __init__(self, facts: Facts, reviews: Indices, periods: Indices, period_count: int) -> None:
        self.reviews, self._periods, self.period_count = reviews, periods[reviews], period_count
        self._table: Any = facts.table[reviews].tocsc()
        self.total: Indices = np.diff(self._table.indptr).astype(np.intp)

    def by_period(self) -> Indices:
        """A row for each period, and a last one for the reviews with no date."""
        shape = self.period_count + 1, len(self.total)
        cells = self._periods[self._table.indices] * shape[1]
        cells += np.arange(shape[1]).repeat(self.total)
        return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)

    def holding(self, column: int) -> tuple[Indices, Indices]:
        """The reviews of which a fact holds, the newest first, and their cells."""
        part = slice(*self._table.indptr[column : column + 2])
        return self.reviews[self._table.indices[part]], self._table.data[part]
