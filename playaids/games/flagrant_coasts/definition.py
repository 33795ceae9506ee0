"""What a user may write about a ship of Flagrant Coasts."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from playaids.games.definition import FleetDefinition, ShipDefinition
from playaids.games.flagrant_coasts.rules import core
from playaids.games.flagrant_coasts.rules.crews import GROUPS, Group
from playaids.games.flagrant_coasts.rules.movement import CRAWL
from playaids.games.flagrant_coasts.rules.ships import PROFILES, TRAITS, Profile
from playaids.games.flagrant_coasts.rules.shooting import ENGINES, Engine
from playaids.numerals import listed
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.problems import quoted
from playaids.reading.shapes import (
    SHORTHAND,
    Parsed,
    one_of,
    tally_of,
    whole_number,
)
from playaids.reading.spelling import fold, match, suggestion
from playaids.reading.tallies import read_tally
from playaids.reading.values import Many, parsed, read_choice, read_distance, read_whole, whole
from playaids.units import Inches

MOST_GROUPS = 40
_LONGEST = 120
_DASHES = ("-", "–", "—")
_NO_HOUSE_RULES = {"house_rules": "Flagrant Coasts has no house rules to set: leave the key out."}


def _spellings(name: str) -> set[str]:
    """`Large Galley` is also `Galley, Large`, as the source has it."""
    return {fold(name), fold("".join(reversed(name.split())))}


def _is_called(name: str, typed: str) -> bool:
    return fold(typed.translate(dict.fromkeys(map(ord, ",()")))) in _spellings(name)


def _profile(text: str) -> Profile:
    if found := next((each for each in PROFILES if _is_called(each.name, text)), None):
        return found
    names = [each.name.lower() for each in PROFILES]
    alike = [name for name in names if match(text, name.split())]
    hint = f"Choose from {listed(alike, 'or')}." if alike else suggestion(text, names)
    raise Invalid(f"cannot be {quoted(text)}", hint)


def _engine(text: str) -> Engine:
    by_name = {engine.name.lower(): engine for engine in ENGINES}
    return by_name[read_choice(text, by_name)]


def _group(typed: str) -> Group | None:
    return next((g for g in GROUPS if _is_called(g.name, typed) or match(typed, [g.key])), None)


def _unknown_group(typed: str) -> Invalid:
    if sizes := [group.key for group in GROUPS if match(typed, [group.kind])]:
        hint = f"Write {listed(sizes, 'or')}."
        return Invalid(f"has {quoted(typed)} of no size", hint, of_owner=True)
    hint = suggestion(typed, [group.key for group in GROUPS])
    return Invalid(f"has no crew Group called {quoted(typed)}", hint, of_owner=True)


def _crew(value: object) -> tuple[Group, ...]:
    tally = read_tally(value, _group, _unknown_group)
    crew = tuple(group for group, count in tally.items() for _ in range(count))
    if len(crew) > MOST_GROUPS:
        hint = "Count Groups, not models."
        raise Invalid(f"has {len(crew)} Groups, over the limit of {MOST_GROUPS}", hint)
    return crew


def _traits(value: object) -> tuple[str, ...]:
    def unknown(typed: str) -> Invalid:
        hint = suggestion(typed, TRAITS)
        return Invalid(f"has no trait called {quoted(typed)}", hint, of_owner=True)

    return tuple(read_tally(value, lambda typed: match(typed, TRAITS), unknown))


def _reach(text: str) -> Inches:
    if (value := read_distance(text, _LONGEST)) < CRAWL:
        raise Invalid(f"{text} is under {CRAWL} inch", f"Give {CRAWL} to {_LONGEST} inches.")
    return value


def _test(text: str) -> int:
    return read_whole(text.removesuffix("+"), min(core.TARGETS), max(core.TARGETS))


def _to_hit(text: str) -> int:
    return read_whole(text.removesuffix("+"), min(core.FACES), max(core.FACES))


Test = Annotated[int, parsed(_test, whole_number(min(core.TARGETS), max(core.TARGETS)))]
ToHit = Annotated[int, parsed(_to_hit, whole_number(min(core.FACES), max(core.FACES)))]
Reach = Annotated[Inches, parsed(_reach)]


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
            raise Invalid(f"needs {len(keys)} values, not {quoted(typed)}", hint)
        return {key: part for key, part in zip(keys, parts, strict=True) if part not in _DASHES}


class MeleeDefinition(_Triple):
    board: Test | None = Field(None, description="The 2d6 roll to activate to board.")
    ram: Test | None = Field(None, description="The 2d6 roll to activate to ram, if she can.")
    ram_hit: ToHit | None = Field(None, description="The d6 roll to hit when she rams.")


class MoveDefinition(_Triple):
    activate: Test | None = Field(None, description="The 2d6 roll to activate to move.")
    row: Reach | None = Field(None, description="Her speed under oars, in inches.")
    sail: Reach | None = Field(None, description="Her speed across the wind, if she has sails.")


class EngineDefinition(Definition):
    type: Annotated[Engine, parsed(_engine, one_of(each.name.lower() for each in ENGINES))] = Field(
        description="Ballista, catapult or mangonel."
    )
    range: Reach = Field(description="In inches. The source gives none, so agree one.")
    activate: Test = Field(description="The 2d6 roll for each step. The source gives none.")

    @model_validator(mode="before")
    @classmethod
    def _needs_figures(cls, typed: Any) -> Any:
        if isinstance(typed, str):
            hint = "The source gives neither. Write {type: ballista, range: 18, activate: 6}."
            raise Invalid(f"needs a range and an activation for {quoted(typed)}", hint)
        return typed


class ShipGroupDefinition(ShipDefinition):
    profile: (
        Annotated[Profile, parsed(_profile, one_of(each.name.lower() for each in PROFILES))] | None
    ) = Field(None, description="A common vessel, such as karvi, to take any figure left out from.")
    melee: MeleeDefinition = Field(
        default_factory=MeleeDefinition, description="ME: boarding and ramming."
    )
    move: MoveDefinition = Field(
        default_factory=MoveDefinition, description="MO: activation and speeds."
    )
    fighting_strength: Annotated[int, whole(1, 100)] | None = Field(
        None, description="FS: what her hull can take."
    )
    toughness: Annotated[int, whole(1, 20)] | None = Field(
        None, description="T: the hits that cost her 1 FS."
    )
    traits: (
        Annotated[tuple[str, ...], Parsed(_traits, tally_of(lambda: TRAITS, counted=False))] | None
    ) = Field(None, description="Any of beachable and ramming.")
    crew_required: Annotated[int, whole(1, MOST_GROUPS)] | None = Field(
        None, description="The Groups that she needs to row at full speed. Required."
    )
    crew: Annotated[
        tuple[Group, ...], Parsed(_crew, tally_of(lambda: (group.key for group in GROUPS)))
    ] = Field((), description="The Groups aboard, such as marines_large or 2 footmen. Required.")
    artillery: Many[EngineDefinition] = Field((), description="Her engines, if any.")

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
