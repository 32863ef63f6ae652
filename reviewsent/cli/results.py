"""The output of the commands that measure: tables for a person, or the same data as JSON."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from reviewsent.cli import options
from reviewsent.output import open_console, write_json

if TYPE_CHECKING:
    from rich.console import Console

_FORMATS = ("text", "json")


def result_options(command: options.Command) -> options.Command:
    """Adds --format and -o."""
    return options.format_option(*_FORMATS)(options.output_option(command))


def wants_json(output_format: str | None, output: Path | None) -> bool:
    return options.chosen_format(output_format, output, _FORMATS) == "json"


def write_result(
    data: object,
    draw: "Callable[[Console], None]",
    output_format: str | None,
    output: Path | None,
) -> None:
    if wants_json(output_format, output):
        write_json(output, data)
    else:
        with open_console(output) as console:
            draw(console)
