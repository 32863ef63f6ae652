"""Sentiment scoring of reviews, where every heuristic is a declarative rule."""
