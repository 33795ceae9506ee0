"""Fleet files of any size, the same on every run."""

from itertools import product
from pathlib import Path
from random import Random

import yaml

COLOUR = "#a4232b"
_GUNS_A_SHIP = 10
_FIRST = ("Iron", "Long", "Old", "Black", "Red", "Grim", "Brass", "Salt")
_SECOND = ("Tom", "Meg", "Wolf", "Tern", "Jack", "Drake", "Gull")


def armed_fleet(folder: Path, count: int) -> Path:
    """This many main guns of the fleet's own, all carried, and no two with the same figures."""
    profiles = list(
        product(range(4, 10), range(4, 11), range(4), (1, 1.5, 2, 2.5, 3), range(6, 26))
    )
    Random(0).shuffle(profiles)
    if count > len(profiles):
        raise SystemExit(f"There are only {len(profiles):,} different weapons.")
    weapons = [
        {
            "name": _name(index),
            "like": "cannon",
            "cost": cost,
            "strength": strength,
            "penetration": -penetration,
            "blast": blast,
            "ranges": [close, 2 * close, 3 * close],
        }
        for index, (cost, strength, penetration, blast, close) in enumerate(profiles[:count])
    ]
    names = [_name(index) for index in range(count)]
    ships = [
        {
            "name": f"Carrier {first}",
            "hull": 18,
            "command": 8,
            "guns": {"port": dict.fromkeys(names[first : first + _GUNS_A_SHIP], 1)},
        }
        for first in range(0, count, _GUNS_A_SHIP)
    ]
    return _write(folder / f"cards-{count}.yaml", weapons=weapons, ships=ships)


def varied_fleet(folder: Path, count: int) -> Path:
    """Ships like the sample's, each with her own name, and a hull and guns drawn by lot."""
    lot = Random(0)
    ships = []
    for index in range(count):
        hull = lot.choice([quarters / 4 for quarters in range(24, 88) if quarters != 64])
        broadside = lot.choice(("cannon", "light cannon"))
        guns = {
            "each_side": f"{lot.randint(1, int(hull / 3))} {broadside}",
            "bow": lot.choice(("mortar", "light cannon", "swivel gun", "catapult")),
            "stern": f"{lot.randint(1, 2)} {lot.choice(('swivel gun', 'volley gun'))}",
        }
        ships.append(
            {"name": _name(index), "hull": hull, "command": lot.randint(5, 9), "guns": guns}
        )
    return _write(folder / f"ships-{count}.yaml", ships=ships)


def _name(index: int) -> str:
    return f"{_FIRST[index % len(_FIRST)]} {_SECOND[index % len(_SECOND)]} {index + 1}"


def _write(file: Path, **keys: object) -> Path:
    fleet = {"fleet": "Benchmark", "colour": COLOUR, "emblem": "anchor", **keys}
    file.write_text(yaml.safe_dump(fleet, sort_keys=False, default_flow_style=None), "utf-8")
    return file
