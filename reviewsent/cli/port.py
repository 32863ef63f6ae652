"""`rsrules port`"""

import shlex
from pathlib import Path

import click

from reviewsent import output, shipped
from reviewsent.cli.options import seed_option, tagger_option
from reviewsent.cli.rated import engine_and_corpus
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import ReadOptions


@click.command("port")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@click.option(
    "--name",
    required=True,
    help="Writes NAME.rules and NAME.yaml, and overwrites nothing.",
)
@click.option(
    "--from",
    "base",
    metavar="NAME_OR_FILE",
    help="The rule file to build on. Default: the general one of the reviews' language.",
)
@click.option(
    "--entries",
    type=click.IntRange(min=0),
    default=300,
    show_default=True,
    help="The most entries to draft. The best supported are kept.",
)
@click.option(
    "--show",
    type=click.IntRange(min=0),
    default=5,
    show_default=True,
    help="How many entries of each kind to print, each with a use from the reviews.",
)
@click.option(
    "--words",
    type=click.IntRange(min=1),
    default=1_500_000,
    show_default=True,
    help="The most words to learn from. A larger corpus is sampled.",
)
@seed_option
@tagger_option
@labelled_options
def command(
    files: tuple[Path, ...],
    name: str,
    base: str | None,
    entries: int,
    show: int,
    words: int,
    seed: int,
    tagger: str | None,
    reading: ReadOptions,
) -> None:
    """Draft a new domain's opinion words, topics and aspects from the rated reviews in FILES."""
    from reviewsent.authoring.new import NewFiles
    from reviewsent.authoring.port.porting import FOLDS, port, sampled
    from reviewsent.views.port import print_port

    draft = NewFiles.named(name)
    engine, whole = engine_and_corpus(files, reading, base or shipped.GENERAL_RULES, tagger)
    corpus = sampled(whole, words, seed)
    count = len(corpus.reviews)
    if count < len(whole.reviews):
        output.notice(f"Using {count:,} of them, drawn at random. --words takes more.")
    with output.progress("Drafting", FOLDS + 1) as advance:
        result = port(
            corpus, engine, draft, most=entries, seed=seed, tagger=tagger, advance=advance
        )
    click.echo(f"Drafted {', '.join(map(str, draft.paths))} from {count:,} reviews.")
    print_port(result, engine.program.name, corpus.texts, show, output.console_for())
    arguments = shlex.join(map(str, [draft.rules, "--corpus", files[0]]))
    output.notice(f"To go through the draft: rsrules workbench {arguments}")
