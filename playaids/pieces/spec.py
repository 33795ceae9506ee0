"""The sizes and colours that pieces are made to."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from playaids.drawing.icon import Icon
from playaids.drawing.photo import Photo
from playaids.drawing.theme import Theme
from playaids.numerals import inches
from playaids.units import INCH


class Size(NamedTuple):
    width: float
    height: float


class Scale:
    """Turns a distance in the rules into one on the table. Every such distance goes through it."""

    @property
    def unit(self) -> float:
        """The points between numbered marks on a ruler."""
        return INCH

    def points(self, distance: int | Fraction) -> float:
        return float(distance) * self.unit

    def text(self, distance: int | Fraction | str) -> str:
        """A distance may be a roll of the dice, such as `D10`."""
        return f"{distance}″" if isinstance(distance, str) else inches(distance)

    @property
    def inches(self) -> str:
        """What the rules' inches have become, as in "move that many inches"."""
        return "inches"


@dataclass(frozen=True)
class Spec:
    theme: Theme
    emblem: Icon | Photo
    scale: Scale
    sheet: Size
    """The most that one sheet may be."""
    card: Size
    counter: float
