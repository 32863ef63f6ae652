"""`rsrules evaluate`"""

from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.reading import labelled_options
from reviewsent.cli.results import result_options, write_result
from reviewsent.corpus import ReadOptions, read_labelled
from reviewsent.output import notice, progress, protect_inputs


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.rules_option
@options.model_option
@labelled_options
@click.option(
    "--errors",
    type=click.IntRange(min=0),
    default=5,
    show_default=True,
    help="How many of the worst errors to show.",
)
@result_options
@options.jobs_option
@options.tagger_option
def command(
    files: tuple[str, ...],
    rules: str | None,
    model: Path | None,
    reading: ReadOptions,
    errors: int,
    output_format: str | None,
    output: Path | None,
    jobs: int,
    tagger: str | None,
) -> None:
    """Measure a rule file or a model against ratings, in 2, 3 and 5 classes."""
    from reviewsent.scoring.evaluation import evaluate
    from reviewsent.scoring.evaluation_view import print_evaluation
    from reviewsent.scoring.rows import Scorer
    from reviewsent.scoring.stream import Run

    options.refuse_together({"--rules": rules, "--model": model})
    scorer = Scorer.load(rules, model, tagger)
    if output and output.exists():
        protect_inputs(output, [*files, model, *scorer.router.paths()])
    corpus = read_labelled(files, reading)
    rows = []
    with Run(scorer, jobs) as run, progress("Scoring", len(corpus.reviews)) as advance:
        for _, scored in run.batches(corpus.reviews):
            rows += scored
            advance(len(scored))
    for line in [corpus.describe(), *run.counts.notices()]:
        notice(line)
    evaluation = evaluate(scorer, corpus, rows, errors=errors)
    write_result(asdict(evaluation), partial(print_evaluation, evaluation), output_format, output)
