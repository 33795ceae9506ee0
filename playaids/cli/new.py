"""`playaids new`."""

from pathlib import Path

import click

from playaids.cli.fleets import create, set_of_game
from playaids.cli.schema import schema_text


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--game", default="no-quarter", metavar="GAME", show_default=True)
def new(file: Path, game: str) -> None:
    """Write a commented starter fleet. An existing file is never overwritten.

    Beside it goes GAME.schema.json, from which editors such as VS Code offer completion.

    \b
    Example:
      playaids new mine.yaml
    """
    known = set_of_game(game).game
    schema = file.parent / f"{known.name}.schema.json"
    link = f"# yaml-language-server: $schema={schema.name}\n"
    starter = link.encode() + known.starter.read_bytes()
    if not create(file, starter):
        raise click.ClickException(
            f"cannot write {file}: it already exists, and is left as it was."
        )
    create(schema, schema_text(game).encode())
    typed = f'"{file}"' if " " in str(file) else file
    click.echo(f"Wrote {file}. Edit it, then run: playaids build {typed}")
