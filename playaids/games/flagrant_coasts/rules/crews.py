"""The Groups that crew a ship, and their traits (Soldiers)."""

from typing import NamedTuple

from playaids.games.flagrant_coasts.rules import core

DEFENSIVE_TOUGHNESS = 1
DEFIANT_TEST = 7
ELUSIVE_TEST = 7
SHIELDWALL_TEST = 5
SHIELDWALL_TOUGHNESS = 1
SHIELDWALL_RESOLVE = 1


class Melee(NamedTuple):
    activate: int
    attacking: int
    defending: int


class Move(NamedTuple):
    activate: int
    distance: int


class Missile(NamedTuple):
    activate: int
    hit: int
    range: int


class Group(NamedTuple):
    kind: str
    size: str
    """Empty for a kind that comes in one size."""
    melee: Melee
    move: Move
    missile: Missile | None
    strength: int
    resolve: int
    toughness: int
    points: int
    traits: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.size} {self.kind}".strip().title()

    @property
    def key(self) -> str:
        return f"{self.kind} {self.size}".strip().replace(" ", "_")

    @property
    def bloodied_at(self) -> int:
        return core.bloodied_at(self.strength).value

    @property
    def retreat(self) -> int:
        return self.move.distance // 2

    def dice(self, is_bloodied: bool = False) -> int:
        return core.attack_dice(is_bloodied, self.size == "small")


_LIGHT, _HEAVY = Melee(6, 5, 5), Melee(6, 4, 5)
_ON_FOOT = Move(5, 8)
_FAR, _NEAR = Missile(6, 5, 12), Missile(6, 5, 6)

GROUPS = (
    Group("skirmishers", "small", _LIGHT, _ON_FOOT, _FAR, 4, 5, 1, 1, ("Elusive", "Nimble")),
    Group("skirmishers", "large", _LIGHT, _ON_FOOT, _FAR, 8, 5, 1, 2, ("Elusive", "Nimble")),
    Group("footmen", "", _LIGHT, _ON_FOOT, _NEAR, 12, 4, 2, 3, ("Defensive", "Shieldwall")),
    Group("armoured footmen", "", _HEAVY, Move(5, 6), _NEAR, 12, 4, 3, 6, ("Shieldwall",)),
    Group("marines", "small", _HEAVY, _ON_FOOT, _NEAR, 6, 4, 2, 3, ("Sealegged",)),
    Group("marines", "large", _HEAVY, _ON_FOOT, _NEAR, 12, 4, 2, 6, ("Sealegged",)),
    Group("horsemen", "", Melee(5, 4, 5), Move(5, 12), None, 6, 4, 3, 6, ("Defiant",)),
)
DICE = tuple(sorted({g.dice(hurt) for g in GROUPS for hurt in (False, True)}, reverse=True))
"""Every number of dice that one Group may roll."""
