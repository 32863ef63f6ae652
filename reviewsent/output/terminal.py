"""Tables, notices and progress. Users' text is never markup here, nor an escape code."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from reviewsent.output.files import Destination, open_text
from reviewsent.output.overwriting import sealed
from reviewsent.output.strings import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

_WIDTH_OF_A_FILE = 120


def notice(message: str) -> None:
    print(printable(message), file=sys.stderr)


def console_for(file: TextIO | None = None) -> "Console":
    """A Rich console on a stream, standard output by default; plain in a pipe or under NO_COLOR."""
    from reviewsent.output.console import PlainTextConsole

    file = file or sys.stdout
    width = None if file.isatty() else _WIDTH_OF_A_FILE
    return PlainTextConsole(file=file, width=width, markup=False, emoji=False, highlight=False)


@contextmanager
def open_console(target: Destination, command: str) -> Iterator["Console"]:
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
