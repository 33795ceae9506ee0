"""The rulings that a fleet may change."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from playaids.games.rulings import Rulings

TABLE_MODIFIERS = {"broadside": -1, "hard_about": -1, "club_haul": -2, "ram": 0, "repair": -1}
"""To skill tests, from the tables on p. 21 (ruling 5)."""

EXAMPLE_MODIFIERS = TABLE_MODIFIERS | {"broadside": 0, "hard_about": -2}
"""As the two examples on p. 4 have them."""


class Rounding(StrEnum):
    UP = "up"
    NEAREST = "nearest"
    DOWN = "down"

    def apply(self, value: Fraction) -> int:
        """A half goes up, when rounding to the nearest."""
        if self is Rounding.UP:
            return math.ceil(value)
        return math.floor(value + Fraction(1, 2) if self is Rounding.NEAREST else value)

    @property
    def words(self) -> str:
        return "to the nearest" if self is Rounding.NEAREST else self.value


@dataclass(frozen=True)
class HouseRules(Rulings):
    rounding: Rounding = Rounding.UP
    skill_modifiers: Mapping[str, int] = field(default_factory=TABLE_MODIFIERS.copy, hash=False)
    weapon_range_modifiers: bool = False
    one_always_hits: bool = False
    blast_is: str = "radius"
    wetjack_limits: bool = True
