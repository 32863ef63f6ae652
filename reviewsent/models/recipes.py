"""The features, reshapings and learners that a `classifier` block may name, and their settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from reviewsent.errors import Diagnostic, ReviewsentError, RuleError, suggest

if TYPE_CHECKING:
    from reviewsent.program import Program
    from reviewsent.syntax.nodes import Call, Classifier

# The one method that is code. Every other is a recipe.
NETWORK = "milam"
Settings = Mapping[str, Any]


class SettingError(ValueError):
    """A message and a hint."""


@dataclass(frozen=True)
class Number:
    """A number between two bounds. The default's type says whether it is whole, or a list."""

    default: float | list[float] | list[int]
    low: float
    high: float

    def read(self, value: Any, program: "Program") -> Any:
        several = isinstance(self.default, list)
        kind = type(self.default[0] if isinstance(self.default, list) else self.default)
        numbers = list(value) if several and isinstance(value, list | tuple) else [value]
        if not numbers or not all(
            isinstance(n, int | float) and self.low <= n <= self.high and kind(n) == n
            for n in numbers
        ):
            wanted = f"a {'whole ' * (kind is int)}number from {self.low:g} to {self.high:g}"
            raise SettingError(f"takes {wanted}{', or a list of them' * several}", "")
        return sorted(set(map(kind, numbers))) if several else kind(value)


@dataclass(frozen=True)
class Choice:
    """One of some names; the first is the default."""

    names: tuple[str, ...]

    @property
    def default(self) -> str:
        return self.names[0]

    def read(self, value: Any, program: "Program") -> Any:
        if value not in self.names:
            raise SettingError(f"takes {' or '.join(self.names)}", suggest(str(value), self.names))
        return value


class Marks:
    """Names that rules leave on words, or `all`."""

    default = "all"

    def read(self, value: Any, program: "Program") -> Any:
        if value == self.default:
            return sorted(program.marks)
        names = list(value) if isinstance(value, list | tuple) else [value]
        for name in names:
            if name not in program.marks:
                hint = suggest(str(name), program.marks)
                raise SettingError(f"names '{name}', which no rule marks", hint)
        return sorted(set(names))


Catalogue = Mapping[str, Mapping[str, Number | Choice | Marks]]

_ANY_TERMS = {"min_papers": Number(2, 1, 1000), "padding": Number(0.7, 0, 10)}
_COUNTING: Mapping[str, Number | Choice] = {
    "counts": Choice(("log", "plain", "once")),
    "weight": Choice(("idf", "contrast", "none")),
    **_ANY_TERMS,
}
_WORDS: Mapping[str, Number | Choice] = {
    "runs": Number([1], 1, 4),
    "stop_words": Choice(("keep", "drop")),
    "punctuation": Choice(("keep", "drop")),
    "letters": Number(0, 0, 100),
    **_COUNTING,
}
TERMS: Catalogue = {
    "words": _WORDS,
    # `words` with the textbook's defaults.
    "tfidf": {
        **_WORDS,
        "stop_words": Choice(("drop", "keep")),
        "punctuation": Choice(("drop", "keep")),
        "counts": Choice(("plain", "log", "once")),
        "padding": Number(0.0, 0, 10),
    },
    "pairs": {"within": Number(4, 1, 8), **_COUNTING},
    "marked_words": {"marks": Marks(), **_COUNTING},
    "characters": {"runs": Number([4, 5], 2, 6), **_COUNTING},
    "values": _ANY_TERMS,
}
SIGNALS: Catalogue = {"score": {}, "aspects": {}, "rules": {}, "tone": {}, "length": {}}
FEATURES: Catalogue = {**TERMS, **SIGNALS}
# Features whose part in a decision is the rules' share. The rest make up the words' share.
FROM_RULES = frozenset(("score", "aspects", "rules", "tone", "values"))
RESHAPINGS: Catalogue = {
    "svd": {"dimensions": Number(100, 1, 1000)},
    "standardise": {"pooled": Number(0.0, 0, 1)},
}
_PENALTY = Number([1.0], 1e-4, 1e6)
LEARNERS: Catalogue = {
    "naive_bayes": {"smoothing": Number(1.0, 1e-6, 1e6)},
    "svm": {"c": Number(1.0, 1e-6, 1e3), "code_size": Number(2.0, 1, 10)},
    "hierarchy": {"c": Number(1.0, 1e-6, 1e6)},
    "ridge": {"penalty": _PENALTY},
    "blend": {"penalty": _PENALTY, "doubt": Number(0.0, 0, 1e6)},
}


class Ingredient(NamedTuple):
    """A call with every setting spelt out, so that a later default cannot change a model."""

    name: str
    settings: Settings


class FeatureLine(NamedTuple):
    feature: Ingredient
    reshapings: tuple[Ingredient, ...]


class CheckedRecipe(NamedTuple):
    lines: tuple[FeatureLine, ...]
    learner: Ingredient


def find_recipe(program: "Program", method: str) -> CheckedRecipe:
    name = method.replace("-", "_")  # a command line writes hs-svm where a rule file has hs_svm
    if name not in program.classifiers:
        known = [*program.classifiers, NETWORK]
        advice = f"The methods are {', '.join(known)}."
        if not program.classifiers:
            advice = 'For the shipped ones, add the line: include "classifiers.rules"'
        raise ReviewsentError(
            f"{program.name} declares no classifier '{name}'. {suggest(name, known, advice)}"
        )
    reader = _RecipeReader(program)
    recipe = reader.read(program.classifiers[name])
    if reader.diagnostics:
        raise RuleError(reader.diagnostics)
    return recipe


def check_recipes(program: "Program") -> list[Diagnostic]:
    """The mistakes in every `classifier` block."""
    reader = _RecipeReader(program)
    for classifier in program.classifiers.values():
        reader.read(classifier)
    return reader.diagnostics


def read_step(name: str, given: Settings, known: Catalogue, program: "Program") -> Ingredient:
    settings = known[name]
    for key in given:
        if key not in settings:
            others = f"Its settings are {', '.join(settings)}." if settings else "It has none."
            raise SettingError(f"'{name}' has no setting '{key}'", suggest(key, settings, others))
    values = {}
    for key, setting in settings.items():
        try:
            values[key] = setting.read(given.get(key, setting.default), program)
        except SettingError as mistake:
            raise SettingError(f"'{key}' {mistake.args[0]}", mistake.args[1]) from None
    return Ingredient(name, values)


class _RecipeReader:
    def __init__(self, program: "Program") -> None:
        self._program = program
        self.diagnostics: list[Diagnostic] = []

    def read(self, classifier: "Classifier") -> CheckedRecipe:
        if classifier.name == NETWORK:
            self._fault(classifier, f"'{classifier.name}' is a built-in method", "Rename this one.")
        lines = tuple(map(self._line, classifier.features))
        for extra in classifier.learner[1:]:
            self._fault(extra, "a classifier has one learner", "'blend' joins several features.")
        learner = self._step(classifier.learner[0], LEARNERS, "learner")
        if learner.name == "naive_bayes":
            for calls in classifier.features:
                if calls[1:] or calls[0].name in FROM_RULES:
                    hint = "It takes counts, such as 'words', with no 'then'."
                    self._fault(calls[-1], "naive_bayes cannot use negative numbers", hint)
        return CheckedRecipe(lines, learner)

    def _line(self, calls: tuple["Call", ...]) -> FeatureLine:
        feature = self._step(calls[0], FEATURES, "feature")
        for before, call in pairwise(calls):
            if call.name == "standardise" and before.name in TERMS:
                self._fault(call, f"'{before.name}' has too many columns", "Put 'svd' before it.")
        return FeatureLine(
            feature, tuple(self._step(call, RESHAPINGS, "reshaping") for call in calls[1:])
        )

    def _step(self, call: "Call", known: Catalogue, kind: str) -> Ingredient:
        if call.name not in known:
            hint = suggest(call.name, known, f"The {kind}s are {', '.join(known)}.")
            self._fault(call, f"unknown {kind} '{call.name}'", hint)
        else:
            try:
                return read_step(call.name, call.settings, known, self._program)
            except SettingError as mistake:
                self._fault(call, *mistake.args)
        return Ingredient(call.name, {})

    def _fault(self, node: "Call | Classifier", message: str, hint: str = "") -> None:
        self.diagnostics.append(Diagnostic(node.place, message, hint))
