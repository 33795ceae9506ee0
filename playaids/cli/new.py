"""`playaids new`."""

from pathlib import Path

import click

from playaids.cli.fleets import set_of_game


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
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as stream:
            stream.write(starter)
    except OSError as error:
        is_there = isinstance(error, FileExistsError) and error.filename == str(file)
        cause = "it already exists, and is left as it was" if is_there else error.strerror
        raise click.ClickException(f"cannot write {file}: {cause}.") from None
    typed = f'"{file}"' if " " in str(file) else file
    click.echo(f"Wrote {file}. Edit it, then run: playaids build {typed}")
