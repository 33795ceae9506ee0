"""From a ship as written to a ship with every figure worked out."""

from collections.abc import Iterator
from dataclasses import replace

from playaids.games.fields_of_war.checks import can_be_fielded, warn_of_short_crew
from playaids.games.fields_of_war.definition import BoardingShipDefinition
from playaids.games.fields_of_war.rules import action, crossing, ending
from playaids.games.fields_of_war.ship import BoardingShip, Model, Party, possible
from playaids.games.figure import Figure
from playaids.reading.report import Report


def derive_ship(
    written: BoardingShipDefinition, rules: None, report: Report
) -> BoardingShip | None:
    if not can_be_fielded(written, report):
        return None
    parties = tuple(
        Party(Model._make(getattr(each, key) for key in Model._fields), each.count, is_crew)
        for entries, is_crew in ((written.crew, True), (written.passengers, False))
        for each in entries
    )
    crew = sum(each.count for each in written.crew)
    passengers = sum(each.count for each in written.passengers)
    working = action.working_crew(written.ranged_weapons)
    boarders = action.boarders(crew, working.value, passengers)
    defenders = action.defenders(crew, passengers)
    attacking = ending.courage_check_at(boarders.value)
    defending = ending.courage_check_at(defenders.value)
    ship = BoardingShip(
        propulsion=written.propulsion,
        ranged_weapons=written.ranged_weapons,
        steering_power=written.steering_power,
        parties=parties,
        crew=crew,
        passengers=passengers,
        working_crew=working.value,
        boarders=boarders.value,
        defenders=defenders.value,
        courage_check_at=attacking.value,
        defending_courage_check_at=defending.value,
        figures=(
            working,
            boarders,
            attacking,
            defenders,
            replace(defending, name="Defending, Courage check at"),
            crossing.drift(written.steering_power),
            *_rolls(parties),
        ),
    )
    warn_of_short_crew(ship, report)
    return ship


def _rolls(parties: tuple[Party, ...]) -> Iterator[Figure[int]]:
    for model in dict.fromkeys(party.model for party in parties):
        rolls = {f"jump {gap}″": crossing.jump_roll(model.armour, gap) for gap in crossing.GAPS}
        rolls["climb"] = crossing.climb_roll(model.armour)
        for name, roll in rolls.items():
            beyond = "" if possible(roll.value) else f", which no D{crossing.DIE} can roll"
            yield replace(roll, name=f"{model.name}: {name} on", working=roll.working + beyond)
