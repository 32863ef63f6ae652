"""Shows a trace in a terminal or a page."""
