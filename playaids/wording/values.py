"""The values that templates and formulas are given, and how a pack's are printed."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from types import ModuleType, SimpleNamespace
from typing import Any

from playaids.language import say
from playaids.numerals import inches, numeral, with_decimal_mark
from playaids.reading.faults import Invalid
from playaids.reading.nodes import Node
from playaids.reading.problems import quoted
from playaids.reading.spelling import nearest
from playaids.reading.typed_values import (
    Answer,
    Centimetres,
    Distance,
    Distances,
    TypedValue,
    typed_length,
    typed_number,
)

_LONGEST_FINGERPRINT = 60
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
_SEVERAL_LENGTHS = re.compile(r"""\d[\d.]*+(?:[-–/]\d[\d.]*+)+(?: ?cm| ?in|[″"”])""")
_MAY_BE_THOUSANDS = re.compile(r",|[1-9]\d*\.(\d{3})?$")


class FormulaError(Exception):
    """A template or formula has a mistake. The error's text gives the cause."""

    def __init__(self, cause: str, hint: str = "") -> None:
        super().__init__(cause)
        self.hint = hint


class Word(str):
    """A text that a pack gives as a value. It prints in the language of the sheets."""


class Marked(str):
    """A text that a user typed as a value. As a part's `text`, it is printed as Markdown.

    Formulas cannot reach an attribute whose name starts with an underscore.
    """

    _markdown: str
    _node: Node
    """Where it was typed, with any picture that lies on its cell."""


def marked(text: str, markdown: str, node: Node) -> Marked:
    value = Marked(text)
    value._markdown, value._node = markdown, node
    return value


def markdown_of(value: object) -> str:
    """Gives the Markdown of a typed text, or of a number that is bold or struck in its cell."""
    return getattr(value, "_markdown", "")


class Opaque:
    """A picture, a diagram or a text that is read already. A formula can only pass it on."""

    def __init__(self, value: object, key: Hashable = None) -> None:
        """Two that have the same `key` must draw the same."""
        self._value, self._key = value, key

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Opaque):
            return False
        return self._value is other._value if self._key is None else self._key == other._key

    def __hash__(self) -> int:
        return id(self._value) if self._key is None else hash(self._key)

    def __repr__(self) -> str:
        return "…"


def opened(value: Opaque) -> Any:
    return value._value


def fingerprint(value: object) -> tuple[object, ...] | None:
    """Gives what is equal only for values that print the same, or None if that is not known."""
    if value is None or type(value) in (str, int, bool, Opaque):
        return type(value), value
    if isinstance(value, Marked):
        return value, value._markdown, value._node.place.file, value._node.picture
    items = value.values if isinstance(value, Record) else value
    if isinstance(items, dict):
        items = [*items, *items.values()]
    if not isinstance(items, (list, tuple)):
        is_known = isinstance(value, (str, int, Fraction))
        return (type(value), value, str(value), markdown_of(value)) if is_known else None
    if len(items) > _LONGEST_FINGERPRINT:
        return None
    prints = tuple(map(fingerprint, items))
    return None if None in prints else (type(value), prints)


@dataclass(eq=False)
class Record:
    """A ship or a piece of equipment. A formula reaches only what is in `values`."""

    values: dict[str, Any]
    withheld: frozenset[str] = frozenset()
    """The names that a catalogue's entry lacks, because they differ from ship to ship."""

    def part(self, name: object) -> Any:
        if name in self.values:
            return self.values[str(name)]
        if name in self.withheld:
            hint = "Use it in a tracker, or under each: [ship, ITEM in LIST]."
            raise FormulaError(f"{quoted(name)} differs from ship to ship", hint)
        hint = 'To give equipment a default, use its "figures".'
        if guess := nearest(str(name), self.values):
            hint = f'Did you mean "{guess}"?'
        raise FormulaError(f"{quoted(str(self))} has no {quoted(name)}", hint)

    def __str__(self) -> str:
        return shown(self.values["name"])

    def __repr__(self) -> str:
        """A budget weighs a value by this, and a record costs nothing to pass on."""
        return "…"


def constants(*modules: ModuleType) -> dict[str, SimpleNamespace]:
    """Collects each module's upper-case names for templates, under the module's short name."""
    return {
        module.__name__.rpartition(".")[2]: SimpleNamespace(
            **{name: value for name, value in vars(module).items() if name.isupper()}
        )
        for module in modules
    }


def constant(text: str) -> Any:
    """Reads a text as a number, a length, yes or no, or a word. `shown` gives the text back."""
    if (answer := ANSWERS.get(text.lower())) is not None:
        return answer if text in ("yes", "no") else Answer(answer).spelt(text)
    if (number := typed_number(text)) is not None:
        return number
    with suppress(Invalid):
        return typed_length(text)
    return Distances(text) if _SEVERAL_LENGTHS.fullmatch(text) else Word(text)


def is_number(value: object) -> bool:
    return isinstance(value, (int, Fraction)) and not isinstance(value, (bool, Answer))


def tidy(value: Any) -> Any:
    """Gives a whole number as an `int`, which can count and index."""
    return int(value) if type(value) is Fraction and value.denominator == 1 else value


def _unscaled(length: Distance | Distances) -> str:
    if isinstance(length, Distances):
        return str(length)
    if length.metric_unit:
        return length.typed
    return f"{numeral(length)}cm" if isinstance(length, Centimetres) else inches(length)


def _in_the_language(number: str) -> str:
    """Gives a typed number the language's decimal mark and percent sign, where that is safe."""
    if percentage := re.fullmatch(r"(.*\d)%", number):
        return say("{number}%", number=_in_the_language(percentage[1]))
    return number if _MAY_BE_THOUSANDS.search(number) else with_decimal_mark(number)


def shown(value: Any, distance: Callable[[Any], str] = _unscaled) -> str:
    """Gives the text that a value prints as. `distance` prints a length."""
    if type(value) is str:
        return value
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    if isinstance(value, Answer):
        translated = shown(bool(value))
        return value.typed if translated in ANSWERS else translated
    if isinstance(value, Word):
        return say(str(value)) if re.search("[a-z]{2}", value) else str(value)
    if isinstance(value, Distances):
        return distance(value)
    if isinstance(value, Distance):
        text = distance(value)
        return f"+{text.removeprefix('+')}" if value.typed.startswith("+") else text
    if isinstance(value, TypedValue):
        return _in_the_language(value.typed)
    if isinstance(value, int | Fraction):
        return numeral(value)
    if isinstance(value, dict):
        return ", ".join(f"{shown(key)}: {shown(each, distance)}" for key, each in value.items())
    if isinstance(value, list | tuple | range):
        return ", ".join(shown(each, distance) for each in value)
    if isinstance(value, Opaque):
        return getattr(opened(value), "title", "")
    return "" if value is None else str(value)
