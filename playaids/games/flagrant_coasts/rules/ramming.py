"""What a ram costs a ship that is not built for it, and what follows (Ramming a Ship)."""

from fractions import Fraction
from typing import NamedTuple

from playaids.games.flagrant_coasts.rules.core import FACES

MOVE_OFF = 8
BOARD = 7


class Recoil(NamedTuple):
    faces: range
    loss: int | None
    """None if she starts to sink."""

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.faces), len(FACES))


RECOILS = (
    Recoil(range(1, 3), 1),
    Recoil(range(3, 5), 2),
    Recoil(range(5, 6), 3),
    Recoil(range(6, 7), None),
)
