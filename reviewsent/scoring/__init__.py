"""Scoring files of reviews: each text's rule file, batches, processes and output rows."""

from reviewsent.scoring.detection import detect_language, language_name
from reviewsent.scoring.routing import Route, RouteCounts, Router, by_engine, main_engine

__all__ = [
    "Route",
    "RouteCounts",
    "Router",
    "by_engine",
    "detect_language",
    "language_name",
    "main_engine",
]
