"""`rsrules show`"""

import os
import shutil

import click

from reviewsent import output, shipped
from reviewsent.cli.rule_files import named_or_default

_WIDEST = 120


@click.command("show")
@click.argument("terms", nargs=-1, metavar="[RULES] [NAME_OR_WORD]...")
@click.option("--rules", metavar="NAME_OR_FILE", help="The same as the argument RULES.")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text")
def command(terms: tuple[str, ...], rules: str | None, output_format: str) -> None:
    """Show a rule file's rules in the order in which they run, or what a name or a word means.

    RULES is a shipped name or a file that ends in .rules; the default is es_reviews. A name is that
    of a class, definition, mark, parameter, aspect, stage or rule. For a word or a phrase, it shows
    how the lexicons read it and where it is listed.

    \b
    rsrules show es_hotels
    rsrules show es_hotels negator cómodas
    """
    from reviewsent.authoring.lookup import describe
    from reviewsent.program import load_program
    from reviewsent.views import lookup as view

    if not rules and terms and _names_rules(terms[0]):
        rules, terms = terms[0], terms[1:]
    width = min(shutil.get_terminal_size((100, 0)).columns, _WIDEST)
    for name in named_or_default((), rules):
        program = load_program(name)
        found = [description for term in terms for description in describe(program, term)]
        if output_format == "json":
            data = list(map(view.description_data, found)) if terms else view.program_data(program)
            output.write_json(None, data)
        else:
            text = (
                view.descriptions_text(found, width) if terms else view.program_text(program, width)
            )
            click.echo(output.printable(text))


def _names_rules(term: str) -> bool:
    is_file = term.endswith(".rules") or term in shipped.rule_names()
    return is_file or bool(shipped.rule_family(term)) or os.path.isfile(f"{term}.rules")  # noqa: PTH113
