"""Users' text and counts, fit to stand in a message."""

import re

# Control characters but tab and line feed, and the marks that reorder text on the screen.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with a space for each control character, so offsets into it still hold."""
    return _CONTROLS.sub(" ", text)


def excerpt(text: str, width: int) -> str:
    """The text's start on one line of at most `width` characters."""
    line = " ".join(printable(text[: 4 * width]).split())
    return line if len(line) <= width and len(text) <= 4 * width else line[: width - 1] + "…"


def counted(number: int, noun: str) -> str:
    """Such as "1 review" and "1,200 reviews"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
