"""The outcome of `port`, for a terminal."""

from collections.abc import Sequence

from rich.console import Console

from reviewsent.authoring.port.porting import Port
from reviewsent.authoring.port.proposal import KINDS, Proposal
from reviewsent.output import excerpt
from reviewsent.views.tuning import gains_table

_CONTEXT = 30  # characters on each side of a word


def print_port(port: Port, base: str, texts: Sequence[str], shown: int, console: Console) -> None:
    """`shown` is how many proposals of each kind are listed, each with one of its uses."""
    for kind, description in KINDS.items():
        proposals = [one for one in port.proposals if one.kind == kind]
        console.print(f"{len(proposals):4} {description}", style="bold")
        for one in proposals[:shown]:
            verdict = (one.rule_name or "no aspect") if one.value is None else f"{one.value:+g}"
            words = f"{one.word}, of {one.topic}" if one.topic else one.word
            console.print(f"       {words}: {verdict}  ({one.evidence})", soft_wrap=True)
            console.print(f"         {_use(one, texts)}", style="dim", soft_wrap=True)
    console.print("\nCross-validated accuracy", style="bold")
    console.print(gains_table(port.gains, base, "the draft"))
    if port.gains["binary"].interval[0] <= 0:
        console.print(f"In two classes, these reviews do not show a clear gain over {base}.")


def _use(proposal: Proposal, texts: Sequence[str]) -> str:
    review, start, end = proposal.uses[0]
    return f"…{excerpt(texts[review][max(start - _CONTEXT, 0) : end + _CONTEXT], 100)}…"
