"""The output of the commands that measure: tables for a person, or the same data as JSON."""

from collections.abc import Callable, Collection, Iterable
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


def protect_result(
    output_format: str | None,
    output: Path | None,
    inputs: Iterable[Path | str | None],
    keys: Collection[str],
) -> None:
    """Stops a wrong -o before the work. `keys` are some that the command's JSON always has."""
    options.chosen_format(output_format, output, _FORMATS)
    options.protect_output(output, inputs, keys)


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
        with open_console(output, options.command_name()) as console:
            draw(console)
