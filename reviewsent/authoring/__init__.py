"""Tools for the person who writes rules."""
