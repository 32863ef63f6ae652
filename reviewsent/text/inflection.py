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

# The variants of a set for a pronominal verb, with its pronoun attached or not.
_ATTACHED, _DETACHED = "attached", "detached"


class IrregularForm(NamedTuple):
    """`form` names the form, or is empty."""

    lemma: str
    form: str
    word: str


class _Sets(dict[str, Endings]):
    """Spells out a set of endings when it is first asked for, by its name or "name/variant"."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.forms: dict[str, Mapping[str, str]] = dict(data["sets"])
        self._hosts = data["attached"]["to"].split()
        self._pronouns = data["attached"]["endings"].split()
        self._reflexive = tuple(data["pronominal"]["pronouns"].split())

    def __missing__(self, key: str) -> Endings:
        name, _, variant = key.partition("/")
        forms = self.forms[name]
        hosts = {form: forms[form] for form in self._hosts if form in forms}
        if variant == _ATTACHED:
            self[key] = _endings(
                hosts, [p for p in self._pronouns if p.startswith(self._reflexive)]
            )
        else:
            attached = {} if variant == _DETACHED else _endings(hosts, self._pronouns)
            self[key] = {**_endings(forms, [""]), **attached}
        return self[key]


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
        self.in_phrases = frozenset(data["in_phrases"].split())
        self.sets = _Sets(data)
        self._irregular: dict[tuple[str, str], Stems] = defaultdict(list)
        for lemma, form, word in irregular:
            self.sets.forms[f"only {form}"] = {form: "-"}
            for heading, tails in self._headings.items():
                sets = (data["sets"][name] for stems in tails.values() for _, name in stems)
                if not form or any(form in forms for forms in sets):
                    self._irregular[lemma, heading].append((word, f"only {form}"))

    def stems(self, lemma: str, heading: str) -> Stems:
        """Empty for a word that does not inflect under this heading."""
        if heading == "verbs" and (stems := self._pronominal_stems(lemma)):
            return stems
        regular = self._regular_stems(lemma, heading)
        irregular = self._irregular.get((lemma, heading))
        return regular + irregular if irregular else regular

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
            *((stem, f"{name}/{_ATTACHED}") for stem, name in stems),
            *((AFTER_PRONOUN + stem, f"{name}/{_DETACHED}") for stem, name in stems),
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
