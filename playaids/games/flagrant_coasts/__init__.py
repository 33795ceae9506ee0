"""Flagrant Coasts: Fighting on the Water, by Michael T. Lombardi (MIT licence)."""

from pathlib import Path

from playaids.games.flagrant_coasts.definition import CompanyDefinition, ShipGroupDefinition
from playaids.games.flagrant_coasts.derive import derive_ship
from playaids.games.game import Game, later, own_templates, usual_aids

GAME = Game(
    name="flagrant-coasts",
    title="Flagrant Coasts",
    credit="Flagrant Coasts © 2021 Michael T. Lombardi, MIT licence",
    colour="#17636b",
    emblem="trident",
    fleet_definition=CompanyDefinition,
    ship_definition=ShipGroupDefinition,
    derive_ship=derive_ship,
    aids=usual_aids(f"{__name__}.aids"),
    templates=own_templates("flagrant-coasts"),
    facts=later(f"{__name__}.aids.facts:facts"),
    starter=Path(__file__).with_name("starter.yaml"),
    odds=later(f"{__name__}.odds:odds"),
)
