"""What a rule file says, before includes and names are resolved."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from reviewsent.errors import Place


class Amount(NamedTuple):
    """`factor`, times the parameter if there is one."""

    factor: float
    param: str | None = None
    place: Place | None = None

    def value(self, params: Mapping[str, float]) -> float:
        return self.factor if self.param is None else self.factor * params[self.param]


class Literal(NamedTuple):
    text: str
    inflected: bool
    place: Place


class Name(NamedTuple):
    name: str
    place: Place


class Comparison(NamedTuple):
    """`column` is value, listed or amount."""

    column: str
    operator: str
    amount: Amount


class Feature(NamedTuple):
    """`form(...)`, `morph(...)` or `dep(...)`."""

    kind: str
    label: str
    place: Place


class Edge(NamedTuple):
    side: str
    unit: str
    place: Place


class Part(NamedTuple):
    side: str
    size: float
    is_percent: bool


class Gap(NamedTuple):
    length: int


class Combination(NamedTuple):
    """`operator` is either, sequence, both, not, optional, after or before."""

    operator: str
    parts: tuple["Pattern", ...]


Pattern: TypeAlias = Literal | Name | Comparison | Feature | Edge | Part | Gap | Combination


def walk(pattern: Pattern) -> Iterator[Pattern]:
    yield pattern
    if isinstance(pattern, Combination):
        for part in pattern.parts:
            yield from walk(part)


def any_of(patterns: tuple[Pattern, ...]) -> Pattern:
    return patterns[0] if len(patterns) == 1 else Combination("either", patterns)


class Condition(NamedTuple):
    """A `when` or an `unless` line, or the `clauses` statement."""

    keyword: str
    pattern: Pattern
    place: Place


class Reach(NamedTuple):
    """One scope. A `tree` follows `path` from the cue."""

    kind: str
    limit: int | None = None
    path: tuple[str, ...] = ()


class Scope(NamedTuple):
    reaches: tuple[Reach, ...]
    until: Pattern | None
    where: Pattern | None
    nearest: bool
    for_each: bool
    place: Place


ASPECT_EFFECTS = ("aspect", "default aspect", "credit")
SCORING_EFFECTS = ("set", "add", "multiply", "divide", "shift", "flip", "ignore", "weigh")


class Effect(NamedTuple):
    kind: str
    amount: Amount | None
    name: str
    place: Place


class Example(NamedTuple):
    """`relation` is a comparison with `other`, "fires" or "does not fire".

    What is compared is the score of the text, of an `aspect`, or of the opinions `about` a topic.
    """

    text: str
    relation: str
    other: float | str | None
    aspect: str | None
    place: Place
    about: str | None = None


ASPECT_STAGE = "aspect lines"
"""Where the rule that an `aspect` line stands for runs, after all others. No file can name it."""


class Rule(NamedTuple):
    name: str
    place: Place
    cues: tuple[Condition, ...] = ()
    exceptions: tuple[Condition, ...] = ()
    scope: Scope | None = None
    effects: tuple[Effect, ...] = ()
    examples: tuple[Example, ...] = ()
    stage: str | None = None

    def does(self, *kinds: str) -> bool:
        return any(effect.kind in kinds for effect in self.effects)

    @property
    def finds_opinions(self) -> bool:
        """Whether it can give a value to a word that has none."""
        return any(e.kind in ("set", "add") and e.amount and e.amount.factor for e in self.effects)

    def patterns(self) -> list[Pattern]:
        scoped = (self.scope.until, self.scope.where) if self.scope else ()
        conditions = [condition.pattern for condition in (*self.cues, *self.exceptions)]
        return conditions + [pattern for pattern in scoped if pattern is not None]

    def tests(self) -> list[Pattern]:
        """Its patterns, and all their parts."""
        return [node for pattern in self.patterns() for node in walk(pattern)]


class RuleStatement(NamedTuple):
    """`action` is rule, replace or extend; `side` is before or after the `anchor`."""

    action: str
    rule: Rule
    side: str | None
    anchor: Name | None


class Reference(NamedTuple):
    """A `language`, `include`, `lexicon` or `disable lexicon` statement."""

    keyword: str
    target: str
    place: Place


class Param(NamedTuple):
    name: str
    value: float
    range: tuple[float, float] | None
    place: Place


class Definition(NamedTuple):
    name: str
    pattern: Pattern
    extends: bool
    place: Place


class Disable(NamedTuple):
    names: tuple[Name, ...]


class Stages(NamedTuple):
    """The `stages` line, which gives their order."""

    names: tuple[Name, ...]


class Stage(NamedTuple):
    """A `stage` line, to which the rules below it belong."""

    name: str
    place: Place


class SentenceScore(NamedTuple):
    cap: Amount | None = None
    place: Place | None = None


class ReviewScore(NamedTuple):
    """The weighted sum of sentences, over a power of the count of `unit`."""

    unit: str = "sentences"
    polar_only: bool = False
    power: Amount = Amount(1.0)
    place: Place | None = None


class Thresholds(NamedTuple):
    task: str
    cuts: tuple[float, ...]
    place: Place | None = None


class Certainty(NamedTuple):
    """Distances from the binary threshold, each with the chance that the class is right there."""

    points: tuple[tuple[float, float], ...]
    place: Place | None = None


Setting: TypeAlias = "float | str | tuple[Setting, ...]"


class Call(NamedTuple):
    name: str
    settings: Mapping[str, Setting]
    place: Place


class Recipe(NamedTuple):
    """A `features` or a `learner` line."""

    keyword: str
    calls: tuple[Call, ...]
    place: Place


class Classifier(NamedTuple):
    name: str
    features: tuple[tuple[Call, ...], ...]
    learner: tuple[Call, ...]
    place: Place


class Effects(NamedTuple):
    """A `then` line."""

    effects: tuple[Effect, ...]
    place: Place


Statement: TypeAlias = (
    Reference
    | Param
    | Definition
    | RuleStatement
    | Disable
    | Stages
    | Stage
    | Condition
    | SentenceScore
    | ReviewScore
    | Thresholds
    | Certainty
    | Classifier
    | Example
)
Line: TypeAlias = Statement | Scope | Effects | Recipe
