"""`rsrules fmt`"""

import click

from reviewsent import output
from reviewsent.cli.rule_files import rule_files_argument
from reviewsent.errors import ReviewsentError


@click.command()
@rule_files_argument
@click.option("--check", is_flag=True, help="Change nothing; show what would change, and exit 1.")
def command(rule_files: tuple[str, ...], rules: str | None, check: bool) -> None:
    """Tidy the spacing, quotes and indentation of rule files, in place. Comments stay."""
    from reviewsent.authoring import saving
    from reviewsent.program.locating import DiskSources
    from reviewsent.syntax.formatter import format_rules

    names = [*rule_files, *filter(None, [rules])]
    if not names:
        raise click.UsageError("Name the rule files to format.")
    files = dict.fromkeys(DiskSources().entry(name) for name in names)
    # All are parsed first, so that a mistake in one leaves every file as it was.
    changed = [(file, text) for file in files if (text := format_rules(file)) != file.text]
    for file, text in changed:
        if check:
            click.echo(output.printable("\n".join(saving.difference(file, text))))
        else:
            saving.save(saving.path_of(file), text, over=file.text)
            output.notice(f"Formatted {file.name}.")
    if not changed:
        output.notice("Nothing to change.")
    elif check:
        raise ReviewsentError(f"{output.counted(len(changed), 'file')} would change.")
