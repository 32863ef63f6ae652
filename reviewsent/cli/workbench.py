"""`rsrules workbench`"""

from pathlib import Path

import click

from reviewsent.cli.options import tagger_option
from reviewsent.cli.reading import labelled_options
from reviewsent.cli.rule_files import named_or_default
from reviewsent.corpus import ReadOptions
from reviewsent.output import notice


@click.command("workbench")
@click.argument("rules", required=False)
@click.option(
    "--corpus",
    "corpora",
    multiple=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Reviews to score after each edit. With ratings, the page shows accuracy.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--browser/--no-browser", default=True, help="Open the page in the default browser.")
@tagger_option
@labelled_options
def command(
    rules: str | None,
    corpora: tuple[Path, ...],
    port: int,
    browser: bool,
    tagger: str | None,
    reading: ReadOptions,
) -> None:
    """Edit RULES and its lexicons in a browser, with live results.

    RULES is a rule file or a shipped name; the default is the shipped one for the corpus's
    language. The page is served to this computer only, at the address that is printed. Nothing is
    written until you save.
    """
    from reviewsent.workbench.corpus import read_corpus
    from reviewsent.workbench.server import serve
    from reviewsent.workbench.session import Session

    corpus = None
    if corpora:
        rules, corpus = read_corpus(corpora, reading, rules, tagger)
    session = Session(named_or_default((), rules)[0], tagger)
    for line in [corpus.rated.notice, *corpus.notices(session.rules.engine)] if corpus else []:
        notice(line)
    notice(f"Editing {session.files.entry.name} at the address below. Ctrl+C stops the workbench.")
    serve(session, corpus, port=port, browser=browser, announce=click.echo)
