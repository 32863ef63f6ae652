"""`rsrules import`"""

from pathlib import Path

import click

from reviewsent import shipped
from reviewsent.cli.options import output_option, protect_output
from reviewsent.cli.reading import encoding_option
from reviewsent.output import notice, sealed, write_text


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--words",
    metavar="LEXICON",
    help="Value this lexicon's words from FILE, and import no others. Such as es/paper.yaml.",
)
@click.option(
    "--synonyms",
    metavar="CLASS",
    multiple=True,
    help="With --words, a class that gains its words' synonyms. Default: those named *_term.",
)
@click.option(
    "--times",
    type=click.FloatRange(0.001, 1000),
    default=1,
    help="Multiply the values. 4 brings -1..1 to the scale of the shipped lexicons.",
)
@click.option(
    "--language",
    type=click.Choice(shipped.language_codes()),
    default=shipped.default_language(),
    show_default=True,
    help="The language of the words, which picks the column of a translated table.",
)
@encoding_option
@output_option
def command(
    file: Path,
    words: str | None,
    synonyms: tuple[str, ...],
    times: float,
    language: str,
    encoding: str,
    output: Path | None,
) -> None:
    """Turn a SentiWordNet table, an ML-SentiCon file or a two-column word list into a lexicon."""
    if synonyms and not words:
        raise click.UsageError("--synonyms needs --words.")
    from reviewsent.authoring.importing import convert, read_resource, revalue
    from reviewsent.text.language import shipped_language

    resource = read_resource(file, language=language, encoding=encoding)
    if words:
        imported = revalue(resource, words, shipped_language(language), times, synonyms)
    else:
        imported = convert(resource, shipped_language(language), times)
    protect_output(output, [file, words])
    write_text(output, sealed(imported.text, "import"))
    for line in (*resource.notices, imported.summary):
        notice(line)
