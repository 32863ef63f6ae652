"""The outcome of `tune`, for a terminal."""

from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.table import Table

from reviewsent.measure.metrics import Gain
from reviewsent.measure.tuning import Tuning
from reviewsent.output import plain_table

_LINE_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def gains_table(
    gains: Mapping[str, Gain], *headers: str, between: Mapping[str, float] | None = None
) -> Table:
    """`headers` name the accuracies: before, any `between`, and after."""
    table = plain_table("task", "n", *headers, "gain", "95 % CI", "macro-F1")
    for task, gain in gains.items():
        shares = gain.before, *([between[task]] if between else []), gain.after
        table.add_row(
            task,
            f"{gain.count:,}",
            *(f"{share:.3f}" for share in shares),
            f"{gain.gain:+.3f}",
            "{:+.2f}..{:+.2f}".format(*gain.interval),
            f"{gain.macro_f1_before:.2f}→{gain.macro_f1_after:.2f}",
        )
    return table


def print_tuning(tuning: Tuning, diff: Sequence[str], console: Console) -> None:
    console.print(f"Cross-validated in {tuning.folds} folds", style="bold")
    if tuning.gains:
        headers = "as it is", "thresholds", "all tuned"
        console.print(gains_table(tuning.gains, *headers, between=tuning.thresholds_only))
        console.print("\n'As it is' is optimistic if the file was already fitted to these reviews.")
        if all(gain.interval[0] <= 0 for gain in tuning.gains.values()):
            console.print("No gain in accuracy is larger than chance would give.")
    if tuning.calibration_error is not None:
        console.print(f"Certainty and accuracy differ by {tuning.calibration_error:.3f}.")
    console.print("\nFitted on all the reviews:" if diff else "\nNothing to change.", style="bold")
    for line in diff:
        console.print(line, style=_LINE_STYLES.get(line[:1]), soft_wrap=True)
