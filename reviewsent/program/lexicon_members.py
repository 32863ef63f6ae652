"""Where the members of the classes that phrases name, as in "<device> break", may begin."""

from collections.abc import Mapping, Sequence

from reviewsent.program.lexicon_file import Entry
from reviewsent.program.lexicon_index import LexiconIndex
from reviewsent.program.phrase_signatures import of_longer_member


class Members:
    """Adds to the index's signatures, since a member may stand wherever its class does."""

    def __init__(
        self, index: LexiconIndex, entries: Sequence[Entry], lineages: Mapping[str, frozenset[str]]
    ) -> None:
        self.first_lemmas: set[str] = set()
        self.next_lemmas: dict[str, set[str]] = {}
        """What may follow each beginning of a member that has several words."""
        named = {name: lineage & index.named_classes.keys() for name, lineage in lineages.items()}
        members = {at for at, entry in enumerate(entries) if named[entry.word_class]}
        for headword, numbers in index.entries.items():
            if members.isdisjoint(numbers):
                continue
            first, *others = lemmas = headword.split(" ")
            self.first_lemmas.add(first)
            for place, lemma in enumerate(others, 1):
                self.next_lemmas.setdefault(" ".join(lemmas[:place]), set()).add(lemma)
            for name in {name for at in numbers for name in named[entries[at].word_class]}:
                signature = index.signatures.get(f"<{name}>", 0)
                signature = of_longer_member(signature) if others else signature
                index.signatures[first] = index.signatures.get(first, 0) | signature
