"""Numbers and lengths, in all the ways that people type them."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from playaids.reading.faults import Invalid
from playaids.reading.problems import quoted
from playaids.units import MM_PER_INCH, Inches

_NUMBER = re.compile(
    r"(?P<sign>[+-]?) ?(?:"
    r"(?:(?P<whole>\d{1,9})[ -]+)?(?P<over>\d{1,9}) ?/ ?(?P<under>\d{1,9})"
    r"|(?P<decimal>\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20}))",
    re.ASCII,
)
_RUN_TOGETHER = re.compile("[¼-¾⅐-⅞][0-9]|[①-⓿]|^[^/⁄]*[¹²³⁰⁴-⁹₀-₉][^/⁄]*$")
"""What normalising would turn into another number: `½1` is not 1/21, nor `²4` 24."""
_LONGEST = 100
_INCH_MARKS = ('"', "''", "“", "”", "’’", "′′", "in", "in.", "ins", "inch", "inches")
_MILLIMETRES_IN = {"mm": 1, "cm": 10} | {
    f"{prefix}{metre}{plural}": size
    for prefix, size in (("milli", 1), ("centi", 10))
    for metre in ("metre", "meter")
    for plural in ("", "s")
}


class Length(NamedTuple):
    inches: Inches
    is_metric: bool


class Exact(str):
    """A formula's number, which readers take as it is. Its text is only for messages."""

    number: Fraction
    length: Length | None
    """It is None unless the number has a unit."""

    @classmethod
    def of(cls, text: str, number: int | Fraction, length: Length | None = None) -> Self:
        exact = cls(text)
        exact.number, exact.length = Fraction(number), length
        return exact


class InAnotherUnit(Exact):
    """A cell's number that is shown with a unit such as feet. It is a number, but no length."""


def _tidy(text: str) -> str:
    """Plain ASCII for `12½`, a true minus sign, a double prime and any kind of space."""
    if len(text) > _LONGEST or _RUN_TOGETHER.search(text):
        return ""
    spaced = re.sub("(?=[¼-¾⅐-⅞])|(?<=[0-9])(?=[¹²³⁰⁴-⁹])", " ", text)
    plain = unicodedata.normalize("NFKC", spaced).translate(str.maketrans("⁄−–", "/--"))
    return " ".join(plain.lower().split())


def _value(typed: re.Match[str]) -> Fraction | None:
    if typed["decimal"]:
        value = Fraction(typed["decimal"].replace(",", "."))
    elif int(typed["over"]) < int(typed["under"]):  # 71/2 is 7 1/2 mistyped, and never 35.5
        value = int(typed["whole"] or 0) + Fraction(int(typed["over"]), int(typed["under"]))
    else:
        return None
    return -value if typed["sign"] == "-" else value


def read_number(text: str) -> Fraction | None:
    if isinstance(text, Exact):
        return None if text.length else text.number
    return _read_number(text)


@lru_cache(maxsize=1024)
def _read_number(text: str) -> Fraction | None:
    typed = _NUMBER.fullmatch(_tidy(text))
    return _value(typed) if typed else None


def read_length(text: str, bare_unit: str = "in") -> Length:
    if isinstance(text, InAnotherUnit):
        hint = "Give it in inches, cm or mm, and change the cell's number format to match."
        raise Invalid(f"{quoted(text)} is not a length", hint, code="not-a-length")
    if isinstance(text, Exact):
        unit = _read_length("1", bare_unit)
        return text.length or unit._replace(inches=unit.inches * text.number)
    return _read_length(text, bare_unit)


def _read_length(text: str, bare_unit: str) -> Length:
    tidy = _tidy(text)
    typed = _NUMBER.match(tidy)
    if typed and (value := _value(typed)) is not None:
        if typed["over"] and not typed["whole"] and value.denominator != int(typed["under"]):
            hint = "Give one length. For several, put a comma and a space between them."
            raise Invalid(f"{quoted(text)} looks like two lengths", hint, code="not-a-length")
        unit = tidy[typed.end() :].strip() or bare_unit
        if unit in _INCH_MARKS:
            return Length(value, is_metric=False)
        if unit in _MILLIMETRES_IN:
            return Length(value * _MILLIMETRES_IN[unit] / MM_PER_INCH, is_metric=True)
    hint = "Write a number, with in, cm or mm if you like: 12, 12.5, 12 1/2 in or 30 cm."
    raise Invalid(f"{quoted(text)} is not a length", hint, code="not-a-length")
