"""As many of each counter as the fleet can need at once."""

from collections.abc import Callable

from playaids.drawing import icons
from playaids.games.fleet import numbered
from playaids.games.no_quarter.aids import icons as naval
from playaids.games.no_quarter.aids.common import NavalKit
from playaids.games.no_quarter.rules.skill import CAPTAINS_REROLLS
from playaids.games.no_quarter.vessel import Vessel
from playaids.pieces.counter import Face, counter
from playaids.pieces.piece import Piece


def counters(kit: NavalKit) -> list[Piece]:
    ships = kit.fleet.ships

    def each(need: Callable[[Vessel], int], in_own_set: int) -> int:
        return sum(map(need, ships)) if ships else in_own_set

    def units(ship: Vessel) -> int:
        """Her crew may hold as one unit; each kind of model and each Wetjack, on its own."""
        return 1 + sum(count if model.is_wetjack else 1 for model, count in ship.models)

    guns, vessels = each(lambda ship: ship.main_guns, 30), each(lambda _: 1, 6)
    one_sided = [
        (Face(icons.CANNON_OUT, "Gun Out"), each(lambda ship: ship.main_guns, 12)),
        (Face(icons.HOURGLASS, "On Hold", "tint"), each(units, 8)),
        (Face(icons.TICK, "Activated", "solid"), vessels),
        (Face(icons.PADLOCK, "Secured", "tint"), vessels),
        (Face(icons.RUDDER, "Rudder Damaged"), vessels),
        (Face(icons.DIE, "Captain's Re-roll", "solid"), vessels * CAPTAINS_REROLLS),
        (Face(icons.GRAPNEL, "Grappling Line"), each(lambda ship: ship.lines_to_secure, 6)),
        (Face(icons.RAMP, "Ramp", "tint"), each(lambda ship: ship.ramps, 2)),
        (Face(naval.DEPTH_CHARGE, "Depth Charge"), each(lambda ship: ship.depth_charges, 4)),
        (Face(icons.BARREL, "Barrel Bomb", "tint"), each(lambda ship: ship.barrel_bombs, 2)),
        (Face(naval.AIRCRAFT, "Aircraft", "solid"), each(lambda ship: ship.aircraft, 0)),
    ]
    divers = [(ship.name, ship.short_name) for ship in ships if ship.can_dive]
    for owner in divers if ships else [(numbered(1),), (numbered(2),)]:
        one_sided.append((Face(icons.WAVES, "Submerged", "solid", owner), 1))
    fired, reloading = Face(icons.SMOKE, "Fired", "solid"), Face(icons.CANNON, "Reloading", "tint")
    return [
        counter(kit, fired, reloading, guns),
        *(counter(kit, face, count=count) for face, count in one_sided if count),
    ]
