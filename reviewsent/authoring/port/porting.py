"""The steps of a port: read the reviews, value their words, validate, and write the draft."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from reviewsent import shipped
from reviewsent.authoring.port.aspects import Aspect, find_aspects
from reviewsent.authoring.port.draft import lexicon_text, rules_text
from reviewsent.authoring.port.files import DraftFiles
from reviewsent.authoring.port.leanings_text import leanings_text
from reviewsent.authoring.port.learner import Learner, Limits
from reviewsent.authoring.port.terms import find_terms
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.authoring.port.trials import Trials
from reviewsent.authoring.port.validation import TaskResult, validate
from reviewsent.authoring.port.values import Values
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.scoring import detect_language

FOLDS = 5
_SAMPLE = 100
_FEWEST_OF_EACH_SIGN = 5


@dataclass(frozen=True)
class Port:
    values: Values
    aspects: list[Aspect]
    results: list[TaskResult]


def general_rules(texts: Sequence[str]) -> str:
    """The shipped general rule file for the language of most of the texts."""
    default = shipped.default_language()
    languages = Counter(detect_language(text) or default for text in texts[:_SAMPLE])
    [(language, _)] = languages.most_common(1)
    if (name := f"{language}_core") not in shipped.rule_names():
        raise ReviewsentError(
            f"No shipped rule file is for the reviews' language ({language}). Name one with --from."
        )
    return name


def sampled(corpus: LabelledCorpus, words: int, seed: int) -> LabelledCorpus:
    """Random reviews with about that many words in all, or the whole of a smaller corpus."""
    order = np.random.default_rng(seed).permutation(len(corpus.reviews))
    lengths = np.array([len(text.split()) for text in corpus.texts])[order]
    return corpus.keeping(np.sort(order[lengths.cumsum() - lengths < words]).tolist())


def port(
    corpus: LabelledCorpus,
    base: Engine,
    files: DraftFiles,
    *,
    limits: Limits,
    seed: int = 0,
    tagger: str | None = None,
    advance: Callable[[int], None] = lambda folds: None,
) -> Port:
    """Creates the files. `advance` is called after each fold."""
    signs = corpus.scale.classes(corpus.ratings, 2)
    good, bad = int((signs > 0).sum()), int((signs < 0).sum())
    if min(good, bad) < _FEWEST_OF_EACH_SIGN:
        raise ReviewsentError(
            f"There are {good} good and {bad} bad reviews. Porting needs at least "
            f"{_FEWEST_OF_EACH_SIGN} of each, and works best with a few hundred in all."
        )
    tokens = Tokens(base, corpus.texts)
    aspects = find_aspects(tokens)
    terms = find_terms(
        tokens, base.program, {one for aspect in aspects for one in aspect.spellings}
    )
    folds = corpus.folds(FOLDS, seed)
    learner = Learner(corpus, folds, tokens, terms, Trials(base, tokens, files, tagger), limits)
    results = validate(learner, folds, base.program, tokens, advance)
    draft = learner.draft()
    files.create(
        rules_text(files, base.program, tokens, aspects, results, draft),
        lexicon_text(base.program, draft, tokens, learner.uses, signs),
        leanings_text(files, base.program, draft.values.leanings, tokens),
    )
    return Port(draft.values, aspects, results)
