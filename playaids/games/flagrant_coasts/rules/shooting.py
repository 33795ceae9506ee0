"""Volleys and engines (Artillery and Shooting)."""

from collections.abc import Sequence
from typing import NamedTuple

from playaids.games.figure import Figure
from playaids.games.flagrant_coasts.rules.crews import Group
from playaids.games.flagrant_coasts.rules.ships import Distance

SOURCE = "Artillery and Shooting"
DICE_A_GROUP = 1
DOUBLE_FACE, DOUBLE_HITS = 6, 2
IGNORED_TOUGHNESS = 1
"""What a target's T counts as for an engine that ignores it (ruling 6)."""


class Attack(NamedTuple):
    """A handful of dice. A hit that is rerolled is rolled once more, and that stands (ruling 9)."""

    dice: int
    hit: int
    rerolls_hits: bool = False
    doubles: bool = False
    ignores_toughness: bool = False


class Engine(NamedTuple):
    name: str
    hit: int
    anchored: int
    steps: tuple[str, ...]
    lobs: bool = False
    """It rerolls its hits, and its top face counts twice."""
    ignores_toughness: bool = False

    def attack(self, dice: int, is_anchored: bool) -> Attack:
        hit = self.anchored if is_anchored else self.hit
        return Attack(dice, hit, self.lobs, self.lobs, self.ignores_toughness)


ENGINES = (
    Engine("Ballista", 5, 4, ("load", "prepare", "loose")),
    Engine("Catapult", 6, 5, ("load", "prepare", "loose"), lobs=True, ignores_toughness=True),
    Engine("Mangonel", 6, 5, ("load", "loose"), lobs=True),
)


class Mounted(NamedTuple):
    """An engine aboard, with the figures that the source leaves to its owner (ruling 8)."""

    engine: Engine
    range: Distance
    activate: int


class Volley(NamedTuple):
    range: int
    groups: int
    activate: int
    hit: int
    dice: Figure[int]

    def attack(self, is_anchored: bool) -> Attack:
        return Attack(self.dice.value, self.hit, rerolls_hits=not is_anchored)


def volley_dice(best: int, groups: int) -> Figure[int]:
    dice = best + (groups - 1) * DICE_A_GROUP
    working = f"{best} + {dice - best} for the Groups after the first"
    ruling = "ruling 11: from the best Group's dice"
    return Figure(f"Volley dice ({groups} shooting)", dice, working, SOURCE, (ruling,))


def volleys(crew: Sequence[Group]) -> tuple[Volley, ...]:
    """At each range, nearest first, the volley of every fresh Group that reaches so far."""
    armed = [(group.missile, group.dice()) for group in crew if group.missile]

    def volley(reach: int) -> Volley:
        missiles, dice = zip(*(each for each in armed if each[0].range >= reach), strict=True)
        activate, hit = max(m.activate for m in missiles), max(m.hit for m in missiles)
        return Volley(reach, len(dice), activate, hit, volley_dice(max(dice), len(dice)))

    return tuple(map(volley, sorted({missile.range for missile, _ in armed})))
