"""How each kind of value looks in the JSON Schema, which editors and our own form both read.

`x-field` says what to offer for it, and `x-also` names a list of the fleet's whose names add to
those on offer. The types are wide, since a value may be spelt many ways.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict
from pydantic_core import CoreSchema, core_schema

Shape = Mapping[str, object]
"""A value that is a function is called only when the schema is made."""

_SCALAR = ["string", "number", "boolean"]

TEXT: Shape = {"x-field": "text", "type": _SCALAR}
NOTES: Shape = {"x-field": "notes", "type": [*_SCALAR, "array"]}
FLAG: Shape = {"x-field": "flag", "type": _SCALAR, "examples": [True, False]}
COLOUR: Shape = {"x-field": "colour", "type": ["string", "number"], "examples": ["#a4232b", "navy"]}
PICTURE: Shape = {"x-field": "picture", "type": _SCALAR}
ICON: Shape = {"x-field": "icon", "type": _SCALAR}
SEVERAL_VALUES: Shape = {"x-field": "text", "type": [*_SCALAR, "array", "object"]}

SHORTHAND = ConfigDict(json_schema_extra={"type": ["object", "array", *_SCALAR]})
"""For a definition that may also be written without its keys."""


def whole_number(least: int, most: int) -> Shape:
    return {"x-field": "whole", "type": ["integer", "string"], "minimum": least, "maximum": most}


def one_of(names: Iterable[object]) -> Shape:
    options = list(names)
    return {
        "x-field": "choice",
        "anyOf": [{"enum": options}, {"type": _SCALAR}],
        "examples": options,
    }


def tally_of(names: Callable[[], Iterable[str]], counted: bool = True) -> Shape:
    """Things from a list, as `read_tally` reads them."""
    field = "tally" if counted else "set"
    return {**SEVERAL_VALUES, "x-field": field, "examples": lambda: list(names())}


@dataclass(frozen=True, eq=False)
class Parsed:
    """The annotation for a key whose value a function reads, in place of pydantic."""

    read: Callable[..., Any]
    shape: Shape
    takes_context: bool = False
    """Whether the function also gets pydantic's `ValidationInfo`."""
    takes_none: bool = False
    """Whether `none` is one of its values, and differs from leaving the key out."""

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        if self.takes_context:
            return core_schema.with_info_plain_validator_function(self.read)
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, Any]:
        return {key: value() if callable(value) else value for key, value in self.shape.items()}
