"""Tables, notices and progress. Users' text is never markup here, nor an escape code."""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from reviewsent.output.files import Target, open_text
from reviewsent.output.overwriting import sealed

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

# Control characters but tab and line feed, and the marks that reorder text on the screen.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WIDTH_OF_A_FILE = 120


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


def notice(message: str) -> None:
    print(printable(message), file=sys.stderr)


def console_for(file: TextIO | None = None) -> "Console":
    """A Rich console on a stream, standard output by default; plain in a pipe or under NO_COLOR."""
    from reviewsent.output.console import PlainTextConsole

    file = file or sys.stdout
    width = None if file.isatty() else _WIDTH_OF_A_FILE
    return PlainTextConsole(file=file, width=width, markup=False, emoji=False, highlight=False)


@contextmanager
def open_console(target: Target, command: str) -> Iterator["Console"]:
    """A console on the `-o` file, or on standard output."""
    with open_text(target) as file, sealing_console(file, command) as console:
        yield console


@contextmanager
def sealing_console(file: TextIO, command: str) -> Iterator["Console"]:
    """What it prints ends with the command's seal, unless it goes to standard output."""
    if file is sys.stdout:
        yield console_for(file)
    else:
        shown = io.StringIO()
        yield console_for(shown)
        file.write(sealed(shown.getvalue(), command))


def plain_table(*headers: str, left: Iterable[int] = (0,), title: str | None = None) -> "Table":
    """An empty table in the house style. Columns not listed in `left` align right."""
    from rich import box
    from rich.table import Table

    table = Table(
        title=title,
        title_justify="left",
        title_style="bold",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    left = set(left)
    for index, header in enumerate(headers):
        table.add_column(header, justify="left" if index in left else "right", overflow="fold")
    return table


@contextmanager
def progress(
    description: str, total: int | None = None, *, shown: bool = True
) -> Iterator[Callable[[int], None]]:
    """Yields `advance(count)`. The bar shows only where standard error is a terminal."""
    if not (shown and sys.stderr.isatty()):
        yield lambda count: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    with Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=console_for(sys.stderr),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda count: bar.advance(task, count)
