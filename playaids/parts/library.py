"""Finds a layout by its name, joins it to those that it extends or uses, and compiles it once."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path

from playaids.parts.assets import Assets
from playaids.parts.definition import Frame, Part, formulas_in
from playaids.parts.fields import with_places
from playaids.parts.files import Files
from playaids.parts.formulas import Formula, Formulas
from playaids.reading.faults import Invalid
from playaids.reading.files import read_text_file
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Place, Problem, has_errors, quoted
from playaids.reading.report import Report
from playaids.reading.spelling import fold, match, suggestion
from playaids.reading.values import read_flag
from playaids.reading.yaml.source import read_yaml

LAYOUTS = "layouts"
"""The folder of a game's layouts, and that of the stock layouts, among the templates."""
MOST_PARTS, DEEPEST = 2_000, 12
_FRAME_KEYS = {fold(key) for key in Frame.model_fields}
_HOLDERS = {fold(key) for key in ("parts", "beside", "grid", "table")}

Shelf = Mapping[str, Node | Path]
"""Layouts by name, as they were typed or as files that are still to be read."""


@dataclass(frozen=True, eq=False)
class Layout:
    name: str
    frame: Frame
    root: Part
    formulas: Formulas
    is_stock: bool

    @cached_property
    def parts(self) -> list[Part]:
        return list(_within(self.root))

    @cached_property
    def all_formulas(self) -> list[Formula]:
        return [*formulas_in(self.frame), *self.root.formulas]

    @cached_property
    def names(self) -> frozenset[str]:
        """The names of all the values that it uses."""
        return frozenset(name for formula in self.all_formulas for name in formula.names)

    def names_needed(self, given: Container[str]) -> set[str]:
        """Leaves out the names that are used only by the defaults of these given values."""
        names = set(self._names_outside_defaults)
        for name, used in reversed(self._names_in_defaults.items()):
            if name in names and name not in given:
                names |= used
        return names

    @cached_property
    def _names_in_defaults(self) -> dict[str, set[str]]:
        return {
            name: {each for formula in formulas_in(default) for each in formula.names}
            for name, default in self.root.defaults.items()
        }

    @cached_property
    def _names_outside_defaults(self) -> frozenset[str]:
        defaults = set(formulas_in(self.root.defaults))
        others = (formula for formula in self.all_formulas if formula not in defaults)
        return frozenset(name for formula in others for name in formula.names)

    @cached_property
    def own_names(self) -> frozenset[str]:
        """The names that it gives values to itself."""
        names = {name for part in self.parts for name in (*part.values, *part.defaults)}
        return frozenset({*names, *self.formulas.loop_names, "box", "row", "rows"})

    @cached_property
    def own_values(self) -> list[object]:
        """The values that it gives to those names."""
        tables = (table for part in self.parts for table in (part.values, part.defaults))
        return [value for table in tables for value in table.values() if value]

    @cached_property
    def pictures(self) -> list[Formula]:
        """The formulas that may name a picture file."""
        named = (part.picture or part.icon for part in self.parts)
        return [formula for formula in (self.frame.background, *named) if formula]

    @cached_property
    def may_overflow(self) -> bool:
        """Says whether it may draw past the edge of its piece."""
        is_wide = any(part.wide for part in self.root.parts)
        return bool(self.frame.background) or is_wide or self.has_placed_parts

    @cached_property
    def has_placed_parts(self) -> bool:
        return any(part.at or part.turn for part in self.parts)


def _within(part: Part) -> Iterator[Part]:
    yield part
    for inner in (*part.parts, *part.beside, *part.grid, *part.table):
        yield from _within(inner)


@dataclass(frozen=True, eq=False)
class Library:
    shelves: tuple[Shelf, ...]
    """The first that has a name wins. The last has the stock layouts."""
    files: Files
    assets: Assets = field(default_factory=Assets)
    nouns: Mapping[str, str] = field(default_factory=dict)
    """For a pack, what one item of each list of equipment is called."""
    own_shelves: int = 0
    """How many of the shelves come from the input file."""
    _compiled: dict[tuple[str, Path | None], Layout] = field(default_factory=dict, init=False)
    _needed: set[str] = field(default_factory=set, init=False)

    def with_own(self, shelf: Shelf, files: Files, assets: Assets) -> Library:
        """Adds an input file's layouts. The pictures of a game's own layouts stay within reach."""
        files = replace(files, roots=(*files.roots, self.files.home))
        assets = assets.over(self.assets)
        return Library((shelf, *self.shelves), files, assets, self.nouns, own_shelves=1)

    def with_templates(self, root: Path, shelves: Sequence[Shelf]) -> Library:
        own, others = self.shelves[: self.own_shelves], self.shelves[self.own_shelves :]
        # A game's library outlives a build, so it must not keep the pictures of these layouts.
        files = replace(self.files, roots=(*self.files.roots, root), photos={**self.files.photos})
        return replace(self, shelves=(*own, *shelves, *others), files=files)

    def check_unused(self) -> Iterator[Problem]:
        """Finds the mistakes in the first shelf's layouts that nothing has needed."""
        for name in self.shelves[0]:
            if not self.was_needed(name):
                try:
                    self.layout(name)
                except FleetError as error:
                    yield from error.problems

    def was_needed(self, name: str) -> bool:
        """Says whether a layout has been compiled, by itself or as a part of another."""
        return fold(name) in self._needed

    def has(self, name: str) -> bool:
        return any(match(name, shelf) for shelf in self.shelves)

    def layout(
        self, name: str, place: Place | None = None, formulas: Formulas | None = None
    ) -> Layout:
        """Gives a layout by its name or its file, or raises `FleetError` with all its mistakes."""
        place = place or Place(str(self.files.file))
        key = name, Path(place.file).parent if _is_a_file(name) else None
        if key not in self._compiled:
            formulas = formulas or Formulas(
                [], loop_names={"item", *self.nouns.values()}, nouns=self.nouns
            )
            self._compiled[key] = _Joiner(self, formulas.problems).compile(name, place, formulas)
        return self._compiled[key]


@cache
def stock_library(game_folder: Path | None = None) -> Library:
    """Has the layouts that come with playaids, and those in a game's folder of wording."""
    stock = Path(import_module("playaids.templates").__path__[0])
    home = game_folder or stock
    shelves = [shelf_in(folder / LAYOUTS) for folder in dict.fromkeys((home, stock))]
    return Library(tuple(shelves), Files(home / LAYOUTS, home, roots=()))


def shelf_in(folder: Path) -> Shelf:
    return {file.stem: file for file in sorted(folder.glob("[!.]*.yaml"))}


def _is_a_file(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


@dataclass
class _Joiner:
    """Puts one layout together from the keys of those that it extends and uses."""

    library: Library
    problems: list[Problem]
    parts: int = 0
    is_stock: bool = True

    def compile(self, name: str, place: Place, formulas: Formulas) -> Layout:
        earlier = len(self.problems)
        node = self._joined(name, place, ())
        assert isinstance(node.value, dict)
        frame_keys = {key: each for key, each in node.value.items() if fold(key) in _FRAME_KEYS}
        part_keys = {
            "size" if fold(key) == fold("text size") else key: each
            for key, each in node.value.items()
            if key not in frame_keys
        }
        who = f"the layout {quoted(name)}"
        frame = Report(node._replace(value=frame_keys), who, self.problems).validate(
            Frame, formulas
        )
        report = Report(node._replace(value=part_keys), who, self.problems)
        root = report.validate(Part, formulas)
        for part in _within(root) if root else ():
            is_named = part.at and isinstance(part.at.fixed, str)
            if root and is_named and not any(part is each for each in root.parts):
                message = f"{who} names a box of its background inside another part"
                hint = 'Move this part to the layout\'s own "parts", or give it four lengths.'
                self.problems.append(Problem(part.place, message, hint, code="no-such-box"))
        if has_errors(self.problems[earlier:]) or frame is None or root is None:
            raise FleetError(dict.fromkeys(self.problems))
        root._place = node.place
        return Layout(name, frame, root, formulas, self.is_stock)

    def _joined(self, name: str, place: Place, outer: tuple[Place, ...]) -> Node:
        """`outer` has the layouts that led here. They are passed over, so one may take the name
        of the layout that it extends.
        """
        node = self._find(name, place, outer)
        if isinstance(node.value, list):
            node = node._replace(value={"parts": node})
        if not isinstance(node.value, dict):
            hint = 'Give it "parts", with a list of them.'
            raise self._error(node.place, f"the layout {quoted(name)} has no keys", hint)
        outer = (*outer, node.place)
        if len(outer) > DEEPEST:
            message = f"layouts are nested past the limit of {DEEPEST}"
            raise self._error(place, message, "", "over-limit")
        node = self._with_uses(node, outer)
        if parent := node.child("extends"):
            return _merged(self._joined(str(parent.value), parent.place, outer), node)
        return node

    def _find(self, name: str, place: Place, outer: tuple[Place, ...]) -> Node:
        shelves, files = self.library.shelves, self.library.files
        if _is_a_file(name):
            report = Report(Node(name, place), "the layout", self.problems)
            if not (path := files.beside(place.file).source(name, report, ())):
                raise FleetError(self.problems)
            shelves = ({name: path}, {})
        for shelf in shelves:
            if key := match(name, shelf):
                typed = shelf[key]
                node = self._read(typed, _is_a_file(name)) if isinstance(typed, Path) else typed
                if node.place not in outer:
                    self.library._needed.add(fold(name))
                    self.is_stock &= shelf is shelves[-1]
                    return node
        if self.library.has(name) or _is_a_file(name):
            raise self._error(place, f"the layout {quoted(name)} is part of itself", "", "circle")
        names = list(dict.fromkeys(each for shelf in shelves for each in shelf))
        message = f"there is no layout called {quoted(name)}"
        raise self._error(place, message, suggestion(name, names), "unknown-layout")

    def _read(self, file: Path, is_own: bool) -> Node:
        text = read_text_file(file, self.problems)
        documents = read_yaml(text.encode(), str(file), self.problems)
        if len(documents) != 1:
            hint = 'Put one layout in the file, with no "---".'
            raise self._error(Place(str(file)), "this file is not one layout", hint)
        return with_places(documents[0], is_own)

    def _with_uses(self, node: Node, outer: tuple[Place, ...]) -> Node:
        """Replaces each `use` in a part, and in the parts inside it, with that layout's keys."""
        if not isinstance(node.value, dict):
            return node
        self.parts += 1
        if self.parts > MOST_PARTS:
            message = f"the layout is over the limit of {MOST_PARTS:,} parts"
            raise self._error(node.place, message, 'Repeat a part with "each".', "over-limit")
        keys = {}
        for key, each in node.value.items():
            if fold(key) in _HOLDERS and (isinstance(each.value, list) or each.child("use")):
                each = each._replace(value=[self._with_uses(item, outer) for item in each.items()])
            if fold(key) != fold("use"):
                keys[key] = each
        own = node._replace(value=keys)
        if used := node.child("use"):
            return _merged(_as_a_part(self._joined(str(used.value), used.place, outer)), own)
        return own

    def _error(
        self, place: Place, message: str, hint: str, code: str = "not-a-layout"
    ) -> FleetError:
        return FleetError([*self.problems, Problem(place, message, hint, code=code)])


def _as_a_part(layout: Node) -> Node:
    assert isinstance(layout.value, dict)
    return layout._replace(value={k: v for k, v in layout.value.items() if k != "extends"})


def _merged(parent: Node, child: Node) -> Node:
    """The child's keys win. Its parts follow the parent's, or change the part of the same `id`."""
    assert isinstance(parent.value, dict) and isinstance(child.value, dict)
    keys = dict(child.value)
    for key, theirs in parent.value.items():
        own = match(key, child.value)
        if own is None:
            keys[key] = theirs
        elif fold(key) == fold("parts"):
            keys[own] = keys[own]._replace(value=_merged_parts(theirs.items(), keys[own].items()))
        elif fold(key) in (fold("defaults"), fold("with")):
            values = [each.value for each in (theirs, keys[own]) if isinstance(each.value, dict)]
            keys[own] = keys[own]._replace(value={k: v for each in values for k, v in each.items()})
    return child._replace(value=keys)


def _merged_parts(parents: list[Node], children: list[Node]) -> list[Node]:
    changes = {id: child for child in children if (id := child.text_at("id"))}

    def changed(node: Node) -> Node:
        if not isinstance(node.value, dict):
            return node
        keys = {
            key: each._replace(value=list(map(changed, each.items())))
            if fold(key) in _HOLDERS and isinstance(each.value, list)
            else each
            for key, each in node.value.items()
        }
        node, change = node._replace(value=keys), changes.pop(node.text_at("id") or "", None)
        return _merged(node, change) if change else node

    kept = list(map(changed, parents))
    added = [c for c in children if not c.text_at("id") or c.text_at("id") in changes]
    # The sort is stable, so the parts that lie beneath come first and the rest keep their order.
    return sorted([*kept, *added], key=lambda part: not _lies_beneath(part))


def _lies_beneath(part: Node) -> bool:
    with suppress(Invalid):  # the mistake is reported when the part is read
        return read_flag(part.text_at("beneath") or "no")
    return False
