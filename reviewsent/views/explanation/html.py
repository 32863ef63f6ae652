"""A trace as HTML that needs no other file."""

from functools import cache

import jinja2

from reviewsent.engine.trace import Trace
from reviewsent.views.explanation import view


@cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader("reviewsent.views.explanation"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def trace_fragment(trace: Trace) -> str:
    return _templates().get_template("trace.html").render(trace=trace, view=view)


def trace_page(trace: Trace, notes: str = "") -> str:
    """`notes` is plain text to show below the trace."""
    return _templates().get_template("page.html").render(trace=trace, view=view, notes=notes)
