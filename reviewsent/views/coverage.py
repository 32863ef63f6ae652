"""A rule file's coverage, for a terminal."""

from rich.columns import Columns
from rich.console import Console

from reviewsent.authoring.coverage import Coverage
from reviewsent.output import counted, plain_table


def print_coverage(coverage: Coverage, console: Console) -> None:
    console.print(f"{coverage.name} on {counted(coverage.reviews, 'review')}", style="bold")
    losses = [*coverage.accuracy, "rank"] if coverage.accuracy else []
    if losses:
        shares = ", ".join(f"{task} {share:.3f}" for task, share in coverage.accuracy.items())
        console.print(f"Accuracy: {shares}.")
        console.print(
            "Without each rule: the scores changed, and the accuracy and rank correlation lost. "
            "Below 0, the rule does harm."
        )
    table = plain_table("rule", "targets", "reviews", "changed", *losses)
    fired = [rule for rule in coverage.rules if rule.targets]
    for rule in sorted(fired, key=lambda rule: (-(rule.correlation_lost or 0), -rule.targets)):
        lost = [*rule.accuracy_lost.values(), rule.correlation_lost] if losses else []
        table.add_row(
            rule.rule,
            *(f"{count:,}" for count in (rule.targets, rule.reviews, rule.scores_changed)),
            *(f"{loss:+.3f}" if round(loss or 0, 3) else "0" for loss in lost),
        )
    console.print()
    console.print(table)
    if idle := [rule for rule in coverage.rules if not rule.targets]:
        console.print("\nRules that never fire", style="bold")
        console.print(Columns([f"{rule.rule} ({rule.where})" for rule in idle], padding=(0, 3)))
    sections = {
        "Frequent words that the lexicon lacks, with their number of reviews": [
            f"{word.word} {word.reviews:,}" for word in coverage.missing_words
        ],
    }
    for sign, way in ((1, "higher"), (-1, "lower")):
        sections[f"Unlisted words whose reviews are rated {way} than they score"] = [
            f"{word.word} {word.reviews:,}"
            for word in coverage.leaning_words
            if sign * (word.lean or 0) > 0
        ]
    for title, items in sections.items():
        if items:
            console.print(f"\n{title}", style="bold")
            console.print(", ".join(items))
