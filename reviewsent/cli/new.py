"""`rsrules new`"""

import shlex

import click

from reviewsent import shipped
from reviewsent.output import notice


@click.command("new")
@click.argument("name")
@click.option(
    "--from",
    "base",
    metavar="NAME_OR_FILE",
    help="The rule file to build on, such as es_hotels. Default: es_reviews.",
)
def command(name: str, base: str | None) -> None:
    """Start NAME.rules and its lexicon NAME.yaml. Nothing is overwritten."""
    from reviewsent.authoring.new import start_files
    from reviewsent.program import load_program

    files = start_files(name, load_program(base or shipped.default_rules()))
    click.echo(f"{files.rules}\n{files.lexicon}")
    notice(f"To edit them with live results: rsrules workbench {shlex.quote(str(files.rules))}")
