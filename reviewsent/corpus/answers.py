"""What a column's cells hold: the reviewer's own words, a choice from a list, or a code."""

import re
from collections import Counter
from collections.abc import Sequence

from reviewsent.corpus import form, glossary, ratings
from reviewsent.corpus.review import Audience

_SHORTEST_PROSE_WORDS = 4
_LONGEST_CHOICE = 300
# Reviewers seldom type the very same words, and hardly ever a whole sentence.
_CHOICE_REPEATS, _SENTENCE_REPEATS = 3, 20
# A number, a date, an id such as 18A, or a link.
_CODE = re.compile(r"[\d\s.,:/+-]+|(?=\S*\d)[\w#.:/-]+(?<![^\W\d]{4})|https?://\S+")
_SENTENCE_END = re.compile(r"[.!?…](?:\s|$)")


def length(answer: str) -> int:
    """In words, of which only the first few dozen are counted."""
    return len(answer.split(maxsplit=50))


def are_words(values: Sequence[str]) -> bool:
    """Whether cells can be texts: most are no number, code or tick. An empty column can."""

    def is_code(value: str) -> bool:
        is_short = len(value) < _LONGEST_CHOICE
        return is_short and bool(_CODE.fullmatch(value) or value.lower() in glossary.keys("ticks"))

    return 2 * sum(map(is_code, values)) <= len(values)


def are_labels(values: Sequence[str]) -> bool:
    """Whether cells are ratings in words, such as "Weak accept"."""
    return bool(values) and max(map(length, values)) < 3 and bool(ratings.ladders_of(values))


def _is_for_prose(field: str) -> bool:
    return form.audience_of(field) is not Audience.UNKNOWN or form.asks_for_text(field)


def is_prose(field: str, answer: str) -> bool:
    """Whether an answer on a form is the reviewer's own words, and not a score."""
    # "2: ..." may go on to explain a score at length, but a long "2. ..." is an item of a list.
    longest = 400 if ":" in answer[:3] else 40
    is_short = "\n" not in answer and len(answer) < longest
    is_score = is_short and ratings.parse_number(answer) is not None
    if form.audience_of(field) is not Audience.UNKNOWN:
        return not (is_score and " " not in answer)
    if _is_for_prose(field):
        return not is_score and are_words([answer])
    return not is_score and length(answer) >= _SHORTEST_PROSE_WORDS


def are_choices(field: str, values: Sequence[str]) -> bool:
    """Whether most of a field's answers are stock ones, picked from a list."""
    stock = sum(
        count
        for answer, count in Counter(values).items()
        if len(answer) < _LONGEST_CHOICE
        and count >= (_SENTENCE_REPEATS if _SENTENCE_END.search(answer) else _CHOICE_REPEATS)
        and not glossary.is_empty_answer(answer)
    )
    is_varied = len(set(values)) > 12
    return 2 * stock > len(values) and not is_varied and not _is_for_prose(field)


def hold_prose(field: str, values: Sequence[str]) -> bool:
    """Whether a plain table's column has sentences, or a list of what was liked or disliked."""
    shortest = 1 if form.is_one_sided(field) else _SHORTEST_PROSE_WORDS
    has_prose = any(length(value) >= shortest and is_prose(field, value) for value in values)
    return has_prose and are_words(values) and not are_choices(field, values)
