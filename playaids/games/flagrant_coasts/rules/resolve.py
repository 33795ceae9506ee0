"""Testing Resolve (core rules; Resolve, Jumping Ship, and Mutiny)."""

import math
from fractions import Fraction
from typing import NamedTuple

from playaids.games.figure import Figure
from playaids.games.flagrant_coasts.rules.core import chance

PER_FS_LOST = -1
"""Only for the loss that caused the test (ruling 12)."""
COMPANY_HALVED = -1
CAPTAIN = 1
CAPTAIN_RANGE = 12
PER_FAILURE = -1
PER_MUTINEER = -1
SHAKEN_LOSS = 1
BREAKS_AT = 0
"""At this result or less a Group jumps ship or mutinies."""
SURRENDERS = range(1, 4)
FLEES = range(4, 7)
MODIFIERS = range(1, -6, -1)
"""Those that the tables cover."""


class Outcomes(NamedTuple):
    holds: Fraction
    shaken: Fraction
    breaks: Fraction


def passing_roll(resolve: int, modifier: int) -> int:
    return resolve - modifier


def breaking_roll(modifier: int) -> int:
    """The highest roll at which a Group jumps ship or mutinies."""
    return BREAKS_AT - modifier


def outcomes(resolve: int, modifier: int) -> Outcomes:
    holds, stays = chance(passing_roll(resolve, modifier)), chance(breaking_roll(modifier) + 1)
    return Outcomes(holds, stays - holds, 1 - stays)


def retreats_at(groups: int) -> Figure[int]:
    """How many Shaken Groups make their ship retreat."""
    source = "Resolve, Jumping Ship, and Mutiny"
    return Figure(
        "Shaken Groups to retreat", math.ceil(groups / 2), f"half or more of {groups}", source
    )
