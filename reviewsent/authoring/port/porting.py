"""The steps of a port: read the reviews, value their words, validate, and write the draft."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reviewsent import shipped
from reviewsent.authoring.lexicon_text import Listing, polar_classes_text
from reviewsent.authoring.new import NewFiles
from reviewsent.authoring.port.aspects import Aspect, find_aspects
from reviewsent.authoring.port.draft import lexicon_text, rules_text
from reviewsent.authoring.port.terms import Term, find_terms
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.authoring.port.validation import TaskResult, validate
from reviewsent.authoring.port.values import Evidence
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import Engine
from reviewsent.engine.bits import Floats
from reviewsent.engine.examples import run_examples
from reviewsent.errors import ReviewsentError
from reviewsent.measure import grouped_folds
from reviewsent.measure.tasks import tasks_of
from reviewsent.program import load_program
from reviewsent.scoring import detect_language

FOLDS = 5
_SAMPLE = 100
_SLIGHT_CHANGE = 1
_FEWEST_OF_EACH_SIGN = 5


@dataclass(frozen=True)
class Port:
    values: Mapping[Term, float]
    aspects: list[Aspect]
    results: list[TaskResult]


def general_rules(texts: Sequence[str]) -> str:
    """The shipped general rule file for the language of most of the texts."""
    default = shipped.language_data("defaults")["language"]
    languages = Counter(detect_language(text) or default for text in texts[:_SAMPLE])
    [(language, _)] = languages.most_common(1)
    if (name := f"{language}_core") not in shipped.rule_names():
        raise ReviewsentError(
            f"No shipped rule file is for the reviews' language ({language}). Name one with --from."
        )
    return name


def port(
    corpus: LabelledCorpus,
    base: Engine,
    files: NewFiles,
    *,
    most: int,
    seed: int = 0,
    tagger: str | None = None,
    advance: Callable[[int], None] = lambda folds: None,
) -> Port:
    """Creates the files, with up to `most` entries. `advance` is called after each fold."""
    ratings, signs = corpus.ratings, corpus.scale.classes(corpus.ratings, 2)
    good, bad = int((signs > 0).sum()), int((signs < 0).sum())
    if min(good, bad) < _FEWEST_OF_EACH_SIGN:
        raise ReviewsentError(
            f"There are {good} good and {bad} bad reviews. Porting needs at least "
            f"{_FEWEST_OF_EACH_SIGN} of each, and works best with a few hundred in all."
        )
    trials = _Trials(base, files, tagger)
    tokens = Tokens(base, corpus.texts)
    aspects = find_aspects(tokens)
    terms = find_terms(
        tokens, base.program, {one for aspect in aspects for one in aspect.spellings}
    )
    uses = trials.uses(tokens, terms)
    evidence = Evidence(tokens, terms, uses, ratings)

    folds = grouped_folds(corpus.groups, ratings, FOLDS, seed=seed)
    unseen = np.zeros(len(ratings))
    for train, test in folds:
        engine = trials.engine(trials.keeping_examples(evidence.fit(train, most)))
        unseen[test] = [one.score for one in engine.score_many(tokens.batch.texts[i] for i in test)]
        advance(1)
    tasks = tasks_of(corpus.scale, ratings)
    results = [validate(one, folds, base.program, tokens.outcome.scores, unseen) for one in tasks]

    values = trials.keeping_examples(evidence.fit(np.arange(len(ratings)), most))
    files.create(
        rules_text(files, base.program, len(ratings), aspects, results),
        lexicon_text(base.program, values, tokens, uses, signs),
    )
    return Port(values, aspects, results)


class _Trials:
    """Engines for the base rules with some values changed, made without writing a file."""

    def __init__(self, base: Engine, files: NewFiles, tagger: str | None) -> None:
        self._base, self._files, self._tagger = base, files, tagger
        self._passing = {result.example for result in run_examples(base) if result.passed}

    def engine(self, values: Mapping[Term, float]) -> Engine:
        files = self._files
        listings = (Listing(term.word, term.heading, value) for term, value in values.items())
        edits = {
            files.rules: files.opening(self._base.program),
            files.lexicon: polar_classes_text(listings),
        }
        program = load_program(files.rules.resolve(), edits=edits)
        return Engine(program, tagger=self._tagger, tokenizer=self._base.tokenizer)

    def uses(self, tokens: Tokens, terms: Iterable[Term]) -> Floats:
        """What the rules multiply each token by, seen by giving every new word the value 1.

        So negation, wishes and the rest count just as the base rules have them.
        """
        engine = self.engine({term: 1 for term in terms if not term.listed and not term.parts})
        batch = engine.analyse(tokens.batch.texts)
        probed = engine.run(batch).values[
            batch.first_words.searchsorted(tokens.batch.first_words, "right") - 1
        ]
        listed = tokens.batch.listed
        uses: Floats = np.divide(tokens.outcome.values, listed, out=probed, where=listed != 0)
        return uses

    def keeping_examples(self, values: dict[Term, float]) -> dict[Term, float]:
        """Without the slight changes that would make an example of the base rules fail."""
        while True:
            engine = self.engine(values)
            broken = [
                r.example
                for r in run_examples(engine)
                if not r.passed and r.example in self._passing
            ]
            texts = [
                text for one in broken for text in (one.text, one.other) if isinstance(text, str)
            ]
            words = {reading.entry.text for reading in engine.analyse(texts).readings() if reading}
            kept = {
                term: value
                for term, value in values.items()
                if term.word not in words or abs(value - term.listed) > _SLIGHT_CHANGE
            }
            if len(kept) == len(values):
                return kept
            values = kept
