"""`rsrules summary`"""

from itertools import chain
from pathlib import Path

import click

from reviewsent import shipped
from reviewsent.cli import options
from reviewsent.cli.reading import date_options, labelled_options
from reviewsent.corpus import ReadOptions, Review, Scale, read_reviews
from reviewsent.corpus.scale_finding import find_scale, refuse_inverted
from reviewsent.errors import ReviewsentError
from reviewsent.output import notice, progress, sealed, write_json, write_text
from reviewsent.views.pages import main_language, page_languages

FORMATS = ("html", "xlsx", "json")


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--rules",
    metavar="NAME_OR_FILE",
    help="Such as hotels, restaurants or a file of your own. Default: core.",
)
@click.option(
    "--by",
    metavar="COLUMN",
    multiple=True,
    help="Compare the groups of this column, such as the hotel. Repeat it to combine several.",
)
@click.option(
    "--every",
    type=click.Choice(["month", "quarter", "year"]),
    help="The length of a period. Default: one that suits the dates, if there are any.",
)
@options.format_option(*FORMATS)
@options.output_option
@click.option(
    "--language",
    type=click.Choice(page_languages()),
    help="The language of the page or workbook. Default: that of most reviews.",
)
@options.jobs_option
@options.tagger_option
@date_options
@labelled_options
def command(
    files: tuple[str, ...],
    rules: str | None,
    by: tuple[str, ...],
    every: str | None,
    output_format: str | None,
    output: Path | None,
    language: str | None,
    jobs: int,
    tagger: str | None,
    date_order: str | None,
    reading: ReadOptions,
) -> None:
    """Sum up customers' reviews: what they complain of, where, and whether it is getting worse."""
    chosen = options.chosen_format(output_format, output, FORMATS)
    if chosen != "json" and options.is_on_screen(output):
        raise click.UsageError(f"Name the file to write: -o summary.{chosen}.")

    from reviewsent.scoring.stream import Run
    from reviewsent.summary.counts import Facts, TopicScorer
    from reviewsent.summary.divisions import groups_by, periods_of
    from reviewsent.summary.figures import Summary
    from reviewsent.summary.page import summary_page
    from reviewsent.summary.sheets import write_sheets

    scorer = TopicScorer.load(rules or shipped.GENERAL_RULES, tagger=tagger)
    options.protect_output(output, chain(files, scorer.router.paths()), ["overall", "differences"])
    if not (reviews := list(read_reviews(files, reading))):
        raise ReviewsentError(f"There are no reviews in {', '.join(files)}.")
    markup = scorer.router.engine_for(None).program.language.markup
    for review in reviews:
        review.text = markup.plain(review.text)  # quotes show no tags
    groups, periods = groups_by(reviews, by), periods_of(reviews, every, date_order)
    scale = _scale(reviews, reading)
    with Run(scorer, jobs) as run, progress("Scoring", len(reviews)) as advance:
        rows = chain.from_iterable(rows for _, rows in run.batches(reviews, advance))
        facts = Facts(rows, scorer.router.aspects())
    for line in run.counts.notices():
        notice(line)
    if not facts.rules:
        raise ReviewsentError("No review was scored. Name a rule file for them with --rules.")
    if scale:
        refuse_inverted(scale, reviews, facts.scores)
    if not rules:
        notice("The general rules know no trade's words or aspects. Try --rules hotels, say.")
    summary = Summary(reviews, scale, facts, groups, periods).to_dict(
        scorer.router, language or main_language(facts.languages.elements())
    )
    if chosen == "html":
        write_text(output, sealed(summary_page(summary), "summary", markup=True))
    elif chosen == "xlsx":
        write_sheets(summary, output)
    else:
        write_json(output, summary)


def _scale(reviews: list[Review], reading: ReadOptions) -> Scale | None:
    """Ratings that cannot be read stop the command only if an option asks for them."""
    try:
        scale = find_scale(reviews, reading.scale)
    except ReviewsentError as error:
        if reading.label or reading.scale:
            raise
        notice(f"The summary has no ratings. {error}")
        return None
    if scale:
        notice(scale.describe())
    return scale
