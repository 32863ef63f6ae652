"""`rsrules reproduce`"""

from itertools import chain
from pathlib import Path
from typing import Any

import click

from reviewsent import output
from reviewsent.cli import options
from reviewsent.cli.milam_options import network_options, network_settings
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import LabelledCorpus, ReadOptions, read_reviews

FORMATS = ("text", "md", "json")


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=Path)
@click.option(
    "--paper",
    type=click.Choice(["keith", "wang"]),
    help="Whose experiments. Default: keith if the reviews have an 'orientation', else wang.",
)
@click.option(
    "--rules",
    metavar="NAME_OR_FILE",
    help="The rules of the extra rows. Default: es_reviews for keith, en_reviews for wang.",
)
@click.option(
    "--splits",
    "--folds",
    type=click.IntRange(min=2),
    help="Random splits for keith (default 10), or folds for wang (default 5).",
)
@click.option(
    "--sentences",
    type=click.Path(dir_okay=False, path_type=Path),
    help="wang: sentences with a 'polarity', to compare MILAM's with.",
)
@click.option("--only", multiple=True, metavar="NAME", help="wang: run only these experiments.")
@options.format_option(*FORMATS)
@options.output_option
@options.seed_option
@options.tagger_option
@network_options
@labelled_options
def command(
    files: tuple[Path, ...],
    paper: str | None,
    rules: str | None,
    splits: int | None,
    sentences: Path | None,
    only: tuple[str, ...],
    output_format: str | None,
    seed: int,
    tagger: str | None,
    reading: ReadOptions,
    **rest: Any,
) -> None:
    """Rerun a paper's experiments, and print them beside the published figures.

    For Keith, Fuentes and Meneses, FILE is the Paper Reviews corpus (doi 10.24432/C50G60). For
    Wang and Wan, give a file of ICLR reviews for each year, and any files of other venues.
    """
    import reviewsent
    from reviewsent.papers import keith
    from reviewsent.views.experiments import write_tables

    target = rest.pop("output")
    chosen = options.chosen_format(output_format, target, FORMATS)
    options.protect_output(target, [*files, sentences, rules], ["title", "columns", "notes"])
    reviews = {str(path): list(read_reviews([path], reading)) for path in files}
    if paper is None:
        paper = "keith" if keith.is_their_corpus(reviews[str(files[0])]) else "wang"
        if paper == "wang":
            output.notice(f"{files[0]} has no 'orientation', so these are Wang and Wan's tasks.")
    iclr = "ICLR reviews (--paper wang)"
    settings = network_settings(rest, allowed=paper == "wang", otherwise=iclr)
    if paper == "keith" and (sentences or only or reading.label):
        raise click.UsageError(f"--sentences, --only and --label need {iclr}.")
    # Opened first, so that a wrong folder is found before the experiments and not after them.
    with output.open_text(target) as file:
        if settings is None:
            tables = keith.reproduce(
                chain(*reviews.values()),
                reviewsent.load("es_paper", tagger=tagger),
                reviewsent.load(rules, tagger=tagger),
                scale=reading.scale,
                splits=splits or 10,
                seed=seed,
                progress=output.notice,
            )
        else:
            from reviewsent.papers import wang

            if unknown := [name for name in only if name not in wang.EXPERIMENTS]:
                known = ", ".join(wang.EXPERIMENTS)
                raise click.UsageError(f"--only takes {known}, not '{unknown[0]}'.")
            tables = wang.reproduce(
                {name: LabelledCorpus.of(own, reading.scale) for name, own in reviews.items()},
                reviewsent.load(rules or "en_reviews", tagger=tagger),
                seed=seed,
                progress=output.notice,
                sentences=wang.read_sentences(sentences, reading.encoding) if sentences else None,
                only=only,
                folds=splits or 5,
                settings=settings,
            )
        write_tables(tables, chosen, file)
