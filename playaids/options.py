"""The options that shape a build, read the same way from the command line and from Python."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, PlainValidator

from playaids.imposition.paper import PAPERS, Paper
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.nodes import Node
from playaids.reading.numbers import read_length
from playaids.reading.problems import Place, Problem
from playaids.reading.report import Report
from playaids.reading.values import Many, Name, parsed, read_choice, scalar
from playaids.units import INCH, MM

FORMATS = ("pdf", "svg")


class OptionError(ValueError):
    """An option has a value that cannot be used."""


def _words(value: object) -> tuple[str, ...]:
    """From a list, from `pdf,svg`, or from both at once."""
    items = value if isinstance(value, list) else [value]
    words = (word.strip() for item in items for word in re.split("[,;]", scalar(item)))
    found = tuple(dict.fromkeys(word for word in words if word))
    if not found:
        raise Invalid("names nothing", "Give one name, or several with commas between.")
    return found


def _formats(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(read_choice(word, FORMATS) for word in _words(value)))


def _margin(text: str) -> float:
    points = float(read_length(text, bare_unit="mm").inches) * INCH
    if points < 0:
        raise Invalid("cannot be less than 0", "Give a length such as 6.35mm or 0.25in.")
    return points


class Options(Definition):
    only: Annotated[tuple[str, ...], PlainValidator(_words)] = Field((), description="The aids.")
    ship: Many[Name] = Field((), description="Only these ships, and only what they need.")
    format: Annotated[tuple[str, ...], PlainValidator(_formats)] = ("pdf",)
    paper: Annotated[Paper, parsed(lambda text: PAPERS[read_choice(text, PAPERS)])] = PAPERS["a4"]
    margin: Annotated[float, parsed(_margin)] = 6.35 * MM


def read_options(given: Mapping[str, object]) -> Options:
    problems: list[Problem] = []
    options = Report(_node(given), "build", problems).validate(Options)
    if problems or options is None:
        lines = (f"{each.message.removeprefix('build: ')}. {each.hint}" for each in problems)
        raise OptionError("\n".join(lines))
    return options


def _node(value: object) -> Node:
    """A Python value as if it had been typed."""
    nowhere = Place("")
    if isinstance(value, Mapping):
        return Node({str(key): _node(item) for key, item in value.items()}, nowhere)
    if isinstance(value, list | tuple | set | frozenset):
        return Node([_node(item) for item in value] or None, nowhere)
    return Node(None if value is None else str(value), nowhere)
