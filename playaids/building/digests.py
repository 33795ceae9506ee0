"""Digests of what a kit is made from, by which its folder tells which files are out of date."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from itertools import filterfalse, islice
from pathlib import Path

from playaids.building.contents import Contents
from playaids.drawing.file_digests import digest_of
from playaids.drawing.threads import in_threads
from playaids.games.livery import Livery
from playaids.parts.pictures import has_picture_suffix
from playaids.project import Project
from playaids.reading.files import PACK_FILE
from playaids.wording import Folder
from playaids.wording.folders import ENTRIES

_MOST_PICTURES = 500


def input_digest(project: Project) -> str:
    """Covers the project's files, the files that they name, and a pack of the user's."""
    files = [file for source in project.sources for file in source.named]
    if pack := project.game.pack_folder:
        files += [pack / PACK_FILE, *_files_of(project.game.wording())]
        files += sorted(filterfalse(has_picture_suffix, project.game.library().files.named))
    digests = (source.digest for source in project.sources)
    return _digest([version("playaids"), project.game.name, *digests, *_contents(files)])


def reading_digest(contents: Contents) -> str:
    """Covers the choices that change what the pieces say, or whose they seem to be."""
    options, project = contents.options, contents.project
    liveries = [project.livery, *(side.livery for side in project.sides)]
    wording = _contents(_files_of(contents.setup.users_wording))
    return _digest([repr(options.scale), options.language, *map(_marks, liveries), *wording])


def enemies_digest(contents: Contents) -> str:
    """It is empty if the kit has none."""
    digests = sorted(fleet.source.digest for fleet in contents.rivals)
    return _digest(digests) if digests else ""


def kit_digest(contents: Contents) -> str:
    """Covers all that a kit is made from, with its options and its enemies."""
    own = input_digest(contents.project), reading_digest(contents), repr(contents.options)
    return _digest([*own, enemies_digest(contents)])


def _files_of(wording: Folder | Path | None) -> list[Path]:
    if not isinstance(wording, Folder):
        return []
    layouts = (file for folder in wording.layouts for file in sorted(folder.glob("*.*")))
    return [
        *(file for _, file in sorted(wording.files.items())),
        *sorted(wording.catalogues),
        *layouts,
        *islice(_pictures_in(wording.root), _MOST_PICTURES),
    ]


def _pictures_in(root: Path) -> Iterator[Path]:
    """Any may be named by a formula. Hidden folders and those of built kits are passed over."""
    for folder, folders, names in islice(os.walk(root), ENTRIES):
        is_a_kit = any(name.startswith(".playaids") for name in names)
        folders[:] = sorted(name for name in folders if not (is_a_kit or name.startswith(".")))
        if not is_a_kit:
            yield from (Path(folder, name) for name in sorted(names) if has_picture_suffix(name))


def _marks(livery: Livery) -> str:
    """An emblem that is a picture is one of the input's files, so it is left out here."""
    emblem = livery.emblem if isinstance(livery.emblem, str) else ""
    return f"{livery.colour} {emblem} {livery.stripes}"


def _contents(files: Sequence[Path]) -> Iterator[str]:
    """A file that has gone changes the digest by being left out."""
    return filter(None, in_threads(_content, files) if files else ())


def _content(file: Path) -> str:
    with suppress(OSError):
        return digest_of(file).hex()
    return ""


def _digest(texts: Iterable[str]) -> str:
    return sha256("\n".join(texts).encode()).hexdigest()
