"""The exact chances of jumping between the decks and of climbing out of the water."""

from typing import Any

from playaids.games.fields_of_war.rules import crossing
from playaids.games.fields_of_war.ship import BoardingShip, Model, possible, roll_text
from playaids.games.fleet import Fleet
from playaids.games.game import Odds, OddsTable
from playaids.numerals import exact, inches, percent

_LEFT_OUT = (
    "A full deck: a jump with no room to land fails, whatever the roll.",
    "Extra command points: a swimmer is taken to try one climb a turn.",
    "Shooting, close combat and Courage checks, which are in the core rules.",
)


def odds(attackers: Fleet[None, BoardingShip], defenders: Fleet[None, BoardingShip]) -> Odds:
    """Either side may jump, and no roll depends on the enemy, so each fleet has its own table."""
    is_one = (attackers.name, attackers.ships) == (defenders.name, defenders.ships)
    jumps: list[dict[str, Any]] = []
    climbs: list[dict[str, Any]] = []
    tables = []
    head = ["Ship", "Model", "Armor", *(f"Gap {inches(gap)}" for gap in crossing.GAPS)]
    for fleet in [attackers] if is_one else [attackers, defenders]:
        rows = []
        for ship in fleet.ships:
            for model in dict.fromkeys(party.model for party in ship.parties):
                who = {"fleet": fleet.name, "ship": ship.name, "model": model.name}
                drowns = crossing.drowning_chance(model.armour)
                jumps += [who | {"gap": g} | _test(model, r) for g, r in model.jump_rolls.items()]
                climbs.append(who | _test(model, model.climb_roll) | {"drowns": exact(drowns)})
                cells = map(_cell, (*model.jump_rolls.values(), model.climb_roll))
                rows.append([ship.name, model.name, str(model.armour), *cells, percent(drowns)])
        title = f"{fleet.name}: jumping, by the gap between the decks, and climbing"
        tables.append(OddsTable(title, [*head, "Climb", "Swimmer drowns"], rows))
    return Odds({"jumps": jumps, "climbs": climbs}, tables, _LEFT_OUT)


def _test(model: Model, roll: int) -> dict[str, Any]:
    return {"armour": model.armour, "roll": possible(roll), "chance": exact(crossing.chance(roll))}


def _cell(roll: int) -> str:
    return f"{roll_text(roll)} {percent(crossing.chance(roll))}" if possible(roll) else "never"
