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


def key_of_aspect(aspect: str) -> str:
    """Of the topic that has the aspect's name. "Ruido" and "noise" share it."""
    return f"<{aspect}>"


def topics_of(opinion: Opinion, engine: Engine) -> list[Topic]:
    """Its thing; and its aspect where that is not the thing's, as with "hotel ruidoso"."""
    thing = _thing(opinion.about.lower(), engine) if opinion.about else None
    topics = [thing] if thing else []
    if opinion.aspect and not (thing and opinion.aspect in _aspects(thing, engine)):
        topics.append(_of_aspect(opinion.aspect, engine))
    return topics


@lru_cache(maxsize=_REMEMBERED)
def _thing(name: str, engine: Engine) -> Topic | None:
    data = shipped.language_data(f"{engine.program.language.code}/summary")
    topic = _head(name, engine)
    if topic.written in data["no_topics"]:
        return None
    for aspect in engine.program.aspects:
        if _head(_of_aspect(aspect, engine).written, engine).key == topic.key:
            return topic._replace(key=key_of_aspect(aspect))
    return topic


@lru_cache(maxsize=_REMEMBERED)
def _head(name: str, engine: Engine) -> Topic:
    """The longest part of the name, from its head on, that the lexicons list."""
    program, words = engine.program, name.split()
    is_head_first = shipped.language_data(f"{program.language.code}/summary")["head"] == "first"
    for length in range(len(words), 0, -1):
        part = " ".join(words[:length] if is_head_first else words[-length:])
        if reading := program.lexicon.read(engine.tokenizer.splitter.words(part)):
            return Topic(reading.headword, part)
    return Topic(program.language.spelling(name), " ".join(words))


@lru_cache(maxsize=_REMEMBERED)
def _of_aspect(aspect: str, engine: Engine) -> Topic:
    return Topic(key_of_aspect(aspect), aspect_name(aspect, engine.program.language.code).lower())


@lru_cache(maxsize=_REMEMBERED)
def _aspects(thing: Topic, engine: Engine) -> Collection[str]:
    return engine.score(thing.written).aspects.keys()
