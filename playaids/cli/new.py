"""`playaids new`."""

from pathlib import Path

import click

from playaids.cli.fleets import create, set_of_game


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--game", default="no-quarter", metavar="GAME", show_default=True)
def new(file: Path, game: str) -> None:
    """Write a commented starter fleet. An existing file is never overwritten.

    \b
    Example:
      playaids new mine.yaml
    """
    starter = set_of_game(game).game.starter.read_bytes()
    if not create(file, starter):
        raise click.ClickException(
            f"cannot write {file}: it already exists, and is left as it was."
        )
    typed = f'"{file}"' if " " in str(file) else file
    click.echo(f"Wrote {file}. Edit it, then run: playaids build {typed}")
