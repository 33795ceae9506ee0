"""Submersibles, and the depth charges that hunt them (pp. 16–17; ruling 14)."""

from typing import NamedTuple

from playaids.games.figure import Figure

COMMAND = 7
RAM_STRENGTH = 7

DEPTH_CHARGE_DROP = 5
DEPTH_CHARGE_RADIUS = 5
DEPTH_CHARGE_CATCHES = 5
DEPTH_CHARGE_STRENGTH = 7
DEPTH_CHARGE_DAMAGE = 4


class Submersible(NamedTuple):
    name: str
    damage: str | None
    """Structure that her ram does, as a die or a number. None if she attacks the rudder."""
    disengage_modifier: int = 0
    can_dive: bool = True


SUBMERSIBLES = {
    "cutter": Submersible("Cutter", "D5"),
    "ripper": Submersible("Ripper", "2"),
    "battle axe": Submersible("Battle Axe", "D10", disengage_modifier=-2),
    "wooden glad": Submersible("Wooden Glad", None, can_dive=False),
    "recon i": Submersible("Recon I", None),
}


def standard_command() -> Figure[int]:
    """The CO of a submersible's crew, unless her owner gives another (p. 16)."""
    return Figure("command", COMMAND, "a submersible crew's", "p. 16")
