"""From a draft to a fleet: each part checked against its game's definition, and derived."""

import json
import re
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from playaids.drawing.emblems import EMBLEMS
from playaids.drawing.photo import Bounds, Photo, PhotoError, open_photo
from playaids.games import game_named, installed_games
from playaids.games.drafts import Draft
from playaids.games.fleet import AnyFleet, Fleet, Ship
from playaids.reading import limits
from playaids.reading.definition import UnknownKey
from playaids.reading.numbers import read_number
from playaids.reading.problems import FleetError, Place, Problem, quoted
from playaids.reading.report import Report, starts_line
from playaids.reading.spelling import fold, match, nearest, suggestion
from playaids.reading.yaml_bounds import TOO_MANY_SHIPS
from playaids.reading.yaml_slips import indented

PICTURES = (".png", ".jpg", ".jpeg", ".svg")
_PICTURE_LIMITS = Bounds(limits.PICTURE_PIXELS, limits.FILE_BYTES, limits.SVG_ELEMENTS)
_ON_ANOTHER_COMPUTER = re.compile(r"[/\\](?:[/\\]|\?\?)")
"""Windows goes to the network for such a path, even to see whether it is there."""


def check_size(found: list[Draft]) -> None:
    """Raises if a file has too many ships, before the work of deriving any."""
    total = 0
    for node in (node for draft in found for node in draft.ships):
        copies = read_number(node.text_at("copies") or "1") or 1
        total += int(copies) if 1 <= copies <= limits.COUNT else 1
        if total > limits.SHIPS:
            report = Report(node, node.text_at("name") or "this ship", [])
            report.error("copies", TOO_MANY_SHIPS, "Split it into several files.")
            raise FleetError(report.problems)


def muster(draft: Draft, file: Path, problems: list[Problem]) -> AnyFleet:
    """Reports all that it can, and is only to be used if that is no error.

    A colour or emblem that the file leaves out is empty.
    """
    game = draft.game
    if problem := _other_game(draft):
        problems.append(problem)
        rules = game.derive_rules(game.fleet_definition(), Report(draft.head, "", []))
        return Fleet("", game, rules, (), "", "", PurePath())
    report = Report(draft.head, "the fleet", problems)
    head = report.validate(game.fleet_definition, elsewhere=partial(_stray_in_fleet, draft))
    if head is None:
        head = game.fleet_definition()
    rules = game.derive_rules(head, report)
    if not draft.ships:
        report.error("ships", "has no ships", 'List them under "ships:", each starting with "- ".')
    photos: dict[Path, Photo] = {}
    emblem: str | Photo = match(head.emblem or "", EMBLEMS) or ""
    if head.emblem and not emblem:
        if PurePath(head.emblem).suffix:
            emblem = _photo(head.emblem, file, report, "emblem", photos) or ""
        else:
            hint = f"{suggestion(head.emblem, EMBLEMS)} It may also be a PNG, JPEG or SVG file."
            report.error("emblem", f"has no emblem called {quoted(head.emblem)}", hint)
    ships = _ships(draft, rules, file, problems, photos)
    name = head.fleet or "".join(c if c.isprintable() else " " for c in file.stem)
    return Fleet(
        name, game, rules, tuple(ships), head.colour or "", emblem, PurePath(), pictures=(*photos,)
    )


def _other_game(draft: Draft) -> Problem | None:
    """One problem in place of dozens, when the ships' keys fit another game far better."""
    keys: dict[str, tuple[str, Place]] = {}
    for ship in draft.ships:
        for key, node in ship.value.items() if isinstance(ship.value, dict) else ():
            keys.setdefault(fold(key), (key, node.key_place or node.place))
    unknown = [key for key in keys if key not in draft.game.ship_definition.known_keys()]
    if len(unknown) < 2:
        return None
    known = {name: game_named(name).ship_definition.known_keys() for name in installed_games()}
    best = max(known, key=lambda name: len(keys.keys() & known[name]))
    if len(keys.keys() - known[best]) > len(unknown) - 2:
        return None
    (first, place), (second, _), *_ = (keys[key] for key in unknown if key in known[best])
    message = f"{quoted(first)} and {quoted(second)} are keys of {best}, not of {draft.game.name}"
    return Problem(place, message, f"Name the game at the top of the fleet:\ngame: {best}")


def _stray_in_fleet(draft: Draft, key: str, place: Place, unknown: UnknownKey) -> str:
    is_ships = fold(key) in draft.game.ship_definition.known_keys()
    if is_ships and unknown.is_guess and draft.ships and starts_line(place):
        mended = indented(place, draft.ships[0].place.column)
        return f"It is a ship's key, so line it up with her others:\n{mended}"
    return ""


def _stray_in_ship(draft: Draft, key: str, place: Place, unknown: UnknownKey) -> str:
    if not unknown.is_guess or fold(key) in draft.game.ship_definition.known_keys():
        return ""
    if fold(key) in draft.game.fleet_definition.known_keys() and starts_line(place):
        return f'It is a fleet\'s key, so put it above "ships:".\n{indented(place, 1)}'
    for name in installed_games():
        if fold(key) in game_named(name).ship_definition.known_keys():
            return f"{unknown.hint}\nIf she is a ship of {name}, the fleet needs:\ngame: {name}"
    return ""


def _ships(
    draft: Draft, rules: Any, file: Path, problems: list[Problem], photos: dict[Path, Photo]
) -> list[Ship]:
    ships: list[Ship] = []
    lines: dict[str, int] = {}
    for position, node in enumerate(draft.ships, start=1):
        report = Report(node, node.text_at("name") or f"ship {position}", problems)
        written = report.validate(draft.game.ship_definition, rules, partial(_stray_in_ship, draft))
        if written is None:
            continue
        names = [f"{written.name} {copy}" for copy in range(1, written.copies + 1)]
        names = names if written.copies > 1 else [written.name]
        if taken := next((name for name in names if name in lines), None):
            message = f"has the same name as the ship on line {lines[taken]}"
            hint = 'Give one ship "copies: 2", or rename this one:'
            renamed = json.dumps(f"{written.name} II", ensure_ascii=False)
            report.error("name", message, f"{hint}\nname: {renamed}")
        lines |= dict.fromkeys(names, node.reach(["name"]).place.line)
        picture = written.picture and _photo(written.picture, file, report, "picture", photos)
        if ship := draft.game.derive_ship(written, rules, report):
            ships += [
                replace(ship, name=name, notes=written.notes, picture=picture or None, number=place)
                for place, name in enumerate(names, start=len(ships) + 1)
            ]
    return ships


def _photo(
    typed: str, file: Path, report: Report, key: str, photos: dict[Path, Photo]
) -> Photo | None:
    if _ON_ANOTHER_COMPUTER.match(typed):
        message = f"names the {key} {quoted(typed)}, which is on another computer"
        report.error(key, message, "Copy it beside the fleet file, and give its name alone.")
        return None
    path = file.parent / typed.replace("\\", "/")
    try:
        if path not in photos and path.is_file():
            photos[path] = open_photo(path, _PICTURE_LIMITS)
        elif path not in photos and path.exists():
            raise PhotoError("is not an ordinary file")
        elif path not in photos:
            beside = [each.name for each in path.parent.glob("*") if _is_picture(each)]
            guess = nearest(path.name, beside)
            hint = f'Did you mean "{guess}"?' if guess else f"It was looked for at {path}."
            report.error(key, f"names the {key} {quoted(typed)}, which is not there", hint)
    except (PhotoError, OSError) as error:
        cause = error if isinstance(error, PhotoError) else "cannot be read"
        message = f"names the {key} {quoted(typed)}, which {cause}"
        report.error(key, message, "Save it again as a PNG or JPEG of an ordinary size.")
    return photos.get(path)


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURES
