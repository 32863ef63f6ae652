"""Finds reviewers' names and e-mail addresses: in a signature, a mention of a colleague, an id."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence

import numpy as np

from reviewsent import shipped
from reviewsent.corpus import Review, glossary
from reviewsent.report.marks import Offsets
from reviewsent.text.language import shipped_language

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")  # an accent may be a character apart
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+")
# In an id, a name of this many letters is taken for one even inside a longer word.
_TELLING_LENGTH = 4


def _name_words(identity: str) -> set[str]:
    """Keys of a person's names: not a label, a mail server, an initial or a particle like "de"."""
    words = [] if "/" in identity else _WORD.findall(identity.partition("@")[0])
    if len(words) > 1 and words[-1].isdigit() and "@" not in identity:  # "Reviewer 2"
        return set()
    labels = glossary.keys("honorifics") | glossary.keys("reviewer_labels")
    words = [word for word in words if glossary.key(word) not in labels]
    capitalised = [word for word in words if word[0].isupper()]
    return {glossary.key(w) for w in capitalised or words if sum(map(str.isalpha, w)) > 1}


def _circle(review: Review) -> Hashable:
    """Shared by the reviews whose writers know of each other."""
    return review.paper_key if review.paper else review.where


class Names:
    """A full name counts anywhere. One word of it counts in the reviews of that person's papers."""

    def __init__(self, reviews: Sequence[Review]) -> None:
        self._full_names: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        self._in_circle: dict[Hashable, set[str]] = defaultdict(set)
        self._logins: set[str] = set()
        for review in reviews:
            for identity in filter(_name_words, review.identities):
                self._in_circle[_circle(review)] |= _name_words(identity)
                words = tuple(glossary.words(identity.partition("@")[0]).split())
                if len(words) > 1:
                    for order in (words, (*words[1:], words[0]), (words[-1], *words[:-1])):
                        self._full_names[order[0]].add(order)
                elif identity.islower() or "@" in identity:
                    self._logins.update(words)

    def spans(
        self,
        review: Review,
        text: str,
        persons: Collection[int] = (),
        no_names: Collection[int] = (),
    ) -> list[Offsets]:
        """Where a text of this review has a name or an address, in order.

        The words that start at `persons` stand where a person would; those at `no_names` do not.
        """
        spans = [found.span() for found in _EMAIL.finditer(text)] if "@" in text else []
        names = self._in_circle.get(_circle(review), set())
        if not names and not self._full_names:
            return spans
        markup = shipped_language(shipped.default_language()).markup
        # A name may hide in a tag, or show only once `&ntilde;` is read.
        for shown in {text, markup.plain(text)}:
            keys = {word: glossary.key(word) for word in set(_WORD.findall(shown))}
            if not any(key in names or key in self._full_names for key in keys.values()):
                continue
            words, places = zip(*((w[0], w.span()) for w in _WORD.finditer(shown)), strict=True)
            if shown != text:
                places = tuple(map(tuple, markup.spans_as_given(text, np.array(places)).tolist()))
            spans += self._in_full([keys[word] for word in words], places)
            spans += [
                (start, end)
                for word, (start, end) in zip(words, places, strict=True)
                if keys[word] in names and start not in no_names
                # In small letters a name is more likely an ordinary word.
                if not word.islower() or word in self._logins or start in persons
            ]
        return sorted(set(spans))

    def _in_full(self, keys: Sequence[str], places: Sequence[Offsets]) -> Iterator[Offsets]:
        for at, key in enumerate(keys):
            for name in self._full_names.get(key, ()):
                if tuple(keys[at : at + len(name)]) == name:
                    yield places[at][0], places[at + len(name) - 1][1]

    def gives_away(self, review: Review) -> bool:
        """Whether the review's id holds an address or a reviewer's name, as `12-abyron` does."""
        words, joined = glossary.words(review.id).split(), glossary.key(review.id)
        names = self._in_circle.get(_circle(review), ())
        named = any(name in (joined if len(name) >= _TELLING_LENGTH else words) for name in names)
        return named or review.id == review.reviewer or "@" in review.id
