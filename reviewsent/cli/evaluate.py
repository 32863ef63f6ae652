"""`rsrules evaluate`"""

from dataclasses import asdict
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reviewsent.cli import options
from reviewsent.cli.reading import labelled_options
from reviewsent.cli.results import protect_result, result_options, write_result
from reviewsent.corpus import LabelledCorpus, ReadOptions, read_reviews
from reviewsent.corpus.scale_finding import refuse_inverted
from reviewsent.output import notice, progress

if TYPE_CHECKING:
    from reviewsent.engine.trace import Trace


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.rules_option
@options.model_option
@labelled_options
@click.option(
    "--errors",
    type=click.IntRange(min=0),
    default=5,
    show_default=True,
    help="How many of the worst errors to show.",
)
@result_options
@options.jobs_option
@options.tagger_option
def command(
    files: tuple[str, ...],
    rules: str | None,
    model: Path | None,
    reading: ReadOptions,
    errors: int,
    output_format: str | None,
    output: Path | None,
    jobs: int,
    tagger: str | None,
) -> None:
    """Measure a rule file or a model against ratings, in 2, 3 and 5 classes.

    If the texts have lists of labelled `opinions`, it measures their topics and signs instead.
    """
    from reviewsent.measure.evaluation import evaluate
    from reviewsent.measure.opinion_labels import evaluate_topics, labelled_topics
    from reviewsent.scoring.routing import main_engine
    from reviewsent.scoring.scorer import Scorer
    from reviewsent.scoring.stream import Run
    from reviewsent.views.evaluation import print_evaluation, print_topics

    options.refuse_together({"--rules": rules, "--model": model})
    scorer = Scorer.load(rules, model, tagger)
    inputs = chain(files, [model], scorer.router.paths())
    protect_result(output_format, output, inputs, ["rules", "not_scored"])
    reviews = list(read_reviews(files, reading))
    if not reading.label and any(isinstance(one.cell("opinions"), list) for one in reviews):
        engine, kept, notices = main_engine(scorer.router, [review.text for review in reviews])
        for line in notices:
            notice(line)
        texts, labelled = (
            [reviews[at].text for at in kept],
            [labelled_topics(reviews[at]) for at in kept],
        )
        topics = evaluate_topics(texts, labelled, engine.score_many(texts))
        about = {"rules": [engine.program.name], "not_scored": len(reviews) - len(kept)}
        draw = partial(print_topics, topics, errors)
        return write_result(about | asdict(topics), draw, output_format, output)
    corpus = LabelledCorpus.of(reviews, reading.scale)
    rows = []
    with Run(scorer, jobs) as run, progress("Scoring", len(corpus.reviews)) as advance:
        for _, scored in run.batches(corpus.reviews, advance):
            rows += scored
    for line in [corpus.notice, *run.counts.notices()]:
        notice(line)
    refuse_inverted(corpus.scale, corpus.reviews, [row["score"] for row in rows])

    def explain(text: str) -> "Trace":
        engine = scorer.router.route(text).engine
        assert engine
        return engine.explain(text)

    model_task = scorer.model.task if scorer.model else None
    evaluation = evaluate(corpus, rows, explain, model_task=model_task, errors=errors)
    return write_result(
        asdict(evaluation), partial(print_evaluation, evaluation), output_format, output
    )
