"""The words and phrases that could get a value in a new domain, and how each one is used."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from reviewsent.authoring.port.tokens import FEWEST_REVIEWS, Tokens
from reviewsent.engine.bits import Indices
from reviewsent.program import Program
from reviewsent.syntax import nodes as n

_SHARE_IN_PHRASE = 0.75


@dataclass(frozen=True, eq=False)
class Term:
    word: str
    heading: str
    places: Indices
    """The first token of each use."""
    listed: float = 0.0
    """Its value in the base rules."""
    parts: tuple["Term", ...] = ()
    """A phrase's first and last word."""
    length: int = 1
    """In tokens."""


def find_terms(tokens: Tokens, program: Program, aspect_words: Collection[str]) -> list[Term]:
    """Leaves alone what the base rules depend on, such as negators; and names and aspects."""
    nodes = [node for pattern in program.patterns() for node in n.walk(pattern)]
    tested = {node.name for node in nodes if isinstance(node, n.Name)} - program.definitions.keys()
    listed: dict[tuple[str, str, float], list[int]] = defaultdict(list)
    unlisted = []
    for spelling, places in tokens.places.items():
        for token in places:
            if (reading := tokens.readings[token]) and not reading.classes & tested:
                entry = reading.entry
                if entry.value:
                    listed[entry.text, entry.heading, entry.value].append(token)
        is_free = spelling not in aspect_words and not any(tokens.readings[t] for t in places)
        if is_free and tokens.is_content_word(spelling):
            unlisted.append(spelling)
    words = [
        Term(word, heading, np.sort(places), value)
        for (word, heading, value), places in listed.items()
        if tokens.review_count(places) >= FEWEST_REVIEWS
    ]
    for lemma, forms in tokens.lemmas(unlisted).items():
        if tokens.review_count(uses := tokens.places_of(forms)) >= FEWEST_REVIEWS:
            words.append(Term(tokens.usual_writing(lemma.spelling), lemma.heading, uses))
    phrases = list(_phrases(tokens, words, program))
    # A word that is hardly seen outside one phrase has no evidence of its own.
    bound = {
        part
        for phrase in phrases
        for part in phrase.parts
        if len(phrase.places) > _SHARE_IN_PHRASE * len(part.places)
    }
    return [*(word for word in words if word not in bound), *phrases]


def _phrases(tokens: Tokens, words: list[Term], program: Program) -> Iterator[Term]:
    """Two words side by side, or with one little word between them that ends no scope."""
    defined = (part.pattern for parts in program.definitions.values() for part in parts)
    literals = {
        node.text for pattern in defined for node in n.walk(pattern) if isinstance(node, n.Literal)
    }
    links = program.language.stop_words - set(map(program.language.spelling, literals))
    term_at = {token: term for term in words for token in term.places.tolist()}
    spellings, sentence = tokens.spellings, tokens.batch.sentence_of_token
    found: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for first in sorted(term_at):
        is_linked = (
            first + 2 in term_at
            and spellings[first + 1] in links
            and not tokens.readings[first + 1]
        )
        last = first + 1 + is_linked
        if last in term_at and sentence[first] == sentence[last]:
            found[tuple(spellings[first : last + 1])].append(first)
    for phrase, places in found.items():
        if len(places) >= FEWEST_REVIEWS and tokens.review_count(places) >= FEWEST_REVIEWS:
            parts = term_at[places[0]], term_at[places[0] + len(phrase) - 1]
            text = " ".join(map(tokens.usual_writing, phrase))
            listed = parts[0].listed + parts[1].listed
            yield Term(text, "words", np.array(places), listed, parts, len(phrase))
