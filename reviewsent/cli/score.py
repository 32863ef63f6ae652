"""`rsrules score`"""

import sys
from itertools import chain
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.reading import reading_options
from reviewsent.corpus import ReadOptions, read_reviews
from reviewsent.errors import ReviewsentError
from reviewsent.output import notice, progress

FORMATS = ("table", "csv", "tsv", "jsonl", "json", "parquet")


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@options.rules_option
@options.model_option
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
    output_format: str | None,
    output: Path | None,
    keep: tuple[str, ...],
    keep_all: bool,
    jobs: int,
    scheduler: str | None,
    tagger: str | None,
    reading: ReadOptions,
) -> None:
    """Score reviews, one row a review, in input order.

    A FILE is CSV, TSV, a workbook, JSON, JSON Lines, Parquet, text or a folder of them. Without
    one, or with "-", reviews are read from standard input.
    """
    from reviewsent.scoring.columns import Columns
    from reviewsent.scoring.rows import Scorer
    from reviewsent.scoring.stream import Run
    from reviewsent.scoring.writers import open_writer

    options.refuse_together({"--rules": rules, "--model": model})
    options.refuse_together({"--jobs": jobs != 1, "--scheduler": scheduler})
    if not files and sys.stdin.isatty():
        raise click.UsageError("Name a file of reviews, as in: rsrules score reviews.csv")
    chosen = options.chosen_format(output_format, output, FORMATS)
    on_screen = output is None and sys.stdout.isatty()
    if chosen == "parquet" and on_screen:
        raise click.UsageError("Parquet needs a file: give -o.")
    scorer = Scorer.load(rules, model, tagger)
    inputs = chain(files, [model], scorer.router.paths())
    options.protect_output(output, inputs, ["id", "score", "binary", "ternary", "five", "language"])
    columns = Columns(scorer, keep, keep_all)
    is_empty = True
    with (
        Run(scorer, jobs, scheduler) as run,
        open_writer(chosen, output, columns) as write,
        progress("Scoring", shown=not on_screen) as advance,
    ):
        for reviews, rows in run.batches(read_reviews(files or ["-"], reading)):
            write(reviews, rows)
            advance(len(rows))
            is_empty = False
        if is_empty:
            raise ReviewsentError(
                f"There are no reviews in {', '.join(files) or 'standard input'}."
            )
    for line in run.counts.notices():
        notice(line)
