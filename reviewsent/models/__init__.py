"""Learned models. Loading one and predicting with it need no scikit-learn."""

from reviewsent.models.model import Model, Prediction, load_model
from reviewsent.models.recipes import check_recipes

__all__ = ["Model", "Prediction", "check_recipes", "load_model"]
