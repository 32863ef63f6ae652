"""The options that `train` and `reproduce` pass on to MILAM."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from reviewsent.cli.options import Command

if TYPE_CHECKING:
    from reviewsent.models.milam.settings import NetworkSettings

_OPTIONS = [
    click.option(
        "--architecture",
        type=click.Choice(["default", "published", "published-rules", "frozen"]),
        help="MILAM: 'published' is Wang and Wan's network, without the rules.",
    ),
    click.option(
        "--encoder",
        metavar="NAME_OR_FOLDER",
        help="MILAM: the pretrained model to start from, on the Hugging Face hub or in a folder.",
    ),
    click.option(
        "--memory/--no-memory", default=None, help="MILAM: whether it reads the abstracts."
    ),
    click.option(
        "--epochs", type=click.IntRange(min=1), help="MILAM: the most passes over the reviews."
    ),
    click.option(
        "--networks", type=click.IntRange(min=1), help="MILAM: how many it averages. Default: 3."
    ),
]


def network_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def network_settings(
    values: Mapping[str, Any], *, allowed: bool, otherwise: str
) -> "NetworkSettings | None":
    """A wrong call if one of the options is given where MILAM does not run."""
    given = {name: value for name, value in values.items() if value is not None}
    if not allowed:
        if given:
            raise click.UsageError(f"--{next(iter(given))} needs {otherwise}.")
        return None
    from reviewsent.models.milam import require_extra
    from reviewsent.models.milam.settings import NetworkSettings

    require_extra()
    return NetworkSettings(**given)
