"""`rsrules coverage`"""

from dataclasses import asdict
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import ReadOptions, read_reviews
from reviewsent.output import notice, open_console, progress, protect_inputs, write_json

FORMATS = ("text", "json")


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.rules_option
@labelled_options
@click.option(
    "--words",
    type=click.IntRange(min=0),
    default=40,
    show_default=True,
    help="How many of the words that the lexicon lacks to list.",
)
@options.format_option(*FORMATS)
@options.output_option
@options.tagger_option
def command(
    files: tuple[str, ...],
    rules: str | None,
    reading: ReadOptions,
    words: int,
    output_format: str | None,
    output: Path | None,
    tagger: str | None,
) -> None:
    """Show how often each rule fires, what is lost without it, and words that the lexicon lacks."""
    from reviewsent.authoring.coverage import measure_coverage
    from reviewsent.authoring.coverage_view import print_coverage
    from reviewsent.measure.tasks import OptionalRatings
    from reviewsent.scoring import Router, main_engine

    router = Router(rules, tagger=tagger)
    reviews = list(read_reviews(files, reading))
    engine, kept, notices = main_engine(router, [review.text for review in reviews])
    protect_inputs(output, [*files, *(file.path for file in engine.program.files)])
    reviews = [reviews[position] for position in kept]
    ratings = OptionalRatings.of(reviews, reading)
    for line in [ratings.notice, *notices]:
        notice(line)
    with progress("Leaving out each rule", len(engine.program.rules)) as advance:
        texts = [review.text for review in reviews]
        coverage = measure_coverage(engine, texts, ratings, words, advance)
    if options.chosen_format(output_format, output, FORMATS) == "json":
        write_json(output, asdict(coverage))
    else:
        with open_console(output) as console:
            print_coverage(coverage, console)
