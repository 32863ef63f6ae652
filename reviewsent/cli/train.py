"""`rsrules train`"""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from reviewsent import output
from reviewsent.cli import options
from reviewsent.cli.milam_options import network_options, network_settings
from reviewsent.cli.rated import engine_and_corpus
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import ReadOptions

FORMATS = ("text", "json")


@click.command()
@click.argument(
    "files",
    nargs=-1,
    required=True,
    metavar="FILE...",
    type=click.Path(allow_dash=True, path_type=Path),
)
@click.option(
    "-o",
    "--output",
    "target",
    required=True,
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="The model file to write.",
)
@options.force_option
@click.option("--classes", type=click.Choice([2, 3, 5]), default=3, show_default=True)
@click.option(
    "--method",
    default="hybrid",
    show_default=True,
    metavar="NAME",
    help="hybrid, nb, svm, hs-svm, milam, or any other classifier of the rule file.",
)
@click.option(
    "--rules",
    metavar="NAME_OR_FILE",
    help="A rule file, or a shipped name such as es_hotels. Default: by the reviews' language.",
)
@click.option(
    "--folds",
    type=click.IntRange(min=0),
    default=5,
    show_default=True,
    help="Folds of cross-validation for the figures; 0 skips them.",
)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(FORMATS),
    default=FORMATS[0],
    show_default=True,
    help="How the figures are printed.",
)
@options.seed_option
@options.tagger_option
@network_options
@labelled_options
def command(
    files: tuple[Path, ...],
    target: Path,
    classes: int,
    method: str,
    rules: str | None,
    folds: int,
    output_format: str,
    seed: int,
    tagger: str | None,
    reading: ReadOptions,
    **network: Any,
) -> None:
    """Fit a learned model to rated reviews, and estimate its accuracy on others.

    The model file holds its own copy of the rules and lexicons. Give it to score, explain,
    evaluate or report as --model.
    """
    if folds == 1:
        raise click.BadParameter("takes 0, or 2 or more.", param_hint="--folds")
    if output.is_standard_output(target):
        raise click.BadParameter("takes the name of a file.", param_hint="-o")
    method = method.lower() if method.isupper() else method  # as the paper writes HS-SVM
    settings = network_settings(network, allowed=method == "milam", otherwise="--method milam")

    from reviewsent.models import training
    from reviewsent.views.models import CAVEAT, print_validation

    engine, corpus = engine_and_corpus(files, reading, rules, tagger)
    inputs = [*files, *(file.path for file in engine.program.files)]
    options.protect_output(target, inputs, ["model.json"])
    # Opened first, so that a wrong folder is found before the training and not after it.
    with output.open_binary(target) as file, output.progress("Training", folds + 1) as advance:
        model, validation = training.train(
            engine,
            corpus,
            classes,
            method,
            folds=folds,
            seed=seed,
            settings=settings,
            advance=advance,
        )
        file.write(model.to_bytes())
    task = corpus.task(classes)
    if missing := [label for label in task.classes if label not in task.present]:
        listed = " or ".join(map(str, missing))
        output.notice(f"No review is of class {listed}, so the model never predicts that.")
    if folds and validation is None:
        output.notice("There are too few reviews of each class to cross-validate the model.")
    name, count = engine.program.name, len(corpus.reviews)
    if output_format == "json":
        about = {"method": method, "rules": name, "classes": classes, "reviews": count}
        figures = validation and asdict(validation) | {"note": CAVEAT}
        output.write_json(None, about | {"scale": str(corpus.scale), "validation": figures})
    elif validation:
        print_validation(validation, method, name, output.console_for())
    output.notice(f"Wrote {target}: {method} on {name}, from {output.counted(count, 'review')}.")
