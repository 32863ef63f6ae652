"""Reading reviews: files become tables, a table's columns get roles, and rows become reviews."""

from reviewsent.corpus.labelled import LabelledCorpus, read_labelled
from reviewsent.corpus.read_options import ReadOptions
from reviewsent.corpus.reader import read_reviews
from reviewsent.corpus.review import Audience, FormPart, Reason, Review
from reviewsent.corpus.scale import Scale

__all__ = [
    "Audience",
    "FormPart",
    "LabelledCorpus",
    "ReadOptions",
    "Reason",
    "Review",
    "Scale",
    "read_labelled",
    "read_reviews",
]
