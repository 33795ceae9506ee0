"""Finds the files that the open file needs, so that they can be watched or taken along."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from playaids.drawing.family import file_and_name
from playaids.editor.document import Document
from playaids.editor.spans import spans
from playaids.file_states import State, state
from playaids.games import LIST_GAME
from playaids.loading import files_named, load_text
from playaids.loading.drafts import Draft
from playaids.loading.file_drafts import file_drafts
from playaids.project import Project
from playaids.reading.files import fleet_files
from playaids.reading.problems import FleetError


def needed_by(project: Project) -> set[Path]:
    """Lists the files that a project names, the fonts and wording of `print:`, and its pack."""
    paths = {project.game.pack_folder}
    for source in project.sources:
        paths |= set(source.named)
        for option in source.print.values():
            several = option if isinstance(option, tuple) else [option]
            paths |= {file_and_name(each)[0] for each in several if isinstance(each, Path)}
    return {file for path in paths if path for file in _files_at(path)}


def needed_with(text: str, file: Path) -> set[Path]:
    """Lists the files that a text needs, as far as its errors allow."""
    with suppress(FleetError):
        return {each for project in load_text(text, file) for each in needed_by(project)}
    paths = files_named(file)
    with suppress(FleetError):
        pack = Document(text, file.parent).game.pack_folder
        paths |= {file.parent / span.text for root in spans(text) for _, span in root.walk()}
        paths |= set(_files_at(pack) if pack else ())
    return set(filter(os.path.isfile, paths))


def _files_at(path: Path) -> Iterator[Path]:
    """Gives a file, or the files of a folder without its hidden ones and its built kits."""
    if not os.path.isdir(path):  # noqa: PTH112 (never raises)
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name != "output" and not name.startswith(".")]
        yield from (Path(folder, name) for name in names if not name.startswith("."))


def sides_in(folder: Path) -> dict[str, str]:
    """Gives the title of the game of each file in this folder that can be a side of a battle."""
    try:
        games = {file.name: _game_of(file, state(file)) for file in fleet_files(folder)}
    except FleetError:
        return {}
    return {name: game for name, game in games.items() if game}


@lru_cache(maxsize=512)
def _game_of(file: Path, _state: State) -> str | None:
    """Returns None unless the file has ships. `_state` lets a changed file be read again."""
    try:
        games = [draft.game for draft in file_drafts(file, []) if _has_ships(draft)]
    except FleetError:
        return None
    return games[0].title if games else None


def _has_ships(draft: Draft) -> bool:
    return bool(draft.ships) or draft.game.name == LIST_GAME
