"""What the floor and the peers get for nothing: our fonts, our icons and every figure."""

import json
import shutil
from pathlib import Path

from fleets import COLOUR
from fontTools.misc.bezierTools import cubicPointAtT

import playaids
from playaids.drawing import fonts, shapes
from playaids.drawing.emblems import EMBLEMS
from playaids.drawing.icons import CANNON
from playaids.games.no_quarter.aids.common import save_text
from playaids.games.no_quarter.rules import gunnery
from playaids.games.no_quarter.rules.house import HouseRules
from playaids.games.no_quarter.rules.weapons import Weapon
from playaids.numerals import at_most, numeral, signed

_FONTS = {
    "regular": fonts.REGULAR,
    "semibold": fonts.SEMIBOLD,
    "bold": fonts.BOLD,
    "serif": fonts.SERIF,
}
_ICONS = {"cannon": (CANNON, "#16222e"), "anchor": (EMBLEMS["anchor"], COLOUR)}
_IRON = range(6, 11)


def write_figures(fleet_file: Path) -> Path:
    """The text of a card for each of the fleet's own weapons, as JSON beside its file."""
    (fleet,) = playaids.load(fleet_file)
    cards = [_card(gun, fleet.rules.house) for gun in fleet.rules.weapons if gun.is_own]
    file = fleet_file.with_suffix(".json")
    file.write_text(json.dumps(cards), "utf-8")
    return file


def _card(gun: Weapon, house: HouseRules) -> dict[str, object]:
    assert gun.blast is not None
    targets = [gunnery.WOOD, *(gunnery.Target(value, value) for value in _IRON)]
    wood, *saves = (gunnery.save_roll(gun, target).value for target in targets)
    damage = [gunnery.damage_roll(gun.strength, target.toughness).value for target in targets]
    plain, raking = gunnery.effect(gun), gunnery.effect(gun, gunnery.STERN_RAKE)
    shots = {
        "Stern rake": gunnery.hit_rolls(gun, house, gunnery.STERN_RAKE),
        "Crossing the T": gunnery.hit_rolls(gun, house, gunnery.CROSSING_THE_T),
        "Very small": gunnery.hit_rolls(gun, house, target=gunnery.SMALL_BOAT),
    }
    return {
        "name": gun.name,
        "kind": "MAIN GUN · FLEET'S OWN",
        "profile": {
            "COST": str(gun.cost),
            "ST": str(gun.strength),
            "PEN.": signed(gun.penetration),
            "BLAST": f"{numeral(gun.blast)}″",
            "ARC": f"{gunnery.FIRE_ARC}°",
        },
        "ranges": [f"{numeral(end)}″" for end in gun.ranges],
        "hits": list(map(at_most, gunnery.hit_rolls(gun, house))),
        "shots": {name: list(map(at_most, rolls)) for name, rolls in shots.items()},
        "iron": list(map(str, _IRON)),
        "look_ups": [
            ["2", "Save", "AR", save_text(wood), list(map(at_most, saves))],
            ["3", "Damage", "T", at_most(damage[0]), list(map(at_most, damage[1:]))],
        ],
        "effects": {
            "STRUCTURE": str(plain.structure),
            "OR CREW": str(plain.crew),
            "RAKE OR T": f"{raking.structure} & {raking.crew}",
        },
        "broadside": at_most(gunnery.broadside_roll(gun, house)),
    }


def write_artwork(folder: Path) -> None:
    """Each icon comes as SVG, and as polygons for protograf, which would rasterise an SVG."""
    (folder / ".fonts").mkdir(parents=True, exist_ok=True)
    for name, file in _FONTS.items():
        shutil.copyfile(file, folder / ".fonts" / f"{name}.ttf")
    for name, (icon, colour) in _ICONS.items():
        drawing = icon.draw(0, 0, icon.width, 100, colour, "#ffffff").shapes
        paths = [shape for shape in drawing if isinstance(shape, shapes.Path)]
        (folder / f"{name}.svg").write_text(_svg(paths, icon.width), "utf-8")
        polygons = [
            [points, path.fill, path.stroke, path.weight]
            for path in paths
            for points in _polygons(path.outline)
        ]
        (folder / f"{name}.json").write_text(json.dumps(polygons), "utf-8")


def _svg(paths: list[shapes.Path], width: float) -> str:
    body = ""
    for path in paths:
        data = " ".join(f"{verb}{' '.join(map(str, numbers))}" for verb, numbers in path.outline)
        body += (
            f'<path d="{data}" fill="{path.fill or "none"}" stroke="{path.stroke or "none"}"'
            f' stroke-width="{path.weight}" stroke-linecap="round" stroke-linejoin="round"/>'
        )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 100">{body}</svg>'


def _polygons(outline: shapes.Outline) -> list[list[shapes.Point]]:
    polygons: list[list[shapes.Point]] = []
    for verb, numbers in outline:
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == "M":
            polygons.append([])
        elif verb == "C":
            points = [cubicPointAtT(polygons[-1][-1], *points, step / 3) for step in (1, 2, 3)]
        elif verb == "Z":
            points = polygons[-1][:1]
        polygons[-1] += points
    return polygons
