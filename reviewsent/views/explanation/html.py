"""An explanation as HTML that needs no other file."""

from pathlib import Path

from reviewsent.engine.trace import Trace
from reviewsent.views.explanation import listing
from reviewsent.views.explanation.account import account_of, figure
from reviewsent.views.explanation.colouring import pieces_of, tone_of
from reviewsent.views.pages import templates

STYLESHEET = Path(__file__).with_name("templates") / "explanation.css"


def trace_fragment(
    trace: Trace, *, styled: bool = True, with_text: bool = True, full: bool = False
) -> str:
    """A page that asks for it not `styled` links to `STYLESHEET`. `full` adds the full listing."""
    return _render("explanation.html", trace, styled=styled, with_text=with_text, full=full)


def trace_page(trace: Trace, notes: str = "", *, full: bool = False) -> str:
    """`notes` is plain text to show below the explanation."""
    return _render(
        "explanation_page.html", trace, styled=True, with_text=True, full=full, notes=notes
    )


def _render(template: str, trace: Trace, **options: object) -> str:
    return (
        templates(__name__.rpartition(".")[0])
        .get_template(template)
        .render(
            trace=trace,
            account=account_of(trace),
            pieces=pieces_of(trace),
            listing=listing,
            figure=figure,
            tone_of=tone_of,
            **options,
        )
    )
