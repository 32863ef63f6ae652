"""`rsrules diff`"""

from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.rated import engine_and_corpus
from reviewsent.cli.reading import labelled_options
from reviewsent.cli.results import protect_result, result_options, wants_json, write_result
from reviewsent.corpus import ReadOptions
from reviewsent.output import progress

_SHOWN = 20


@click.command()
@click.argument("old")
@click.argument("new")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@labelled_options
@click.option(
    "--limit",
    type=click.IntRange(min=0),
    help=f"How many changed reviews to list. Default: {_SHOWN} in text, all in JSON.",
)
@result_options
@options.tagger_option
def command(
    old: str,
    new: str,
    files: tuple[str, ...],
    reading: ReadOptions,
    limit: int | None,
    output_format: str | None,
    output: Path | None,
    tagger: str | None,
) -> None:
    """List the reviews whose score or class differs between two rule files, and why.

    OLD and NEW are paths or shipped names. With ratings, it counts fixed against broken.
    """
    from reviewsent.authoring.diff import compare
    from reviewsent.scoring import Router
    from reviewsent.views.diff import print_difference

    old_router, new_router = (Router(rules, tagger=tagger) for rules in (old, new))
    inputs = [*files, *old_router.paths(), *new_router.paths()]
    protect_result(output_format, output, inputs, ["scores_changed", "changes"])
    new_engine, corpus = engine_and_corpus(files, reading, new, tagger, needs_ratings=False)
    old_engine = old_router.engine_for(new_engine.program.language.code)
    if limit is None and not wants_json(output_format, output):
        limit = _SHOWN
    with progress("Comparing") as advance:
        difference = compare(old_engine, new_engine, corpus, limit, advance)
    write_result(asdict(difference), partial(print_difference, difference), output_format, output)
