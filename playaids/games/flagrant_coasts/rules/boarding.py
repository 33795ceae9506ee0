"""Boarding parties (Boarding)."""

from collections.abc import Sequence

from playaids.games.figure import Figure
from playaids.games.flagrant_coasts.rules.crews import Group

DICE_A_GROUP = 1
RESOLVE_A_GROUP = 1
REROLLED_FACE = 6


def party_dice(best: int, groups: int) -> Figure[int]:
    dice = best + groups * DICE_A_GROUP
    working = f"{best} + {dice - best} for its Groups"
    ruling = "ruling 11: from the best Group's dice"
    return Figure(f"Boarding dice (party of {groups})", dice, working, "Boarding", (ruling,))


def party_resolve(groups: int) -> int:
    return groups * RESOLVE_A_GROUP


def is_sure_footed(party: Sequence[Group]) -> bool:
    """Whether enough are Sealegged to spare it the reroll."""
    return 2 * sum("Sealegged" in group.traits for group in party) >= len(party)
