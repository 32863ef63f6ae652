"""A local page on which a rule file is edited with its results in view."""
