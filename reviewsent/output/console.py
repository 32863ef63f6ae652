"""The console class, apart so that Rich is imported only by commands that draw."""

from collections.abc import Iterable

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment

from reviewsent.output.strings import printable


class PlainTextConsole(Console):
    """Whatever is printed, only Rich's own escape codes reach the terminal."""

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            yield segment if segment.control else segment._replace(text=printable(segment.text))
