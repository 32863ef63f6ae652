"""Stems and endings of dictionary forms, from a language's inflection table."""

from collections.abc import Mapping
from typing import Any

Endings = Mapping[str, frozenset[str]]
"""Each ending, with the names of the forms that it makes."""


class Inflection:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self._invariable = frozenset(data["invariable"].split())
        sets = {name: _endings(forms, data["attached"]) for name, forms in data["sets"].items()}
        self._headings: dict[str, dict[str, list[tuple[str, Endings]]]] = {
            heading: {
                tail: [(stem, sets[name]) for stem, name in (s.split("+") for s in stems.split())]
                for tail, stems in tails.items()
            }
            for heading, tails in data["headings"].items()
        }
        self.headings = tuple(self._headings)
        self.form_names = frozenset(form for forms in data["sets"].values() for form in forms)
        # Lets a search for a word's ending stop at the first letter that no ending has.
        self.ending_tails = frozenset(
            ending[cut:]
            for endings in sets.values()
            for ending in endings
            for cut in range(len(ending) + 1)
        )

    def stems(self, lemma: str, heading: str) -> list[tuple[str, Endings]]:
        """Empty for a word that does not inflect under this heading."""
        tails = self._headings.get(heading)
        if tails is None or lemma in self._invariable or not lemma.isalpha():
            return []
        if whole := tails.get("^" + lemma):
            return whole
        for cut in range(len(lemma) + 1):
            if found := tails.get(lemma[cut:]):
                return [(lemma[:cut] + stem, endings) for stem, endings in found]
        return []

    def forms(self, lemma: str) -> frozenset[str]:
        """Every form that the word would have under any heading."""
        return frozenset(
            stem + ending
            for heading in self.headings
            for stem, endings in self.stems(lemma, heading)
            for ending in endings
        ) | {lemma}


def _endings(forms: Mapping[str, str], attached: Mapping[str, str]) -> Endings:
    table: dict[str, frozenset[str]] = {}
    for form, endings in forms.items():
        pronouns = attached["endings"].split() if form in attached["to"].split() else []
        for ending in endings.split():
            for pronoun in ("", *pronouns):
                whole = ending.strip("-") + pronoun
                table[whole] = table.get(whole, frozenset()) | {form}
    return table
