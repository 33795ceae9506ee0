"""No Quarter: Naval Battles, by Chris Gilders of Wargames Unlimited."""

from pathlib import Path

from playaids.games.game import Aid, Game, later, own_templates, usual_aids
from playaids.games.no_quarter.definition import NoQuarterFleetDefinition, VesselDefinition
from playaids.games.no_quarter.derive import derive_vessel
from playaids.games.no_quarter.ruleset import derive_rules

_AIDS = f"{__name__}.aids"

GAME = Game(
    name="no-quarter",
    title="No Quarter: Naval Battles",
    credit="No Quarter: Naval Battles © Chris Gilders, Wargames Unlimited",
    fleet_definition=NoQuarterFleetDefinition,
    ship_definition=VesselDefinition,
    derive_rules=derive_rules,
    changed_rulings=lambda rules: rules.house.changed,
    derive_ship=derive_vessel,
    aids=(
        *usual_aids(_AIDS),
        Aid("reference-cards", later(f"{_AIDS}.reference_cards:reference_cards"), "card", False),
        Aid("hulls", later(f"{_AIDS}.hulls:hulls"), "card: glue each tab under its letter", False),
        Aid("matchup", later(f"{_AIDS}.matchup:matchup"), "plain paper", False),
    ),
    templates=own_templates("no-quarter"),
    facts=later(f"{_AIDS}.facts:facts"),
    starter=Path(__file__).with_name("starter.yaml"),
    odds=later(f"{__name__}.odds:odds"),
)
