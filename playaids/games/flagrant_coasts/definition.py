"""What a user may write about a ship of Flagrant Coasts."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from playaids.games.definition import FleetDefinition, ShipDefinition
from playaids.games.flagrant_coasts.rules.crews import GROUPS, Group
from playaids.games.flagrant_coasts.rules.ships import PROFILES, TRAITS, Profile
from playaids.games.flagrant_coasts.rules.shooting import ENGINES, Engine
from playaids.games.flagrant_coasts.values import (
    MOST_GROUPS,
    AnyReach,
    AnyTest,
    AnyToHit,
    Reach,
    Test,
    read_crew,
    read_engine,
    read_profile,
    read_traits,
)
from playaids.reading.definition import Definition, keys_of
from playaids.reading.faults import Invalid
from playaids.reading.problems import quoted
from playaids.reading.schema_fields import SHORTHAND, Parsed, one_of, tally_of
from playaids.reading.spelling import fold
from playaids.reading.values import DASHES, Many, parsed, whole

_NO_HOUSE_RULES = {"house_rules": "Flagrant Coasts has no house rules to set: leave the key out."}


class _Triple(Definition):
    """Also takes its values as the source prints them: `4+ / 6+ / 5+`, with a dash for none."""

    model_config = SHORTHAND

    @model_validator(mode="before")
    @classmethod
    def _from_slashes(cls, typed: Any) -> Any:
        if not isinstance(typed, str):
            return typed
        keys, parts = list(cls.model_fields), [part.strip() for part in typed.split("/")]
        if len(parts) != len(keys):
            hint = f"Write {'/'.join(keys)}, with a dash for any that she lacks; or use those keys."
            raise Invalid(
                f"needs {len(keys)} values, not {quoted(typed)}", hint, code="wrong-count"
            )
        pairs = zip(keys, parts, strict=True)
        return {
            key: part for key, part in pairs if part not in DASHES or keys_of(cls)[fold(key)].dash
        }


class MeleeDefinition(_Triple):
    board: Test | None = Field(None, description="The 2d6 roll to activate to board.")
    ram: AnyTest = Field(None, description="The 2d6 roll to activate for ramming, if any.")
    ram_hit: AnyToHit = Field(None, description="The d6 roll to hit when ramming.")


class MoveDefinition(_Triple):
    activate: Test | None = Field(None, description="The 2d6 roll to activate to move.")
    row: Reach | None = Field(None, description="The speed with oars, in inches.")
    sail: AnyReach = Field(None, description="The speed across the wind, for a ship with sails.")


class EngineDefinition(Definition):
    type: Annotated[Engine, parsed(read_engine, one_of(each.name.lower() for each in ENGINES))] = (
        Field(description="Ballista, catapult or mangonel.")
    )
    range: Reach = Field(description="In inches. The rules give none, so agree on one.")
    activate: Test = Field(description="The 2d6 roll for each step. The source gives none.")

    @model_validator(mode="before")
    @classmethod
    def _needs_figures(cls, typed: Any) -> Any:
        if isinstance(typed, str):
            hint = "The source gives neither. Write {type: ballista, range: 18, activate: 6}."
            raise Invalid(
                f"needs a range and an activation for {quoted(typed)}", hint, code="needs-keys"
            )
        return typed


class ShipGroupDefinition(ShipDefinition):
    profile: (
        Annotated[Profile, parsed(read_profile, one_of(each.name.lower() for each in PROFILES))]
        | None
    ) = Field(
        None,
        description="A common vessel, such as karvi, which gives any figure that you leave out.",
    )
    melee: MeleeDefinition = Field(
        default_factory=MeleeDefinition, description="ME: boarding and ramming."
    )
    move: MoveDefinition = Field(
        default_factory=MoveDefinition, description="MO: activation and speeds."
    )
    fighting_strength: Annotated[int, whole(1, 100)] | None = Field(
        None, description="FS: the damage that the hull can take."
    )
    toughness: Annotated[int, whole(1, 20)] | None = Field(
        None, description="T: the hits that remove 1 FS."
    )
    traits: Annotated[
        tuple[str, ...] | None,
        Parsed(read_traits, tally_of(lambda: TRAITS, counted=False), takes_none=True),
    ] = Field(None, description="Any of beachable and ramming.")
    crew_required: Annotated[int, whole(1, MOST_GROUPS)] | None = Field(
        None, description="The Groups needed to row at full speed. Required."
    )
    crew: Annotated[
        tuple[Group, ...], Parsed(read_crew, tally_of(lambda: (group.key for group in GROUPS)))
    ] = Field((), description="The Groups aboard, such as marines_large or 2 footmen. Required.")
    artillery: Many[EngineDefinition] = Field((), description="The ship's artillery, if any.")

    mistaken_keys: ClassVar = {
        **_NO_HOUSE_RULES,
        **dict.fromkeys(("fs", "hull"), 'Her hull is her "fighting_strength".'),
        **dict.fromkeys(("type", "class"), 'A common vessel goes under "profile".'),
        **dict.fromkeys(("guns", "engines", "weapons"), 'Her engines go under "artillery".'),
        **dict.fromkeys(MoveDefinition.model_fields, 'It goes under "move".'),
        **dict.fromkeys(MeleeDefinition.model_fields, 'It goes under "melee".'),
        "t": 'Write it out as "toughness".',
    }


class CompanyDefinition(FleetDefinition):
    mistaken_keys: ClassVar = {**FleetDefinition.mistaken_keys, **_NO_HOUSE_RULES}
