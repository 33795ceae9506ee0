"""Fleet files in, fleets out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from os import PathLike
from pathlib import Path, PurePath

from playaids.drawing import fonts
from playaids.drawing.emblems import EMBLEMS
from playaids.errors import OptionError
from playaids.games import game_named, installed_games
from playaids.games.drafts import Draft, drafts
from playaids.games.file_drafts import file_drafts, in_order
from playaids.games.fleet import AnyFleet, Fleet
from playaids.games.muster import check_size, muster
from playaids.numerals import listed
from playaids.options import Options, read_options
from playaids.reading.files import fleet_files
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Place, Problem, quoted
from playaids.reading.report import Report
from playaids.reading.spelling import match, suggestion
from playaids.reading.yaml_source import read_yaml

_COLOURS = ("#1f4e8c", "#a4232b", "#25703c", "#b4620a", "#68399a", "#0c7478", "#a12a72", "#55502a")
_ALIKE = 70
"""Colours nearer than this, in steps of red, green and blue, do not tell two fleets apart."""


def load(*paths: str | PathLike[str], font: str | PathLike[str] | None = None) -> list[AnyFleet]:
    """The fleets in these files and folders. Raises `FleetError` with every problem at once.

    Each fleet gets a folder of its own, and, if it names none, a colour and an emblem that the
    others do not have. With `font`, its characters raise no warning.
    """
    options = read_options({"font": font}) if font else Options.model_construct()
    problems: list[Problem] = []
    files: dict[Path, Path] = {}
    for path in paths:
        try:
            for file in fleet_files(Path(path)):
                files.setdefault(file.absolute(), file)
        except FleetError as error:
            problems += error.problems
    fleets: list[AnyFleet] = []
    folders: dict[str, int] = {}
    for file in files.values():
        found, own = _load_file(file, options)
        problems += own
        folder = PurePath(_unused(file.stem.strip(". ") or "fleet", folders))
        inner: dict[str, int] = {}
        warnings = tuple(own)
        for fleet in found:
            within = _unused(_slug(fleet.name), inner) if len(found) > 1 else ""
            fleets.append(replace(fleet, folder=folder / within, file=file, warnings=warnings))
    if any(problem.severity == "error" for problem in problems):
        raise FleetError(problems)
    return list(_told_apart(fleets))


def load_text(text: str, file: Path) -> list[AnyFleet]:
    """As `load`, if the file held this YAML."""
    problems: list[Problem] = []
    found = drafts(read_yaml(text.encode(), str(file), problems), problems)
    check_size(found)
    fleets = [_fleet(draft, file, Options.model_construct(), problems) for draft in found]
    if not (fleets or problems):
        problems.append(Problem(Place(str(file)), "the file has no ships", "Add one."))
    if any(problem.severity == "error" for problem in problems):
        raise FleetError(in_order(problems))
    folder, warnings = PurePath(file.stem), tuple(in_order(problems))
    return list(_told_apart([replace(f, folder=folder, warnings=warnings) for f in fleets]))


def game_set(name: str) -> AnyFleet:
    """A fleet of no ships, whose kit is the game's own set, with blank trackers."""
    known = match(name, installed_games())
    if known is None:
        hint = suggestion(name, installed_games())
        raise OptionError(f"there is no game called {quoted(name)}. {hint}")
    game = game_named(known)
    rules = game.derive_rules(game.fleet_definition(), Report(Node({}, Place("")), "", []))
    return Fleet(game.title, game, rules, (), game.colour, game.emblem, PurePath(game.name))


def _load_file(file: Path, options: Options) -> tuple[list[AnyFleet], list[Problem]]:
    if file.exists() and not file.is_file():  # reading a pipe or a device may never end
        hint = "Save the fleet as a file, and give that file's name."
        return [], [Problem(Place(str(file)), "this is a pipe or a device, not a file", hint)]
    problems: list[Problem] = []
    fleets = []
    try:
        found = file_drafts(file, problems)
        check_size(found)
        fleets = [_fleet(draft, file, options, problems) for draft in found]
    except FleetError as error:
        problems += error.problems
    return fleets, in_order(problems)


def _fleet(draft: Draft, file: Path, options: Options, problems: list[Problem]) -> AnyFleet:
    fleet = muster(draft, file, problems)
    if (node := draft.head.child("print")) and node.value:
        report = Report(node, "print", problems)
        own = report.validate(Options, context=file.absolute().parent) or Options()
        for key, message, hint in own.unknown_names([fleet]):
            report.error(key, f"asks for what is not there: the fleet has {message}", hint)
        fleet = replace(fleet, print=own.given)
    font = options.over(fleet.print).font
    files = (fonts.REGULAR, str(font)) if font else (fonts.REGULAR,)
    for text, at in (each for node in (draft.head, *draft.ships) for each in node.texts()):
        if text.isascii():
            continue
        if lacking := [letter for letter in fonts.unprintable(text, files) if letter.isprintable()]:
            names = listed(f"{letter} (U+{ord(letter):04X})" for letter in lacking[:8])
            hint = "Each will print as an empty box. Give --font a TrueType font that has them."
            problems.append(
                Problem(at.place_of(lacking[0]), f"our fonts lack {names}", hint, "warning")
            )
    return fleet


def _slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))[:60] or "fleet"


def _unused(name: str, taken: dict[str, int]) -> str:
    """Windows and macOS ignore the case of a folder's name, so this does too.

    `taken` holds the last number that was tried after each name.
    """
    free = name
    while free.casefold() in taken:
        taken[name.casefold()] += 1
        free = f"{name}-{taken[name.casefold()]}"
    taken[free.casefold()] = 1
    return free


def _told_apart(fleets: list[AnyFleet]) -> Iterator[AnyFleet]:
    def is_taken(colour: str) -> bool:
        own = bytes.fromhex(colour[1:])
        others = (bytes.fromhex(fleet.colour[1:]) for fleet in fleets if fleet.colour)
        return any(
            sum(abs(a - b) for a, b in zip(own, rgb, strict=True)) < _ALIKE for rgb in others
        )

    colours = cycle([colour for colour in _COLOURS if not is_taken(colour)] or _COLOURS)
    chosen = [fleet.emblem for fleet in fleets]
    emblems = cycle([name for name in EMBLEMS if name not in chosen] or list(EMBLEMS))
    for fleet in fleets:
        yield replace(
            fleet, colour=fleet.colour or next(colours), emblem=fleet.emblem or next(emblems)
        )
