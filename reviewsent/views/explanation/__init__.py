"""Shows how a text got its score, the same in a terminal, a page and a notebook."""
