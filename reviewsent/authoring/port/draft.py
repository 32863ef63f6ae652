"""The text of a drafted rule file and lexicon, with the evidence that a person reviews."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from reviewsent.authoring.lexicon_text import Listing, class_text, comment
from reviewsent.authoring.new import quoted
from reviewsent.authoring.port.aspects import Aspect
from reviewsent.authoring.port.files import DraftFiles
from reviewsent.authoring.port.learner import Draft
from reviewsent.authoring.port.terms import Term
from reviewsent.authoring.port.title import title_rule
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.authoring.port.validation import TaskResult
from reviewsent.authoring.rewrite import written
from reviewsent.engine.bits import Floats, Indices
from reviewsent.output import printable
from reviewsent.program import Program

KINDS = {
    "other_polarity": "words whose polarity differs here",
    "new_praise": "new words and phrases of praise",
    "new_fault": "new words and phrases of blame",
    "other_strength": "words that are stronger or weaker here",
}
"""The classes of the drafted lexicon."""


def kind_of(term: Term, value: float) -> str:
    if term.listed and value * term.listed <= 0:
        return "other_polarity"
    if term.listed and not term.parts:
        return "other_strength"
    return "new_praise" if value > 0 else "new_fault"


def rules_text(
    files: DraftFiles,
    base: Program,
    tokens: Tokens,
    aspects: Sequence[Aspect],
    results: Sequence[TaskResult],
    draft: Draft,
) -> str:
    reviews = len(tokens.batch.texts)
    parts = [
        comment(
            f"A draft over {base.name}, made by `rsrules port` from {reviews:,} rated reviews. "
            f"Go through it and {files.lexicon.name} before you rely on it. They quote the reviews."
        ),
        files.opening(base),
    ]
    if aspects:
        advice = 'Rename them, delete some, and add synonyms with | forms of "another word".'
        parts.append(
            comment(f"Candidate aspects: the nouns most often next to an opinion. {advice}")
        )
    taken = {rule.name for rule in base.rules}
    for aspect in aspects:
        name = f"about_{aspect.name}"
        parts.append(
            f"# In {aspect.reviews} reviews; praised in {aspect.praised}, "
            f"blamed in {aspect.blamed}.\n"
            f"{'extend ' if name in taken else ''}rule {name}:\n"
            f"    when forms of {quoted(aspect.word)}\n"
            "    on clause\n"
            f"    then credit {aspect.name}\n"
            f"    expect {quoted(printable(aspect.example))} fires"
        )
    if title := title_rule(draft.values.title_weight, base, tokens.three_sentences):
        parts.append(title)
    accuracies = "; ".join(f"{r.task} {r.before:.3f} to {r.after:.3f}" for r in results)
    thresholds = [f"classes {task}: {written(values)}" for task, values in draft.cuts.items()]
    parts.append(
        "\n".join(
            [
                comment(f"Cross-validated accuracy, from {base.name} to the draft: {accuracies}."),
                *thresholds,
            ]
        )
    )
    advice = (
        "Slight leanings of ordinary words, which help to tell a whole review's rating. Keep your "
        "own rules above this line. Delete it to score opinions alone; then tune the thresholds."
    )
    parts.append(f"{comment(advice)}\n{files.closing()}")
    return "\n\n".join(parts) + "\n"


def lexicon_text(
    base: Program,
    draft: Draft,
    tokens: Tokens,
    uses: Floats,
    signs: NDArray[np.int64],
) -> str:
    def tally(places: Indices) -> str:
        good, bad = (
            tokens.review_count(places[signs[tokens.review[places]] == s]) for s in (1, -1)
        )
        return f"{good} good, {bad} bad"

    def note(term: Term, value: float) -> str:
        plain, denied = (term.places[side * uses[term.places] > 0] for side in (1, -1))
        telling = plain[signs[tokens.review[plain]] == np.sign(value - term.listed)]
        example = tokens.example(next(p for p in (telling, plain, term.places) if len(p)))
        denials = f"; denied in {tally(denied)}" if signs[tokens.review[denied]].any() else ""
        was = f"was {term.listed:g}; " if term.listed else ""
        return f"{was}{tally(plain)}{denials}: “{example}”"

    parts = [
        comment(
            f"A draft by `rsrules port`; it overrides {base.name}. Beside each entry: how many of "
            f"the {(signs > 0).sum()} good and {(signs < 0).sum()} bad reviews use it, how many "
            "deny it or wish for it, and an example. Delete what is chance, or is only what "
            "these reviews happen to be about. Under each value, the entries that "
            "matter most come first."
        )
        + "\n"
    ]
    for kind, description in KINDS.items():
        chosen = [
            (term, value)
            for term, value in draft.values.entries.items()
            if kind_of(term, value) == kind
        ]
        if listings := [Listing(t.word, t.heading, value, note(t, value)) for t, value in chosen]:
            parts.append(f"# {description.capitalize()}.\n{class_text(kind, listings)}")
    if turned := [(t, v) for t, v in draft.withheld.items() if kind_of(t, v) == "other_polarity"]:
        heading = (
            f"Words whose polarity differs here, left out as examples of {base.name} use them."
        )
        lines = (comment(f"{term.word}: {value:g}; {note(term, value)}") for term, value in turned)
        parts.append("\n".join([comment(heading), *lines, ""]))
    return "\n".join(parts)
