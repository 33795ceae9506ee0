"""Defines what a user may write about a piece of their own."""

from fractions import Fraction
from pathlib import PurePath
from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from playaids.drawing.photo import SUFFIXES
from playaids.own.entries import OVERLAY_KINDS
from playaids.own.values import (
    Reach,
    read_angle,
    read_bands,
    read_counter_size,
    read_dial_points,
    read_reach,
    read_stats,
    read_values,
)
from playaids.reading.definition import Definition, UnknownKey
from playaids.reading.numbers import Length
from playaids.reading.schema_fields import SEVERAL_VALUES, SHORTHAND, TEXT, Parsed
from playaids.reading.sizes import read_side, two_sides
from playaids.reading.spelling import nearest
from playaids.reading.values import (
    ColourCode,
    Flag,
    IconName,
    Many,
    Name,
    Notes,
    PictureName,
    choice,
    parsed,
    read_name,
    whole,
)
from playaids.units import INCH

MOST_COPIES = 10_000
SHAPES = ("square", "round", "hex")
STYLES = ("solid", "tint", "plain")

_SHAPE_NAMES = {"circle": "round", "hexagon": "hex", "hexagonal": "hex", "rectangle": "square"}

_Copies = Annotated[int, whole(0, MOST_COPIES)]
_Length = Annotated[Length, parsed(read_reach)]
LayoutName = Annotated[
    str,
    parsed(read_name, {**TEXT, "x-field": "layout"}),
    Field(description="The name or the file of a layout."),
]
_HOW_MANY = {
    **dict.fromkeys(("copies", "qty", "quantity"), 'Did you mean "count"?'),
    "number": 'A number to print goes under "stats" or "values". For copies, write "count".',
}
_PICTURE = dict.fromkeys(("image", "art", "photo"), 'Did you mean "picture"?')


class Side(Definition):
    """One side of a counter or a card. Its words, or a picture's file, may stand alone."""

    model_config = SHORTHAND
    words_key: ClassVar[str]

    icon: IconName | None = Field(None, description="An icon's name, or an SVG file of one colour.")
    picture: PictureName | None = Field(None, description="A picture file in the same folder.")
    colour: ColourCode | None = Field(None, description="The default is the file's colour.")
    layout: LayoutName | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, typed: Any) -> Any:
        return {cls.key_for(typed): typed} if isinstance(typed, str) else typed

    @classmethod
    def key_for(cls, words: str) -> str:
        return "picture" if PurePath(words).suffix.lower() in SUFFIXES else cls.words_key


class CounterSide(Side):
    words_key = "label"

    label: Name | None = Field(None, description="A word or two.")
    values: Annotated[tuple[str, ...], Parsed(read_values, SEVERAL_VALUES)] = Field(
        (), description="Numbers along the bottom, such as 4, 6, 0."
    )
    numbered: Flag = Field(False, description="Each copy shows its number.")
    style: Annotated[str, choice(STYLES)] | None = Field(
        None, description="Its background: the full colour, a tint of it, or white."
    )

    mistaken_keys: ClassVar = {
        **_HOW_MANY,
        **_PICTURE,
        **dict.fromkeys(("name", "title", "text"), 'A counter\'s words go under "label".'),
        "stats": 'A counter\'s figures go under "values".',
    }


class CounterDefinition(CounterSide):
    count: _Copies = Field(1, description="How many to print.")
    shape: Annotated[str, choice(SHAPES, _SHAPE_NAMES)] = Field("square", description="Its shape.")
    size: Annotated[tuple[float, float], parsed(read_counter_size)] | None = Field(
        None, description="Such as 1in, 20mm or 40x20mm. A hex is measured across its flat sides."
    )
    group: Name | None = Field(None, description="A heading for the block that it is printed in.")
    back: CounterSide | None = Field(None, description="Its other side.")


class CardSide(Side):
    words_key = "title"

    title: Name | None = Field(None, description="Its name.")
    kind: Name | None = Field(None, description="A word under the title, such as Event.")
    stats: Annotated[tuple[tuple[str, str], ...], Parsed(read_stats, SEVERAL_VALUES)] = Field(
        (), description="Large figures, each with a label, such as Range: 12, Turns: D3."
    )
    text: Notes = Field("", description="Markdown, which may contain tables and pictures.")

    mistaken_keys: ClassVar = {
        **_HOW_MANY,
        **_PICTURE,
        **dict.fromkeys(("name", "label"), 'A card\'s name goes under "title".'),
        **dict.fromkeys(("description", "rules", "notes", "body"), 'Its words go under "text".'),
        "type": 'Did you mean "kind"?',
    }

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, typed: Any) -> Any:
        """Adds to our guess at an unknown key that it may be a stat, as `cost` is."""
        spelt = super()._respell(typed)  # type: ignore[operator]
        for key, value in spelt.items() if isinstance(spelt, dict) else ():
            if isinstance(value, UnknownKey) and value.is_guess:
                guess = value.hint if nearest(key, cls.known_keys().values()) else ""
                hint = f'{guess} To print it on the card, put it under "stats".'
                spelt[key] = value._replace(hint=hint.strip())
        return spelt


class CardDefinition(CardSide):
    count: _Copies = Field(1, description="How many to print.")
    back: CardSide | None = Field(None, description="A back of its own.")


def _read_map_size(text: str) -> tuple[float, float]:
    """Reads a width and a height, in points. The height is 0 if only a width is given."""
    sides = [float(read_reach(side).inches) * INCH for side in two_sides(text) or (text,)]
    return sides[0], sides[1] if sides[1:] else 0


_NUMBERED = {"true": "yes", "on": "yes", "numbers": "yes", "false": "no", "off": "no"}
_GRIDS = {"hexes": "hex", "hexagon": "hex", "squares": "square", "no": "none"}


class OverlayDefinition(Definition):
    model_config = SHORTHAND

    ruler: Name | None = Field(None, description="The name of a ruler.")
    arc: Name | None = Field(None, description="The name of an arc.")
    circle: Name | None = Field(None, description="The name of a circle.")
    dial: Name | None = Field(None, description="The name of a dial.")
    map: Name | None = Field(None, description="The name of a map.")
    length: _Length | None = Field(None, description="A ruler's length, in inches or with a unit.")
    radius: _Length | None = Field(None, description="Of an arc, a circle or a dial.")
    diameter: _Length | None = Field(None, description="Of a circle or a dial.")
    angle: Annotated[Fraction, parsed(read_angle)] | None = Field(
        None, description="An arc's angle, in degrees."
    )
    bands: Annotated[tuple[Reach, ...], Parsed(read_bands, SEVERAL_VALUES)] = Field(
        (), description="Where each band ends, such as Close: 8, Long: 24."
    )
    points: Annotated[tuple[str, ...], Parsed(read_dial_points, SEVERAL_VALUES)] = Field(
        (), description="A dial's points, clockwise from the top; or how many it has."
    )
    sectors: Flag = Field(False, description="A dial's points name the arcs between its lines.")
    size: Annotated[tuple[float, float], parsed(_read_map_size)] | None = Field(
        None, description="A map's width and height, such as 60x40cm, or only its width."
    )
    picture: PictureName | None = Field(None, description="The picture under a map's grid.")
    fit: Annotated[str, choice(("contain", "cover"))] | None = Field(
        None, description="Whether a map shows all of its picture, or is covered by it."
    )
    grid: Annotated[str, choice(("hex", "square", "none"), _GRIDS)] | None = Field(
        None, description="The shape of a map's cells."
    )
    cell: Annotated[float, parsed(lambda text: read_side(text, 5, 300))] | None = Field(
        None, description="The size of a map's cell, across its flat sides, such as 19mm."
    )
    hexes: Annotated[str, choice(("flat", "pointy"))] | None = Field(
        None, description="The top of each hex of a map. The default is flat."
    )
    columns: Annotated[int, whole(1, 999)] | None = Field(None, description="A map's cells across.")
    rows: Annotated[int, whole(1, 999)] | None = Field(None, description="A map's cells down.")
    numbered: Annotated[str, choice(("yes", "no", "letters"), _NUMBERED)] | None = Field(
        None, description="With yes, a map's cells count from 0101, and with letters from A1."
    )
    text: Name | None = Field(None, description="A line of help under its name.")
    colour: ColourCode | None = Field(None, description="The default is the file's colour.")
    count: _Copies = Field(1, description="How many to print.")

    mistaken_keys: ClassVar = {
        **_HOW_MANY,
        **dict.fromkeys(
            ("name", "label", "title", "kind", "type"),
            'Its name goes under its kind, as in "ruler: Long gun" or "circle: Whirlpool".',
        ),
        **_PICTURE,
    }

    @property
    def kinds(self) -> list[str]:
        """One, once it has been checked."""
        return [kind for kind in OVERLAY_KINDS if getattr(self, kind)]

    @property
    def lengths(self) -> list[Length]:
        ends = (band.end for band in self.bands)
        return list(filter(None, (self.length, self.radius, self.diameter, *ends)))

    @property
    def name(self) -> str:
        return str(getattr(self, self.kinds[0]))


class SheetDefinition(Definition):
    model_config = SHORTHAND

    file: Name | None = Field(None, description="A Markdown file beside this one.")
    title: Name | None = Field(None, description="The default is its first heading.")
    text: Notes = Field("", description="Markdown, instead of a file.")
    layout: LayoutName | None = None
    colour: ColourCode | None = Field(None, description="The default is the file's colour.")
    columns: Annotated[int, whole(1, 3)] = Field(1, description="Columns on a page.")
    count: Annotated[int, whole(0, 500)] = Field(1, description="How many to print.")

    mistaken_keys: ClassVar = _HOW_MANY

    @model_validator(mode="before")
    @classmethod
    def _from_file_name(cls, typed: Any) -> Any:
        return {"file": typed} if isinstance(typed, str) else typed


class OwnNames(Definition):
    title: Name | None = Field(None, description='Its name, instead of "fleet".')
    credit: Name | None = Field(None, description="Printed at the bottom of each page.")


class OwnKeys(OwnNames):
    """The keys that any file may have beside those of its game, as the schema shows them."""

    counters: Many[CounterDefinition] = Field(
        (), description="Your own counters, or a spreadsheet of them."
    )
    cards: Many[CardDefinition] = Field(
        (), description="Your own cards, or a spreadsheet of them, such as events.csv."
    )
    overlays: Many[OverlayDefinition] = Field(
        (), description="Rulers, arcs, circles, dials and maps."
    )
    sheets: Many[SheetDefinition] = Field((), description="Markdown, as whole pages.")


LISTS: dict[str, type[Definition]] = {
    "cards": CardDefinition,
    "counters": CounterDefinition,
    "overlays": OverlayDefinition,
    "sheets": SheetDefinition,
}
"""By the key, which is also the name of the aid that its pieces join."""
