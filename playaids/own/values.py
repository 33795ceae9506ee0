"""The kinds of value that own pieces take. Each turns typed text into its value."""

import re
from collections.abc import Sized
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from playaids.reading.faults import Invalid
from playaids.reading.numbers import Exact, Length, read_length, read_number
from playaids.reading.problems import quoted
from playaids.reading.sizes import read_side, two_sides
from playaids.reading.typed_values import bare_unit
from playaids.reading.values import read_name, read_whole, scalar

LONGEST = 240
"""Inches, for any length on the table."""
SMALLEST_COUNTER, LARGEST_COUNTER = 8, 150
"""Millimetres."""
MOST_VALUES, MOST_STATS, MOST_BANDS, MOST_POINTS = 6, 40, 40, 36

_BETWEEN_VALUES = r"\s*;\s*|,\s+|(?<=[\d)+])\s+(?=[-+(]?\d+(?![\d/]))"
"""A semicolon, a comma before a space, or a space between numbers that is not in `1 1/2`."""
_NAME_AND_LENGTH = re.compile(r"(?:(.*?)\s*[:=]\s*|(\D*?)\s*)([\d.¼-¾⅐-⅞].*)")


class BareLength(Length):
    """A length that was typed with no unit."""


class Reach(NamedTuple):
    """A band, and how far out it ends."""

    name: str
    end: Length


def read_reach(text: str) -> Length:
    length = read_length(text, bare_unit())
    if not Fraction(1, 10) <= length.inches <= LONGEST:
        unit = "centimetres" if bare_unit() == "cm" else "inches"
        hint = f"Give a length from 0.1 to {LONGEST} inches. A bare number is in {unit}."
        raise Invalid(f"cannot be {text}", hint, code="out-of-range")
    return length if read_number(text) is None or isinstance(text, Exact) else BareLength(*length)


def read_angle(text: str) -> Fraction:
    angle = read_number(text) or read_number(re.sub(r" ?(°|º|deg(rees?)?)$", "", text.lower()))
    if angle is None or not 1 <= angle <= 360:
        raise Invalid(f"cannot be {quoted(text)}", "Give 1 to 360 degrees.", code="out-of-range")
    return angle


def read_counter_size(text: str) -> tuple[float, float]:
    width, height = two_sides(text) or (text, text)
    bounds = SMALLEST_COUNTER, LARGEST_COUNTER
    return read_side(width, *bounds), read_side(height, *bounds)


def read_values(value: object) -> tuple[str, ...]:
    """Reads a list, or a text. Signs between numbers, as in `4-6-0` and `1/2`, are printed."""
    return _several(_parts(value, _BETWEEN_VALUES), MOST_VALUES)


def read_dial_points(value: object) -> tuple[str, ...]:
    """Their names clockwise from the top; or how many, which are numbered like a clock."""
    names = _parts(value, r"\s*[,;]\s*" if re.search("[,;]", str(value)) else r"\s+")
    if len(names) == 1 and read_number(names[0]) is not None:
        count = read_whole(names[0], 2, MOST_POINTS)
        return tuple(map(str, (count, *range(1, count))))
    if len(names) < 2:
        hint = "List them clockwise from the top, as in N, E, S, W; or give their number."
        raise Invalid("needs two or more", hint, code="wrong-count")
    return _several(names, MOST_POINTS)


def read_stats(value: object) -> tuple[tuple[str, str], ...]:
    pairs = _pairs(value, r"[;\n]|,\s*(?=[^,:]+:)")
    for label, figure in pairs:
        if not label:
            hint = "Give each a label and a value, as in {Range: 12, Turns: D3}."
            raise Invalid(f"has no label for {quoted(figure)}", hint, code="needs-keys")
    _check_count(pairs, MOST_STATS)
    return tuple((read_name(label), read_name(figure or "–")) for label, figure in pairs)


def read_bands(value: object) -> tuple[Reach, ...]:
    """`{Close: 8, Long: 24}`, `Close 8, Long 24`, or only the lengths."""
    pair = isinstance(value, str) and re.fullmatch(r"(\d{1,3}),([1-9]\d{0,2})\D*", value)
    if pair and int(pair[1]) < int(pair[2]):
        hint = "For two bands, put a space after the comma. For one, use a decimal point."
        raise Invalid(f"{value} could be one length or two", hint, code="ambiguous-number")
    bands = []
    for name, text in _pairs(value, r"[;\n]|,(?!\d)|(?<=\D),"):
        if not name and (typed := _NAME_AND_LENGTH.fullmatch(text)):
            name, text = typed[1] or typed[2] or "", typed[3]
        try:
            bands.append(Reach(name and read_name(name), read_reach(text)))
        except Invalid as fault:
            raise Invalid(fault.message, fault.hint, path=(name,), code=fault.code) from None
    _check_count(bands, MOST_BANDS)
    for near, far in pairwise(bands):
        if far.end.inches <= near.end.inches:
            hint = "Give where each band ends, measured from the start, with the nearest first."
            message = "must each end further out than the one before"
            raise Invalid(message, hint, path=(far.name,), code="out-of-order")
    return tuple(bands)


def _parts(value: object, between: str) -> list[str]:
    if isinstance(value, list):
        return [scalar(item) or "–" for item in value]
    return [part or "–" for part in re.split(between, scalar(value))]


def _several(names: list[str], most: int) -> tuple[str, ...]:
    _check_count(names, most)
    return tuple(map(read_name, names))


def _check_count(items: Sized, most: int) -> None:
    if len(items) > most:
        message = f"has {len(items)}, over the limit of {most}"
        raise Invalid(message, "Give fewer.", code="over-limit")


def _pairs(value: object, between: str) -> list[tuple[str, str]]:
    """Names and values in their order, from keys, a list or one text. A name may be empty."""
    if isinstance(value, dict):
        return [(name, scalar(item)) for name, item in value.items()]
    if isinstance(value, Exact):
        return [("", value)]
    if isinstance(value, list):
        return [pair for item in value for pair in _pairs(item, "\n")]
    parts = (part.strip() for part in re.split(between, scalar(value)))
    halves = (part.partition(":") for part in parts if part)
    return [(a.strip(), b.strip()) if colon else ("", a) for a, colon, b in halves]
