"""Splits a linear model's decision exactly: a baseline, the rules' share and the words' share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from reviewsent.corpus.tasks import CLASSES
from reviewsent.models.findings import Findings, Floats
from reviewsent.models.heads import Head
from reviewsent.models.recipes import FROM_RULES, Ingredient
from reviewsent.models.signals import MEASURERS
from reviewsent.models.terms import FINDERS, Keys


@dataclass(frozen=True)
class Decision:
    """`decision` is `baseline` plus every delta in `rules` and in `words`."""

    predicted: int
    probabilities: dict[int, float]
    # An ordinal model's decision is a rating between two cut points, None where there is no
    # bound. Any other's is the log-odds between the predicted class and the runner-up, `rival`.
    cuts: tuple[float | None, float | None] | None
    rival: int | None
    decision: float
    baseline: float
    rules: dict[str, float]
    words: dict[str, float]

    @property
    def rules_share(self) -> float:
        return sum(self.rules.values(), 0.0)

    @property
    def words_share(self) -> float:
        return sum(self.words.values(), 0.0)

    def to_dict(self) -> dict[str, Any]:
        return {
            "predicted": self.predicted,
            "probabilities": {str(label): p for label, p in self.probabilities.items()},
            "decision": self.decision,
            "cuts": self.cuts and list(self.cuts),
            "rival": self.rival,
            "baseline": self.baseline,
            "rules_share": self.rules_share,
            "words_share": self.words_share,
            "rules": [{"source": name, "delta": delta} for name, delta in self.rules.items()],
            "words": [{"source": name, "delta": delta} for name, delta in self.words.items()],
        }


def explain_decision(
    findings: Findings,
    head: Head,
    intercepts: Floats,
    parts: Sequence[tuple[Ingredient, Keys, Floats]],
) -> Decision:
    """`parts` has each feature's keys in one text, and what each key adds to each output."""
    total = sum((outputs.sum(axis=0) for *_, outputs in parts), intercepts)
    chances = head.estimate(total[None]).probabilities[0].tolist()
    probabilities = dict(zip(CLASSES[head.classes], chances, strict=True))
    predicted, rival, *_ = sorted(head.labels.tolist(), key=lambda label: -probabilities[label])
    mix, constant = np.ones(1), 0.0
    if not head.is_ordinal:
        mix, constant = head.contrast(max(predicted, rival), min(predicted, rival))
    decision, baseline = (float(outputs @ mix + constant) for outputs in (total, intercepts))
    rules: dict[str, float] = defaultdict(float)
    words: dict[str, float] = defaultdict(float)
    for feature, keys, outputs in parts:
        share = rules if feature.name in FROM_RULES else words
        for name, delta in _named(findings, feature, keys, outputs @ mix):
            share[name] += delta
    return Decision(
        predicted,
        probabilities,
        head.span(predicted) if head.is_ordinal else None,
        None if head.is_ordinal else rival,
        decision,
        baseline,
        _strongest_first(rules),
        _strongest_first(words),
    )


def _named(
    findings: Findings, feature: Ingredient, keys: Keys, deltas: Floats
) -> Iterator[tuple[str, float]]:
    """A model holds no words, so a term is named by the words of this text that it stands in."""
    if feature.name in MEASURERS:
        names = MEASURERS[feature.name](findings)
        labelled = names if feature.name in FROM_RULES else [f"({name})" for name in names]
        yield from zip(labelled, deltas.tolist(), strict=True)
        return
    groups = list(FINDERS[feature.name](findings, feature.settings))
    columns = [np.searchsorted(keys, found.keys) for found in groups]
    amounts = [np.ones(len(f.first)) if f.amounts is None else f.amounts for f in groups]
    totals = np.bincount(np.concatenate(columns), np.concatenate(amounts), len(keys))
    per_unit = np.divide(deltas, totals, out=np.zeros(len(keys)), where=totals != 0)
    text, offsets = findings.batch.texts[0], findings.batch.offsets()
    for found, column, amount in zip(groups, columns, amounts, strict=True):
        ends = offsets[found.first].tolist(), offsets[found.last].tolist()
        for first, last, delta in zip(*ends, (per_unit[column] * amount).tolist(), strict=True):
            pieces = [first, last] if found.gapped else [(first[0], last[1])]
            name = " … ".join(" ".join(text[a:b].lower().split()) for a, b in pieces)
            name += f" [{found.mark}]" if found.mark else ""
            yield f"value of {name}" if feature.name in FROM_RULES else name, delta


def _strongest_first(parts: dict[str, float]) -> dict[str, float]:
    return dict(sorted(((n, d) for n, d in parts.items() if d), key=lambda part: -abs(part[1])))
