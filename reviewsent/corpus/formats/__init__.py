"""File formats, each read into tables. None of them knows what a review is."""
