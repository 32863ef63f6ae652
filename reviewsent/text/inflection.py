"""Stems and endings of dictionary forms, from a language's inflection table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

Endings = Mapping[str, frozenset[str]]
"""Each ending, with the names of the forms that it makes."""
Stems = list[tuple[str, str]]
"""Each stem, with the name of its set of endings."""

AFTER_PRONOUN = "\t"
"""Opens the forms that a pronominal verb has only after its pronoun. No word holds it."""
MOST_WORDS_AFTER_PRONOUN = 3
"""How many words may stand between such a verb and its pronoun."""

# The variants of a set: for a phrase, and for a pronominal verb with its pronoun attached or not.
_IN_PHRASE, _ATTACHED, _DETACHED = " in phrase", " attached", " detached"


class IrregularForm(NamedTuple):
    """`form` names the form, or is empty."""

    lemma: str
    form: str
    word: str


class Inflection:
    def __init__(self, data: Mapping[str, Any], irregular: Iterable[IrregularForm] = ()) -> None:
        self._invariable = frozenset(data["invariable"].split())
        self._headings: dict[str, dict[str, Stems]] = {
            heading: {
                tail: [stem.partition("+")[::2] for stem in stems.split()]
                for tail, stems in tails.items()
            }
            for heading, tails in data["headings"].items()
        }
        self.headings = tuple(self._headings)
        self.form_names = frozenset(form for forms in data["sets"].values() for form in forms)
        self._pronominal: Mapping[str, str] = data["pronominal"]
        self.sets: dict[str, Endings] = {}
        for name, forms in data["sets"].items():
            self._add_set(name, forms, data)
        self._irregular: dict[tuple[str, str], Stems] = defaultdict(list)
        for lemma, form, word in irregular:
            self._add_set(f"only {form}", {form: "-"}, data)
            for heading, tails in self._headings.items():
                sets = (data["sets"][name] for stems in tails.values() for _, name in stems)
                if not form or any(form in forms for forms in sets):
                    self._irregular[lemma, heading].append((word, f"only {form}"))
        # Lets a search for a word's ending stop at the first letter that no ending has.
        self.ending_tails = frozenset(
            ending[cut:]
            for ending in set().union(*self.sets.values())
            for cut in range(len(ending) + 1)
        )

    def _add_set(self, name: str, forms: Mapping[str, str], data: Mapping[str, Any]) -> None:
        hosts = {form: forms[form] for form in data["attached"]["to"].split() if form in forms}
        pronouns = data["attached"]["endings"].split()
        own = tuple(self._pronominal["pronouns"].split())
        plain = self.sets[name + _DETACHED] = _endings(forms, [""])
        self.sets[name] = {**plain, **_endings(hosts, pronouns)}
        self.sets[name + _ATTACHED] = _endings(hosts, [p for p in pronouns if p.startswith(own)])
        in_phrases = frozenset(data["in_phrases"].split())
        self.sets[name + _IN_PHRASE] = {
            ending: names for ending, names in self.sets[name].items() if names & in_phrases
        }

    def stems(self, lemma: str, heading: str) -> Stems:
        """Empty for a word that does not inflect under this heading."""
        if heading == "verbs" and (stems := self._pronominal_stems(lemma)):
            return stems
        regular = self._regular_stems(lemma, heading)
        irregular = self._irregular.get((lemma, heading))
        return regular + irregular if irregular else regular

    def stems_in_phrase(self, lemma: str, heading: str) -> Stems:
        """What a word of a phrase under this heading may be as another part of speech."""
        return [
            (stem, name + _IN_PHRASE)
            for other in self.headings
            if other != heading
            for stem, name in self.stems(lemma, other)
            if self.sets.get(name + _IN_PHRASE)
        ]

    def inflect(self, stems: Stems) -> set[str]:
        return {stem + ending for stem, name in stems for ending in self.sets[name]}

    def forms(self, lemma: str) -> frozenset[str]:
        """Every form that the word would have under any heading."""
        stems = [stem for heading in self.headings for stem in self.stems(lemma, heading)]
        return frozenset({lemma, *self.inflect(stems)})

    def is_pronominal(self, lemma: str) -> bool:
        return bool(self._pronominal_stems(lemma))

    @cached_property
    def pronouns(self) -> set[str]:
        """The words that give a pronominal verb its pronoun: "me", and also "haberme"."""
        ending = self._pronominal["ending"]
        bearers = (verb + ending for verb in self._pronominal["auxiliaries"].split())
        stems = [stem for verb in bearers for stem in self._pronominal_stems(verb)]
        attached = [(stem, name) for stem, name in stems if name.endswith(_ATTACHED)]
        return {*self._pronominal["pronouns"].split(), *self.inflect(attached)}

    @cached_property
    def after_pronoun(self) -> set[str]:
        """The words that may stand between a pronominal verb and its pronoun."""
        auxiliaries = self._pronominal["auxiliaries"].split()
        stems = [stem for verb in auxiliaries for stem in self.stems(verb, "verbs")]
        return {*self._pronominal["between"].split(), *self.inflect(stems)}

    def _regular_stems(self, lemma: str, heading: str) -> Stems:
        tails = self._headings.get(heading)
        if tails is None or lemma in self._invariable or not lemma.isalpha():
            return []
        if whole := tails.get("^" + lemma):
            return whole
        for cut in range(len(lemma) + 1):
            if found := tails.get(lemma[cut:]):
                return [(lemma[:cut] + stem, name) for stem, name in found]
        return []

    def _pronominal_stems(self, lemma: str) -> Stems:
        verb = lemma.removesuffix(self._pronominal["ending"])
        if verb == lemma:
            return []
        stems = self._regular_stems(verb, "verbs") + self._irregular.get((verb, "verbs"), [])
        stems += self._irregular.get((lemma, "verbs"), []) if stems else []
        return [
            *((stem, name + _ATTACHED) for stem, name in stems if self.sets[name + _ATTACHED]),
            *((AFTER_PRONOUN + stem, name + _DETACHED) for stem, name in stems),
        ]


def _endings(forms: Mapping[str, str], pronouns: list[str]) -> Endings:
    table: dict[str, frozenset[str]] = {}
    for form, endings in forms.items():
        names = frozenset(form.split())
        for ending in endings.split():
            for pronoun in pronouns:
                whole = ending.strip("-") + pronoun
                table[whole] = table[whole] | names if whole in table else names
    return table
