"""What the commands that read fleets have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from playaids.games.fleet import AnyFleet


def load_and_warn(paths: Iterable[str]) -> list[AnyFleet]:
    from playaids.loading import load

    fleets = load(*paths)
    for warning in dict.fromkeys(warning for fleet in fleets for warning in fleet.warnings):
        click.echo(f"{warning}\n", err=True)
    return fleets


def set_of_game(name: str) -> AnyFleet:
    from playaids.loading import game_set
    from playaids.options import OptionError

    try:
        return game_set(name)
    except OptionError as error:
        raise click.UsageError(str(error)) from None
