"""The options of every command that reads reviews."""

import codecs
import functools
import io
from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any

import click

from reviewsent.corpus import ReadOptions, Scale
from reviewsent.corpus.read_options import INPUT_FORMATS
from reviewsent.errors import ReviewsentError

_Callback = Callable[..., Any]


def _scale(_context: click.Context, _option: click.Parameter, text: str | None) -> Scale | None:
    try:
        return None if text is None else Scale.parse(text)
    except ReviewsentError as error:
        raise click.BadParameter(str(error)) from error


def _encoding(_context: click.Context, _option: click.Parameter, name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError as error:
        raise click.BadParameter(f"{name!r} is not a text encoding.") from error
    return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name


encoding_option = click.option(
    "--encoding",
    default="utf-8",
    show_default=True,
    callback=_encoding,
    metavar="NAME",
    help="The input's encoding, such as cp1252.",
)
_READING = [
    click.option(
        "--text-column",
        "text_columns",
        metavar="NAME",
        multiple=True,
        help="The column with the text. Repeat it to join several.",
    ),
    click.option("--id-column", metavar="NAME", help="The column with each review's id."),
    click.option("--paper-column", metavar="NAME", help="The column with the paper's id."),
    click.option("--reviewer-column", metavar="NAME", help="The column with the reviewer."),
    click.option(
        "--input-format",
        type=click.Choice(INPUT_FORMATS),
        help="The input's format, where its name does not say. 'lines' is one review a line.",
    ),
    encoding_option,
]
_RATINGS = [
    click.option("--label", "--score-column", metavar="NAME", help="The column with the rating."),
    click.option(
        "--scale",
        metavar="WORST..BEST",
        callback=_scale,
        help="The ratings' scale, such as 1..5, 5..1 or 'reject, revise, accept'.",
    ),
]


def _gathered(command: _Callback, options: Sequence[Callable[[_Callback], _Callback]]) -> _Callback:
    @functools.wraps(command)
    def with_reading(*args: Any, **given: Any) -> Any:
        names = [field.name for field in fields(ReadOptions) if field.name in given]
        reading = ReadOptions(**{name: given.pop(name) for name in names})
        return command(*args, reading=reading, **given)

    decorated: _Callback = with_reading
    for option in reversed(options):
        decorated = option(decorated)
    return decorated


def reading_options(command: _Callback) -> _Callback:
    """Adds the options for reading texts; the command gets them as `reading: ReadOptions`."""
    return _gathered(command, _READING)


def labelled_options(command: _Callback) -> _Callback:
    """`reading_options`, with --label and --scale."""
    return _gathered(command, _RATINGS + _READING)


def date_options(command: _Callback) -> _Callback:
    """Adds --date-column, which goes into `reading`, and `date_order` for `review_dates`."""
    column = click.option("--date-column", metavar="NAME", help="The column with the date.")
    order = click.option(
        "--date-order",
        type=click.Choice(["dmy", "mdy"]),
        help="Whether 01/02/2024 has the day or the month first, where no date shows it.",
    )
    return column(order(command))
