"""No Quarter: Naval Battles, by Chris Gilders of Wargames Unlimited."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from playaids.games.fleet import Fleet
from playaids.games.game import Aid, Game, Odds, own_templates
from playaids.games.no_quarter.definition import NoQuarterFleetDefinition, VesselDefinition
from playaids.games.no_quarter.derive import derive_vessel
from playaids.games.no_quarter.ruleset import Ruleset, derive_rules
from playaids.games.no_quarter.vessel import Vessel


def _aids() -> Sequence[Aid]:
    from playaids.games.no_quarter.aids import AIDS

    return AIDS


def _facts(rules: Ruleset) -> Mapping[str, object]:
    from playaids.games.no_quarter.aids.facts import facts

    return facts(rules)


def _odds(attackers: Fleet[Ruleset, Vessel], targets: Fleet[Ruleset, Vessel]) -> Odds:
    from playaids.games.no_quarter.odds import odds

    return odds(attackers, targets)


GAME = Game(
    name="no-quarter",
    title="No Quarter: Naval Battles",
    credit="No Quarter: Naval Battles © Chris Gilders, Wargames Unlimited",
    colour="#1f4e8c",
    fleet_definition=NoQuarterFleetDefinition,
    ship_definition=VesselDefinition,
    derive_rules=derive_rules,
    derive_ship=derive_vessel,
    aids=_aids,
    templates=own_templates("no-quarter"),
    facts=_facts,
    starter=Path(__file__).with_name("starter.yaml"),
    odds=_odds,
)
