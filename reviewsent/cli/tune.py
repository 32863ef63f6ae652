"""`rsrules tune`"""

from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from reviewsent.cli import options
from reviewsent.cli.rated import engine_and_corpus
from reviewsent.cli.reading import labelled_options
from reviewsent.cli.results import protect_result, result_options, write_result
from reviewsent.corpus import ReadOptions
from reviewsent.corpus.tasks import CLASSES
from reviewsent.errors import ReviewsentError
from reviewsent.output import notice, progress


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.rules_option
@labelled_options
@click.option("--write", is_flag=True, help="Apply the diff to the rule file.")
@click.option(
    "--classes",
    type=click.Choice([2, 3, 5]),
    multiple=True,
    help="Fit only this task's thresholds, and no parameter. Repeatable.",
)
@click.option("--thresholds-only", is_flag=True, help="Leave the parameters as they are.")
@click.option("--certainty-only", is_flag=True, help="Leave the thresholds too.")
@click.option("--balanced", is_flag=True, help="Weigh rare classes as much as common ones.")
@click.option(
    "--folds", type=click.IntRange(min=2), default=5, show_default=True, help="How many folds."
)
@options.seed_option
@result_options
@options.tagger_option
def command(
    files: tuple[str, ...],
    rules: str | None,
    reading: ReadOptions,
    write: bool,
    classes: tuple[int, ...],
    thresholds_only: bool,
    certainty_only: bool,
    balanced: bool,
    folds: int,
    seed: int,
    output_format: str | None,
    output: Path | None,
    tagger: str | None,
) -> None:
    """Fit a rule file's thresholds, its certainty, and the parameters that have a range.

    Prints the cross-validated gain and a diff. Inline examples that pass keep passing.
    """
    from reviewsent.authoring import saving
    from reviewsent.authoring.rewrite import with_numbers
    from reviewsent.measure import tuning
    from reviewsent.views.tuning import print_tuning

    options.refuse_together({"--certainty-only": certainty_only, "--classes": classes})
    options.refuse_together(
        {"--certainty-only": certainty_only, "--thresholds-only": thresholds_only}
    )
    engine, corpus = engine_and_corpus(files, reading, rules, tagger)
    inputs = [*files, *(file.path for file in engine.program.files)]
    protect_result(output_format, output, inputs, ["rules", "thresholds", "gains"])
    rule_file = engine.program.files[0]
    if write and saving.is_installed(rule_file):
        raise ReviewsentError(
            f"{rule_file.name} belongs to the installed package, and an upgrade would undo the "
            f"change. Tune a file of your own: rsrules new NAME --from {engine.program.name}"
        )
    counts = () if certainty_only else classes or CLASSES
    wanted = [task for task in corpus.tasks if len(task.classes) in counts]
    # A threshold next to a class that no review has would be arbitrary.
    chosen = [task for task in wanted if task.present == list(task.classes)]
    if lacking := [task.name for task in wanted if task.present != list(task.classes)]:
        notice(f"Not fitted, as a class has no review: {', '.join(lacking)}.")
    params = [] if thresholds_only or certainty_only or classes else list(engine.program.params)
    with progress("Tuning", len(corpus.reviews)) as advance:
        tuned = tuning.tune(
            engine,
            corpus,
            chosen,
            params=params,
            # It is reckoned from the binary threshold, so the two change together.
            certainty=not classes or 2 in classes,
            folds=folds,
            seed=seed,
            balanced=balanced,
            advance=advance,
        )
    text = with_numbers(rule_file.text, tuned.params, tuned.thresholds, tuned.certainty)
    diff = saving.difference(rule_file, text)
    data = {"rules": rule_file.name, **asdict(tuned), "diff": "\n".join(diff)}
    write_result(data, partial(print_tuning, tuned, diff), output_format, output)
    if diff and write:
        saving.save(saving.path_of(rule_file), text, over=rule_file.text)
    if diff:
        notice(f"Wrote {rule_file.name}." if write else "Nothing was written; --write applies it.")
