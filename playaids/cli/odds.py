"""`playaids odds`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playaids.cli.fleets import load_and_warn
from playaids.cli.tables import print_table

if TYPE_CHECKING:
    from playaids.games.fleet import AnyFleet


@click.command()
@click.argument("path")
@click.argument("enemy", required=False, metavar="[PATH]")
@click.option("--json", "as_json", is_flag=True, help="As JSON, with exact fractions.")
def odds(path: str, enemy: str | None, as_json: bool) -> None:
    """Give the exact chances of the first fleet against the second.

    With one file, the fleet faces itself.

    \b
    Example:
      playaids odds crimson-tide.yaml iron-deeps.yaml
    """
    both = load_and_warn([path, enemy] if enemy else [path])
    attackers, targets = (_fleets_at(each, both) for each in (path, enemy or path))
    game = both[0].game
    if other := next((fleet.game for fleet in both if fleet.game is not game), None):
        raise click.ClickException(f"A fleet of {game.title} cannot face one of {other.title}.")
    if game.odds is None:
        raise click.ClickException(f"{game.title} has no odds to give.")
    every = [game.odds(attacker, target) for attacker in attackers for target in targets]
    results = [odds for index, odds in enumerate(every) if odds not in every[:index]]
    left_out = list(dict.fromkeys(line for result in results for line in result.left_out))
    if as_json:
        lists = {key: [e for each in results for e in each.json[key]] for key in results[0].json}
        click.echo(json.dumps({**lists, "left_out": left_out}, indent=2))
        return
    if not any(result.tables for result in results):
        click.echo(f"There are no odds to give: no weapon in {path} is one that they cover.\n")
    for result in results:
        for table in result.tables:
            print_table(*table)
    click.echo("\n- ".join(["What these odds leave out:", *left_out]))


def _fleets_at(path: str, loaded: list[AnyFleet]) -> list[AnyFleet]:
    from playaids.reading.files import fleet_files

    return [
        fleet
        for file in fleet_files(Path(path))
        for fleet in loaded
        if fleet.file and fleet.file.absolute() == file.absolute()
    ]
