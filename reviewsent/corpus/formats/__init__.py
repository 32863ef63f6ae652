"""File formats, each read into tables."""
