"""Shows results in a terminal or a page."""
