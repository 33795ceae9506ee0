"""Reads a pack's classes and catalogues, from its `game.yaml` or from the files that it names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playaids.parts.fields import with_places
from playaids.parts.files import Files
from playaids.reading.files import has_sheet_suffix, read_text_file
from playaids.reading.nodes import Node
from playaids.reading.numbers import read_number
from playaids.reading.problems import FleetError, Place, Problem, quoted
from playaids.reading.report import Report
from playaids.reading.spelling import exact, match
from playaids.reading.spreadsheet.cells import in_unit, shown_unit
from playaids.reading.spreadsheet.grids import stored_in, text_of
from playaids.reading.spreadsheet.records import Heading, name_of, read_records
from playaids.reading.spreadsheet.tables import Cell
from playaids.reading.yaml.source import read_yaml

_WITH_A_UNIT = re.compile(r"(.+?) ?[(\[] ?(cm|mm|in|inches) ?[)\]]", re.IGNORECASE)
_LONGEST_LENGTH = 6
"""A length with more digits, such as 10 / 3, is taken as its cell rounds it."""
_SUFFIXES = "A file's name ends in .csv, .tsv, .xlsx, .ods or .yaml."

Row = list[tuple[Heading, Cell]]


class Entry(NamedTuple):
    """A class or an item of a catalogue, which has not been checked yet."""

    name: str
    place: Place
    typed: Node | Row


@dataclass
class Sources:
    files: Files
    problems: list[Problem]

    def entries(self, node: Node, noun: str) -> dict[str, Entry]:
        """Reads names with their keys, or a file of them, or a list of those."""
        found: dict[str, Entry] = {}
        for item in node.items():
            try:
                for entry in self._entries(item, noun):
                    if (first := found.setdefault(exact(entry.name), entry)) is not entry:
                        message = f"the {noun} {quoted(entry.name)} is also at {first.place}"
                        self._refuse(entry.place, message, "Rename one of the two.", "given-twice")
            except FleetError as error:
                self.problems += error.problems
        return {entry.name: entry for entry in found.values()}

    def _entries(self, item: Node, noun: str) -> Iterator[Entry]:
        typed = item.value if isinstance(item.value, str) else item.text_at("from")
        if typed is None:
            yield from self._named(item, noun)
            return
        if isinstance(item.value, dict) and not all(
            match(k, ("from", "sheet")) for k in item.value
        ):
            self._refuse(item.place, '"from" goes only with "sheet"', "", "extra-key")
        if not (has_sheet_suffix(typed) or typed.lower().endswith((".yaml", ".yml"))):
            self._refuse(
                item.place, f"{quoted(typed)} cannot be read", _SUFFIXES, "unreadable-format"
            )
        elif path := self.files.source(typed, Report(item, "the pack", self.problems), ()):
            if has_sheet_suffix(path):
                yield from self._rows(path, item.text_at("sheet"), noun)
                return
            text = read_text_file(path, self.problems)
            for document in read_yaml(text.encode(), str(path), self.problems):
                for each in document.items():
                    yield from self._named(each, noun)

    def _named(self, node: Node, noun: str) -> Iterator[Entry]:
        """Reads `Lunar: {hits: 8}`, or `{name: Lunar, hits: 8}`."""
        if not isinstance(node.value, dict):
            hint = f"Write the name of each {noun} and a colon, with its keys below it."
            self._refuse(node.place, f"a {noun} needs keys and their values", hint, "needs-keys")
        elif name := node.text_at("name"):
            keys = {key: each for key, each in node.value.items() if not match(key, ["name"])}
            yield Entry(name, node.place, node._replace(value=keys))
        else:
            for name, each in node.value.items():
                yield Entry(name, each.key_place or each.place, each)

    def _rows(self, path: Path, sheet: str | None, noun: str) -> Iterator[Entry]:
        columns, rows = read_records(path, self.problems, sheet)
        title = match("name", columns) or match(noun, columns) or next(iter(columns), "")
        for row in rows:
            name = row.cells[title]
            if name.text:
                cells = [(columns[key], cell) for key, cell in row.cells.items() if key != title]
                yield Entry(" ".join(name.text.split()), name.place, cells)
            else:
                hint = f"Each row is one {noun}. Name it, or delete the row."
                self._refuse(name.place, f"row {name.row} has no name", hint, "missing-key")

    def with_catalogues(self, pack: Node) -> Node:
        """Puts the entries of each catalogue's files where the files are named."""
        for noun, equipment in keys_under(pack, "equipment").items():
            listed = equipment.child("catalogue")
            if listed and (not isinstance(listed.value, dict) or listed.text_at("from")):
                defaults = [*keys_under(equipment, "keys"), *keys_under(equipment, "figures")]
                entries = self.entries(listed, noun).values()
                nodes = {each.name: _catalogue_node(each, defaults) for each in entries}
                equipment = with_key(
                    equipment, "catalogue", with_places(listed._replace(value=nodes))
                )
                kinds = pack.reach(["equipment"])
                filled = kinds._replace(value={**keys_under(pack, "equipment"), noun: equipment})
                pack = with_key(pack, "equipment", filled)
        return pack

    def _refuse(self, place: Place, message: str, hint: str, code: str) -> None:
        self.problems.append(Problem(place, message, hint, code=code))


def nodes_in(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node.value, list | dict):
        for item in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from nodes_in(item)


def keys_under(node: Node, key: str) -> dict[str, Node]:
    child = node.child(key)
    return child.value if child and isinstance(child.value, dict) else {}


def with_key(node: Node, key: str, child: Node) -> Node:
    assert isinstance(node.value, dict)
    return node._replace(value={**node.value, match(key, node.value) or key: child})


def _text(cell: Cell, unit: str) -> str:
    """A number counts in full, however its cell rounds it. `unit` is that of its heading."""
    text, stored = cell.live_text, stored_in(cell.value)
    if not isinstance(stored, float) or cell.number is None or not text:
        return text + unit if read_number(text) is not None else text
    own_unit = shown_unit(text)
    unit = own_unit or unit
    if not (exact := in_unit(text, cell.number, unit)).length:
        return exact
    if len(full := text_of(stored)) <= _LONGEST_LENGTH:
        return full + unit
    return text if own_unit else text + unit


def _catalogue_node(entry: Entry, defaults: list[str]) -> Node:
    """An empty cell is an empty text, unless the equipment has a key or figure of that name."""
    if isinstance(entry.typed, Node):
        return entry.typed._replace(key_place=entry.place)
    values = {}
    for heading, cell in entry.typed:
        found = _WITH_A_UNIT.fullmatch(heading.text)
        name = name_of(found[1] if found else heading.text)
        text = _text(cell, found[2].lower() if found else "")
        default = next((each for each in defaults if exact(each) == exact(name)), None)
        if text or not default:
            key = name_of(heading.text) if name in values else default or name
            values[key] = Node(text, cell.place, heading.place)
    return Node(values, entry.place, entry.place)
