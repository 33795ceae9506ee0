"""`playaids build`."""

from pathlib import Path

import click

from playaids.cli.fleets import load_and_warn, set_of_game
from playaids.numerals import counted


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option(
    "-o",
    "--output",
    default="output",
    metavar="DIR",
    show_default=True,
    help="Where each fleet's folder goes.",
)
@click.option(
    "--game", metavar="GAME", help="In place of a fleet: the game's own set, with blank trackers."
)
@click.option(
    "--only",
    multiple=True,
    metavar="AIDS",
    help="Any of trackers,cards,counters,overlays,reference; and hulls, matchup and "
    "reference-cards, which come only when named.",
)
@click.option(
    "--ship", multiple=True, metavar="NAME", help="Only this ship, and what she needs. Repeatable."
)
@click.option(
    "--format", multiple=True, metavar="FORMATS", help="pdf (the default), svg, or pdf,svg."
)
@click.option(
    "--paper", metavar="PAPER", help="a4 (the default), letter, legal, a3, a5 or tabloid."
)
@click.option(
    "--margin",
    metavar="LENGTH",
    help="Left blank on every side: 6.35mm by default; a bare number is mm.",
)
def build(paths: tuple[str, ...], output: str, game: str | None, **options: object) -> None:
    """Write the kit of each fleet.

    PATH is a fleet file, or a folder of them.

    \b
    Examples:
      playaids build crimson-tide.yaml --format pdf,svg
      playaids build crimson-tide.yaml --only trackers --ship "Sea Wolf"
      playaids build ours.yaml theirs.yaml --only matchup
      playaids build --game no-quarter --paper letter
    """
    from playaids.building import BuildError, build_kits
    from playaids.options import OptionError, read_options

    if bool(paths) == bool(game):
        raise click.UsageError("Give a fleet file, or --game for a game's own set, but not both.")
    try:
        chosen = read_options(options)
        fleets = [set_of_game(game)] if game else load_and_warn(paths)
        kit = list(build_kits(fleets, Path(output), chosen))
    except OptionError as error:
        raise click.UsageError(str(error)) from None
    except BuildError as error:
        raise click.ClickException(str(error)) from None
    if not kit:
        click.echo("There is nothing to print: these aids need a fleet that has ships.")
        return
    names = [f"{w.paths[0]}{f' to {w.paths[-1].name}' * (len(w.paths) > 1)}" for w in kit]
    width = max(map(len, names))
    for name, written in zip(names, kit, strict=True):
        click.echo(f"{name:{width}}  {counted(written.pages, 'page'):8}  on {written.print_on}")
    click.echo('Print at 100% ("actual size"), then check the scale bar with a ruler.')
