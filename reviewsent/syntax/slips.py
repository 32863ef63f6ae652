"""Turns a syntax error into a message about the slip that probably caused it."""

import re
from collections.abc import Sequence

from reviewsent.errors import Diagnostic, Place, suggest
from reviewsent.syntax.lines import code_of

# A pattern over the line without its strings and comments, and what to say when it matches.
_SLIPS = [
    (
        r"""(?<!")"(?!")|"{3}|[“”«»]""",
        "A quotation mark is not closed.",
        "Close it on the same line.",
    ),
    (r"['‘’]", "Single quotes do not make a string.", 'Use double quotes, as in "word".'),
    (
        r"^\s*(?:(?:replace|extend)\s+)?(?:rule|classifier)\s+\w+(?:\s+(?:before|after)\s+\w+)?\s*$",
        "A colon is missing.",
        "End this line with ':'.",
    ),
    (r"^\s*(?:when|unless|on|then|expect)\s*:", "No colon goes after this keyword.", "Remove it."),
    (r"^\s*(?:param|then).*\d,\d", "A number has a decimal comma.", "Write a point, as in 0.5."),
    (r'^\s*(?:include|lexicon)\s+[^"\s]', "A file's name needs quotes.", 'Write "name".'),
    (r'^\s*(?:when|unless).*""\s*,', "Commas do not separate alternatives.", "Use '|'."),
    (r"\.\.(?!\s*[-+\d])", "A gap needs its length.", "Write '.. 2' for up to two words."),
    (r"==", "Equality is written with one sign.", "Write '='."),
]
_DESCRIPTIONS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "STRING": "text in quotes",
    "COMPARISON": "a comparison (<, <=, =, >=, >)",
    "LABEL": "a label",
    "$END": "the end of the line",
    "<END-OF-FILE>": "the end of the line",
}


def describe_slip(place: Place, line: str, found: str, choices: Sequence[str]) -> Diagnostic:
    code = code_of(line)
    if not found.isprintable():
        return Diagnostic(place, f"There is an invisible character, {found!a}.", "Delete it.")
    for pattern, message, hint in _SLIPS:
        if re.search(pattern, code):
            return Diagnostic(place, message, hint)
    if code.count("(") != code.count(")"):
        return Diagnostic(place, "The brackets do not pair up.", "Each '(' needs its ')'.")
    described = sorted(_DESCRIPTIONS.get(choice, f"'{choice}'") for choice in choices)
    expected = f"Expected {' or '.join(described) if len(described) < 3 else ', '.join(described)}."
    if not found:
        return Diagnostic(place, "This line ends too soon.", expected)
    keywords = [choice for choice in choices if choice.islower()]
    hint = suggest(found.lower(), keywords, otherwise=expected)
    return Diagnostic(place, f"'{found[:40]}' does not belong here.", hint)
