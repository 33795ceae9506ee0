"""`playaids build --watch`."""

import os
from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from pathlib import Path

import click
from watchfiles import Change, watch

from playaids.drawing.family import file_and_name
from playaids.drawing.photo import SUFFIXES as PICTURES
from playaids.errors import BuildError, OptionError
from playaids.loading import files_named
from playaids.options import Options
from playaids.project import Project
from playaids.reading.files import PACK_FILE, SUFFIXES
from playaids.reading.problems import FleetError


def keep_building(
    build: Callable[[], Sequence[Project]], paths: Sequence[Path], options: Options
) -> None:
    """Folders are watched, not files, since many editors save by renaming a new file."""
    named = {path.resolve() for path in paths}
    homes = {path if path.is_dir() else path.parent for path in named}
    folders = homes | _template_folders(options.templates)
    followed: set[Path] = set()
    """The files that the fleet files name, and any of their folders that is still to be made."""
    trees: set[Path] = set()
    """The folders of wording and of packs, in which a new folder may matter."""

    def is_a_new_folder(change: Change, changed: str) -> bool:
        """A folder that is replaced must be watched afresh too."""
        path = Path(os.path.realpath(changed))
        if change is Change.modified or path.name.startswith("."):
            return False
        return path in folders or (os.path.isdir(path) and path.parent in trees)  # noqa: PTH112

    def matters(change: Change, changed: str) -> bool:
        if is_a_new_folder(change, changed):
            return True
        path = Path(os.path.realpath(changed))  # `resolve` raises for a looped link
        is_in_named_folder = path.parent in named and path.suffix.lower() in SUFFIXES
        is_wording = path.suffix.lower() in (".md", ".po", *PICTURES)
        is_template = is_wording or path.match("layouts/*.yaml")
        return path in named or path in followed or is_in_named_folder or is_template

    def follow(files: Iterable[Path]) -> set[Path]:
        """Gives the folders to watch for them."""
        found = set()
        for file in files:
            path = Path(os.path.realpath(file))
            while not os.path.isdir(path.parent) and path != path.parent:  # noqa: PTH112 (never raises)
                path = path.parent
            found.add(path)
        followed.update(found)
        return {path.parent for path in found}

    def attempt() -> set[Path]:
        """Builds, and gives the folders of the files that the build has used."""
        try:
            projects = build()
        except (FleetError, BuildError, OptionError) as error:
            click.echo(error, err=True)
            problems = error.problems if isinstance(error, FleetError) else []
            return follow([*files_named(*paths), *(Path(each.file) for each in problems)])
        sources = [source for project in projects for source in project.sources]
        files = [file for source in sources for file in source.named]
        chosen = [options.over(source.print) for source in sources]
        files += [file_and_name(font)[0] for each in chosen for font in each.font]
        wordings = [each.templates for each in chosen]
        for game in (project.game for project in projects):
            files += game.pack_files
            if game.pack_folder:
                files.append(game.pack_folder / PACK_FILE)
                wordings.append(game.pack_folder / "reference")
                trees.add(game.pack_folder.resolve())
        of_wording = set[Path]().union(*map(_template_folders, wordings))
        trees.update(of_wording)
        return follow(files) | of_wording

    is_due, is_announced = True, False
    try:
        while there := [folder for folder in folders if folder.is_dir()]:
            # The first pass comes at once, with the watch already set, so no save is missed.
            for changes in watch(
                *there,
                watch_filter=matters,
                recursive=False,
                rust_timeout=100,
                yield_on_timeout=True,
            ):
                if any(starmap(is_a_new_folder, changes)):
                    is_due = True
                    break
                if changes or is_due:
                    is_due = is_announced = False
                    if more := attempt() - folders:
                        folders |= more
                        break
                if not is_announced:
                    click.echo("Watching for changes. Ctrl+C stops.")
                    is_announced = True
    except KeyboardInterrupt:
        return
    raise click.UsageError("--watch needs a fleet file's folder, or --templates, to watch.")


def _template_folders(root: Path | None) -> set[Path]:
    """Links are not followed: one that leads inside the folder leads to what is watched anyway."""
    return {Path(folder) for folder, _, _ in os.walk(root.resolve())} if root else set()
