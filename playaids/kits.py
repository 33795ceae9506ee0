"""`build` and `check`. Both make every file of each kit, and `build` hands them to `disk`."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from playaids.building.contents import Contents
from playaids.building.digests import enemies_digest, input_digest, reading_digest
from playaids.building.outputs import Output, Outputs
from playaids.building.piece_names import check_piece_names, unknown_in_file
from playaids.disk import Group, Label, in_parts, save_kit
from playaids.memory import seldom_collecting
from playaids.options import ALL_AIDS, Options, read_options
from playaids.project import Loaded, Project, to_build
from playaids.reading.problems import Problem
from playaids.reading.spelling import match


class Written(NamedTuple):
    """One aid in one format; or, with no paths, only warnings."""

    paths: tuple[Path, ...]
    size: str = ""
    use: str = ""
    warnings: tuple[Problem, ...] = ()


class Built(list[Path]):
    """The paths that a build wrote. `warnings` has each of the build's own warnings once."""

    def __init__(self, paths: Iterable[Path] = (), warnings: Iterable[Problem] = ()) -> None:
        super().__init__(paths)
        self.warnings = tuple(dict.fromkeys(warnings))


@seldom_collecting()
def build(
    fleet: Loaded | Iterable[Loaded],
    output: str | PathLike[str] = "output",
    *,
    against: Iterable[Loaded] = (),
    battle: bool = False,
    **options: object,
) -> Built:
    """Writes the fleet's kit into its own folder within `output`, and returns the paths.

    The options are those of the command line, such as `paper="letter"` or `format="pdf,svg"`,
    and win over the fleet's own `print:`. `against` gives the enemy for `only="matchup"`.
    Several fleets get a kit each; or, with `battle=True`, one print job in the folder `battle`.
    """
    kits = kits_of(to_build(fleet, battle), read_options(options), against)
    written = [each for kit in kits for each in write_kit(kit, Path(output))]
    return Built(
        (path for each in written for path in each.paths),
        (warning for each in written for warning in each.warnings),
    )


@seldom_collecting()
def check(
    fleet: Loaded | Iterable[Loaded],
    *,
    against: Iterable[Loaded] = (),
    battle: bool = False,
    **options: object,
) -> list[Problem]:
    """Returns the warnings that `build` would give about the pages, and raises what it would."""
    return check_kits(kits_of(to_build(fleet, battle), read_options(options), against))


def kits_of(
    projects: Sequence[Project], given: Options, against: Iterable[Loaded] = ()
) -> list[Contents]:
    """Checks every name in the options before any kit is written."""
    given.check_names(projects)
    faced = {each.source: each for each in (*map(Project.of, against), *projects)}
    others = [project.fleet for project in faced.values() if project.fleet]
    kits = [Contents(project, given, others) for project in projects]
    check_piece_names(kits, given)
    return kits


def check_kits(kits: Iterable[Contents]) -> list[Problem]:
    warnings: list[Problem] = []
    for kit in kits:
        warnings += unknown_in_file(kit)
        for output in Outputs(kit, Path()):
            for _, data in output.files:
                for _part in in_parts(data):
                    pass
            warnings += output.warnings
    return list(dict.fromkeys(warnings))


def write_kit(kit: Contents, output: Path) -> list[Written]:
    """Writes each file of a kit as it is made."""
    made: list[Output] = []

    def groups(folder: Path) -> Iterator[Group]:
        made.clear()
        for each in Outputs(kit, folder):
            if each.name:
                yield Group(each.name, each.files)
            made.append(each._replace(files=()))

    saved = save_kit(output, _label(kit), groups)
    written = [Written(saved.paths.get(m.name, ()), m.size, m.use, m.warnings) for m in made]
    return [*written, Written((), warnings=(*unknown_in_file(kit), *saved.warnings))]


def _label(kit: Contents) -> Label:
    project, given = kit.project, kit.given
    files = [source.file for source in project.sources if source.file]
    only = given.only_in_battle
    narrowed = {"kit.pdf", "tts"} if given.only and not match(ALL_AIDS, given.only) else set()
    if project.battle and only and narrowed:
        narrowed |= {f"{name}.{end}" for name in project.file_names for end in kit.options.format}
    return Label(
        project.source.folder,
        (project.source.file,) if project.source.file else tuple(files),
        input_digest(project),
        reading_digest(kit),
        is_reprint=bool(given.ship or given.piece or given.without),
        narrowed=frozenset(narrowed),
        siblings=project.source.siblings,
        enemies=enemies_digest(kit),
    )
