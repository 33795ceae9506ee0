"""A fleet and its ships, checked and with every figure derived."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from playaids.drawing.photo import Photo
    from playaids.games.figure import Figure
    from playaids.games.game import AnyGame
    from playaids.reading.problems import Problem


@dataclass(frozen=True, kw_only=True)
class Ship(ABC):
    """A game derives its own kind of ship; the loader fills in the fields declared here."""

    name: str = ""
    notes: str = ""
    picture: Photo | None = None
    number: int = 1
    """Her place in the fleet."""

    figures: tuple[Figure[object], ...] = ()
    """Every derived figure with its sum, for `show --explain`."""

    @property
    def short_name(self) -> str:
        """Stands in for a name that a small piece cannot hold. Her tracker shows it too."""
        return f"No. {self.number}"

    @abstractmethod
    def as_json(self) -> dict[str, Any]:
        """Her figures for `show --json`."""

    @abstractmethod
    def overview(self) -> dict[str, str]:
        """Her row in the table of `show`, by heading."""


R = TypeVar("R")
S = TypeVar("S", bound=Ship)


@dataclass(frozen=True)
class Fleet(Generic[R, S]):
    name: str
    game: AnyGame
    rules: R
    """The game's rules as this fleet plays them: house rules, weapons and the like."""
    ships: tuple[S, ...]
    """Empty for a game's own set, which belongs to no fleet."""
    colour: str
    emblem: str | Photo
    folder: PurePath
    """Where its files go, within the output folder."""
    warnings: tuple[Problem, ...] = ()


AnyFleet = Fleet[Any, Any]
