"""How much more a review's title, or its first sentence, should weigh in a new domain."""

import numpy as np

from reviewsent.authoring.lexicon_text import comment
from reviewsent.authoring.new import quoted
from reviewsent.authoring.port.names import free_names
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.engine.bits import Flags, Floats
from reviewsent.program import Program

_SHORT_TEXT = 2  # sentences; such a text has no title
_STEP, _HEAVIEST = 0.25, 2.5


def in_title(tokens: Tokens) -> Flags:
    firsts = tokens.batch.first_sentences
    has_title = np.diff(firsts) > _SHORT_TEXT
    flags: Flags = (tokens.batch.sentence_of_token == firsts[tokens.review]) & has_title[
        tokens.review
    ]
    return flags


def title_weight(scores: Floats, titles: Floats, signs: Floats) -> float:
    """The weight that best tells good from bad. `titles` are the titles' parts of the scores."""
    columns = np.column_stack([scores, titles, np.ones(len(scores))])[signs != 0]
    for_scores, for_titles, _ = np.linalg.lstsq(columns, signs[signs != 0])[0]
    weight = np.clip(1 + for_titles / max(for_scores, 1e-9), 1, _HEAVIEST)
    return round(float(weight) / _STEP) * _STEP


def title_rule(weight: float, base: Program, example: str) -> str:
    """Empty if the base rules weigh the title enough."""
    if weight == 1:
        return ""
    return (
        comment(f"Here the title, or the first sentence, says more than {base.name} allows for.")
        + f"\nrule {next(free_names('telling_title', base))}:\n"
        "    when first in review\n"
        f"    unless in last {_SHORT_TEXT} sentences\n"
        f"    then weigh {weight:g}\n"
        f"    expect {quoted(example)} fires"
    )
