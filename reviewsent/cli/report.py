"""`rsrules report`"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from reviewsent import output as out
from reviewsent.cli import options
from reviewsent.cli.reading import labelled_options
from reviewsent.corpus import ReadOptions, Review, read_reviews
from reviewsent.corpus.sources import find_sources
from reviewsent.errors import ReviewsentError
from reviewsent.report.tables import TABLES
from reviewsent.report.wording import report_languages, wording

if TYPE_CHECKING:
    from reviewsent.report.analysis import Analysis
    from reviewsent.scoring import Route, Router

FORMATS = ("html", "json", "csv")


@click.command("report")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True))
@click.option(
    "-o",
    "--output",
    type=click.Path(allow_dash=True, readable=False, path_type=Path),
    help="The file to write; a folder for --for-authors, or for all the CSV tables.",
)
@options.format_option(*FORMATS)
@click.option("--table", type=click.Choice(list(TABLES)), help="Write only this CSV table.")
@click.option(
    "--language",
    type=click.Choice(report_languages()),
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
    rules: str | None,
    model: Path | None,
    tagger: str | None,
) -> None:
    """Write the programme chair's report on FILES, a conference's reviews.

    It ranks the reviews whose text and score disagree, gathers each paper's pros and cons for
    the meta-review, predicts decisions, and measures each reviewer's strictness.
    """
    options.refuse_together({"--rules": rules, "--model": model})
    chosen = options.chosen_format(output_format or (table and "csv"), output, FORMATS)
    if for_authors:
        others = {"--names": show_names, "--table": table, f"--format {chosen}": chosen != "html"}
        options.refuse_together({"--for-authors": True, **others})
        if output is None or str(output) == "-":
            raise click.UsageError("--for-authors needs a folder for its pages: -o FOLDER.")
    elif table and chosen != "csv":
        raise click.UsageError("--table is for --format csv.")
    elif output is None and chosen == "html" and sys.stdout.isatty():
        raise click.UsageError("Name the page to write: -o report.html.")
    inputs = [source.name for source in find_sources(files)]
    out.protect_inputs(output, [*files, *inputs, model, rules])

    from reviewsent.scoring.rows import Scorer

    reviews = list(read_reviews(files, reading))
    if not reviews:
        raise ReviewsentError(f"There are no reviews in {', '.join(files)}.")
    scorer = Scorer.load(rules, model, tagger)
    if for_authors and output:
        _write_author_pages(reviews, scorer.router, language, output)
        return

    from reviewsent.report.chair import ChairReport, scale_of
    from reviewsent.report.conference import main_language
    from reviewsent.report.page import chair_page

    if scale := scale_of(reviews, reading.scale):
        out.notice(scale.describe())
    routes, analyses = _analysed(reviews, scorer.router)
    report = ChairReport(
        reviews,
        routes,
        analyses,
        scale=scale,
        language=language or main_language(analyses),
        model=scorer.model,
        show_names=show_names,
    ).to_dict()
    for section in report["left_out"]:
        out.notice(wording("en")["left_out"][section])
    if chosen == "html":
        out.write_text(output, chair_page(report))
    elif chosen == "json":
        out.write_json(output, report)
    else:
        _write_tables(report, table, output, inputs)


def _analysed(
    reviews: Sequence[Review], router: "Router"
) -> tuple[list["Route"], list["Analysis | None"]]:
    from reviewsent.report.analysis import analyse
    from reviewsent.scoring import RouteCounts

    texts = [review.text for review in reviews]
    routes = list(map(router.route, texts))
    for line in RouteCounts(routes).notices():
        out.notice(line)
    if not any(route.engine for route in routes):
        raise ReviewsentError("No review could be scored, so there is nothing to report.")
    with out.progress("Reading reviews", len(texts)) as advance:
        return routes, analyse(texts, routes, advance)


def _write_author_pages(
    reviews: Sequence[Review], router: "Router", language: str | None, folder: Path
) -> None:
    from reviewsent.report.authors import as_authors_see, author_pages, file_names
    from reviewsent.report.conference import gather_papers

    if not (papers := gather_papers(reviews)):
        raise ReviewsentError("Name the column that says each review's paper with --paper-column.")
    names = list(file_names(papers))
    if stale := sorted({page.name for page in folder.glob("paper-*.html")} - set(names)):
        raise ReviewsentError(
            f"{folder} holds {out.counted(len(stale), 'page')} of other papers, such as "
            f"{stale[0]}, which could be sent out with these. Empty it, or name another folder."
        )
    public, notices = as_authors_see(reviews)
    for line in notices:
        out.notice(line)
    _, analyses = _analysed(public, router)
    folder.mkdir(parents=True, exist_ok=True)
    for name, page in zip(names, author_pages(papers, public, analyses, language), strict=True):
        out.write_text(folder / name, page)
    out.notice(f"Wrote {out.counted(len(papers), 'page')} to {folder}.")
    if others := sorted({file.name for file in folder.iterdir()} - set(names)):
        out.notice(f"Send only those: {folder} has other files too, such as {others[0]}.")


def _write_tables(
    report: dict[str, Any], table: str | None, output: Path | None, inputs: Sequence[str]
) -> None:
    targets = {table or ("disagreements" if report["disagreements"] else "reviews"): output}
    if output and str(output) != "-" and (output.is_dir() or not (table or output.suffix)):
        targets = {name: output / f"{name}.csv" for name in ([table] if table else TABLES)}
        for target in targets.values():
            out.protect_inputs(target, inputs)
        output.mkdir(parents=True, exist_ok=True)
    for name, target in targets.items():
        with out.open_text(target) as file:
            out.CsvWriter(file).writerows(TABLES[name](report))
