"""`rsrules lsp`"""

import click

from reviewsent.cli.options import tagger_option


@click.command("lsp")
@tagger_option
# Some editors add this to every server's command.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def command(tagger: str | None) -> None:
    """Run the language server for rule files and lexicons, on standard input and output.

    Your editor starts this command; the manual's page on editors says how.
    """
    from reviewsent.lsp.features import create_server

    create_server(tagger).start_io()
