"""The `rsrules` command: finds a subcommand, and turns errors into messages."""

import gc
import importlib
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from reviewsent.collector import collect_seldom
from reviewsent.errors import ReviewsentError, RuleError, suggest

# Each is `command` in the module of its name, imported only when called.
COMMANDS = {
    "explain": "Show a text's opinions, and how they add up to its score.",
    "score": "Score files of reviews, by review, opinion or sentence.",
    "summary": "Sum up customers' reviews by group and period.",
    "report": "Write the programme chair's report.",
    "evaluate": "Measure a rule file or a model against labels.",
    "tune": "Fit a rule file's parameters and thresholds.",
    "train": "Fit a learned model.",
    "reproduce": "Rerun a paper's experiments.",
    "new": "Start a rule file and lexicon of your own.",
    "show": "List a rule file's rules, or say what a name or a word means.",
    "check": "Find mistakes in a rule file and its lexicons.",
    "test": "Run a rule file's inline examples.",
    "fmt": "Format rule files.",
    "diff": "Compare two rule files on a corpus.",
    "coverage": "Show what each rule is worth on a corpus.",
    "port": "Draft a new domain's rules from rated reviews.",
    "import": "Turn a sentiment resource into a lexicon.",
    "workbench": "Edit rules in a browser, with live results.",
    "lsp": "Run the language server, for your own editor.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"No such command '{cmd_name}'. {suggest(cmd_name, COMMANDS)}")
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = importlib.import_module(f"reviewsent.cli.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_as_messages(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_as_messages(ctx):
            return super().invoke(ctx)


@contextmanager
def _errors_as_messages(ctx: click.Context) -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except RuleError as error:
        click.echo(str(error), err=True)
        ctx.exit(1)
    except BrokenPipeError:
        raise  # click ends quietly
    except ReviewsentError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        told = ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
        raise click.ClickException(told) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="reviewsent")
def main() -> None:
    """Score the sentiment of reviews with rules that you can read and edit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def run() -> None:
    """The installed command, which has the process to itself."""
    collect_seldom()
    try:
        main()
    finally:
        gc.freeze()  # or the exit would look through every object for garbage
