"""`rsrules port`"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reviewsent import output
from reviewsent.cli.options import seed_option, tagger_option
from reviewsent.cli.rated import check_direction
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import ReadOptions, read_labelled

if TYPE_CHECKING:
    from reviewsent.authoring.port.porting import Port


@click.command("port")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@click.option(
    "--name",
    required=True,
    help="Writes NAME.rules, NAME.yaml and NAME.leanings.rules, and overwrites nothing.",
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
    default=400,
    show_default=True,
    help="The most entries to draft. Fewer are quicker to review, and less accurate.",
)
@click.option(
    "--leanings",
    type=click.IntRange(0, 20_000),
    default=6000,
    show_default=True,
    help="The most leanings: small amounts for words that are no opinions. 0 leaves them out.",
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
    leanings: int,
    words: int,
    seed: int,
    tagger: str | None,
    reading: ReadOptions,
) -> None:
    """Draft a new domain's rule file, lexicon and leanings from the rated reviews in FILES."""
    import reviewsent
    from reviewsent.authoring.port.files import DraftFiles
    from reviewsent.authoring.port.learner import Limits
    from reviewsent.authoring.port.porting import FOLDS, general_rules, port, sampled

    draft = DraftFiles.named(name)
    whole = read_labelled(files, reading)
    output.notice(whole.notice)
    corpus = sampled(whole, words, seed)
    if len(corpus.reviews) < len(whole.reviews):
        output.notice(
            f"Using {len(corpus.reviews):,} of them, drawn at random. --words takes more."
        )
    engine = reviewsent.load(base or general_rules(corpus.texts), tagger=tagger)
    check_direction(corpus, engine)
    with output.progress("Cross-validating", FOLDS) as advance:
        result = port(
            corpus,
            engine,
            draft,
            limits=Limits(entries, leanings),
            seed=seed,
            tagger=tagger,
            advance=advance,
        )
    click.echo(f"Drafted {', '.join(map(str, draft.paths))} from {len(corpus.reviews):,} reviews.")
    _print(result, engine.program.name)
    output.notice(
        "The files quote the reviews. To go through them: "
        f"rsrules workbench {draft.rules} --corpus {files[0]}"
    )


def _print(result: "Port", base: str) -> None:
    from reviewsent.authoring.port.draft import KINDS, kind_of

    kinds = Counter(kind_of(term, value) for term, value in result.values.entries.items())
    for kind, description in KINDS.items():
        click.echo(f"{kinds[kind]:5} {description}")
    click.echo(f"{len(result.values.leanings):5} leanings of other words and pairs of words")
    aspects = ", ".join(aspect.word for aspect in result.aspects)
    click.echo(f"{len(result.aspects):5} candidate aspects{aspects and ': '}{aspects}\n")
    headers = ("classes", "reviews", f"before ({base})", "after", "gain, 95% interval")
    table = output.plain_table(*headers, title="Cross-validated accuracy")
    for task in result.results:
        gain = f"{task.after - task.before:+.3f} ({task.gain[0]:+.3f} to {task.gain[1]:+.3f})"
        table.add_row(
            task.task, f"{task.reviews:,}", f"{task.before:.3f}", f"{task.after:.3f}", gain
        )
    output.console_for().print(table)
    if result.results[0].gain[0] <= 0:
        click.echo(f"In two classes, these reviews do not show a clear gain over {base}.")
