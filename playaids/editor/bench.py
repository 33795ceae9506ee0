"""Keeps the last project and its pages, so that only what a change touches is made again."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from playaids.building.contents import Contents
from playaids.building.job import Job
from playaids.drawing.page import Page
from playaids.editor.other_files import needed_by
from playaids.file_states import State, states
from playaids.loading import load_text
from playaids.options import Options, read_options
from playaids.parts.earlier import Kept, reusing
from playaids.project import Project
from playaids.reading.problems import Problem


class View(BaseModel):
    """Says what the preview shows. An option that is None is left to the file."""

    aid: str = ""
    page: int = 0
    paper: str | None = None
    sides: str | None = None
    ink: str | None = None
    language: str | None = None

    def chosen(self, **more: object) -> Options:
        return read_options({**self.model_dump(exclude={"aid", "page"}), **more})


class Sheets(NamedTuple):
    """One aid as `build` would print it, and the whole kit that it belongs to."""

    kit: Contents
    job: Job
    pages: list[Page]
    warnings: tuple[Problem, ...]


class Bench:
    """All that it keeps is dropped when one of the other files changes on disk."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.watched: dict[Path, State] = {}
        """This has each other file that a text has needed, as it was when it was read."""
        self._forget()

    def _forget(self) -> None:
        self._text, self._projects = "", list[Project]()
        self._sheets: Sheets | None = None
        self._basis: list[object] = []
        self._pieces: Kept = {}

    def watch(self, files: Iterable[Path]) -> None:
        self.watched = self.watched | states(set(files) - self.watched.keys())

    def load(self, text: str) -> list[Project]:
        """Gives the text's projects. If it raises `FleetError`, the last good ones are kept."""
        needed = needed_by(self._projects[0]) if self._projects else ()  # a folder may have grown
        if (now := states({*self.watched, *needed})) != self.watched:
            self.watched = now
            self._forget()
        if text != self._text or not self._projects:
            self._text, self._projects = text, load_text(text, self.file)
            self.watch(needed_by(self._projects[0]))
        return self._projects

    def sheets(self, project: Project, view: View) -> Sheets:
        """Lays out the aid in view, or else the first aid that has anything to print."""
        given, last = view.chosen(), self._sheets
        is_same_kit = last and last.kit.project is project and last.kit.given == given
        if last and is_same_kit and last.job.aid.name == view.aid:
            return last
        kit, aids = Contents(project, given), project.file_names
        basis = _basis(kit)
        with reusing(self._pieces if basis == self._basis else {}) as pieces:
            for aid in [view.aid] if view.aid in aids else aids:
                (job,) = Contents(project, view.chosen(only=aid)).jobs()
                if job.plans:
                    break
        for library in filter(None, (job.setup.library, *(s.own.library for s in project.sources))):
            self.watch(library.files.named)  # a layout opens its pictures as it needs them
        self._basis, self._pieces = basis, pieces
        self._sheets = Sheets(kit, job, job.press.pages(job.plans), job.warnings)
        return self._sheets


def _basis(kit: Contents) -> list[object]:
    """Lists what any piece may depend on, besides its own values."""
    project, library = kit.project, kit.setup.library
    sources = project.sources if project.battle else ()
    if any(each.own.library or "templates" in each.print for each in sources):
        return [object()]  # one name may mean another layout for each side, so nothing is reused
    rules = [side.rules for side in project.sides]
    own = library.shelves[: library.own_shelves], library.assets.fonts, library.assets.icons
    return [kit.options, project.game, project.livery, project.source.named, rules, own]
