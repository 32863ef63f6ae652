"""Options that several commands share. Each is a decorator."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from reviewsent.output import is_standard_output, overwriting

Command = TypeVar("Command", bound=Callable[..., Any])

_FORMAT_OF_ENDING = {"htm": "html", "ndjson": "jsonl", "tab": "tsv", "markdown": "md"}
_PLAIN_FORMATS = ("text", "table")
# Endings that promise a format, so that another may not hide behind them.
_FORMAL_ENDINGS = {"csv", "tsv", "json", "jsonl", "parquet", "html", "xml", "yaml", "yml", "rules"}
_FORMAL_ENDINGS |= {"xlsx", "xlsm", "xls", "ods", "pdf", "doc", "docx", "odt", "rtf", "pptx"}
_FORMAL_ENDINGS |= {"png", "svg", "jpg", "zip", "gz", "model"}

rules_option = click.option(
    "--rules",
    metavar="NAME_OR_FILE",
    help="A rule file; a shipped one, such as es_hotels; or a name that each language has, such "
    "as hotels, which goes by each text's language. Default: reviews.",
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
force_option = click.option(
    "--force",
    is_flag=True,
    expose_value=False,
    callback=lambda context, option, given: context.meta.update(force=given),
    help="Replace the file of -o even if it is not this command's own earlier output.",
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


def output_option(command: Command) -> Command:
    """Adds -o and --force. The command calls `protect_output` before it starts its work."""
    return click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path),
        help="Write to this file.",
    )(force_option(command))


def command_name() -> str:
    return str(click.get_current_context().info_name)


def protect_output(
    output: Path | None, inputs: Iterable[Path | str | None], *shapes: overwriting.OwnFields
) -> None:
    """Each shape names fields that one of the command's tables or JSON files always has."""
    force = click.get_current_context().meta["force"]
    overwriting.protect(output, command_name(), inputs, *shapes, force=force)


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
    ending = _FORMAT_OF_ENDING.get(ending, ending)
    if given or ending in formats:
        return given or ending
    is_plain = formats[0] in _PLAIN_FORMATS
    if ending in _FORMAL_ENDINGS or (ending in ("txt", "md") and not is_plain):
        known = ", ".join(".txt" if name in _PLAIN_FORMATS else f".{name}" for name in formats)
        raise click.UsageError(f"{command_name()} does not write .{ending} here. Use {known}.")
    return formats[0]


def is_on_screen(output: Path | None) -> bool:
    return (output is None or is_standard_output(output)) and sys.stdout.isatty()


def refuse_together(options: Mapping[str, object]) -> None:
    """A wrong call if more than one of these options, by their spelling, has a value."""
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        raise click.UsageError(f"{' and '.join(given)} cannot be used together.")
