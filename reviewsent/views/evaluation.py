"""An evaluation, for a terminal."""

from rich.console import Console

from reviewsent.measure.evaluation import Evaluation, Figures, Mistake
from reviewsent.measure.metrics import Metrics
from reviewsent.output import counted, excerpt, plain_table


def print_evaluation(evaluation: Evaluation, console: Console) -> None:
    rules = " and ".join(evaluation.rules)
    heading = f"on {counted(evaluation.reviews, 'review')} rated {evaluation.scale}"
    if evaluation.model:
        _print_figures(f"The model {heading}", evaluation.model, console)
        _print_figures(f"\nIts rules alone ({rules})", evaluation, console)
    else:
        _print_figures(f"{rules} {heading}", evaluation, console)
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
        f"(class {mistake.label}), predicted {mistake.predicted}, score {mistake.score:+.3f}",
        style="bold",
    )
    if not mistake.sentences:
        console.print("  No sentence pushed it that way: the rules missed what it says.")
    for sentence in mistake.sentences:
        line = f"  {sentence.contribution:+.3f}  {excerpt(sentence.text, 400)}"
        console.print(line, soft_wrap=True)
        for step in sentence.steps:
            console.print(
                f"    {step.delta:+.3f}  “{excerpt(step.cue, 40)}” {step.effect}: "
                f"{step.source} ({step.where})",
                style="dim",
                soft_wrap=True,
            )
