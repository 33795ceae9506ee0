"""What a user may write in a No Quarter fleet file."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BeforeValidator, Field, ValidationInfo

from playaids.games.definition import FleetDefinition, ShipDefinition
from playaids.games.no_quarter.rules import house, profile
from playaids.games.no_quarter.rules.gunnery import EFFECTS
from playaids.games.no_quarter.rules.submersibles import SUBMERSIBLES
from playaids.games.no_quarter.rules.weapons import BANDS, FACINGS, Kind, Weapon
from playaids.numerals import listed, numeral
from playaids.reading import limits
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.numbers import Length, read_length, read_number
from playaids.reading.problems import quoted
from playaids.reading.shapes import (
    SEVERAL_VALUES,
    SHORTHAND,
    Parsed,
    one_of,
    tally_of,
)
from playaids.reading.spelling import fold, suggestion
from playaids.reading.tallies import read_tally
from playaids.reading.values import (
    Count,
    Flag,
    Many,
    Name,
    Notes,
    Several,
    choice,
    parsed,
    read_choice,
    read_distance,
    read_whole,
    scalar,
    whole,
)
from playaids.units import Inches

T = TypeVar("T")

LONGEST_RANGE = 120
_MOST_STRUCTURE = limits.HULL_INCHES * profile.TITAN.number
_SHIP_GUNS = (Kind.MAIN_GUN, Kind.HEAVY_GUN)


def _hull(text: str) -> Length:
    length = read_length(text)
    if profile.hull_length(*length).value <= 0:
        raise Invalid(f"{text} is too short for a ship", "Measure her at the waterline.")
    if length.inches > limits.HULL_INCHES:
        is_bare = read_number(text) is not None
        hint = f"Did you mean millimetres? Write hull: {text} mm" if is_bare else "Check the unit."
        raise Invalid(f"{text} is over the limit of {limits.HULL_INCHES} inches", hint)
    return length


def _class(text: str) -> int:
    by_name = {size.name.lower(): number for number, size in profile.CLASSES.items()}
    by_name |= {"dinghy": 2, "man o'war": 5, "colossus": 6}
    if read_number(text) is None:
        return by_name[read_choice(text, by_name)]
    return read_whole(text, min(profile.CLASSES), max(profile.CLASSES))


def _blast(text: str) -> Inches:
    size = read_length(text).inches
    if size not in EFFECTS:
        hint = f"Choose from {listed(map(numeral, EFFECTS), 'or')} inches."
        raise Invalid(f"{text} is not in the rulebook's damage table", hint)
    return size


def _by_band(value: object, read: Callable[[str], T], example: str) -> tuple[T, ...]:
    """Three values: as a list, as `15/30/45`, or under the keys close, medium and long."""
    parts: list[Any]
    if isinstance(value, dict):
        by_band = {read_choice(key, BANDS): item for key, item in value.items()}
        parts = [by_band[band] for band in BANDS if band in by_band]
    elif isinstance(value, list):
        parts = value
    else:
        # A slash may also be a fraction's, and a comma a decimal's.
        splits = (scalar(value).split(mark) for mark in (";", ", ", "/", ","))
        parts = next((each for each in splits if len(each) == len(BANDS)), [])
    if len(parts) != len(BANDS):
        raise Invalid("needs three values", f"Give close, medium and long, as in {example}.")
    return tuple(read(scalar(part)) for part in parts)


def _ranges(value: object) -> tuple[Inches, ...]:
    ends = _by_band(value, lambda text: read_distance(text, LONGEST_RANGE), "[15, 30, 45]")
    if any(far - near < 1 for near, far in pairwise((Fraction(0), *ends))):
        raise Invalid("must each be an inch or more past the last", "Give close, medium, long.")
    return ends


def _modifiers(value: object) -> tuple[int, ...]:
    return _by_band(value, lambda text: read_whole(text, -9, 9), "[+1, 0, -1]")


def _weapon_tally(kinds: tuple[Kind, ...], elsewhere: str) -> Parsed:
    """Weapons of these kinds, from the fleet's armoury, with how many of each."""

    def read(value: object, info: ValidationInfo) -> dict[Weapon, int]:
        armoury: Any = info.context

        def find(name: str) -> Weapon | None:
            weapon: Weapon | None = armoury.find(name)
            return weapon if weapon and weapon.kind in kinds else None

        def unknown(name: str) -> Invalid:
            if weapon := armoury.find(name):
                return Invalid(f"cannot take {quoted(name)}: its kind is {weapon.kind}", elsewhere)
            names = [each.name.lower() for each in armoury.weapons if each.kind in kinds]
            message = f"has no weapon called {quoted(name)}"
            return Invalid(message, suggestion(name, names), of_owner=True)

        return read_tally(value, find, unknown)

    def stock() -> list[str]:
        from playaids.games.no_quarter.ruleset import listed_weapons

        return [each.name.lower() for each in listed_weapons().values() if each.kind in kinds]

    return Parsed(read, {**tally_of(stock), "x-also": "weapons"}, takes_context=True)


def _needs_facings(value: object) -> object:
    if value == [] or (isinstance(value, str) and value.lower() in ("none", "0")):
        return {}
    if not isinstance(value, dict):
        hint = f"Put them under {listed(('each_side', *FACINGS), 'or')}, as in each_side: 4 cannon"
        raise Invalid("need a facing", hint)
    return value


def _entries(hint: str) -> BeforeValidator:
    """For a list whose key invites a count or a name, as `crew: 40` does."""

    def check(value: object) -> object:
        if isinstance(value, str):
            raise Invalid(f"takes a list, not {quoted(value)}", hint)
        return value

    return BeforeValidator(check)


def _named_modifiers(value: object) -> object:
    if isinstance(value, dict):
        return value
    sets = {"table": house.TABLE_MODIFIERS, "examples": house.EXAMPLE_MODIFIERS}
    return sets[read_choice(scalar(value), sets)]


Rating = Annotated[int, whole(1, 10)]
RatingOrNought = Annotated[int, whole(0, 10)]
Modifier = Annotated[int, whole(-9, 9)]
Battery = Annotated[
    dict[Weapon, int], _weapon_tally(_SHIP_GUNS, 'Give it to a model, under "crew".')
]


class Guns(Definition):
    model_config = SHORTHAND

    port: Battery = Field({}, description="Guns on her left, such as 3 cannons, 1 swivel gun.")
    starboard: Battery = Field({}, description="Guns on her right.")
    each_side: Battery = Field({}, description="Guns that she has on both sides.")
    bow: Battery = Field({}, description="Guns that face ahead.")
    stern: Battery = Field({}, description="Guns that face astern.")
    turret: Battery = Field({}, description="Guns that face where their owner says.")

    mistaken_keys: ClassVar = {
        word: f'Did you mean "{facing}"?'
        for facing, words in {
            "port": ("left", "larboard"),
            "starboard": ("right",),
            "each_side": ("both", "both sides", "broadside"),
            "bow": ("front", "fore"),
            "stern": ("back", "rear", "aft"),
        }.items()
        for word in words
    }


class ModelDefinition(Definition):
    name: Name = Field(description="What the model is called.")
    count: Several = Field(1, description="How many are aboard.")
    weapons: Annotated[dict[Weapon, int], _weapon_tally(tuple(Kind), "")] = Field(
        {}, description="What she carries."
    )
    rules: Notes = Field("", description="Her special rules, printed as typed.")
    ac: Annotated[int, whole(1, 30)] | None = Field(None, description="Actions.")
    ra: RatingOrNought | None = Field(None, description="Ranged attack.")
    cc: RatingOrNought | None = Field(None, description="Close combat.")
    st: Rating | None = Field(None, description="Strength.")
    t: Rating | None = Field(None, description="Toughness.")
    w: Annotated[int, whole(1, 30)] | None = Field(None, description="Wounds.")
    ar: RatingOrNought | None = Field(None, description="Armour.")
    co: Rating | None = Field(None, description="Command.")


class VesselDefinition(ShipDefinition):
    hull: Annotated[Length, parsed(_hull)] = Field(description="Her waterline length.")
    captain: Name | None = Field(None, description="The captain's name.")
    command: Rating | None = Field(None, description="The captain's CO.")
    guns: Annotated[Guns, BeforeValidator(_needs_facings)] | None = Field(
        None, description="Her guns, by facing."
    )
    size: Annotated[int, parsed(_class, one_of(profile.CLASSES))] | None = Field(
        None, alias="class", description="Overrides the class that her hull gives."
    )
    very_small: Flag | None = Field(None, description="Whether she is harder to hit.")
    ironclad: Flag = Field(False, description="An ironclad needs armour and toughness.")
    armour: RatingOrNought | None = Field(None, description="AR, where it is not a wooden ship's.")
    toughness: Rating | None = Field(None, description="T, where it is not a wooden ship's.")
    submersible: Annotated[str, choice(SUBMERSIBLES)] | None = Field(None, description="Her type.")
    depth_charges: Count = Field(0, description="Depth charges that she carries.")
    aircraft: Count = Field(0, description="Aircraft, if she is a carrier.")
    ramps: Count = Field(0, description="Barbed boarding ramps.")
    barrel_bombs: Count = Field(0, description="Barrels of powder to use on boarders.")
    damage: Annotated[int, whole(0, _MOST_STRUCTURE)] = Field(
        0, description="Structure lost in earlier games."
    )
    crew_lost: Count = Field(0, description="Crew lost in earlier games.")
    crew: Annotated[
        Many[ModelDefinition],
        _entries("Her hull sets the size of her crew. List models here, as in - {name: Marine}"),
    ] = Field((), description="Crew models, for their cards.")
    wetjacks: Annotated[
        Many[ModelDefinition], _entries("List each by name, as in - {name: Old Boiler}")
    ] = ()

    mistaken_keys: ClassVar = {
        **dict.fromkeys(("each_side", *FACINGS), 'Indent it under "guns:".'),
        "length": 'Did you mean "hull"?',
        "co": 'Did you mean "command"?',
        "weapons": 'A ship\'s weapons go under "guns"; new kinds go under the fleet\'s "weapons".',
    }


class WeaponDefinition(Definition):
    name: Name = Field(description="A new name, or a listed weapon's to change that one.")
    like: Name | None = Field(None, description="The weapon to take any other figure from.")
    kind: Annotated[str, choice(Kind)] | None = Field(
        None, description="What sort of weapon it is."
    )
    cost: Annotated[int, whole(1, 30)] | None = Field(None, description="UC: actions an attack.")
    ranges: Annotated[tuple[Inches, ...], Parsed(_ranges, SEVERAL_VALUES)] | None = Field(
        None, description="Close, medium and long, as in 15/30/45."
    )
    modifiers: Annotated[tuple[int, ...], Parsed(_modifiers, SEVERAL_VALUES)] | None = Field(
        None, description="To hit in each band, as in +1/0/-1."
    )
    strength: RatingOrNought | None = Field(None, description="ST; in close combat, the bonus.")
    blast: Annotated[Inches, parsed(_blast, one_of(map(numeral, EFFECTS)))] | None = Field(
        None, description="A main gun's blast, in inches."
    )
    penetration: Annotated[int, whole(-10, 0)] | None = Field(
        None, description="What it takes from armour, as in -2."
    )
    burst: Rating | None = Field(None, description="Attack rolls for each attack.")
    rules: Notes | None = Field(None, description="Its special rules, printed as typed.")
    core_rules: Notes | None = Field(None, description="Rules that the core rulebook defines.")
    rules_missing: Flag | None = Field(None, description="Leaves a line to write its rules on.")
    icon: Name | None = Field(None, description="The listed weapon whose picture it takes.")


class SkillModifiers(Definition):
    model_config = SHORTHAND

    broadside: Modifier = house.TABLE_MODIFIERS["broadside"]
    hard_about: Modifier = house.TABLE_MODIFIERS["hard_about"]
    club_haul: Modifier = house.TABLE_MODIFIERS["club_haul"]
    ram: Modifier = house.TABLE_MODIFIERS["ram"]
    repair: Modifier = house.TABLE_MODIFIERS["repair"]


class HouseRulesDefinition(Definition):
    rounding: Annotated[house.Rounding, choice(house.Rounding)] | None = Field(
        None, description="How structure and crew round; up by default."
    )
    skill_modifiers: Annotated[SkillModifiers, BeforeValidator(_named_modifiers)] | None = Field(
        None, description="What each test adds to CO."
    )
    weapon_range_modifiers: Flag | None = Field(
        None, description="Main guns add their own range modifiers."
    )
    one_always_hits: Flag | None = Field(
        None, description="A shot that needs 0 or less hits on a 1."
    )
    blast_is: Annotated[str, choice(("radius", "diameter"))] | None = Field(
        None, description="What a blast size measures; its radius by default."
    )
    wetjack_limits: Flag | None = Field(None, description="False lifts the limits on Wetjacks.")


class NoQuarterFleetDefinition(FleetDefinition):
    weapons: Annotated[
        Many[WeaponDefinition],
        _entries('This key defines new weapons. Those that a ship carries go under "guns".'),
    ] = Field((), description="New or changed weapons.")
    house_rules: HouseRulesDefinition | None = Field(None, description="Changes to our rulings.")


def stated(definition: Definition) -> dict[str, Any]:
    """The keys that were given, with their values."""
    return {key: value for key, value in definition if value is not None}


def weapon_key(name: str) -> str:
    """The rulebook lists the dagger under two names."""
    return fold("dagger" if fold(name) in (fold("knife"), fold("knives")) else name)
