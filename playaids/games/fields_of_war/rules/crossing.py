"""The water between the decks: jumping it, climbing out of it, and drifting across it."""

from fractions import Fraction

from playaids.games.fields_of_war.rules.action import WIDEST_GAP
from playaids.games.figure import Figure
from playaids.numerals import inches
from playaids.units import Inches

DIE = 6
FACES = range(1, DIE + 1)
JUMP_COST = CLIMB_COST = 1
PENALTY_STEP = 2
"""Each full step of the gap takes one from a jump's roll."""
GAPS = range(0, WIDEST_GAP + 1, PENALTY_STEP)
"""The least gap that gives each penalty."""
LANDING = 1
TURNS_TO_DROWN = 3
UNSTEERED_POWER = 0


def jump_penalty(gap: int | Inches) -> int:
    return gap // PENALTY_STEP


def jump_roll(armour: int, gap: int | Inches) -> Figure[int]:
    """The least roll that clears the gap. It may be more than the die can show."""
    penalty = jump_penalty(gap)
    working = f"Armor {armour} + {penalty} for a gap of {inches(gap)}"
    ruling = f"ruling 2: the gap between the decks, in full steps of {inches(PENALTY_STEP)}"
    return Figure("Jump roll", armour + penalty, working, "Jumping", (ruling,))


def climb_roll(armour: int) -> Figure[int]:
    """The least roll that leaves the water."""
    ruling = "ruling 1: a roll of exactly Armor passes"
    return Figure("Climb roll", armour, f"Armor {armour}", "Climbing", (ruling,))


def chance(roll: int) -> Fraction:
    """Of throwing this or more."""
    return Fraction(sum(face >= roll for face in FACES), DIE)


def drowning_chance(armour: int) -> Fraction:
    """That a swimmer who tries once a turn never gets out."""
    return (1 - chance(climb_roll(armour).value)) ** TURNS_TO_DROWN


def drift(power: int) -> Figure[tuple[int, ...]]:
    """How far the decks close, for each face of the die."""
    closes = tuple(max(0, face - power) for face in FACES)
    working = f"each face of a D{DIE} − the steerer's Power {power}"
    return Figure("Drift", closes, working, "Drifting", ("ruling 3: never less than 0",))
