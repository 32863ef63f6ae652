"""The argument of the commands that work on rule files themselves."""

import click

from reviewsent import shipped
from reviewsent.cli.options import Command


def rule_files_argument(command: Command) -> Command:
    option = click.option("--rules", metavar="NAME_OR_FILE", help="The same as an argument.")
    return click.argument("rule_files", nargs=-1, metavar="[NAME_OR_FILE]...")(option(command))


def named_or_default(arguments: tuple[str, ...], option: str | None) -> list[str]:
    """A name such as `hotels` stands for each language's file."""
    names = [*arguments, *filter(None, [option])] or [shipped.default_rules()]
    return [file for name in names for file in shipped.rule_family(name).values() or [name]]
