"""Gives each word one value from its senses, and writes the lexicon."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from reviewsent import shipped
from reviewsent.authoring.importing.resources import Resource, Sense
from reviewsent.authoring.lexicon_text import (
    Listing,
    additions_text,
    class_text,
    comment,
    polar_classes_text,
)
from reviewsent.errors import ReviewsentError, RuleError, SourceFile, suggest
from reviewsent.output import counted
from reviewsent.program.lexicon_file import Entry, read_lexicon
from reviewsent.program.locating import read_source
from reviewsent.text.chunks import splitter_for
from reviewsent.text.language import Language

_ASPECT_CLASS_ENDING = "_term"


class Imported(NamedTuple):
    text: str
    summary: str


def convert(resource: Resource, language: Language, times: float) -> Imported:
    """All the resource's words. Words that differ only in accents are told apart under `exact`."""
    splitter = splitter_for(language)
    by_word = _grouped((" ".join(splitter.words(one.word)), one) for one in resource.senses)
    valued: dict[str, float] = {}
    listings = []
    # The spelling with the most senses, or else with accents, is the one that inflects.
    for word, senses in sorted(by_word.items(), key=lambda p: (-len(p[1]), p[0].isascii())):
        value, spelling = round(times * _mean(senses), 3), language.spelling(word)
        # A word list's 0 is meant; a dictionary's is only the absence of an opinion.
        if word and value != valued.get(spelling) and (value or not resource.is_dictionary):
            [(heading, _)] = Counter(sense.heading for sense in senses).most_common(1)
            listings.append(
                Listing(senses[0].word, "exact" if spelling in valued else heading, value)
            )
            valued.setdefault(spelling, value)
    if not listings:
        raise ReviewsentError(f"Every word of {resource.name} has the value 0.")
    listings.sort(key=lambda listing: listing.word)
    summary = f"{counted(len(listings), 'word')} from {resource.name} ({resource.kind})."
    repeated = [word for word, senses in by_word.items() if len({s.value for s in senses}) > 1]
    if repeated:
        summary += f" Listed with several values, and given their mean: {len(repeated):,}."
    return Imported(_header(summary, times) + polar_classes_text(listings), summary)


def revalue(
    resource: Resource,
    lexicon_name: str,
    language: Language,
    times: float,
    synonyms_for: Collection[str],
) -> Imported:
    """A copy of a lexicon in which each polar word has the resource's value, if it has one.

    The classes in `synonyms_for`, by default the aspects', gain the words of their words' synsets.
    """
    file = _find_lexicon(lexicon_name)
    lexicon = read_lexicon(file)
    if lexicon.diagnostics:
        raise RuleError(lexicon.diagnostics)
    names = [word_class.name for word_class in lexicon.classes]
    for name in set(synonyms_for).difference(names):
        raise ReviewsentError(f"{file.name} has no class '{name}'. {suggest(name, names)}".strip())
    synonyms_for = synonyms_for or [name for name in names if name.endswith(_ASPECT_CLASS_ENDING)]
    senses = _SenseIndex(resource, language)
    blocks, valued, turned, added = [], 0, 0, 0
    for word_class in lexicon.classes:
        entries = [entry for entry in lexicon.entries if entry.word_class == word_class.name]
        listings = [Listing(entry.text, entry.heading, entry.value) for entry in entries]
        for index, entry in enumerate(entries):
            if entry.value and (value := round(times * _mean(senses.of(entry)), 3)):
                is_turned = value * entry.value < 0
                note = f"the other sign: it was {entry.value:g}" if is_turned else ""
                listings[index] = replace(listings[index], value=value, note=note)
                valued, turned = valued + 1, turned + is_turned
        if word_class.name in synonyms_for:
            listings += senses.synonyms(entries)
            added += len(listings) - len(entries)
        blocks.append(
            class_text(word_class.name, listings, [one.name for one in word_class.parents])
        )
    if lexicon.additions:
        blocks.append(additions_text(lexicon.additions))
    polar = sum(bool(entry.value) for entry in lexicon.entries)
    summary = (
        f"{valued:,} of the {counted(polar, 'polar word')} of {Path(file.name).name} take "
        f"their value from {resource.name} ({resource.kind}), {turned:,} of them with the other "
        f"sign. {counted(added, 'synonym')} added."
    )
    return Imported(_header(summary, times) + "\n".join(blocks), summary)


class _SenseIndex:
    def __init__(self, resource: Resource, language: Language) -> None:
        self._spelling = language.spelling
        self._by_word = _grouped((sense.word, sense) for sense in resource.senses)
        self._by_spelling = _grouped((self._spelling(s.word), s) for s in resource.senses)
        self._by_synset = _grouped((s.synset, s) for s in resource.senses if s.synset)

    def of(self, entry: Entry) -> list[Sense]:
        """The senses of the entry's part of speech, if it has any there."""
        word = entry.text.lower()
        senses = self._by_word.get(word, [])
        if not senses and entry.heading != "exact":
            senses = self._by_spelling.get(self._spelling(word), [])
        return [sense for sense in senses if sense.heading == entry.heading] or senses

    def synonyms(self, entries: Sequence[Entry]) -> Iterator[Listing]:
        known = {self._spelling(entry.text.lower()) for entry in entries}
        # Under one heading, all the words have a value or none has.
        plain_kinds = {entry.value is None for entry in entries if entry.heading == "words"}
        for entry in entries:
            is_plain = entry.heading == "exact" and plain_kinds <= {entry.value is None}
            heading = "words" if is_plain else entry.heading
            synsets = dict.fromkeys(sense.synset for sense in self.of(entry))
            for sense in (one for synset in synsets for one in self._by_synset.get(synset, ())):
                if self._spelling(sense.word) not in known:
                    known.add(self._spelling(sense.word))
                    yield Listing(sense.word, heading, entry.value, f"a synonym of {entry.text}")


def _grouped(pairs: Iterable[tuple[str, Sense]]) -> dict[str, list[Sense]]:
    groups = defaultdict(list)
    # A translated table repeats a sense for each English word that it translates.
    for key, sense in dict.fromkeys(pairs):
        groups[key].append(sense)
    return dict(groups)


def _mean(senses: Sequence[Sense]) -> float:
    return sum(one.value * one.weight for one in senses) / (sum(one.weight for one in senses) or 1)


def _header(summary: str, times: float) -> str:
    scaled = f" Its values are multiplied by {times:g}." if times != 1 else ""
    return comment(f"{summary}{scaled} The resource's licence applies to this file.") + "\n\n"


def _find_lexicon(name: str) -> SourceFile:
    for path in (Path(name), shipped.LEXICONS / name):
        if path.is_file():
            return read_source(path.resolve())
    raise ReviewsentError(
        f"There is no lexicon '{name}'. Give a YAML file, or a shipped one such as es/paper.yaml."
    )
