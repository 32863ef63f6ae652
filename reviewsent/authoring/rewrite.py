"""Changes a number in a rule file's text, and nothing else: comments and layout stay."""

import re
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from reviewsent.syntax.lines import NUMBER

# After a comma, the list may go on in the next line.
_NUMBERS = rf"{NUMBER}(?:[ \t]*[,:](?:\s|#.*\n)*{NUMBER})*"


def with_numbers(
    text: str,
    params: Mapping[str, float],
    thresholds: Mapping[str, Iterable[float]],
    certainty: Sequence[tuple[float, float]],
) -> str:
    """Sets those that are given. What the file inherits gets a new line."""
    for name, value in params.items():
        text = _with_line(text, f"param {name} =", written([value]))
    for task, cuts in thresholds.items():
        text = _with_line(text, f"classes {task} :", written(cuts))
    if certainty:
        points = (f"{written([distance])}: {written([chance])}" for distance, chance in certainty)
        text = _with_line(text, "certainty", ", ".join(points))
    return text


def written(numbers: Iterable[float]) -> str:
    """Numbers as a person would write them in a rule file."""
    return ", ".join(np.format_float_positional(number + 0.0, trim="-") for number in numbers)


def _with_line(text: str, start: str, numbers: str) -> str:
    opening = r"[ \t]*".join(map(re.escape, start.split()))
    if found := re.search(rf"^([ \t]*{opening}[ \t]*)({_NUMBERS})", text, re.MULTILINE):
        comments = "".join(re.findall(r"#.*\n", found[2]))
        return text[: found.start()] + comments + found[1] + numbers + text[found.end() :]
    text = text.removesuffix("\n") + "\n"
    last_line = text.splitlines()[-1]
    if last_line.strip() and not last_line.startswith(start.split()[0]):
        text += "\n"
    return f"{text}{start.replace(' :', ':')} {numbers}\n"
