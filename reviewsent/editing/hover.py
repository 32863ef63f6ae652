"""What stands at a position of a file, and where that is defined."""

from contextlib import suppress

from reviewsent.authoring.lookup import (
    Citation,
    Description,
    describe_keyword,
    describe_name,
    describe_words,
)
from reviewsent.authoring.saving import path_of
from reviewsent.editing.lexer import RulesLexer
from reviewsent.editing.mentions import TEST, TEST_KINDS, Mention, mention_at, mentions_in
from reviewsent.editing.named_files import is_lexicon
from reviewsent.editing.rules import EditedRules
from reviewsent.engine import Engine
from reviewsent.engine.examples import run_examples
from reviewsent.errors import Place, ReviewsentError, SourceFile
from reviewsent.program import Program
from reviewsent.syntax.lines import first_word
from reviewsent.views.explanation.terminal import plain_explanation

_MOST_CITATIONS = 8
_LONGEST_LINE = 600


def help_at(rules: EditedRules, file: SourceFile, line: int, index: int) -> list[Description]:
    """`index` counts the characters of the line before the position."""
    if rules.program is None:
        return []
    mention = mention_at(file, line, index)
    if mention and (found := _describe(rules.program, mention)):
        return list(map(_abridged, found))
    if is_lexicon(path_of(file)):
        return []
    with suppress(ReviewsentError):
        if rules.engine and (example := _example(rules.engine, file, line)):
            return [example]
    tokens = RulesLexer().get_tokens_unprocessed(Place(file, line).source_line)
    words = (text for start, _, text in tokens if start <= index <= start + len(text))
    return [description for word in words for description in describe_keyword(word)]


def definitions_at(program: Program, file: SourceFile, line: int, index: int) -> list[Place]:
    mention = mention_at(file, line, index)
    if mention is None:
        return []
    if mention.kind == "file":
        named = program.links.get((file, mention.name))
        return [Place(named, 1)] if named else []
    if mention.kind in ("word", "parameter"):
        return [one.citations[0].place for one in _describe(program, mention) if one.citations]
    alike = [m for one in program.files for m in mentions_in(one) if m.is_of_same(mention)]
    declared = [one.place for one in alike if one.declares]
    # A class may be no more than the name in other classes' `is` lines.
    return declared or [one.place for one in alike if is_lexicon(path_of(one.place.file))]


def _describe(program: Program, mention: Mention) -> list[Description]:
    if mention.kind == "word":
        return describe_words(program, mention.name) if "<" not in mention.name else []
    return describe_name(
        program, mention.name, TEST_KINDS if mention.kind == TEST else [mention.kind]
    )


def _example(engine: Engine, file: SourceFile, line: int) -> Description | None:
    place = Place(file, line)
    if first_word(place.source_line) != "expect":
        return None
    results = (one for one in run_examples(engine) if str(one.example.place) == str(place))
    if (result := next(results, None)) is None:
        return None  # its rule is disabled or replaced
    example, _, passed, detail = result
    texts = [text for text in (example.text, example.other) if isinstance(text, str)]
    lines = "\n\n".join(plain_explanation(engine.explain(text)).rstrip() for text in texts)
    citation = Citation(example.place, "", tuple(lines.split("\n")))
    return Description("example", "passes" if passed else "fails", f"it {detail}", (citation,))


def _abridged(description: Description) -> Description:
    """A large class would fill the screen."""

    def shortened(line: str) -> str:
        return (
            line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE].rpartition(" ")[0] + " …"
        )

    citations = tuple(
        citation._replace(lines=tuple(map(shortened, citation.lines)))
        for citation in description.citations[:_MOST_CITATIONS]
    )
    summary = description.summary
    if len(citations) < len(description.citations):
        summary += f"; `rsrules show` lists all {len(description.citations)} places"
    return description._replace(summary=summary, citations=citations)
