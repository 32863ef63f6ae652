"""Each review's text set against its rating."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from scipy.special import ndtr

from reviewsent.corpus import Review, Scale
from reviewsent.corpus.scale_finding import refuse_inverted
from reviewsent.engine.bits import Floats, Indices
from reviewsent.report.analysis import Analysis
from reviewsent.report.calibration import Calibration

if TYPE_CHECKING:
    from reviewsent.models import Model

_RESPONSIBLE_SENTENCES = 3
# A review is flagged from odds of 5 to 1 that its rating does not belong to its text.
_FLAG_FROM = np.log(5)


def _model_tones(model: "Model", reviews: Sequence[Review]) -> list[float]:
    """The expected class, from -1 to 1."""
    predictions = model.predict([r.text for r in reviews], [r.abstract for r in reviews])
    return [
        sum(label * chance for label, chance in found.probabilities.items())
        / max(found.probabilities)
        for found in predictions
    ]


class Assessment:
    """Columns with an item for each review, NaN where it lacks the text or the rating."""

    def __init__(
        self,
        reviews: Sequence[Review],
        analyses: Sequence[Analysis | None],
        papers: Indices,
        scale: Scale | None,
        model: "Model | None",
    ) -> None:
        self._analyses = analyses
        self._scored = np.flatnonzero([analysis is not None for analysis in analyses])
        scored = [analysis for analysis in analyses if analysis]
        self.ratings: Floats = np.array([scale and scale.value(r) for r in reviews], dtype=float)
        if scale:
            refuse_inverted(scale, reviews, [one.tone if one else None for one in analyses])
        self.tones = self._column(
            _model_tones(model, [reviews[at] for at in self._scored.tolist()])
            if model
            else [analysis.tone for analysis in scored]
        )
        # How likely the text is to be that of a favourable review.
        self.supports = (self.tones + 1) / 2
        self.expected = self.disagreements = self._column(np.nan)
        self._calibration = None
        if scale and not np.isnan(self.ratings[self._scored]).all():
            half = scale.high - scale.middle
            ratings = scale.leans(self.ratings[self._scored])
            groups = np.where(papers >= 0, papers, -1 - np.arange(len(papers)))[self._scored]
            fitted = Calibration(scored, self.tones[self._scored], ratings, groups)
            self.expected = self._column(scale.middle + half * fitted.expected)
            self.disagreements = self._column(fitted.disagreements())
            self.supports = self._column(ndtr(fitted.expected / fitted.error))
            self._calibration = fitted

    def _column(self, values: Floats | list[float] | float) -> Floats:
        column = np.full(len(self._analyses), np.nan)
        column[self._scored] = values
        return column

    def ranking(self) -> list[int]:
        """The positions of the reviews with a text and a rating, the most at odds first."""
        order = np.argsort(-self.disagreements, kind="stable")
        return list(order[~np.isnan(self.disagreements[order])].tolist())

    def is_flagged(self, position: int) -> bool:
        return bool(self.disagreements[position] >= _FLAG_FROM)

    def responsible(self, position: int) -> list[int]:
        """The sentences that most pull the text away from the rating."""
        analysis = self._analyses[position]
        if not (self._calibration and analysis and analysis.sentences):
            return []
        pushes = self._calibration.pushes(int(self._scored.searchsorted(position)))
        direction = np.sign(self.expected[position] - self.ratings[position])
        # A complaint is no evidence of a kinder text, whatever weights its words have.
        agrees = [direction * sentence.score >= 0 for sentence in analysis.sentences]
        pushes *= direction * np.array(agrees)
        strongest = np.argsort(-pushes, kind="stable")[:_RESPONSIBLE_SENTENCES].tolist()
        return [at for at in strongest if pushes[at] > max(pushes.max() / 4, 0)]
