"""From a draft to a fleet: each part checked against its game's definition, and derived."""

from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from playaids.drawing.emblems import EMBLEMS
from playaids.drawing.photo import Photo, PhotoError, open_photo
from playaids.games.drafts import Draft
from playaids.games.fleet import AnyFleet, Fleet, Ship
from playaids.reading import limits
from playaids.reading.problems import Problem, quoted
from playaids.reading.report import Report
from playaids.reading.spelling import match, nearest, suggestion

PICTURES = (".png", ".jpg", ".jpeg", ".svg")


def muster(draft: Draft, file: Path, problems: list[Problem]) -> AnyFleet:
    """Reports all that it can, and is only to be used if that is no error.

    A colour or emblem that the file leaves out is empty.
    """
    game = draft.game
    report = Report(draft.head, "the fleet", problems)
    head = report.validate(game.fleet_definition)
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


def _ships(
    draft: Draft, rules: Any, file: Path, problems: list[Problem], photos: dict[Path, Photo]
) -> list[Ship]:
    ships: list[Ship] = []
    lines: dict[str, int] = {}
    for position, node in enumerate(draft.ships, start=1):
        report = Report(node, node.text_at("name") or f"ship {position}", problems)
        written = report.validate(draft.game.ship_definition, context=rules)
        if written is None:
            continue
        if len(ships) + written.copies > limits.SHIPS:
            message = f"takes the fleet over the limit of {limits.SHIPS:,} ships"
            report.error("copies", message, "Split the fleet into several files.")
            break
        names = [f"{written.name} {copy}" for copy in range(1, written.copies + 1)]
        names = names if written.copies > 1 else [written.name]
        if taken := next((name for name in names if name in lines), None):
            message = f"has the same name as the ship on line {lines[taken]}"
            report.error("name", message, 'Rename one, or give one ship "copies: 2".')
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
    path = file.parent / typed.replace("\\", "/")
    try:
        if path not in photos and path.is_file():
            photos[path] = open_photo(path, limits.PICTURE_PIXELS)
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
