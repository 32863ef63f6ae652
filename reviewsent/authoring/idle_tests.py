"""Finds the patterns of a rule that are well formed, but cannot match what they seem to say."""

from collections.abc import Iterator
from functools import lru_cache

from reviewsent.errors import Diagnostic, Place, warning
from reviewsent.program import Program
from reviewsent.program.lexicon import Lexicon
from reviewsent.program.lexicon_file import Entry
from reviewsent.syntax import nodes as n
from reviewsent.text.chunks import shapes_of


def idle_tests(program: Program, rule: n.Rule) -> Iterator[Diagnostic]:
    for node in rule.tests():
        if isinstance(node, n.Combination) and node.operator == "both":
            yield from _at_odds(program, node.parts)
    tests = (node for cue in rule.cues for node in n.walk(cue.pattern))
    quoted = {node.text for node in tests if isinstance(node, n.Literal)}
    for cue in rule.cues:
        yield from _hidden(program, cue.pattern, quoted)


def _at_odds(program: Program, parts: tuple[n.Pattern, ...]) -> Iterator[Diagnostic]:
    """`parts` all test the same token."""
    language = program.language
    quoted = [
        (part, words[0])
        for part in parts
        if isinstance(part, n.Literal) and "*" not in part.text
        if len(words := shapes_of(language, part.text)) == 1
    ]
    spellings = [language.inflection.forms(w) if part.inflected else {w} for part, w in quoted]
    if len(quoted) > 1 and set(spellings[0]).isdisjoint(spellings[1]):
        first, second = quoted[0][0], quoted[1][0]
        yield warning(
            second.place,
            f'No word is both "{first.text}" and "{second.text}", so this can never match.',
            f'For one after the other, write "{first.text}" .. 3 "{second.text}".',
        )
    is_number = any(isinstance(part, n.Name) and part.name == "number" for part in parts)
    unlisted = [p for p, word in quoted if not (p.inflected or program.lexicon.read([word]))]
    for part in parts:
        match part:
            case n.Comparison(
                "value" | "listed", relation, n.Amount(size, _, Place() as place)
            ) if is_number and size:
                message = f"'{part.column}' is a word's polarity, not the amount of a number."
                hint = f"Write: amount {relation} {part.amount.param or f'{size:g}'}"
                yield warning(place, message, hint)
            case n.Feature("form", _, place) if unlisted:
                message = f'No lexicon lists "{unlisted[0].text}", so it has no form.'
                yield warning(place, message, "Quote its dictionary form, after 'forms of'.")


def _hidden(program: Program, cue: n.Pattern, provided_for: set[str]) -> Iterator[Diagnostic]:
    """Many phrases are listed just to hide one word, so only a cue of several is looked for."""
    if isinstance(cue, n.Combination) and cue.operator == "either":
        for alternative in cue.parts:
            yield from _hidden(program, alternative, provided_for)
        return
    is_sequence = isinstance(cue, n.Combination) and cue.operator == "sequence"
    parts = cue.parts if isinstance(cue, n.Combination) and is_sequence else (cue,)
    quoted = [part for part in parts if isinstance(part, n.Literal)]
    if not all(isinstance(part, n.Literal | n.Gap) for part in parts):
        return
    words = " ".join(word for part in quoted for word in shapes_of(program.language, part.text))
    if " " not in words:
        return
    for phrase, entry in _phrases(program.lexicon):
        # One quoted phrase matches the token that a lexicon makes of the very same words.
        is_hidden = f" {words} " in phrase and (len(quoted) > 1 or phrase.strip() != words)
        if is_hidden and entry.text not in provided_for:
            yield warning(
                quoted[0].place,
                f"The lexicon phrase '{entry.text}' ({entry.place}) hides this cue.",
                f'Its words are one token. To match there too, add a line: when "{entry.text}"',
            )
            return


@lru_cache(maxsize=2)
def _phrases(lexicon: Lexicon) -> list[tuple[str, Entry]]:
    """Each phrase's spelling, between spaces."""
    entries = [entry for entry in lexicon.entries if " " in entry.text]
    language = lexicon.language
    spellings = language.spellings([language.normalise(" ".join(e.text.split())) for e in entries])
    return [(f" {spelling} ", entry) for spelling, entry in zip(spellings, entries, strict=True)]
