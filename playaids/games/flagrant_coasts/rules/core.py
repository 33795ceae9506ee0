"""What holds for every Group, afloat or ashore (the core rules of Flagrant Factions)."""

from fractions import Fraction
from itertools import product

from playaids.games.figure import Figure

SOURCE = "core rules"
FACES = range(1, 7)
TEST_DICE = 2
TARGETS = range(TEST_DICE, TEST_DICE * max(FACES) + 1)
"""Every total that a test can roll."""
ATTACK_DICE = 12
BLOODIED_DICE = ATTACK_DICE // 2
SHAKEN_HIT = 6
DIFFICULT_COST = 2
"""Inches of a move that each inch of difficult terrain takes."""


def chance(target: int) -> Fraction:
    """That an activation or a Resolve test rolls this or more."""
    totals = [sum(roll) for roll in product(FACES, repeat=TEST_DICE)]
    return Fraction(sum(total >= target for total in totals), len(totals))


def bloodied_at(strength: int) -> Figure[int]:
    """A Group is Bloodied at this FS or less."""
    return Figure("Bloodied at FS", strength // 2, f"FS {strength} ÷ 2, rounded down", SOURCE)


def attack_dice(is_bloodied: bool = False, is_small: bool = False) -> int:
    dice = BLOODIED_DICE if is_bloodied else ATTACK_DICE
    return dice // 2 if is_small else dice


def strength_lost(hits: int, toughness: int) -> int:
    return hits // toughness


def hits_to_lose(strength: int, toughness: int) -> int:
    """The fewest hits at once that cost this much FS."""
    return strength * toughness
