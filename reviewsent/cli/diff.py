"""`rsrules diff`"""

from dataclasses import asdict
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import ReadOptions, read_reviews
from reviewsent.output import notice, open_console, progress, protect_inputs, write_json

FORMATS = ("text", "json")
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
@options.format_option(*FORMATS)
@options.output_option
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
    from reviewsent.authoring.diff_view import print_comparison
    from reviewsent.measure.tasks import OptionalRatings
    from reviewsent.scoring import Router, main_engine

    old_router, new_router = (Router(rules, tagger=tagger) for rules in (old, new))
    protect_inputs(output, [*files, *old_router.paths(), *new_router.paths()])
    reviews = list(read_reviews(files, reading))
    new_engine, kept, notices = main_engine(new_router, [review.text for review in reviews])
    reviews = [reviews[position] for position in kept]
    ratings = OptionalRatings.of(reviews, reading)
    for line in [ratings.notice, *notices]:
        notice(line)
    as_json = options.chosen_format(output_format, output, FORMATS) == "json"
    if limit is None and not as_json:
        limit = _SHOWN
    with progress("Comparing") as advance:
        (old_engine,) = old_router.engines()
        comparison = compare(old_engine, new_engine, reviews, ratings.tasks, limit, advance)
    if as_json:
        write_json(output, asdict(comparison))
    else:
        with open_console(output) as console:
            print_comparison(comparison, console)
