"""`rsrules show`"""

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
    if output_format == "json":
        program = load_program(rules or shipped.default_rules())
        found = [view.description_data(one) for term in terms for one in describe(program, term)]
        output.write_json(None, found if terms else view.program_data(program))
        return
    width = min(shutil.get_terminal_size((100, 0)).columns, _WIDEST)
    for program in map(load_program, named_or_default((), rules)):
        texts = [view.descriptions_text(describe(program, term), width) for term in terms]
        click.echo(output.printable("\n\n".join(texts) or view.program_text(program, width)))


def _names_rules(term: str) -> bool:
    return term.endswith(".rules") or shipped.is_rule_file(term) or bool(shipped.rule_family(term))
