"""Which rule file scores a text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.output import counted
from reviewsent.program import Program, load_program
from reviewsent.scoring.detection import detect_language, language_name
from reviewsent.shipped import default_language, rule_family, rules_by_language

EMPTY = "empty text"
_ADVICE = "To use every review, give --rules one rule file."


@dataclass(frozen=True, slots=True)
class Route:
    """Either the engine for a text or the reason that it has none."""

    language: str | None  # None where the text is too short to tell
    engine: Engine | None = None
    reason: str | None = None

    @property
    def is_foreign(self) -> bool:
        """Whether the text is scored although it is clearly not in its rule file's language."""
        engine = self.engine
        return engine is not None and self.language not in (None, engine.program.language.code)


class Router:
    """Sends each text to its language's rule file, or every text to the one that `rules` names.

    A name that several languages have, such as `hotels`, chooses which files the languages get.
    """

    def __init__(
        self, rules: str | Path | Engine | None = None, *, tagger: str | None = None
    ) -> None:
        self._tagger = tagger
        self._engines: dict[str, Engine] = {}
        self._programs: dict[str, Program] = {}
        self._names = rule_family(rules) if isinstance(rules, str) else {}
        self._chosen = None
        if rules is None:
            self._names = dict(rules_by_language())
        elif isinstance(rules, Engine):
            self._chosen = rules
        elif not self._names:
            self._chosen = Engine(load_program(rules), tagger=tagger)

    def route(self, text: str) -> Route:
        if not text or text.isspace():
            return Route(None, reason=EMPTY)
        language = detect_language(text, self._lists)
        if self._chosen or language is None or language in self._names:
            return Route(language, self.engine_for(language))
        return Route(language, reason=f"no rule file for {language_name(language)}")

    def engine_for(self, language: str | None) -> Engine:
        """The engine of a language, or else the one that takes texts too short to tell."""
        if self._chosen:
            return self._chosen
        if language not in self._names:
            language = min(self._names, key=lambda code: code != default_language())
        if language not in self._engines:
            self._engines[language] = Engine(self._program(language), tagger=self._tagger)
        return self._engines[language]

    def engines(self) -> list[Engine]:
        """Every engine that a text could go to."""
        return [self._chosen] if self._chosen else list(map(self.engine_for, self._names))

    def aspects(self) -> list[str]:
        return list(dict.fromkeys(name for one in self._all_programs() for name in one.aspects))

    def paths(self) -> Iterator[str | None]:
        """Their rule files and lexicons, which are loaded only if they are asked for."""
        for program in self._all_programs():
            yield from (file.path for file in program.files)

    def __getstate__(self) -> dict[str, object]:
        self.engines()  # a copy on another machine cannot read this one's rule files
        return self.__dict__ | {"_programs": {}}

    def _lists(self, language: str, word: str) -> bool:
        if not self._chosen and language not in self._names:
            return False
        program = self._program(language)
        return program.language.code == language and program.lexicon.read([word]) is not None

    def _all_programs(self) -> list[Program]:
        return [self._chosen.program] if self._chosen else list(map(self._program, self._names))

    def _program(self, language: str) -> Program:
        """Reading a rule file is much quicker than making its engine."""
        if engine := self._chosen or self._engines.get(language):
            return engine.program
        if language not in self._programs:
            self._programs[language] = load_program(self._names[language])
        return self._programs[language]


def by_engine(routes: Sequence[Route]) -> list[tuple[Engine, list[int]]]:
    """Each engine with the positions of its texts, so that it can score them as one batch."""
    groups: dict[int, tuple[Engine, list[int]]] = {}
    for position, route in enumerate(routes):
        if route.engine is not None:
            groups.setdefault(id(route.engine), (route.engine, []))[1].append(position)
    return list(groups.values())


class RouteCounts:
    """What a user should be told about a run's routes."""

    def __init__(self, routes: Iterable[Route] = ()) -> None:
        routes = list(routes)
        self.unscored = Counter(route.reason for route in routes if route.reason)
        self.foreign = Counter(r.language for r in routes if r.language and r.is_foreign)

    def add(self, other: "RouteCounts") -> None:
        self.unscored += other.unscored
        self.foreign += other.foreign

    def notices(self) -> Iterator[str]:
        for reason, count in self.unscored.most_common():
            yield f"{counted(count, 'review')} not scored: {reason}."
        if self.foreign:
            languages = ", ".join(
                f"{language_name(c)} {n:,}" for c, n in self.foreign.most_common()
            )
            yield (
                f"{counted(self.foreign.total(), 'review')} scored in another language than "
                f"the rule file's ({languages})."
            )


def main_engine(router: Router, texts: Sequence[str]) -> tuple[Engine, list[int], list[str]]:
    """For work on one rule file: that of most texts, their positions, and notices on the rest.

    A text that is too short to tell goes with the others.
    """
    routes = [router.route(text) for text in texts]
    notices = list(RouteCounts(routes).notices())
    untold = [at for at, route in enumerate(routes) if route.engine and not route.language]
    told = [route if route.language else Route(None) for route in routes]
    groups = sorted(by_engine(told), key=lambda group: -len(group[1]))
    if not groups and not untold:
        raise ReviewsentError(" ".join(["There is no review to score.", *notices, _ADVICE]))
    engine, positions = groups[0] if groups else (by_engine(routes)[0][0], [])
    notices += [
        f"{counted(len(others), 'review')} left out, for {other.program.name}. {_ADVICE}"
        for other, others in groups[1:]
    ]
    return engine, sorted(positions + untold), notices
