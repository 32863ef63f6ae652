"""The outcome of `tune`, for a terminal."""

from collections.abc import Sequence

from rich.console import Console

from reviewsent.measure.tuning import Tuning
from reviewsent.output import plain_table

_LINE_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def print_tuning(tuning: Tuning, diff: Sequence[str], console: Console) -> None:
    console.print(f"Accuracy, cross-validated in {tuning.folds} folds by paper", style="bold")
    headers = ("task", "n", "as it is", "thresholds", "all tuned", "gain", "95 % CI", "macro-F1")
    table = plain_table(*headers)
    for task, gain in tuning.gains.items():
        table.add_row(
            task,
            f"{gain.count:,}",
            *(f"{share:.3f}" for share in (gain.before, tuning.thresholds_only[task], gain.after)),
            f"{gain.gain:+.3f}",
            "{:+.2f}..{:+.2f}".format(*gain.interval),
            f"{gain.macro_f1_before:.2f}→{gain.macro_f1_after:.2f}",
        )
    console.print(table)
    console.print("\n'As it is' is optimistic if the file was already fitted to these reviews.")
    if all(gain.interval[0] <= 0 for gain in tuning.gains.values()):
        console.print("No gain is larger than chance would give.")
    console.print("\nFitted on all the reviews:" if diff else "\nNothing to change.", style="bold")
    for line in diff:
        console.print(line, style=_LINE_STYLES.get(line[:1]), soft_wrap=True)
