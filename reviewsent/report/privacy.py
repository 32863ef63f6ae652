"""What must not be shown: who wrote a review, and what was said to the committee."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from reviewsent.corpus import Audience, Part, Review, form, vocabulary
from reviewsent.corpus.table import cell_text

Span = tuple[int, int]
_WORD = re.compile(r"[^\W_]+")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+")
# OpenReview signs with a profile, ~Ada_Byron1, or with a label that holds for one paper only.
_PROFILE = re.compile(r"~(.+?)\d*")
_LABEL_WITHIN_PAPER = re.compile(r"AnonReviewer\d+|Reviewer_[A-Za-z0-9]{4}")
_SHORTEST_NAME = 3


def passages(review: Review) -> Iterator[Part]:
    """The review's fields, each cut where the reviewer turns to the committee within it."""
    for part in review.parts:
        turn = form.committee_opening(review.text[part.start : part.end])
        if turn is None or part.audience is Audience.COMMITTEE:
            yield part
            continue
        # The words that lead up to the opening, on its line or in its sentence, go with it.
        before = review.text[part.start : part.start + turn]
        turn = max(map(before.rfind, ["\n", ". ", "! ", "? "])) + 1
        if before[:turn].strip():
            yield part._replace(end=part.start + turn)
        yield part._replace(start=part.start + turn, audience=Audience.COMMITTEE)


def reviewer_key(review: Review) -> str:
    """The same for all of one reviewer's reviews, however the name was typed."""
    if _LABEL_WITHIN_PAPER.fullmatch(review.reviewer):
        return f"{review.paper}/{review.reviewer}"
    return vocabulary.words(review.reviewer) or review.reviewer


def pseudonym_numbers(reviews: Iterable[Review]) -> dict[str, int]:
    """A number for each reviewer that follows neither the names nor the file's order."""
    digests: dict[str, bytes] = defaultdict(bytes)
    for review in reviews:
        if review.reviewer:
            key = reviewer_key(review)
            digests[key] = hashlib.sha256(digests[key] + review.text.encode()).digest()
    order = sorted(digests, key=digests.__getitem__)
    return {key: number for number, key in enumerate(order, 1)}


def _identities(review: Review) -> set[str]:
    columns = vocabulary.keys("identities") | set(
        map(vocabulary.key, vocabulary.groups("roles")["reviewer"])
    )
    given = [value for name, value in review.fields.items() if vocabulary.key(name) in columns]
    names = {review.reviewer, *map(cell_text, given)}
    return {found[1] if (found := _PROFILE.fullmatch(name)) else name for name in names if name}


class Names:
    """Finds reviewers' names in texts: a signature, or a mention of a colleague."""

    def __init__(self, reviews: Sequence[Review]) -> None:
        self._full_names: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        self._on_paper: dict[str, set[str]] = defaultdict(set)
        for review in reviews:
            for identity in _identities(review):
                words = tuple(vocabulary.words(identity).split())
                if len(words) == 1:
                    for word in _WORD.findall(identity):
                        self._on_paper[review.paper] |= {word, word.capitalize()}
                # "Reviewer 2" names nobody.
                elif words and not words[-1].isdigit():
                    for order in (words, (*words[1:], words[0]), (words[-1], *words[:-1])):
                        self._full_names[order[0]].add(order)

    def spans(self, review: Review, text: str) -> list[Span]:
        """Where a text of this review has a name or an e-mail address, in order."""
        spans = [found.span() for found in _EMAIL.finditer(text)] if "@" in text else []
        own = (name for name in _identities(review) if not re.search(r"[@/\d]", name))
        single = {word for name in own for word in _WORD.findall(name) if word[0].isupper()}
        single |= self._on_paper.get(review.paper, set())
        single = {word for word in single if len(word) >= _SHORTEST_NAME and not word.isdigit()}
        if not single and not self._full_names:
            return spans
        distinct = set(_WORD.findall(text))
        openers = {word for word in distinct if vocabulary.key(word) in self._full_names}
        if openers or distinct & single:
            words = list(_WORD.finditer(text))
            for at, word in enumerate(words):
                if word[0] in single:
                    spans.append(word.span())
                for name in self._full_names[vocabulary.key(word[0])] if word[0] in openers else ():
                    run = words[at : at + len(name)]
                    if tuple(vocabulary.key(found[0]) for found in run) == name:
                        spans.append((word.start(), run[-1].end()))
        return sorted(spans)

    def gives_away(self, review: Review) -> bool:
        """Whether the review's id holds its reviewer's name, as `12-byron` does."""
        words = set(vocabulary.words(review.id).split())
        own = (name for name in _identities(review) if "/" not in name)
        named = {w for name in own for w in vocabulary.words(name.partition("@")[0]).split()}
        return review.id == review.reviewer or any(
            sum(map(str.isalpha, word)) >= _SHORTEST_NAME for word in words & named
        )


def edited(text: str, start: int, end: int, edits: Sequence[tuple[Span, str]]) -> str:
    """`text[start:end]` with each span, in order, replaced. Spans that touch become one."""
    pieces: list[str] = []
    at = start
    for (first, last), replacement in edits:
        if first < end and last > at:
            if first > at or not pieces:
                pieces += [text[at : max(first, at)], replacement]
            at = last
    return "".join(pieces) + text[at:end]
