"""The front of the engine: score texts, or explain one."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from reviewsent.collector import collector_paused
from reviewsent.engine.batch import Batch
from reviewsent.engine.batching import batches_of
from reviewsent.engine.bits import Floats
from reviewsent.engine.interpreter import Interpreter, Variant, Watcher
from reviewsent.engine.matcher import Matches
from reviewsent.engine.outcome import Outcome, Tally
from reviewsent.engine.phrases import PhraseFinder
from reviewsent.engine.result import Result
from reviewsent.engine.state import State
from reviewsent.engine.tags import Tags
from reviewsent.engine.vocabulary import Vocabulary
from reviewsent.errors import ReviewsentError, suggest
from reviewsent.program import Program, restore_program
from reviewsent.text.tagging import TaggerModel, WordTags
from reviewsent.text.tokenizer import Tokenizer, Words
from reviewsent.text.word_table import WordTable

if TYPE_CHECKING:
    from reviewsent.engine.trace import Trace


class Engine:
    """`params` overrides the rule file's; `tagger` is a spaCy model's name or folder.

    Passing an earlier engine's `tokenizer` saves splitting the same words again.
    """

    def __init__(
        self,
        program: Program,
        *,
        params: Mapping[str, float] | None = None,
        tagger: str | os.PathLike[str] | None = None,
        tokenizer: Tokenizer | None = None,
    ) -> None:
        self.program = program
        self.params = {name: param.value for name, param in program.params.items()}
        self.params = self._overridden(params)
        is_reusable = tokenizer is not None and tokenizer.language is program.language
        self.tokenizer = tokenizer if tokenizer and is_reusable else Tokenizer(program.language)
        self._interpreter = Interpreter(program)
        self._phrases = self._phrase_finder(self.tokenizer.table)
        model = os.fspath(tagger or program.language.tagger)
        self._tagger = TaggerModel(model, self._interpreter.uses_parser)
        if self.uses_tagger:
            self._tagger.load()

    @property
    def uses_tagger(self) -> bool:
        return self._interpreter.uses_tagger

    def score(self, text: str) -> Result:
        return self.run(self.analyse([text])).results()[0]

    def score_many(self, texts: Iterable[str]) -> list[Result]:
        if isinstance(texts, str):
            raise ReviewsentError("score_many takes several texts; for one, call score.")
        # Going through a table or a mapping gives its keys.
        if isinstance(texts, Mapping) or hasattr(texts, "columns"):
            raise ReviewsentError('score_many takes one column of texts, such as table["text"].')
        results = []
        for group in batches_of(texts):
            with collector_paused():
                results += self.run(self.analyse(group)).results()
        return results

    def explain(self, text: str) -> "Trace":
        from reviewsent.engine.recorder import Recorder
        from reviewsent.engine.tracing import trace_of

        batch = self.analyse([text])
        recorder = Recorder(batch)
        state = self._run(batch, self.params, (), recorder)
        tags = state.tags.describe(self._interpreter.uses_parser) if self.uses_tagger else {}
        return trace_of(self.program, recorder, state, tags)

    def analyse(self, texts: Iterable[str]) -> Batch:
        """Tokenise once, for any number of runs."""
        with self.tokenizer.lock, collector_paused():
            return self._batch(self.tokenizer.split(list(texts)), None)

    def reanalyse(self, batch: Batch) -> Batch:
        """Another engine's batch for this one. Its words and tags are kept where they hold."""
        if batch.words.table.splitter is not self.tokenizer.splitter:
            return self.analyse(batch.texts)
        with self.tokenizer.lock, collector_paused():
            return self._batch(batch.words, batch.tags.of_words if batch.tags else None)

    def _phrase_finder(self, table: WordTable) -> PhraseFinder:
        return PhraseFinder(Vocabulary(table, self.program.lexicon, self._interpreter.atoms))

    def _batch(self, words: Words, tags: WordTags | None) -> Batch:
        if self._phrases.vocabulary.table is not words.table:
            self._phrases = self._phrase_finder(words.table)
        batch = Batch(words, self._phrases)
        if self.uses_tagger:
            if tags is None or tags.model != self._tagger:
                tags = WordTags(words, self._tagger)
            batch.tags = Tags(tags, batch.first_words, batch.word_ends, batch.sentence_starts)
        return batch

    def run(
        self,
        batch: Batch,
        *,
        params: Mapping[str, float] | None = None,
        without: Collection[str] = (),
        tally: bool = False,
    ) -> Outcome:
        """Run the rules, but for those named in `without`, over a batch from `analyse`."""
        watcher = Tally(batch, self.program) if tally else None
        state = self._run(batch, self._overridden(params), without, watcher)
        return Outcome(self.program, state, watcher)

    def scores_under(self, batch: Batch, variants: Sequence[Variant]) -> list[Floats]:
        """The scores of many runs, which share the rules that come before their differences."""
        whole = [Variant(self._overridden(params), without) for params, without in variants]
        with np.errstate(all="ignore"):
            states = self._interpreter.branches(batch, self.params, whole)
            scores = {index: Outcome(self.program, state).scores for index, state in states}
        return [scores[index] for index in range(len(variants))]

    def last_rules_cues(self, batch: Batch) -> Matches:
        """Where its `when` lines match after a run, ignored tokens included."""
        state, rule = self._run(batch, self.params, (), None), self._interpreter.rules[-1]
        return rule.match(state, batch.everything, batch.in_gap, batch.everything)

    def _run(
        self,
        batch: Batch,
        params: Mapping[str, float],
        without: Collection[str],
        watcher: Watcher | None,
    ) -> State:
        # The outcome reports a score that is not finite, once and clearly.
        with np.errstate(all="ignore"):
            return self._interpreter.run(batch, params, without, watcher)

    def _overridden(self, params: Mapping[str, float] | None) -> dict[str, float]:
        if not params:
            return self.params
        for name in params.keys() - self.params.keys():
            hint = suggest(name, self.params)
            raise ReviewsentError(f"{self.program.name} has no parameter '{name}'. {hint}".strip())
        try:
            return self.params | {name: float(value) for name, value in params.items()}
        except (TypeError, ValueError) as error:
            raise ReviewsentError(f"A parameter must be a number: {error}.") from None

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.program.bundle(), self.params, self._tagger.name)

    def __repr__(self) -> str:
        return f"<Engine {self.program.name}: {len(self.program.rules)} rules>"


def _restore(bundle: Mapping[str, Any], params: Mapping[str, float], tagger: str) -> Engine:
    return Engine(restore_program(bundle), params=params, tagger=tagger)
