"""Engines for the base rules with some values changed, made without writing a file."""

from collections.abc import Callable, Iterable

import numpy as np

from reviewsent.authoring.lexicon_text import Listing, polar_classes_text
from reviewsent.authoring.port.files import DraftFiles
from reviewsent.authoring.port.leanings_text import leanings_text
from reviewsent.authoring.port.terms import Term
from reviewsent.authoring.port.title import title_rule
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.authoring.port.values import Values
from reviewsent.engine import Engine
from reviewsent.engine.batch import Batch
from reviewsent.engine.bits import Floats
from reviewsent.engine.examples import run_examples
from reviewsent.program import load_program


class Trials:
    def __init__(self, base: Engine, tokens: Tokens, files: DraftFiles, tagger: str | None) -> None:
        self._base, self._tokens, self._files, self._tagger = base, tokens, files, tagger
        self._failing = {result.example for result in run_examples(base) if not result.passed}

    def probe(self, terms: Iterable[Term]) -> tuple[Floats, Floats]:
        """What the rules multiply each token by, and the weight of its sentence in the review.

        Both are seen by giving every new word the value 1. So negation, wishes and the rest count
        just as the base rules have them, and a review has as many polar words as in a draft.
        """
        new = {term: 1.0 for term in terms if not term.listed and not term.parts}
        engine, tokens = self._engine(Values(new, {})), self._tokens
        batch = engine.reanalyse(tokens.batch)
        outcome = engine.run(batch)
        twins = batch.first_words.searchsorted(tokens.batch.first_words, "right") - 1
        listed = tokens.batch.listed
        uses = np.divide(
            tokens.outcome.values, listed, out=outcome.values[twins], where=listed != 0
        )
        return uses, outcome.sentence_weights[batch.sentence_of_token[twins]]

    def keeping_examples(self, values: Values) -> tuple[Values, Engine]:
        """Without what makes an example fail: its entries and leanings, or the title's weight."""
        # The entries are settled first, since an engine with leanings takes longer to build.
        entries = self._mended(Values(values.entries, {}), _without_entries)[0].entries
        return self._mended(values._replace(entries=entries), _without_the_rest)

    def _mended(
        self, values: Values, mend: Callable[[Values, Batch], Values]
    ) -> tuple[Values, Engine]:
        engine = self._engine(values)
        broken = [
            text
            for result in run_examples(engine)
            if not result.passed and result.example not in self._failing
            for text in (result.example.text, result.example.other)
            if isinstance(text, str)
        ]
        kept = mend(values, engine.analyse(broken)) if broken else values
        return (values, engine) if kept == values else self._mended(kept, mend)

    def _engine(self, values: Values) -> Engine:
        files, base = self._files, self._base.program
        listings = (
            Listing(term.word, term.heading, value) for term, value in values.entries.items()
        )
        title = title_rule(values.title_weight, base, self._tokens.three_sentences)
        edits = {
            files.rules: f"{files.opening(base)}\n{title}\n{files.closing()}",
            files.lexicon: polar_classes_text(listings),
            files.leanings: leanings_text(files, base, values.leanings, self._tokens),
        }
        program = load_program(files.rules.resolve(), edits=edits)
        return Engine(program, tagger=self._tagger, tokenizer=self._base.tokenizer)


def _without_entries(values: Values, broken: Batch) -> Values:
    words = {reading.entry.text for reading in broken.readings() if reading}
    return values._replace(entries={t: v for t, v in values.entries.items() if t.word not in words})


def _without_the_rest(values: Values, broken: Batch) -> Values:
    words = set(" ".join(broken.spellings()).split())
    kept = {k: v for k, v in values.leanings.items() if not words.issuperset(" ".join(k).split())}
    if kept == values.leanings:
        return values._replace(title_weight=1)
    return values._replace(leanings=kept)
