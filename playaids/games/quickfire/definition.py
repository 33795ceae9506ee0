"""What a user may write in an Advanced Quickfire fleet file."""

import re
from fractions import Fraction
from typing import Annotated, ClassVar, NamedTuple

from pydantic import BeforeValidator, Field

from playaids.games.definition import FleetDefinition, ShipDefinition
from playaids.games.quickfire.rules.damage import SPEED_BOXES
from playaids.games.quickfire.rules.gunnery import BOAT_GUNS_ONLY, Rating
from playaids.games.quickfire.rules.house import METHOD_B_READINGS
from playaids.numerals import inches, listed
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.numbers import read_number
from playaids.reading.problems import quoted
from playaids.reading.shapes import (
    SEVERAL_VALUES,
    SHORTHAND,
    Parsed,
    one_of,
)
from playaids.reading.values import (
    Flag,
    distance,
    parsed,
    read_choice,
    read_distance,
    scalar,
    whole,
)
from playaids.units import Inches

_MOST_RATING = 40
_MOST_ROF = 9
_FASTEST = 60
_LONGEST_RANGE = 240
_SHORTEST_CABLE, _LONGEST_CABLE = Fraction(1, 4), 6


class Speed(NamedTuple):
    boxes: Inches | tuple[Inches, ...]
    """Her full speed, or every box."""
    is_protected: bool = False


def _rating(text: str, also: str = "") -> Fraction:
    value = read_number(text)
    hint = f"Give a number up to {_MOST_RATING}, or a fraction such as 1/2{also}."
    if value is None:
        raise Invalid(f"{quoted(text)} is not a rating", hint)
    if not 0 <= value <= _MOST_RATING:
        raise Invalid(f"{text} is not from 0 to {_MOST_RATING}", hint)
    return value


def _size(text: str) -> Fraction:
    if size := _rating(text):
        return size
    raise Invalid("cannot be 0", "Give her Size from the ship list, such as 1 or 1/2.")


def _gunnery(text: str) -> Rating:
    if text.upper() == BOAT_GUNS_ONLY:
        return BOAT_GUNS_ONLY
    return _rating(text, f"; or {BOAT_GUNS_ONLY} for boat guns only")


def _pair(key: str, *alone: str) -> BeforeValidator:
    """Heavy and light values. The words in `alone` may stand for both."""

    def as_keys(value: object) -> object:
        if isinstance(value, dict):
            return value
        text = " ".join(map(scalar, value)) if isinstance(value, list) else scalar(value)
        if text.upper() in alone:
            return {"heavy": text, "light": text}
        typed = re.fullmatch(r"([\w/.]+) ?([-–< ]) ?([\w/.]+)", text)
        heavy, light = (typed[1], typed[3]) if typed else ("3", "2")
        hint = f"Write {key}: {{heavy: {heavy}, light: {light}}}"
        hint += ", and open_barbettes: true" if typed and typed[2] == "<" else ""
        raise Invalid("needs a heavy and a light value", hint)

    return BeforeValidator(as_keys)


def _speed(value: object) -> Speed:
    if not isinstance(value, list):
        text, marks = re.subn(r"(?i) *\(P\)$", "", scalar(value))
        return Speed(read_distance(text, _FASTEST), bool(marks))
    if len(value) != SPEED_BOXES:
        hint = f"Give her full speed alone, or all {SPEED_BOXES} boxes with the fastest first."
        raise Invalid(f"needs {SPEED_BOXES} boxes, not {len(value)}", hint)
    boxes: list[Inches] = []
    for index, item in enumerate(value):
        try:
            is_stopped = index and read_number(scalar(item)) == 0
            boxes.append(Fraction(0) if is_stopped else read_distance(scalar(item), _FASTEST))
        except Invalid as fault:
            raise Invalid(fault.message, fault.hint, path=(index,)) from None
        if index and boxes[-1] > boxes[-2]:
            message = f"rises from {inches(boxes[-2])} to {inches(boxes[-1])}"
            raise Invalid(message, "List the boxes with the fastest first.", path=(index,))
    return Speed(tuple(boxes))


def _cable(text: str) -> Inches:
    cable = read_distance(text, _LONGEST_CABLE)
    if cable < _SHORTEST_CABLE:
        hint = f"Give {inches(_SHORTEST_CABLE)} or more. At Small scale a cable is 1″."
        raise Invalid(f"{text} is too short to print a gauge for", hint)
    return cable


def _method(text: str) -> str:
    is_off = text.lower() in ("off", "no", "false")
    return "none" if is_off else read_choice(text, ("a", "b", "none"))


def _bonus(text: str) -> int:
    value = read_number(text)
    if value is None or value not in METHOD_B_READINGS:
        readings = listed(map(str, METHOD_B_READINGS), "or")
        raise Invalid(f"cannot be {quoted(text)}", f"Rule 301B can be read as {readings}.")
    return int(value)


_Armour = Annotated[Fraction, parsed(_rating)]
_Gunnery = Annotated[Rating, parsed(_gunnery)]
_Rof = Annotated[int, whole(0, _MOST_ROF)]
_Boxes = Annotated[int, whole(0, _MOST_RATING)]
_Range = Annotated[Inches, distance(_LONGEST_RANGE)]


class ArmourDefinition(Definition):
    model_config = SHORTHAND

    heavy: _Armour = Field(description="Her heavy armour; 1/2 is unarmoured.")
    light: _Armour = Field(description="Her light armour; 1/2 is unarmoured.")


class GunneryDefinition(Definition):
    model_config = SHORTHAND

    heavy: _Gunnery = Field(Fraction(0), description="Her heavy gunnery value, if she has one.")
    light: _Gunnery = Field(Fraction(0), description="Her light gunnery value, or BG.")


class RofDefinition(Definition):
    model_config = SHORTHAND

    heavy: _Rof = Field(0, description="Her heavy battery's rate of fire.")
    light: _Rof = Field(0, description="Her light battery's rate of fire.")


class WarshipDefinition(ShipDefinition):
    size: Annotated[Fraction, parsed(_size)] = Field(description="Her Size, such as 5 or 1/2.")
    armour: Annotated[ArmourDefinition, _pair("armour", "0", "1/2", "½", "0.5")] = Field(
        description="Heavy and light; or 1/2 alone if she is unarmoured."
    )
    gunnery: Annotated[GunneryDefinition, _pair("gunnery", "0", BOAT_GUNS_ONLY)] = Field(
        description="Heavy and light; or BG alone for boat guns only, or 0 if she is unarmed."
    )
    rof: Annotated[RofDefinition, _pair("rof", "0")] | None = Field(
        None, description="Heavy and light rates of fire, for each battery that she has."
    )
    speed: Annotated[Speed, Parsed(_speed, SEVERAL_VALUES)] = Field(
        description=f"Inches at full speed; or a list of her {SPEED_BOXES} speed boxes."
    )
    torpedoes: _Boxes = Field(0, description="Her torpedo rating.")
    boat_guns: _Boxes = Field(0, description="Her boat gun dice.")
    repair_dice: _Boxes = Field(0, description="Her repair points, each a die.")
    open_barbettes: Flag = Field(False, description="Light G hits go on to her heavy ROF (303).")
    warheads_landed: Flag = Field(False, description="She sails without torpedo warheads (304).")
    protected_waterline: Flag = Field(False, description='Marked "(P)" after her speed.')

    mistaken_keys: ClassVar = {
        "guns": 'Her guns are rated under "gunnery", as in {heavy: 10, light: 12}.',
        "rate_of_fire": 'The rate of fire goes under "rof", as in {heavy: 3, light: 4}.',
        "hull": 'Quickfire does not measure hulls. Give her "size".',
        "move": 'Her move in inches goes under "speed".',
    }


class RangesDefinition(Definition):
    point_blank: _Range | None = Field(None, description="Where point blank range ends.")
    medium: _Range | None = Field(None, description="Where medium range ends.")
    long: _Range | None = Field(None, description="Where long range ends.")


class OptionsDefinition(Definition):
    cable: Annotated[Inches, parsed(_cable)] | None = Field(
        None, description="A cable's length on the table; 1 inch at Small scale."
    )
    ranges: RangesDefinition | None = Field(None, description="The range bands of your chart.")
    range_guessing: Annotated[str, parsed(_method, one_of(("a", "b", "none")))] | None = Field(
        None, description="The method of rule 301: a, b or none."
    )
    method_b_modifier: Annotated[int, parsed(_bonus, one_of(METHOD_B_READINGS))] | None = Field(
        None, description="The bonus for a near guess by method B: -2 or -1."
    )
    split_light: Flag | None = Field(None, description="Light gunnery may be split (302).")
    boat_gun_attack: Flag | None = Field(None, description="Boat guns fire on any ship (305).")
    torpedo_list: Flag | None = Field(None, description="A torpedo may cause a list (501).")
    fast_sinking: Flag | None = Field(None, description="S hits count towards sinking (502).")


class QuickfireFleetDefinition(FleetDefinition):
    house_rules: OptionsDefinition | None = Field(
        None, description="The scale, and which optional rules are in play."
    )

    mistaken_keys: ClassVar = FleetDefinition.mistaken_keys | {
        key: f'"{key}" goes under "house_rules".' for key in OptionsDefinition.model_fields
    }
