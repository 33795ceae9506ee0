"""All that the rest of the code knows of a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from playaids.games.fleet import Fleet, R, S

if TYPE_CHECKING:
    from playaids.games.definition import FleetDefinition, ShipDefinition
    from playaids.games.kit import Kit
    from playaids.pieces.piece import Piece
    from playaids.reading.report import Report


class Aid(NamedTuple):
    """One file of a kit."""

    name: str
    make: Callable[[Kit[Any, Any]], Sequence[Piece]]
    print_on: str
    by_default: bool = True
    """Whether it is built when `--only` names nothing."""


class OddsTable(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Odds(NamedTuple):
    """The same chances twice: exact for programs, and rounded in tables for people."""

    json: dict[str, Any]
    tables: Sequence[OddsTable]
    left_out: Sequence[str]


@dataclass(frozen=True)
class Game(Generic[R, S]):
    name: str
    """What `game:` calls it."""
    title: str
    credit: str
    """Printed on every page."""
    colour: str
    """For its own set, which has no fleet to take a colour from."""

    fleet_definition: type[FleetDefinition]
    ship_definition: type[ShipDefinition]
    """Its validators get the fleet's rules as their context."""
    derive_rules: Callable[[Any, Report], R]
    """From a `fleet_definition`."""
    derive_ship: Callable[[Any, R, Report], S | None]
    """From a `ship_definition`. It reports what the rules forbid, and may then give None."""

    aids: Callable[[], Sequence[Aid]]
    """A function, so that checking a fleet imports no drawing code."""
    templates: Path
    """The folder of its wording."""
    facts: Callable[[R], Mapping[str, object]]
    """What its templates may refer to, so that no rule's number is typed into one."""
    starter: Path
    """The commented fleet file that `new` writes."""
    odds: Callable[[Fleet[R, S], Fleet[R, S]], Odds] | None = None


AnyGame = Game[Any, Any]


def own_templates(game: str) -> Path:
    """The wording of a game that comes with playaids."""
    return Path(import_module("playaids.templates").__path__[0], game)
