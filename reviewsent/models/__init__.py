"""Learned models. Loading one and predicting with it need no scikit-learn."""

from reviewsent.models.model import Model, Prediction, load_model

__all__ = ["Model", "Prediction", "load_model"]
