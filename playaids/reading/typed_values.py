"""Values that a formula can calculate with, and that remember how they were typed.

The result of a calculation is a plain `int` or `Fraction`, which remembers nothing.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any, Self

from playaids.reading.numbers import read_length, read_number
from playaids.units import CM_PER_INCH

_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d+)? ?(mm)?")
_UNIT = re.compile(r"\s*[a-z]+$", re.IGNORECASE)
_unit = ContextVar("unit", default="in")
bare_unit = _unit.get


@contextmanager
def lengths_in(unit: str) -> Iterator[None]:
    """Reads lengths for a game that measures in this unit, which is `in` or `cm`."""
    token = _unit.set(unit)
    try:
        yield
    finally:
        _unit.reset(token)


class TypedValue:
    """The base of each value in this file. `typed` is its text."""

    typed = ""
    _unit = ""
    """The unit that its cell or its column shows. It counts only where a length is needed."""

    def spelt(self, text: str) -> Self:
        self.typed = text
        return self

    def __str__(self) -> str:
        return self.typed

    def __deepcopy__(self, memo: Any) -> Self:
        """It never changes, and the copy that `Fraction` makes would lose the text."""
        return self


class Whole(TypedValue, int):
    """A whole number such as `+2`, `007` or `1,000`."""


class Number(TypedValue, Fraction):
    """Any other number, such as `1/2`, `2.50` or `5%`."""


class Answer(TypedValue, int):
    """Yes or no in another spelling, such as `Yes` or `TRUE`. It counts as 1 or 0."""


class Distance(TypedValue, Fraction):
    """Inches on the table. It prints with its unit and follows `--scale`; a sum of it does not."""

    metric_unit = ""
    """The unit as it was typed, with any space before it. It is empty for inches."""

    def __str__(self) -> str:
        return self.typed if self.metric_unit else str(Fraction(self))

    @property
    def inches(self) -> Fraction:
        return Fraction(self)


class Centimetres(Distance):
    """A distance in a game that measures in centimetres, and so calculates in them."""

    @property
    def inches(self) -> Fraction:
        return Fraction(self) / CM_PER_INCH


class Distances(str):
    """Several distances, such as `12/24″` or `6-12″`, which follow `--scale`."""


def typed_number(text: str) -> int | Fraction | None:
    """Reads a number or a percentage. It gives None for any other text."""
    number = read_number(_without_thousands(text.removesuffix("%")))
    if number is None:
        return None
    if text.endswith("%"):
        return Number(number / 100).spelt(text)
    if number.denominator != 1:
        return Number(number).spelt(text)
    return int(number) if text == str(abs(number)) else Whole(number).spelt(text)


def typed_length(text: str) -> Distance:
    """Reads a length, or raises `Invalid`. A number with no unit is in the game's unit."""
    length = read_length(_without_thousands(text))
    distance = Distance(length.inches).spelt(text)
    if bare_unit() == "cm":
        inches = read_length(_without_thousands(text), "cm").inches
        distance = Centimetres(inches * CM_PER_INCH).spelt(text)
    if length.is_metric:
        unit = _UNIT.search(text)
        distance.metric_unit = unit[0] if unit else "mm"
    return distance


def _without_thousands(text: str) -> str:
    """In `1,000` the comma divides the thousands. In `1,5` and `0,125` it is a decimal mark."""
    return text.replace(",", "") if _THOUSANDS.fullmatch(text) else text
