"""Gathers under one topic the ways of naming a thing: "camas", "cama de matrimonio", "Cama"."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from reviewsent import shipped
from reviewsent.engine import Engine, Opinion
from reviewsent.views.pages import aspect_name

_REMEMBERED = 50_000


class Topic(NamedTuple):
    key: str
    written: str


def topics_of(opinion: Opinion, engine: Engine) -> list[Topic]:
    """Its thing; and its aspect where that is not the thing's, as with "hotel ruidoso"."""
    topics = [_topic(opinion.about.lower(), engine)] if opinion.about else []
    if opinion.aspect and not (topics and opinion.aspect in _aspects(topics[0].written, engine)):
        topics.append(
            _topic(aspect_name(opinion.aspect, engine.program.language.code).lower(), engine)
        )
    return topics


@lru_cache(maxsize=_REMEMBERED)
def _aspects(name: str, engine: Engine) -> Collection[str]:
    return engine.score(name).aspects.keys()


@lru_cache(maxsize=_REMEMBERED)
def _topic(name: str, engine: Engine) -> Topic:
    """The longest part of the name, from its head on, that the lexicons list."""
    program, words = engine.program, name.split()
    is_head_first = shipped.language_data(f"{program.language.code}/summary")["head"] == "first"
    for length in range(len(words), 0, -1):
        part = " ".join(words[:length] if is_head_first else words[-length:])
        if reading := program.lexicon.read(engine.tokenizer.splitter.words(part)):
            return Topic(reading.headword, part)
    return Topic(program.language.spelling(name), " ".join(words))
