"""Measuring scores against labels, and fitting a rule file's numbers to them."""

from reviewsent.measure.cuts import fit_cuts
from reviewsent.measure.folds import Fold, grouped_folds
from reviewsent.measure.metrics import (
    CLASSES,
    TASKS,
    Metrics,
    gain_interval,
    measure_classes,
    rank_correlation,
    share_interval,
)

__all__ = [
    "CLASSES",
    "TASKS",
    "Fold",
    "Metrics",
    "fit_cuts",
    "gain_interval",
    "grouped_folds",
    "measure_classes",
    "rank_correlation",
    "share_interval",
]
