"""`rsrules lsp`"""

import sys

import click

from reviewsent.cli.options import tagger_option
from reviewsent.collector import collect_seldom


@click.command("lsp")
@tagger_option
# Some editors add this to every server's command.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def command(tagger: str | None) -> None:
    """Run the language server for rule files and lexicons, on standard input and output.

    Your editor starts this command; the manual's page on editors says how.
    """
    from reviewsent.lsp.handlers import create_server

    server = create_server(tagger)
    collect_seldom()
    # The server closes the stream that it is given.
    with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
        server.start_io(stdout=stream)
