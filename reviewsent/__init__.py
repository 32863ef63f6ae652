"""Sentiment scoring of reviews, where every heuristic is a declarative rule."""

import gc
import importlib
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from reviewsent.errors import ReviewsentError, RuleError

if TYPE_CHECKING:
    from reviewsent.engine import Engine
    from reviewsent.scoring.frames import score_table

__all__ = ["ReviewsentError", "RuleError", "load", "score_table"]


def __getattr__(name: str) -> object:
    # Imported when asked for, so that commands start without the engine's libraries.
    if name == "score_table":
        return importlib.import_module("reviewsent.scoring.frames").score_table
    raise AttributeError(f"module 'reviewsent' has no attribute {name!r}")


def load(
    rules: str | os.PathLike[str] | None = None,
    *,
    params: Mapping[str, float] | None = None,
    tagger: str | os.PathLike[str] | None = None,
) -> "Engine":
    """An engine for a shipped rule file's name or a rule file's path; by default, es_reviews.

    `params` overrides the file's parameters, and `tagger` names a spaCy model or its folder.
    """
    from reviewsent import shipped
    from reviewsent.engine import Engine
    from reviewsent.program import load_program

    program = load_program(shipped.default_rules() if rules is None else rules)
    engine = Engine(program, params=params, tagger=tagger)
    # The collector's pass over all that was just loaded would otherwise fall on the first texts.
    gc.collect()
    return engine
