"""A ship's profile, and those of the common vessels (Ship Groups)."""

from fractions import Fraction
from typing import NamedTuple

BEACHABLE, RAMMING = "beachable", "ramming"
TRAITS = BEACHABLE, RAMMING

Distance = int | Fraction


class Profile(NamedTuple):
    """Its figures are final: its traits are already counted in (ruling 7)."""

    name: str
    board: int
    ram: int | None
    ram_hit: int | None
    activate: int
    row: Distance
    sail: Distance | None
    strength: int
    toughness: int
    traits: tuple[str, ...] = ()


RAFT = Profile("Raft", 5, None, None, 5, 6, None, 2, 1, (BEACHABLE,))
"""The source leaves her T blank (ruling 6)."""

PROFILES = (
    RAFT,
    Profile("Boat", 5, 6, 6, 5, 8, 8, 4, 1, (BEACHABLE,)),
    Profile("Karvi", 4, 6, 5, 5, 8, 12, 6, 2, (BEACHABLE,)),
    Profile("Knarr", 5, 6, 5, 5, 6, 14, 6, 2),
    Profile("Snekkja", 4, 6, 4, 5, 8, 16, 8, 2, (BEACHABLE,)),
    Profile("Noos Galley", 5, 4, 3, 5, 6, 16, 8, 3, (RAMMING,)),
    Profile("Small Galley", 5, 6, 4, 5, 6, 16, 8, 3),
    Profile("Large Galley", 5, 6, 3, 5, 8, 20, 12, 4),
    Profile("Skeid", 3, 5, 4, 5, 10, 18, 10, 4, (BEACHABLE,)),
)
