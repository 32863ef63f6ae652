"""Options that several commands share. Each is a decorator."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

rules_option = click.option(
    "--rules",
    metavar="NAME_OR_FILE",
    help="A rule file, or a shipped name such as es_hotels. Default: by each text's language.",
)
model_option = click.option(
    "--model",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A model from `rsrules train`, which holds its own rules.",
)
tagger_option = click.option(
    "--tagger",
    metavar="NAME_OR_FOLDER",
    help="The spaCy model for rules that test parts of speech or dependencies.",
)
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path),
    help="Write to this file, which is replaced only if the command succeeds.",
)
jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=0),
    default=1,
    show_default=True,
    help="The number of processes; 0 is one for each core.",
)
seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    default=0,
    show_default=True,
    help="Fixes the random choices, such as the folds.",
)


def format_option(*formats: str) -> Callable[[Command], Command]:
    """`--format`, passed as `output_format`. Resolve it with `chosen_format`."""
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(formats, case_sensitive=False),
        help=f"Default: by the ending of -o, else {formats[0]}.",
    )


def chosen_format(given: str | None, output: Path | None, formats: Sequence[str]) -> str:
    """The format asked for, else the one that the output's name ends in, else the first."""
    ending = output.suffix.lower().lstrip(".") if output else ""
    return given or (ending if ending in formats else formats[0])


def refuse_together(options: Mapping[str, object]) -> None:
    """A wrong call if more than one of these options, by their spelling, has a value."""
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        raise click.UsageError(f"{' and '.join(given)} cannot be used together.")
