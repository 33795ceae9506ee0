"""Gathers a pack's layouts, among which its tracker is the one called `tracker`."""

from dataclasses import dataclass, field
from pathlib import Path

from playaids.drawing.photo import Photo
from playaids.drawing.photo_bounds import PhotoError
from playaids.file_states import State, state, states
from playaids.packs.definition import Pack, Tracker
from playaids.packs.sources import keys_under, nodes_in
from playaids.parts.assets import read_assets
from playaids.parts.fields import with_places
from playaids.parts.files import Files
from playaids.parts.formulas import Formulas
from playaids.parts.library import LAYOUTS, Library, shelf_in, stock_library
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Place, quoted
from playaids.reading.report import Report, Where
from playaids.reading.spelling import fold
from playaids.wording.pictures import Photos, picture_path

HEAD = "_title", "_subtitle", "_figures"
"""The values for the head of a tracker. A pack's own names cannot start with an underscore."""


@dataclass
class PackFiles(Files):
    """Opens a limited number of pictures, and none outside the pack."""

    opened: Photos = field(default_factory=Photos)
    seen: dict[Path, State] = field(default_factory=dict)
    """Each file that the pack has needed, as it was then."""

    def remember(self, path: Path) -> Path:
        self.seen.setdefault(path.absolute(), state(path))
        return path

    def have_changed(self) -> bool:
        return states(self.seen) != self.seen

    def path(self, typed: str, report: Report, where: Where) -> Path | None:
        path = super().path(typed, report, where)
        return path and self.remember(path)

    def picture(self, typed: str, report: Report, where: Where) -> Photo | None:
        if not self.file.resolve().is_relative_to(self.home):  # a layout of --templates names it
            return super().picture(typed, report, where)
        try:
            path = picture_path(typed, self.file.absolute(), self.home)
            return self.opened.at(self.remember(path))
        except PhotoError as error:
            message = f"names the picture {quoted(typed)}, which {error}"
            report.error(where, message, "Put it in the pack's folder.", code="unusable-picture")
            return None


def pack_library(
    pack: Pack, folder: Path, files: Files, report: Report, formulas: Formulas
) -> tuple[Library, set[str]]:
    """Compiles every layout of the pack, and gives the names that they define themselves."""
    node = report.node
    typed = node.child("layouts")
    shelf = dict(typed.value) if typed and isinstance(typed.value, dict) else {}
    tracker = node.child("tracker") or Node({}, node.place)
    shelves = [shelf, shelf_in(folder / LAYOUTS), *stock_library().shelves]
    if node.child("tracker") or not any("tracker" in each for each in shelves):
        shelves.insert(0, {"tracker": _with_head(tracker, pack.tracker or Tracker())})
    library = Library(tuple(shelves), files, read_assets(pack, files, report), formulas.nouns)
    names: set[str] = set()
    is_broken = False
    for name in dict.fromkeys(("tracker", *shelf, *shelves[-2])):
        if not library.was_needed(name):
            try:
                names |= library.layout(name, formulas=formulas).own_names
            except FleetError as error:
                report.problems += error.problems
                is_broken = True
    if is_broken:  # its names are not known, and must not be reported as misspelt
        for each in nodes_in(node):
            names |= {*keys_under(each, "with"), *keys_under(each, "defaults")}
        for formula in formulas.parsed:
            if Path(formula.place.file).parent.name == LAYOUTS:
                names |= formula.names
    return library, names


def _with_head(tracker: Node, written: Tracker) -> Node:
    """Puts the ship's name above the parts, and its notes below, unless the parts are placed."""
    if not isinstance(tracker.value, dict):
        return Node({}, tracker.place)
    keys = {k: v for k, v in tracker.value.items() if fold(k) not in Tracker.known_keys()}
    listed = tracker.child("parts")
    parts = listed.items() if listed else []
    is_drawn = any(map(tracker.child, ("background", "extends"))) or any(
        p.child("at") for p in parts
    )
    if written.head or (written.head is None and not is_drawn):
        values = {name[1:]: f"={name}" for name in HEAD} | {"art": ""}
        head = _node({"use": "head", "with": values}, tracker.place)
        notes = _node(
            {"use": "notes", "with": {"words": "=notes", "art": "=picture"}}, tracker.place
        )
        keys = {key: each for key, each in keys.items() if each is not listed}
        keys["parts"] = Node([head, *parts, notes], tracker.place)
    if not (is_drawn or any(map(tracker.child, ("size", "border", "corners")))):
        keys |= _node({"border": "ink 0.9pt", "corners": "6pt"}, tracker.place).value  # type: ignore[arg-type]
    return tracker._replace(value=keys)


def _node(value: object, place: Place) -> Node:
    if isinstance(value, dict):
        return with_places(Node({key: _node(each, place) for key, each in value.items()}, place))
    return with_places(Node(str(value), place))
