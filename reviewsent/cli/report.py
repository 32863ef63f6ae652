"""`rsrules report`"""

import sys
from itertools import chain
from pathlib import Path

import click

from reviewsent import output as out
from reviewsent.cli import options
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import ReadOptions, form, read_reviews
from reviewsent.corpus.scale_finding import find_scale
from reviewsent.corpus.sources import find_sources
from reviewsent.errors import ReviewsentError
from reviewsent.report.tables import JSON_FIELDS, TABLES, is_table, write_tables
from reviewsent.views.pages import main_language, page_languages, wording

FORMATS = ("html", "json", "csv")


@click.command("report")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True))
@click.option(
    "-o",
    "--output",
    type=click.Path(allow_dash=True, readable=False, path_type=Path),
    help="The file to write; a folder for --for-authors, or for all the CSV tables.",
)
@options.force_option
@options.format_option(*FORMATS)
@click.option("--table", type=click.Choice(list(TABLES)), help="Write only this CSV table.")
@click.option(
    "--language",
    type=click.Choice(page_languages()),
    help="The page's language. Default: that of most reviews.",
)
@click.option("--names", "show_names", is_flag=True, help="Show reviewers' names, not pseudonyms.")
@click.option("--for-authors", is_flag=True, help="Write a page for each paper's authors instead.")
@click.option(
    "--author-column",
    "author_columns",
    metavar="NAME",
    multiple=True,
    help="One more field that authors may read. Repeat it for several.",
)
@click.option(
    "--withhold",
    "withholding_files",
    metavar="FILE",
    multiple=True,
    help="A rule file with more wording that authors must not read. Repeat it for several.",
)
@options.rules_option
@options.model_option
@options.tagger_option
@labelled_options
def command(
    files: tuple[str, ...],
    reading: ReadOptions,
    output: Path | None,
    output_format: str | None,
    table: str | None,
    language: str | None,
    show_names: bool,
    for_authors: bool,
    withholding_files: tuple[str, ...],
    rules: str | None,
    model: Path | None,
    tagger: str | None,
) -> None:
    """Write the programme chair's report on FILES, a conference's reviews.

    It ranks the reviews whose text and score disagree, gathers each paper's pros and cons for
    the meta-review, predicts decisions, and measures each reviewer's strictness.
    """
    options.refuse_together({"--rules": rules, "--model": model})
    chosen = options.chosen_format(output_format, output, ("csv",) if table else FORMATS)
    if for_authors:
        others = {"--names": show_names, "--table": table, f"--format {chosen}": chosen != "html"}
        options.refuse_together({"--for-authors": True, **others})
        if output is None or out.is_standard_output(output):
            raise click.UsageError("--for-authors needs a folder for its pages: -o FOLDER.")
    elif table and chosen != "csv":
        raise click.UsageError("--table is for --format csv.")
    elif output and output.is_dir() and chosen != "csv":
        raise click.UsageError(f"{output} is a folder. Name a file: -o report.{chosen}.")
    elif output is None and chosen == "html" and sys.stdout.isatty():
        raise click.UsageError("Name the page to write: -o report.html.")

    from reviewsent.report.authors import write_author_pages
    from reviewsent.report.chair import ChairReport
    from reviewsent.report.conference import Conference
    from reviewsent.report.page import chair_page
    from reviewsent.report.withholding import withholding_engines
    from reviewsent.scoring.scorer import Scorer

    scorer = Scorer.load(rules, model, tagger)
    withholding = withholding_engines(withholding_files, tagger)
    inputs = [*files, *(source.name for source in find_sources(files)), model]
    inputs += [file.path for engine in withholding for file in engine.program.files]

    def protect(target: Path | None) -> None:
        options.protect_output(
            target,
            chain(inputs, scorer.router.paths()),
            JSON_FIELDS,
            lambda header: is_table(header, scorer.router.aspects()),
        )

    protect(output)
    reviews = list(read_reviews(files, reading))
    if not reviews:
        raise ReviewsentError(f"There are no reviews in {', '.join(files)}.")
    if for_authors and output:
        conference = Conference(reviews, scorer.router, withholding)
        write_author_pages(conference, language, output, protect)
        return
    if scale := find_scale(reviews, reading.scale):
        out.notice(scale.describe())
    conference = Conference(reviews, scorer.router, withholding)
    report = ChairReport(
        conference,
        scale=scale,
        language=language or main_language(conference.languages),
        model=scorer.model,
        show_names=show_names,
    ).to_dict()
    for section in report["left_out"]:
        out.notice(wording("report", "en")["left_out"][section])
    if report["papers"] and report["fields_not_quoted"]:
        out.notice(" ".join(["Some fields give no pros and cons.", *form.held_back(reviews)]))
    if chosen == "html":
        out.write_text(output, out.sealed(chair_page(report), "report", markup=True))
    elif chosen == "json":
        out.write_json(output, report)
    else:
        write_tables(report, table, output, protect)
