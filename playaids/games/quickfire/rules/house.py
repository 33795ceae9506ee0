"""The scale that a fleet plays at, and the optional rules that it uses."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from playaids.games.rulings import Rulings
from playaids.units import Inches

METHOD_B_READINGS = (-1, -2)
"""Rule 301B gives the one in words and the other in figures (ruling 1)."""


class Ranges(NamedTuple):
    """Where each band ends. Our source gives none (ruling 3)."""

    point_blank: Inches | None = None
    medium: Inches | None = None
    long: Inches | None = None


@dataclass(frozen=True)
class HouseRules(Rulings):
    cable: Inches = Fraction(1)
    ranges: Ranges = Ranges()  # noqa: RUF009 (a tuple)
    range_guessing: Literal["a", "b", "none"] = "a"
    method_b_modifier: int = METHOD_B_READINGS[1]
    split_light: bool = True
    boat_gun_attack: bool = True
    torpedo_list: bool = True
    fast_sinking: bool = True

    @property
    def guesses(self) -> bool:
        return self.range_guessing != "none"
