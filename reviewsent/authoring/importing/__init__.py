"""Turns a sentiment resource into a lexicon, or values an existing lexicon from it."""

from reviewsent.authoring.importing.lexicons import Imported, convert, revalue
from reviewsent.authoring.importing.resources import read_resource

__all__ = ["Imported", "convert", "read_resource", "revalue"]
