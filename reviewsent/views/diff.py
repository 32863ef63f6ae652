"""A difference of two rule files, for a terminal."""

from rich.console import Console

from reviewsent.authoring.diff import Change, Difference
from reviewsent.authoring.diff_causes import Cause
from reviewsent.corpus.tasks import TASKS
from reviewsent.output import counted, excerpt, plain_table


def print_difference(difference: Difference, console: Console) -> None:
    classes = ", ".join(f"{task} {n:,}" for task, n in difference.classes_changed.items())
    reviews = counted(difference.reviews, "review")
    console.print(f"{difference.changed:,} of {reviews} changed in score or class.", style="bold")
    console.print(
        f"Scores: {difference.scores_changed:,}. Classes: {classes}. "
        f"Aspects: {difference.aspects_changed:,}."
    )
    if difference.tasks:
        table = plain_table("task", "n", "old", "new", "change, 95 % interval", "fixed", "broken")
        for name, task in difference.tasks.items():
            table.add_row(
                name,
                f"{task.count:,}",
                f"{task.old_accuracy:.3f}",
                f"{task.new_accuracy:.3f}",
                "{:+.3f} .. {:+.3f}".format(*task.interval),
                str(task.fixed),
                str(task.broken),
            )
        console.print()
        console.print(table)
    for change in difference.changes:
        _print_change(change, console)
    if more := difference.changed - len(difference.changes):
        console.print(f"\n{more:,} more changed; --limit shows them.")


def _print_change(change: Change, console: Console) -> None:
    parts = [f"score {change.old['score']:+.3f} → {change.new['score']:+.3f}"]
    for task in TASKS.values():
        old, new = (
            "none" if side[task] is None else side[task] for side in (change.old, change.new)
        )
        if old != new:
            parts.append(f"{task} {old} → {new} {change.verdicts.get(task, '')}".rstrip())
    verdicts = set(change.verdicts.values())
    colour = "red" if "broken" in verdicts else "green" if verdicts else ""
    rated = f" (rated {excerpt(change.rating, 30)})" if change.rating else ""
    console.print(f"\n{excerpt(change.id, 60)}{rated}: {', '.join(parts)}", style=f"bold {colour}")
    for cause in change.causes:
        console.print(f"  {_describe(cause)}", soft_wrap=True)
        if cause.sentence:
            console.print(f"    {excerpt(cause.sentence, 300)}", style="dim", soft_wrap=True)


def _describe(cause: Cause) -> str:
    line = cause.source + (f" ({cause.where})" if cause.where else "")
    if cause.cue:
        line += f" at “{excerpt(cause.cue, 60)}”"
    if cause.old or cause.new:
        old, new = (excerpt(side or "nothing", 100) for side in (cause.old, cause.new))
        line += f": {old} → {new}"
    return line
