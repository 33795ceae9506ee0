"""`playaids check`."""

import click

from playaids.cli.fleets import load_and_warn
from playaids.cli.print_options import print_options
from playaids.numerals import counted


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@print_options("font")
def check(paths: tuple[str, ...], font: str | None) -> None:
    """Report every problem in fleet files, and write nothing.

    \b
    Example:
      playaids check crimson-tide.yaml
    """
    for fleet in load_and_warn(paths, font):
        click.echo(f"{fleet.name}: {counted(len(fleet.ships), 'ship')}, ready to build")
