"""`rsrules check`"""

import click

from reviewsent import output
from reviewsent.cli.rule_files import named_or_default, rule_files_argument
from reviewsent.errors import RuleError


@click.command()
@rule_files_argument
def command(rule_files: tuple[str, ...], rules: str | None) -> None:
    """Find mistakes in rule files and their lexicons.

    Besides errors: duplicate and contradictory entries, entries that can never match, unused
    parameters and classes, and rules with no example.
    """
    from reviewsent.authoring.check import check_program
    from reviewsent.program import load_program

    failed = False
    for name in named_or_default(rule_files, rules):
        try:
            findings = check_program(load_program(name))
        except RuleError as error:
            findings = list(error.diagnostics)
        for finding in findings:
            click.echo(output.printable(str(finding)))
        click.echo(f"{name}: {output.counted(len(findings), 'finding') if findings else 'ok'}")
        failed |= bool(findings)
    if failed:
        raise SystemExit(1)
