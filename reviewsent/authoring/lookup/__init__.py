"""What a name or a word means in a program, for `show` and for an editor's hover."""

from reviewsent.authoring.lookup.description import Citation, Description
from reviewsent.authoring.lookup.names import describe_name, names_by_kind, rules_by_stage
from reviewsent.authoring.lookup.words import describe_words
from reviewsent.errors import ReviewsentError, suggest
from reviewsent.program import Program
from reviewsent.program.keywords import BUILT_IN_TESTS, meaning_of

__all__ = [
    "Citation",
    "Description",
    "describe",
    "describe_keyword",
    "describe_name",
    "describe_words",
    "names_by_kind",
    "rules_by_stage",
]


def describe(program: Program, term: str) -> list[Description]:
    """Everything that the term is: a name of any kind, a keyword, and a word or phrase."""
    named = describe_name(program, term) or describe_keyword(term)
    words = describe_words(program, term)
    is_known = any(word.citations or word.used_by for word in words)
    if named:
        return named + (words if is_known and len(words) == 1 else [])
    hint = suggest(term, (name for names in names_by_kind(program).values() for name in names))
    if not words or (term.isidentifier() and "_" in term):
        raise ReviewsentError(f"{program.name} has no name '{term}'. {hint}".strip())
    if hint and not is_known:
        return [words[0]._replace(summary=f"{words[0].summary}. {hint}"), *words[1:]]
    return words


def describe_keyword(word: str) -> list[Description]:
    kind = "built-in test" if word in BUILT_IN_TESTS else "keyword"
    return [Description(kind, word, meaning_of(word))] if meaning_of(word) else []
