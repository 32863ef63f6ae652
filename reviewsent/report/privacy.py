"""What must not be shown: who wrote a review, and what was said to the committee."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from reviewsent.corpus import Audience, Part, Review, form, vocabulary
from reviewsent.corpus.table import cell_text
from reviewsent.report.conference import Paper

Span = tuple[int, int]
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")  # an accent may be a character apart
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+")
# OpenReview signs with a profile, ~Ada_Byron1, or with a label that holds for one paper only.
_PROFILE = re.compile(r"~(.+?)\d*")
_LABEL_WITHIN_PAPER = re.compile(r"AnonReviewer\d+|Reviewer_[A-Za-z0-9]{4}")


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


def _name_words(identity: str) -> set[str]:
    """Keys of a person's names: not a label, a mail server, an initial or a particle like "de"."""
    words = [] if "/" in identity else _WORD.findall(identity.partition("@")[0])
    capitalised = [word for word in words if word[0].isupper()]
    if len(words) > 1 and words[-1].isdigit():  # "Reviewer 2" names nobody
        return set()
    return {vocabulary.key(w) for w in capitalised or words if sum(map(str.isalpha, w)) > 1}


class Names:
    """Finds reviewers' names in texts: a signature, or a mention of a colleague.

    A full name counts anywhere. One word of it counts in the reviews of that reviewer's papers.
    """

    def __init__(self, reviews: Sequence[Review]) -> None:
        self._full_names: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        self._on_paper: dict[str, set[str]] = defaultdict(set)
        self._logins: set[str] = set()
        for review in reviews:
            for identity in filter(_name_words, _identities(review)):
                self._on_paper[review.paper or review.where] |= _name_words(identity)
                if len(words := tuple(vocabulary.words(identity).split())) > 1:
                    for order in (words, (*words[1:], words[0]), (words[-1], *words[:-1])):
                        self._full_names[order[0]].add(order)
                else:
                    self._logins.add(identity)
        # "Li" is a name, but "He" and "La" are more often words.
        short = {word for names in self._on_paper.values() for word in names if len(word) == 2}
        self._common = {w for w in short if any(f" {w} " in review.text for review in reviews)}

    def spans(self, review: Review, text: str) -> list[Span]:
        """Where a text of this review has a name or an e-mail address, in order."""
        spans = [found.span() for found in _EMAIL.finditer(text)] if "@" in text else []
        names = self._on_paper.get(review.paper or review.where, set()) - self._common
        if not names and not self._full_names:
            return spans
        keys = {word: vocabulary.key(word) for word in set(_WORD.findall(text))}
        # In small letters a name is more likely an ordinary word, unless it is a login.
        single = {w for w in keys if keys[w] in names and (not w.islower() or w in self._logins)}
        if single or not self._full_names.keys().isdisjoint(keys.values()):
            words = list(_WORD.finditer(text))
            for at, word in enumerate(words):
                if word[0] in single:
                    spans.append(word.span())
                for name in self._full_names.get(keys[word[0]], ()):
                    run = words[at : at + len(name)]
                    if tuple(keys[found[0]] for found in run) == name:
                        spans.append((word.start(), run[-1].end()))
        return sorted(spans)

    def gives_away(self, review: Review) -> bool:
        """Whether the review's id holds an address or a reviewer's name, as `12-abyron` does."""
        words, joined = vocabulary.words(review.id).split(), vocabulary.key(review.id)
        names = self._on_paper.get(review.paper or review.where, ())
        named = any(name in (joined if len(name) > 3 else words) for name in names)
        return named or review.id == review.reviewer or "@" in review.id

    def title(self, paper: Paper, reviews: Sequence[Review]) -> str:
        """Outside an export, a title may be a review's own, such as "Report by Ada Byron"."""
        review = reviews[paper.positions[0]]
        may_be_own = not review.export and len(paper.positions) == 1
        return "" if may_be_own and self.spans(review, paper.title) else paper.title
