"""A fleet in, its kit on disk."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from playaids.errors import BuildError, OptionError
from playaids.games.fleet import AnyFleet
from playaids.options import Options, read_options
from playaids.outputs import Outputs
from playaids.writers.files import write_files


class Written(NamedTuple):
    """One aid in one format."""

    paths: tuple[Path, ...]
    size: str
    use: str


def build(
    fleet: AnyFleet,
    output: str | PathLike[str] = "output",
    *,
    against: Iterable[AnyFleet] = (),
    **options: object,
) -> list[Path]:
    """Writes the fleet's kit into its own folder within `output`, and returns the paths.

    The options are those of the command line, such as `paper="letter"` or `format="pdf,svg"`,
    and win over the fleet's own `print:`. `against` gives the enemy for `only="matchup"`.
    """
    kit = build_kits([fleet], Path(output), read_options(options), list(against))
    return [path for written in kit for path in written.paths]


def build_kits(
    fleets: Sequence[AnyFleet], output: Path, options: Options, against: Sequence[AnyFleet] = ()
) -> Iterator[Written]:
    """Yields each part of a kit as it is made. A kit's files are all made before any is written."""
    for _, message, hint in options.unknown_names(fleets):
        raise OptionError(f"there is {message}. {hint}")
    run = [*against, *fleets]
    for fleet in fleets:
        files: dict[Path, bytes] = {}
        for made in Outputs(fleet, options.over(fleet.print), run, output / fleet.folder):
            files |= made.files
            yield Written(tuple(made.files), made.size, made.use)
        save(files)


def save(files: Mapping[Path, bytes]) -> None:
    try:
        write_files(files)
    except OSError as error:
        advice = "Choose another folder with -o."
        if isinstance(error, PermissionError):
            advice = "If it is open in a viewer, close it; or choose another folder with -o."
        raise BuildError(f"cannot write {error.filename}: {error.strerror}. {advice}") from None
