"""Sizes on paper, in points."""

import re

from playaids.reading.faults import Invalid
from playaids.reading.numbers import Exact, read_length, read_number
from playaids.reading.typed_values import bare_unit
from playaids.units import INCH, MM

_PAIR = re.compile(r"([\d.,].*?) ?[x×*] ?([\d.,][\d.,/ ¼-¾⅐-⅞]*)(.*)")


def read_size(text: str, least: float, most: float, unit: str = "mm") -> float:
    """The bounds are in millimetres."""
    points = float(read_length(text, unit).inches) * INCH
    if not least - 1e-6 <= points / MM <= most + 1e-6:
        hint = f"Give from {least:g}mm to {most:g}mm, in mm, cm or in."
        raise Invalid(f"cannot be {text}", hint, code="out-of-range")
    return points


def read_side(text: str, least: float, most: float) -> float:
    """Of a small piece. None is under 6 mm, so a bare number under 6 is in inches.

    In a game of centimetres it is in those, and so is a formula's number.
    """
    is_small = (read_number(text) or 6) < 6
    if bare_unit() == "cm" and (is_small or isinstance(text, Exact)):
        return read_size(text, least, most, "cm")
    return read_size(text, least, most, "in" if is_small else "mm")


def two_sides(text: str) -> tuple[str, str] | None:
    """`63x88mm` as `63mm` and `88mm`. None if the text is not two lengths."""
    typed = _PAIR.fullmatch(text.lower())
    if not typed:
        return None
    first, second, unit = typed.groups()
    return first + unit if read_number(first) is not None else first, second + unit
