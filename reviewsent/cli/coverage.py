"""`rsrules coverage`"""

from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.rated import engine_and_corpus
from reviewsent.cli.reading import labelled_options
from reviewsent.cli.results import protect_result, result_options, write_result
from reviewsent.corpus import ReadOptions
from reviewsent.output import progress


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
@result_options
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
    from reviewsent.views.coverage import print_coverage

    engine, corpus = engine_and_corpus(files, reading, rules, tagger, needs_ratings=False)
    inputs = [*files, *(file.path for file in engine.program.files)]
    protect_result(output_format, output, inputs, ["rules", "never_fired"])
    with progress("Leaving out each rule", len(corpus.reviews)) as advance:
        coverage = measure_coverage(engine, corpus, words, advance)
    write_result(asdict(coverage), partial(print_coverage, coverage), output_format, output)
