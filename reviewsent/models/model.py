"""A trained model: its own rules, a fitted method, and its file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from reviewsent.corpus.tasks import CLASSES, TASKS
from reviewsent.engine import Engine, Result, batches_of
from reviewsent.errors import ReviewsentError, RuleError
from reviewsent.models import container, milam
from reviewsent.models.findings import Findings
from reviewsent.models.method import Explanation, Predictor, Stored
from reviewsent.models.recipes import NETWORK
from reviewsent.program import restore_program
from reviewsent.text.language import shipped_language


@dataclass(frozen=True, slots=True)
class Prediction:
    predicted: int
    probabilities: dict[int, float]
    # Higher is more favourable; finer than the class, for ranking.
    value: float
    # What the model's rules alone make of the text.
    rules: Result

    @property
    def certainty(self) -> float | None:
        """The model's chance that the rules' `binary` is right, for a text that has a sign."""
        if (sign := self.rules.binary) is None:
            return None
        right, wrong = (
            sum(chance for label, chance in self.probabilities.items() if label * side > 0)
            for side in (sign, -sign)
        )
        return round(right / (right + wrong), 3) if right + wrong else None


@dataclass(frozen=True)
class Model:
    engine: Engine
    method: str
    classes: int
    predictor: Predictor

    @property
    def task(self) -> str:
        """Which of "binary", "ternary" and "five" has the values that the model predicts."""
        return TASKS[self.classes]

    def predict(
        self, texts: Iterable[str], abstracts: Sequence[str] | None = None
    ) -> list[Prediction]:
        if isinstance(texts, str):
            raise TypeError("predict() takes a list of texts; for one text, pass [text]")
        texts, labels = list(texts), CLASSES[self.classes]
        abstracts = [""] * len(texts) if abstracts is None else list(abstracts)
        if len(abstracts) != len(texts):
            raise ValueError("predict() takes one abstract for each text")
        predictions: list[Prediction] = []
        for batch in batches_of(texts):
            findings, done = Findings(self.engine, self.engine.analyse(batch)), len(predictions)
            found = self.predictor.estimate(findings, abstracts[done : done + len(batch)])
            chances = [dict(zip(labels, row, strict=True)) for row in found.probabilities.tolist()]
            results = findings.outcome.results()
            predictions += map(
                Prediction, found.predicted.tolist(), chances, found.values.tolist(), results
            )
        return predictions

    def explain(self, text: str, abstract: str | None = None) -> Explanation:
        return self.predictor.explain(text, abstract)

    def to_bytes(self) -> bytes:
        stored = self.predictor.stored()
        document = {
            "method": self.method,
            "classes": self.classes,
            "settings": stored.settings,
            "params": dict(self.engine.params),
            "rules": self.engine.program.bundle(prose=False),
        }
        return container.pack(document, stored.arrays)


def load_model(path: str | Path, *, tagger: str | None = None) -> Model:
    path = Path(path)
    document, arrays = container.unpack(path)
    try:
        program = restore_program(document["rules"])
        # Loading a tagger imports a package, so a file has no say in which one it is.
        tagger = tagger or shipped_language(program.language.code).tagger
        engine = Engine(program, params=document["params"], tagger=tagger)
        name, classes = document["method"], document["classes"]
        if classes not in CLASSES:
            raise container.not_a_model(path)
        predictor = _restore(name, engine, classes, Stored(document["settings"], arrays))
    except RuleError as error:
        raise ReviewsentError(f"The rules inside {path} have mistakes:\n{error}") from error
    except (LookupError, TypeError, ValueError, AttributeError, OSError, re.error) as error:
        raise container.not_a_model(path) from error
    return Model(engine, name, classes, predictor)


def _restore(method: str, engine: Engine, classes: int, stored: Stored) -> Predictor:
    """Raises LookupError, TypeError or ValueError if `stored` is not what a method stored."""
    # Imported here, as `check` needs this package, and neither SciPy nor PyTorch.
    if method == NETWORK:
        milam.require_extra()
        from reviewsent.models.milam.predictor import restore_networks

        return restore_networks(engine, classes, stored)
    from reviewsent.models.linear import restore

    return restore(engine, classes, stored)
