"""`rsrules score`"""

import sys
from functools import partial
from itertools import chain, islice
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.reading import reading_options
from reviewsent.corpus import ReadOptions, read_reviews
from reviewsent.errors import ReviewsentError
from reviewsent.output import notice, progress

FORMATS = ("table", "csv", "tsv", "xlsx", "jsonl", "json", "parquet")
# These show which columns the input has.
_FIRST_REVIEWS = 100


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@options.rules_option
@options.model_option
@click.option(
    "--by",
    type=click.Choice(["review", "opinion", "sentence"]),
    default="review",
    show_default=True,
    help="What a row stands for.",
)
@options.format_option(*FORMATS)
@options.output_option
@click.option("--keep", metavar="COLUMN", multiple=True, help="Copy this input column. Repeatable.")
@click.option("--keep-all", is_flag=True, help="Copy the text and every other input column.")
@options.jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Score on the Dask cluster at this address.")
@options.tagger_option
@reading_options
def command(
    files: tuple[str, ...],
    rules: str | None,
    model: Path | None,
    by: str,
    output_format: str | None,
    output: Path | None,
    keep: tuple[str, ...],
    keep_all: bool,
    jobs: int,
    scheduler: str | None,
    tagger: str | None,
    reading: ReadOptions,
) -> None:
    """Score reviews, in input order: a row for each review, opinion or sentence.

    A FILE is CSV, TSV, a workbook, JSON, JSON Lines, Parquet, text or a folder of them. Without
    one, or with "-", reviews are read from standard input.
    """
    from reviewsent.scoring.columns import Columns, is_earlier_output
    from reviewsent.scoring.scorer import Scorer
    from reviewsent.scoring.stream import Run
    from reviewsent.scoring.writers import open_writer

    options.refuse_together({"--rules": rules, "--model": model})
    options.refuse_together({"--jobs": jobs != 1, "--scheduler": scheduler})
    if not files and sys.stdin.isatty():
        raise click.UsageError("Name a file of reviews, as in: rsrules score reviews.csv")
    chosen = options.chosen_format(output_format, output, FORMATS)
    on_screen = options.is_on_screen(output)
    if chosen in ("xlsx", "parquet") and on_screen:
        raise click.UsageError(f"This format needs a file: give -o results.{chosen}.")
    scorer = Scorer.load(rules, model, tagger, by)
    with Run(scorer, jobs, scheduler) as run:
        reviews = read_reviews(files or ["-"], reading)
        if not (first := list(islice(reviews, _FIRST_REVIEWS))):
            raise ReviewsentError(
                f"There are no reviews in {', '.join(files) or 'standard input'}."
            )
        inputs = chain(files, [model], scorer.router.paths())
        options.protect_output(output, inputs, partial(is_earlier_output, reviews=first))
        columns = Columns(scorer, keep, keep_all)
        with (
            open_writer(chosen, output, columns) as write,
            progress("Scoring", shown=not on_screen) as advance,
        ):
            for owners, rows in run.batches(chain(first, reviews), advance):
                if rows:
                    write(owners, rows)
            columns.settle(columns.kept(first))  # for the header, if no review gave a row
    for line in run.counts.notices():
        notice(line)
