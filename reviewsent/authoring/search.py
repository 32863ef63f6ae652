"""Finds a pattern of the rule language in reviews."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from reviewsent.engine import Batch, Engine, bits
from reviewsent.engine.patterns import PatternCompiler
from reviewsent.errors import Place, RuleError, SourceFile
from reviewsent.program.validation import find_mistakes
from reviewsent.syntax import nodes as n
from reviewsent.syntax.lines import LogicalLine
from reviewsent.syntax.parser import parse_line


class Match(NamedTuple):
    """`review` counts from the batch's first, and the offsets count characters of its text."""

    review: int
    start: int
    end: int


class Search:
    """A pattern that tests marks or values sees them as the last rule left them."""

    def __init__(self, engine: Engine, pattern: str, tagger: str | None) -> None:
        program, rule = engine.program, _rule_for(pattern)
        searching = replace(program, rules=(*program.rules, rule))
        if mistakes := find_mistakes(searching):
            raise RuleError(mistakes)
        compiler = PatternCompiler(program)
        for part in filter(None, (program.clauses, *rule.patterns())):
            compiler.test(part)
        if not compiler.sees_effects:
            searching = replace(program, rules=(rule,))
        self.engine = Engine(searching, tagger=tagger, tokenizer=engine.tokenizer)

    def matches(self, batch: Batch) -> Iterator[Match]:
        """In a batch of this search's engine. Matches that overlap count as one."""
        cues = self.engine.last_rules_cues(batch)
        if not cues.covered:
            return
        firsts = bits.to_positions(cues.covered ^ cues.inner)
        lasts = bits.to_positions(cues.covered ^ cues.inner >> 1)
        reviews = batch.review_of_sentence[batch.sentence_of_token[firsts]]
        offsets = batch.offsets()
        yield from map(
            Match, reviews.tolist(), offsets[firsts, 0].tolist(), offsets[lasts, 1].tolist()
        )


def _rule_for(pattern: str) -> n.Rule:
    file = SourceFile("the pattern", "when " + " ".join(pattern.splitlines()).removeprefix("when "))
    cue = parse_line(file, LogicalLine(1, file.text))
    assert isinstance(cue, n.Condition)
    return n.Rule("the pattern", Place(file, 1), cues=(cue,))
