"""The exact spread of an attack's hits, and of the FS that they cost."""

from fractions import Fraction
from functools import cache

import icepool

from playaids.games.flagrant_coasts.rules import core, shooting
from playaids.games.flagrant_coasts.rules.shooting import Attack

Spread = dict[int, Fraction]
"""The chance of each outcome that can happen, from the least."""


@cache
def hits(attack: Attack) -> Spread:
    def worth(face: int) -> int:
        if attack.doubles and face == shooting.DOUBLE_FACE:
            return shooting.DOUBLE_HITS
        return int(face >= attack.hit)

    die = icepool.Die(core.FACES)
    if attack.rerolls_hits:
        die = die.reroll([face for face in core.FACES if face >= attack.hit], depth=1)
    total = attack.dice @ die.map(worth)
    return {count: Fraction(ways, total.denominator()) for count, ways in total.items() if ways}


def losses(attack: Attack, toughness: int, strength: int) -> Spread:
    """To a target with this T, which can lose no more FS than she has."""
    toughness = shooting.IGNORED_TOUGHNESS if attack.ignores_toughness else toughness
    spread: Spread = {}
    for count, chance in hits(attack).items():
        lost = min(strength, core.strength_lost(count, toughness))
        spread[lost] = spread.get(lost, Fraction(0)) + chance
    return spread


def mean(spread: Spread) -> Fraction:
    return sum((outcome * chance for outcome, chance in spread.items()), Fraction(0))


def at_least(spread: Spread, least: int) -> Fraction:
    return sum((chance for outcome, chance in spread.items() if outcome >= least), Fraction(0))
