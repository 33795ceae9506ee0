"""Turns a pack's keys into the definitions of what a user may write."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from playaids.games.definition import ShipDefinition
from playaids.numerals import numeral
from playaids.packs.classes import Classes
from playaids.packs.definition import Key, Pack
from playaids.packs.names import has_our_squadrons
from playaids.parts.fields import read_formula
from playaids.parts.formulas import Formula, Formulas
from playaids.reading import limits, schema_fields
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.nodes import Step
from playaids.reading.problems import quoted
from playaids.reading.report import Report
from playaids.reading.schema_fields import SHORTHAND, Parsed
from playaids.reading.spelling import match, suggestion
from playaids.reading.tallies import tally_entries
from playaids.reading.typed_values import TypedValue, typed_length, typed_number
from playaids.reading.values import (
    Many,
    Name,
    Several,
    choice,
    parsed,
    read_choice,
    read_flag,
    read_name,
    read_text,
    read_whole,
    scalar,
)
from playaids.wording.values import constant, is_number, shown

LARGEST = 1_000_000
"""The limit of a number whose key gives no `max`."""
_CALCULATED = re.compile(r"\.\d{12}")
"""So many decimals come from a spreadsheet's formula. Nobody typed them, so they are rounded."""
_BETWEEN_CHOICES = (r"[,;]|\band\b", r"\s[/+&]\s", r"[/+&]", r"\s+")


class _Item(Definition):
    model_config = SHORTHAND


def typed_values(written: Definition, keys: Mapping[str, Key]) -> dict[str, Any]:
    """Gives the values by the pack's names. A default that is a formula is still None."""
    return {name: getattr(written, _field(name)) for name in keys}


def _field(name: str) -> str:
    """Names a key's field so that it cannot clash with one of pydantic's own methods."""
    return f"key_{name}"


@dataclass
class Definitions:
    pack: Pack
    formulas: Formulas
    report: Report
    defaults: dict[tuple[Step, ...], dict[str, Formula]] = field(default_factory=dict)
    """The defaults that are formulas, by the path of their keys."""
    _items: dict[str, type[Definition]] = field(default_factory=dict)

    required: list[str] = field(default_factory=list)
    """The keys that a ship must give, unless her class does."""

    def ship(self, classes: Classes) -> Any:
        ours: dict[str, Any] = {}
        if classes.entries:
            named = parsed(classes.read_name, schema_fields.one_of(classes.entries))
            about = "The ship's class, which gives the keys that she leaves out."
            ours["of_class"] = Annotated[str, named], Field("", alias="class", description=about)
        if has_our_squadrons(self.pack):
            about = "Ships that give the same name here form a squadron."
            ours["in_squadron"] = Name, Field("", alias="squadron", description=about)
        return self.model(ShipDefinition, self.pack.ship, ("ship",), **ours)

    def model(
        self, base: type[Any], keys: Mapping[str, Key], path: tuple[Step, ...], **first: Any
    ) -> Any:
        fields, self.defaults[path] = dict(first), {}
        for name, key in keys.items():
            try:
                annotation, default = self._annotated(key, path, name)
            except Invalid as fault:
                message = f"has a key {quoted(name)} whose {fault.message}"
                self.report.error((*path, name, *fault.path), message, fault.hint, code=fault.code)
                continue
            if default is ... and "of_class" in first:
                self.required.append(name)
                default = None
            usual: dict[str, Any] = {} if key.default is None else {"x-usual": _usual(key.default)}
            if "of_class" in first:
                usual = {"x-usual": "from the class"}
            fields[_field(name)] = (
                annotation,
                Field(default, alias=name, description=key.help, json_schema_extra=usual),
            )
        return create_model("_".join(map(str, path)), __base__=base, **fields)

    def _annotated(self, key: Key, path: tuple[Step, ...], name: str) -> tuple[Any, Any]:
        if key.equipment:
            if path != ("ship",) or key.default:
                message = "default cannot be a list" if key.default else "place is not under ship"
                raise Invalid(
                    message, "Only a ship has lists, which start empty.", code="extra-key"
                )
            return self._list(key.equipment), ()
        kind, reader = self._reader(key)
        if (
            path == ("fleet",)
            and key.default is None
            and kind not in (str, bool)
            and not key.several
        ):
            hint = "A fleet's key needs one, for the game's general set."
            raise Invalid("default is missing", hint, code="missing-key")
        default: Any = [] if key.several else "" if key.kind == "text" else ...
        default = False if key.kind == "yes-no" else default
        if isinstance(key.default, str) and key.default.startswith("="):
            self.defaults[path][name] = read_formula(key.default, self.formulas)
            default = None
        elif key.default is not None:
            try:
                default = reader.read(key.default)
            except Invalid as fault:
                message = f"default {fault.message}"
                raise Invalid(message, fault.hint, path=("default",), code=fault.code) from None
        return Annotated[kind, reader], default

    def _reader(self, key: Key) -> tuple[type, Parsed]:
        if key.choices:
            names = self._choices(key.choices)
            if key.several:
                shape = schema_fields.tally_of(lambda: names, counted=False)
                return object, Parsed(lambda value: _several(value, names), shape)
            shape = schema_fields.one_of(names)
            return object, parsed(
                lambda text: constant(_chosen(text, names) or read_choice(text, names)), shape
            )
        if key.kind == "text":
            return str, parsed(read_name)
        if key.kind == "yes-no":
            return bool, parsed(read_flag, schema_fields.FLAG)
        least = Fraction(0) if key.least is None else key.least
        most = Fraction(LARGEST) if key.most is None else key.most
        if least > most:
            raise Invalid("min is over its max", "", code="out-of-range")
        if key.kind == "length":
            return Fraction, _bounded(typed_length, least, most)
        if key.kind == "number":
            return Fraction, _bounded(_read_number, least, most)
        ends = math.ceil(least), math.floor(most)
        return int, parsed(lambda text: _read_whole(text, *ends), schema_fields.whole_number(*ends))

    def _choices(self, typed: Any) -> list[str]:
        """Reads the choices from a list, or from the name of a table."""
        if isinstance(typed, list):
            return [read_name(scalar(each)) for each in typed]
        table = self.pack.tables.get(scalar(typed))
        if not (table and isinstance(table, list | dict)):
            hint = "Give a list in square brackets, or the name of one of the tables."
            raise Invalid(f"choices cannot be {quoted(typed)}", hint, code="unknown-name")
        return [each.typed if isinstance(each, TypedValue) else shown(each) for each in table]

    def _list(self, typed: str) -> Any:
        noun = match(typed, self.pack.equipment)
        if noun is None:
            known = self.pack.equipment
            hint = suggestion(typed, known) if known else 'Describe it under "equipment".'
            raise Invalid(f"list is of unknown {quoted(typed)}", hint, code="unknown-name")
        names = list(self.pack.equipment[noun].catalogue)
        if noun not in self._items:
            self._items[noun] = self.model(
                _Item,
                self.pack.equipment[noun].keys,
                ("equipment", noun, "keys"),
                item=(Annotated[str, choice(names)], Field(alias=noun, description="Which one.")),
                count=(Several, Field(1, description="How many.")),
            )
            self._read_cells(noun)
        keys = self._items[noun].known_keys().values()

        def entries(value: Any) -> list[Any]:
            """`2 cannon, carronade` and `{cannon: 2}` are short for items with their keys."""
            if isinstance(value, dict) and any(match(key, keys) for key in value):
                return [value]
            found = tally_entries(value, lambda name: match(name, names), ())
            return [{noun: name, "count": count} for *_, count, name in found]

        def items(value: Any) -> list[Any]:
            if not isinstance(value, list):
                return entries(value)
            return [each for item in value if item is not None for each in entries(item)]

        model = self._items[noun]
        return Annotated[Many[model], BeforeValidator(items)]  # type: ignore[valid-type]

    def _read_cells(self, noun: str) -> None:
        """Reads a catalogue's cell as its key would, since a cell cannot hold a list.

        A bare number under a key that is a length is read so too.
        """
        equipment = self.pack.equipment[noun]
        for entry, columns in equipment.catalogue.items():
            for name, key in equipment.keys.items():
                if not columns or name not in columns or isinstance(columns[name], Formula):
                    continue
                path = "equipment", noun, "catalogue", entry, name
                node = self.report.node.reach(path)
                try:
                    if node.place.cell or (key.kind == "length" and is_number(columns[name])):
                        columns[name] = self._reader(key)[1].read(node.value)
                except Invalid as fault:
                    message = f"has a {noun} {quoted(entry)} whose {name} {fault.message}"
                    self.report.error(path, message, fault.hint, code=fault.code)


def _usual(default: Any) -> str:
    """Gives a default as the editor shows it in an empty field."""
    text = ", ".join(map(str, default)) if isinstance(default, list) else str(default)
    return "worked out" if text.startswith("=") else text


def _read_number(text: str) -> Any:
    if (number := typed_number(text)) is None:
        hint = "Give one such as 12, 12.5 or 12 1/2."
        raise Invalid(f"{quoted(text)} is not a number", hint, code="not-a-number")
    return Fraction(number) if _CALCULATED.search(text) else number


def _read_whole(text: str, least: int, most: int) -> int:
    number = typed_number(text)
    if not isinstance(number, int):
        return read_whole(text, least, most)
    read_whole(text if "." in text else str(int(number)), least, most)
    return number


def _bounded(read: Callable[[str], Any], least: Fraction, most: Fraction) -> Parsed:
    def bounded(text: str) -> Any:
        if not least <= (value := read(text)) <= most:
            hint = f"Give from {numeral(least)} to {numeral(most)}."
            raise Invalid(f"cannot be {text}", hint, code="out-of-range")
        return value

    return parsed(bounded)


def _chosen(text: str, names: list[str]) -> str | None:
    """Finds a choice by its name, or by its value: `0.5` chooses `1/2`, but `6/12` does not."""
    if found := match(text, names):
        return found
    if "/" in text or not is_number(value := constant(text)):
        return None
    alike = [name for name in names if is_number(constant(name)) and constant(name) == value]
    return alike[0] if len(alike) == 1 else None


def _words(text: str, names: list[str]) -> list[str]:
    """Splits a text into choices, but never splits a choice such as `1/2` or `+1`."""
    words = [text]
    for between in _BETWEEN_CHOICES:
        parts = ([word] if _chosen(word, names) else re.split(between, word) for word in words)
        words = [word.strip() for part in parts for word in part if word.strip()]
    return words


def _several(value: Any, names: list[str]) -> list[Any]:
    """Reads several choices, and puts them in the pack's order."""
    chosen: set[str] = set()
    for index, item in enumerate(value if isinstance(value, list) else [value]):
        for word in _words(read_text(scalar(item), limits.NAME_CHARACTERS), names):
            if found := _chosen(word, names):
                chosen.add(found)
            elif word.lower() == "all":
                chosen.update(names)
            elif word.lower() != "none":
                hint = suggestion(word, [*names, "all"])
                message = f"cannot be {quoted(word)}"
                raise Invalid(message, hint, word, (index,), code="unknown-choice")
    return [constant(name) for name in names if name in chosen]
