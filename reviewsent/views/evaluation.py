"""An evaluation, for a terminal."""

from dataclasses import astuple

from rich.console import Console

from reviewsent.measure.evaluation import Evaluation, Figures, Mistake
from reviewsent.measure.metrics import Metrics
from reviewsent.measure.opinion_labels import TopicEvaluation
from reviewsent.output import counted, excerpt, plain_table


def print_evaluation(evaluation: Evaluation, console: Console) -> None:
    rules = " and ".join(evaluation.rules)
    heading = f"on {counted(evaluation.reviews, 'review')} rated {evaluation.scale}"
    if evaluation.model:
        _print_figures(f"The model {heading}", evaluation.model, console)
        _print_figures(f"\nIts rules alone ({rules})", evaluation, console)
    else:
        _print_figures(f"{rules} {heading}", evaluation, console)
    if evaluation.no_opinion:
        console.print(
            f"\nThe rules find no opinion in {counted(evaluation.no_opinion, 'review')}. Such a "
            "review has no binary class, which counts as wrong."
        )
    console.print(
        "\nThe figures are optimistic if these reviews were used to write, tune or train."
    )
    for task, metrics in (evaluation.model or evaluation).tasks.items():
        console.print(f"\n{task}: a row for each label, a column for each prediction", style="bold")
        _print_confusion(metrics, console)
    if evaluation.errors:
        console.print("\nThe worst errors, and what pushed the rules' score that way", style="bold")
    for mistake in evaluation.errors:
        _print_mistake(mistake, console)


def _print_figures(title: str, figures: Figures, console: Console) -> None:
    console.print(title, style="bold")
    table = plain_table(
        "task",
        "n",
        "accuracy",
        "95 % CI",
        "majority",
        "precision",
        "recall",
        "F1",
        "macro-F1",
    )
    for task, found in figures.tasks.items():
        table.add_row(
            task,
            f"{found.count:,}",
            f"{found.accuracy:.3f}",
            "{:.2f}–{:.2f}".format(*found.interval),
            f"{found.majority:.3f}",
            *(f"{share:.2f}" for share in (found.precision, found.recall, found.f1)),
            f"{found.macro_f1:.3f}",
        )
    console.print(table)
    correlation = figures.rank_correlation
    console.print(
        "Rank correlation with the ratings (Spearman): "
        + ("none, as one side is constant" if correlation is None else f"{correlation:.3f}")
    )
    if figures.kept:
        console.print("\nAccuracy if only the surest reviews are kept")
        table = plain_table("kept", "n", "certainty from", "mean", *figures.tasks, left=())
        for kept in figures.kept:
            shares = kept.least, kept.certainty, *kept.accuracy.values()
            cells = ("" if share is None else f"{share:.3f}" for share in shares)
            table.add_row(f"{kept.share:.0%}", f"{kept.count:,}", *cells)
        console.print(table)


def _print_confusion(metrics: Metrics, console: Console) -> None:
    labels = [str(one.label) for one in metrics.classes]
    table = plain_table("label", *labels, "precision", "recall", "F1", left=())
    for one, row in zip(metrics.classes, metrics.confusion, strict=True):
        shares = (f"{share:.2f}" for share in (one.precision, one.recall, one.f1))
        table.add_row(str(one.label), *map(str, row), *shares)
    console.print(table)


def _print_mistake(mistake: Mistake, console: Console) -> None:
    console.print(
        f"\n{excerpt(mistake.id, 60)}: rated {excerpt(mistake.rating, 30)} "
        f"(class {mistake.label}), predicted {_or_none(mistake.predicted)}, "
        f"score {mistake.score:+.3f}",
        style="bold",
    )
    if not mistake.opinions:
        console.print("  No opinion pushed it that way: the rules missed what it says.")
    for push in mistake.opinions:
        line = f"  {push.contribution:+.3f}  “{excerpt(push.text, 60)}”: {', '.join(push.sources)}"
        console.print(line, soft_wrap=True)
        console.print(f"    {excerpt(push.sentence, 400)}", style="dim", soft_wrap=True)


def _or_none(label: int | None) -> str:
    return "none" if label is None else str(label)


def print_topics(evaluation: TopicEvaluation, misses: int, console: Console) -> None:
    console.print(
        f"{counted(evaluation.labelled, 'labelled topic')}; the rules find {evaluation.found:,}",
        style="bold",
    )
    table = plain_table("the sign is right, and the span", "precision", "recall", "F1")
    for name, found in (("is equal", evaluation.exact), ("overlaps", evaluation.overlapping)):
        table.add_row(name, *(f"{share:.3f}" for share in astuple(found)))
    console.print(table)
    console.print("\nThe figures are optimistic if these texts were used to write the rules.")
    if shown := evaluation.misses[:misses]:
        console.print(
            f"\nThe first {len(shown):,} of {len(evaluation.misses):,} misses", style="bold"
        )
    for miss in shown:
        signs = f"labelled {_or_none(miss.expected)}, found {_or_none(miss.found)}"
        console.print(f"“{excerpt(miss.about, 60)}”: {signs}", soft_wrap=True)
        console.print(f"  {excerpt(miss.text, 400)}", style="dim", soft_wrap=True)
