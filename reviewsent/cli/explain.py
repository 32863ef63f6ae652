"""`rsrules explain`"""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reviewsent import output
from reviewsent.cli import options
from reviewsent.cli.reading import encoding_option
from reviewsent.errors import ReviewsentError

if TYPE_CHECKING:
    from rich.console import Console

    from reviewsent.engine.trace import Trace
    from reviewsent.models.method import Explanation

FORMATS = ("text", "json", "html")


@click.command()
@click.argument("words", nargs=-1, metavar="[TEXT]")
@options.rules_option
@options.model_option
@click.option("--abstract", metavar="TEXT", help="The paper's abstract, for a MILAM model.")
@click.option("--why-not", metavar="RULE", help="Name the clause that kept this rule from firing.")
@click.option("--full", is_flag=True, help="Also list every step, stopped cue and tag.")
@options.format_option(*FORMATS)
@options.output_option
@options.tagger_option
@encoding_option
def command(
    words: tuple[str, ...],
    rules: str | None,
    model: Path | None,
    abstract: str | None,
    why_not: str | None,
    full: bool,
    output_format: str | None,
    tagger: str | None,
    encoding: str,
    **destination: Path | None,
) -> None:
    """Show a text's opinions, what each is about, and how they add up to its score.

    Without TEXT, or with "-", the text is read from standard input.
    """
    from reviewsent.engine import why_not as reasons
    from reviewsent.scoring.routing import EMPTY, RouteCounts, Router

    options.refuse_together({"--rules": rules, "--model": model})
    if abstract and not model:
        raise click.UsageError("--abstract needs --model.")
    target = destination["output"]
    chosen = options.chosen_format(output_format, target, FORMATS)
    text = _typed(words) if words and words != ("-",) else _standard_input(encoding)
    trained = None
    if model:
        from reviewsent.models import load_model

        trained = load_model(model, tagger=tagger)
    route = Router(trained.engine if trained else rules, tagger=tagger).route(text)
    files = route.engine.program.files if route.engine else ()
    options.protect_output(target, [model, *(file.path for file in files)], ["score", "steps"])
    if route.engine is None:
        if chosen == "json":
            row = {"score": None, "language": route.language, "reason": route.reason}
            output.write_json(target, row | {"steps": []})
        advice = "" if route.reason == EMPTY else " To score it anyway, give --rules."
        raise ReviewsentError(f"Not scored: {route.reason}.{advice}")
    for line in RouteCounts([route]).notices():
        output.notice(line)
    trace = route.engine.explain(text)
    notes = reasons.why_not(route.engine.program, trace, why_not) if why_not else []
    decision = trained.explain(text, abstract) if trained else None
    _write(trace, notes, decision, chosen, target, full)


def _typed(words: tuple[str, ...]) -> str:
    """In an ASCII locale, Python hands over the bytes of an accented letter undecoded."""
    try:
        return " ".join(words).encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise ReviewsentError(
            "The text is not UTF-8. Give it on standard input, with --encoding."
        ) from None


def _standard_input(encoding: str) -> str:
    if sys.stdin.isatty():
        raise click.UsageError('Give a text, as in: rsrules explain "texto"')
    try:
        return sys.stdin.buffer.read().decode(encoding)
    except UnicodeError:
        raise ReviewsentError(
            "Standard input does not decode. Name its encoding with --encoding, such as cp1252."
        ) from None


def _write(
    trace: "Trace",
    notes: list[str],
    decision: "Explanation | None",
    chosen: str,
    target: Path | None,
    full: bool,
) -> None:
    if chosen == "json":
        extra = {"why_not": notes} if notes else {}
        model = {"model": decision.to_dict()} if decision else {}
        output.write_json(target, trace.to_dict() | extra | model)
    elif chosen == "html":
        from reviewsent.views.explanation.html import trace_page

        shown = io.StringIO()
        _print_extras(output.console_for(shown), notes, decision)
        page = trace_page(trace, shown.getvalue().strip("\n"), full=full)
        output.write_text(target, output.sealed(page, "explain", markup=True))
    else:
        from reviewsent.views.explanation.terminal import print_trace

        with output.open_console(target, "explain") as console:
            print_trace(trace, console, full=full)
            _print_extras(console, notes, decision)


def _print_extras(console: "Console", notes: list[str], decision: "Explanation | None") -> None:
    if notes:
        console.print("", *notes, sep="\n")
    if decision:
        from reviewsent.views.models import print_decision

        print_decision(decision, console)
