"""The kinds of value that a definition's keys take. Each turns typed text into its value."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator

from playaids.numerals import numeral
from playaids.reading import limits, schema_fields
from playaids.reading.faults import Invalid
from playaids.reading.numbers import Exact, read_length, read_number
from playaids.reading.problems import quoted
from playaids.reading.schema_fields import Parsed
from playaids.reading.spelling import match, nearest, suggestion
from playaids.units import Inches

T = TypeVar("T")

DASHES = ("-", "–", "—")

_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_NO_WIDTH = re.compile("[\u2060\ufeff]")
_BREAK_MARKS = re.compile("[\u00ad\u200b]")
"""A soft hyphen or a zero-width space shows where a line may break."""
_DIRECTION_MARKS = re.compile("[\u200e\u200f]")
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")


def scalar(value: object) -> str:
    """One typed value, where a list or a set of keys will not do."""
    if isinstance(value, list | dict):
        shape = "a list" if isinstance(value, list) else "a set of keys"
        hint = "Give one value. Text that has a colon, or starts with [ or {, needs quotes."
        raise Invalid(f"takes one value, not {shape}", hint, code="needs-one-value")
    if isinstance(value, Exact):
        return value
    return "" if value is None else str(value).strip()


def parsed(parse: Callable[[str], Any], shape: schema_fields.Shape = schema_fields.TEXT) -> Parsed:
    """The annotation for a key that takes one value, read by this function."""
    return Parsed(lambda value: parse(scalar(value)), shape)


def whole(least: int, most: int) -> Parsed:
    return parsed(
        lambda text: read_whole(text, least, most), schema_fields.whole_number(least, most)
    )


def read_whole(text: str, least: int, most: int) -> int:
    value = read_number(text)
    hint = f"Give a whole number from {least:,} to {most:,}."
    if value is None or value.denominator != 1:
        raise Invalid(f"{quoted(text)} is not a whole number", hint, code="not-a-whole-number")
    if 1000 * value <= most:
        _check_thousands(text)
    if value < least:
        raise Invalid(f"{text} is less than {least:,}", hint, code="out-of-range")
    if value > most:
        raise Invalid(f"{text} is over the limit of {most:,}", hint, code="out-of-range")
    return int(value)


def _check_thousands(number: str) -> None:
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", number):
        hint = "Write thousands with no mark, as in 1500, and a decimal with fewer digits: 1.5."
        raise Invalid(f"{number} could be thousands or a decimal", hint, code="ambiguous-number")


def read_points(text: str) -> Fraction:
    number = re.sub(r"(?i) ?(?:pts?\.?|points?)$|(?<=[0-9])\s(?=[0-9]{3}\b)", "", text)
    _check_thousands(number)
    value = read_number(number)
    hint = f"Give a number from 0 to {limits.POINTS:,}."
    if value is None:
        raise Invalid(f"{quoted(text)} is not a number", hint, code="not-a-number")
    if not 0 <= value <= limits.POINTS:
        raise Invalid(f"cannot be {text}", hint, code="out-of-range")
    return value


def distance(most: int) -> Parsed:
    return parsed(lambda text: read_distance(text, most))


def read_distance(text: str, most: int) -> Inches:
    value = read_length(text).inches
    hint = f"Give a length above 0, up to {most} inches."
    if value <= 0:
        raise Invalid(f"{text} is not a length above 0", hint, code="out-of-range")
    if value > most:
        raise Invalid(
            f"{numeral(value)} inches is over the limit of {most}", hint, code="out-of-range"
        )
    return value


def choice(names: Iterable[str], other_words: Mapping[str, str] | None = None) -> Parsed:
    """`other_words` are also taken, each for the name that it gives."""
    known, others = tuple(names), other_words or {}
    return parsed(
        lambda text: read_choice(others.get(text.lower(), text), known), schema_fields.one_of(known)
    )


def read_choice(text: str, known: Iterable[str]) -> str:
    names = tuple(known)
    found = match(text, names)
    if found is None:
        raise Invalid(f"cannot be {quoted(text)}", suggestion(text, names), code="unknown-choice")
    return found


def read_flag(text: str) -> bool:
    if text.lower() in ("true", "yes", "y", "on", "1", "x"):
        return True
    if text.lower() in ("false", "no", "n", "off", "0"):
        return False
    raise Invalid(f"cannot be {quoted(text)}", "Write true or false.", code="not-a-flag")


def read_text(text: str, most: int) -> str:
    """Keeps a text as typed, less the codes that do nothing. Joins each accent to its letter."""
    if len(text) > most:
        raise Invalid(
            f"has {len(text):,} characters, over the limit of {most:,}",
            "Shorten it.",
            code="over-limit",
        )
    text = text if text.isprintable() else _without_codes(text)
    return unicodedata.normalize("NFC", text).strip().strip("\u00ad\u200b").strip()


def _without_codes(text: str) -> str:
    text = _NO_WIDTH.sub("", _LINE_END.sub("\n", text).replace("\t", " "))
    if _DIRECTION_MARKS.search(text) and not any(
        unicodedata.bidirectional(each) in ("R", "AL") for each in text if each.isalpha()
    ):
        text = _DIRECTION_MARKS.sub("", text)
    if unseen := _UNSEEN.search(text):
        hint = "Delete it. Inside double quotes a backslash starts a code: use single quotes."
        raise Invalid(
            f"contains the control code U+{ord(unseen[0]):04X}", hint, code="control-code"
        )
    return text


def without_breaks(text: str) -> str:
    """Drops soft hyphens and spaces of no width, which only say where a line may break."""
    return _BREAK_MARKS.sub("", text)


def read_name(text: str) -> str:
    """Drops the marks that cannot be seen, so that two names that look the same are the same."""
    visible = text if text.isprintable() else without_breaks(_DIRECTION_MARKS.sub("", text))
    name = read_text(visible, limits.NAME_CHARACTERS).replace("\n", " ")
    if not name:
        raise Invalid("is empty", "Give a name, or leave the key out.", code="empty-name")
    return name


def read_colour(text: str) -> str:
    """A CSS name or hex code, as `#rrggbb`."""
    if code := re.fullmatch("(?:#|(?=.{6}))((?:[0-9a-f]{3}){1,2})", text.lower()):
        return "#" + "".join(digit * (6 // len(code[1])) for digit in code[1])
    from PIL import ImageColor

    name = match(text, ImageColor.colormap)
    if name is None:
        guess = nearest(text, ImageColor.colormap)
        hint = (
            f'Did you mean "{guess}"?' if guess else 'Give a CSS name, such as navy, or "#a4232b".'
        )
        raise Invalid(f"{quoted(text)} is not a colour", hint, code="not-a-colour")
    return "#" + bytes(ImageColor.getrgb(name)).hex()


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _paragraphs(value: object) -> str:
    lines = map(scalar, value) if isinstance(value, list) else [scalar(value)]
    return read_text("\n".join(lines), limits.NOTE_CHARACTERS)


Name = Annotated[str, parsed(read_name)]
PictureName = Annotated[str, parsed(read_name, schema_fields.PICTURE)]
IconName = Annotated[str, parsed(read_name, schema_fields.ICON)]
Notes = Annotated[str, Parsed(_paragraphs, schema_fields.NOTES)]
Flag = Annotated[bool, parsed(read_flag, schema_fields.FLAG)]
Count = Annotated[int, whole(0, limits.COUNT)]
Several = Annotated[int, whole(1, limits.COUNT)]
ColourCode = Annotated[str, parsed(read_colour, schema_fields.COLOUR)]
Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, where one item may be written without the list."""
