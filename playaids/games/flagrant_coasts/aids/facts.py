"""What the templates may refer to: the rules' numbers, and tables worked out by the rules."""

from collections.abc import Mapping

from playaids.games.flagrant_coasts.rules import (
    boarding,
    core,
    crews,
    fire,
    movement,
    ramming,
    resolve,
    ships,
    shooting,
)
from playaids.numerals import at_least
from playaids.wording import constants


def _span(faces: range) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0])


def facts(rules: None) -> Mapping[str, object]:
    return {
        **constants(boarding, core, crews, fire, movement, ramming, resolve, ships, shooting),
        "roll": at_least,
        "span": _span,
        "chance": core.chance,
        "strength_lost": core.strength_lost,
        "hits_to_lose": core.hits_to_lose,
        "carries_on": movement.carries_on,
        "volley_dice": lambda best, groups: shooting.volley_dice(best, groups).value,
        "party_dice": lambda best, groups: boarding.party_dice(best, groups).value,
        "party_resolve": boarding.party_resolve,
        "put_out": fire.put_out,
        "passing_roll": resolve.passing_roll,
        "breaking_roll": resolve.breaking_roll,
    }
