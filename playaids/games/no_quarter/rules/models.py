"""Crew models and Wetjacks: their shooting, and what fits an activation (pp. 13, 18, the FAQ)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playaids.games.no_quarter.rules.house import HouseRules
from playaids.games.no_quarter.rules.skill import DIE
from playaids.games.no_quarter.rules.weapons import Weapon

PROFILE = ("ac", "ra", "cc", "st", "t", "w", "ar", "co")
WETJACK_LIMITS = {"st": 6, "t": 6, "w": 3, "ar": 4}
WETJACK_ACTS_ON = 9
IMPROVISED_COST = 3

FIRING_FROM_A_SHIP = -1
SHOOTING_MODIFIERS = {
    "From a ship": FIRING_FROM_A_SHIP,
    "From a height": +1,
    "Aiming": +1,
    "Large target": +1,
    "Indirect fire": -1,
    "Soft cover": -1,
    "Hard cover": -2,
    "Extreme cover": -3,
}


@dataclass(frozen=True)
class Model:
    """A kind of figure aboard. A value of `PROFILE` that the owner left out is None."""

    name: str
    is_wetjack: bool
    weapons: tuple[Weapon, ...]
    rules: str
    ac: int | None
    ra: int | None
    cc: int | None
    st: int | None
    t: int | None
    w: int | None
    ar: int | None
    co: int | None


class Attacks(NamedTuple):
    rounds: int
    actions_left: int


def attacks(actions: int, costs: Sequence[int]) -> Attacks:
    """How often she can attack. The parts of a combined model strike at the highest cost."""
    return Attacks(*divmod(actions, max(costs)))


def aimed_rolls(ra: int, weapon: Weapon, house: HouseRules) -> tuple[int, ...]:
    """A model's rolls to hit in each band, before cover and the like.

    She fires from a ship, and pays for it (p. 13), except with a Wetjack's siege weapon, which
    takes only its range modifiers (p. 18).
    """
    skill = ra + (0 if weapon.is_main_gun else FIRING_FROM_A_SHIP)
    least = int(house.one_always_hits)
    return tuple(max(least, min(DIE, skill + modifier)) for modifier in weapon.modifiers)
