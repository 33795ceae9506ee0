"""Turns a cell into the text that YAML would hold, and reports what a spreadsheet did to it."""

import re
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal
from fractions import Fraction

from playaids.reading.faults import Invalid
from playaids.reading.numbers import Exact, InAnotherUnit, read_length, read_number
from playaids.reading.problems import Place, Problem, quoted
from playaids.reading.spreadsheet.grids import UNCALCULATED, Shown, Value, stored_in, text_of
from playaids.reading.spreadsheet.headings import Column, dotted
from playaids.reading.values import DASHES

DATES = date, time, timedelta
ERROR = re.compile(r"#(?:N/A|NV|DIV/0!|[A-ZÀ-Ý¡¿]{3,12}[!?])|Err:\d{3}")
_MONTH = (
    "(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|mrt|a[pbv]r|ma[yij]|mag|ju[nli]|giu|lug|aug|ago|aoû"
    r"|se[pt]|o[ck]t|ott|out|nov|d[eéi][cz])[^\W\d]{0,6}\.?"
)
_DATE = re.compile(
    rf"\d\d?[-./] ?{_MONTH}(?:[-./ ]\d{{2,4}})?|{_MONTH}[-/]\d{{2,4}}"
    r"|(?:\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./](?:19|20)\d\d)(?:[ T][\d:]+)?",
    re.IGNORECASE,
)
_EXPONENT = re.compile(r"[+-]?[0-9]{1,9}(?:[.,][0-9]{1,20})?[eE][+-]?[0-9]{1,2}")
_FIGURES = re.compile(r"[0-9]E[+-]|[-+−–\d\s.,/()]|['’](?=\d)")
_OTHER_LENGTH = re.compile(r"(?i)['’′]|ft|feet|foot|yds?|yards?|[dk]?m|met(re|er)s?")
_BARE_NUMBER = re.compile(r"[\d¼-¾⅐-⅞](?=\s*(?:$|[;\n]|[x×*]\s*\d|,(?!\d)))")
_WITH_SLASHES = re.compile(r"[\d.]++(?: ?/ ?[\d.]++){2,}")
_AS_TEXT = "Format the column as Text, then type the value again."


class Spoilt(Problem):
    """A problem that the spreadsheet program caused. It explains any other in the same cell."""


def read_cell(value: Value, column: Column, place: Place, problems: list[Problem]) -> str | None:
    """Gives a cell's text, or None for a dash that means nothing, as in a column of figures."""
    stored = stored_in(value)
    is_number = isinstance(stored, float) and not ERROR.fullmatch(text_of(value))
    if isinstance(value, Shown) and is_number and not column.key.is_text:
        value = _figure(value, column, place, problems)
    text, key = text_of(value), dotted(column.path)
    is_date = isinstance(stored, DATES)
    if text == UNCALCULATED:
        message = f"{key} is a formula whose result was not saved"
        hint = "Open the file in your spreadsheet program and save it, or type the value."
        problems.append(Spoilt(place, message, hint, code="uncalculated-formula"))
    elif ERROR.fullmatch(text):
        message = f"{key} contains the spreadsheet's error {text}"
        hint = "Fix the formula, or type the value. Text that starts with + or = needs ' first."
        problems.append(Spoilt(place, message, hint, code="formula-error"))
    elif column.key.is_text:
        if is_date:
            problems.append(stored_as_date(place, key, text))
    elif is_date or _DATE.fullmatch(text):
        kind = "time" if isinstance(stored, time | timedelta) else "date"
        message = f"the spreadsheet has turned {key} into a {kind}, {quoted(text)}"
        hint = f"It does that to values such as 1/2 and 12.5. {_AS_TEXT}"
        problems.append(Spoilt(place, message, hint, code="turned-into-date"))
    elif text in DASHES:
        return column.key.dash
    else:
        if _EXPONENT.fullmatch(text):
            text = f"{Decimal(text.replace(',', '.')).normalize():f}"
        if column.unit and not isinstance(text, InAnotherUnit):
            return _with_unit(text, column.unit)
    return text


def stored_as_date(place: Place, key: str, text: str) -> Problem:
    message = f"{key} is stored as a date or time, and is read as {quoted(text)}"
    return Problem(place, message, _AS_TEXT, "warning", code="stored-as-date")


def _with_unit(text: str, unit: str) -> str:
    """Gives a heading's unit to each number that has none, as in `4x2` or `Close 10, Long 20`."""
    if read_number(text) is not None:
        return f"{text} {unit}"
    if _WITH_SLASHES.fullmatch(text):
        return f"{text.replace('/', f' {unit}/')} {unit}"
    return _BARE_NUMBER.sub(rf"\g<0> {unit}", text)


def shown_unit(text: str) -> str:
    """Gives what a number's format adds to its figures."""
    return _FIGURES.sub("", text.replace("''", '"'))


def in_unit(text: str, number: int | Fraction, unit: str) -> Exact:
    """Gives a number, which is also a length if its unit is one."""
    if _OTHER_LENGTH.fullmatch(unit):
        return InAnotherUnit.of(text, number)
    with suppress(Invalid):
        one = read_length(f"1 {unit}", bare_unit="")
        return Exact.of(text, number, one._replace(inches=one.inches * number))
    return Exact.of(text, number)


def _figure(value: Shown, column: Column, place: Place, problems: list[Problem]) -> str:
    """Gives the number in full, however it is rounded, with any unit of length that it shows."""
    number = text_of(value.stored)
    unit = shown_unit(value.text)
    try:
        is_metric = read_length(f"1 {unit}").is_metric
    except Invalid:
        message = f"{dotted(column.path)} shows {quoted(value.text)}, but is read as {number}"
        hint = "If that is right, clear the cell's number format. If not, type the value as text."
        problems.append(Problem(place, message, hint, "warning", code="number-format"))
        if _OTHER_LENGTH.fullmatch(unit):
            return InAnotherUnit.of(value.text, Fraction(number))
        return number
    # Inches need no unit unless the heading gives another, and a key of whole inches takes none.
    return f"{number} {unit}" if unit and (is_metric or column.unit) else number
