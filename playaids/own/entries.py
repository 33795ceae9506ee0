"""Own pieces as they have been read: checked, and with their text parsed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from playaids.numerals import counted
from playaids.reading.problems import Place, Problem

if TYPE_CHECKING:
    from playaids.drawing.icon import Icon
    from playaids.drawing.photo import Photo
    from playaids.layout.prose import Topic
    from playaids.parts.library import Library

    Art = tuple[dict[str, Icon | Photo], dict[str, Icon | Photo]]
    """A piece's icons and its pictures."""

D = TypeVar("D")

OVERLAY_KINDS = ("ruler", "arc", "circle", "dial", "map")


class Row(NamedTuple):
    values: Mapping[str, Any]
    """The columns of its spreadsheet, or the values that its pack has."""
    extras: Mapping[str, Mapping[str, Any]]
    """By the side, the keys that it gives only for its layout."""
    recipe: Place
    deck: object
    """Entries with the same deck are numbered together."""
    name: str = ""
    who: str = ""
    """What a message calls it."""


@dataclass(frozen=True)
class Entry(Generic[D]):
    """One item of a list of pieces."""

    written: D
    id: str
    place: Place
    icons: Mapping[str, Icon | Photo] = field(default_factory=dict)
    pictures: Mapping[str, Icon | Photo] = field(default_factory=dict)
    topics: Mapping[str, Topic] = field(default_factory=dict)
    """Each of these three is by the side that has it: `front` or `back`."""
    row: Row | None = None
    """What its layouts can use besides its keys, if it was made by a recipe."""
    unopened: Callable[[list[Problem]], Art] | None = None
    """Opens its picture files. That is left until it is printed, since a deck may have hundreds."""

    def opened(self, problems: list[Problem]) -> Entry[D]:
        if not self.unopened:
            return self
        icons, pictures = self.unopened(problems)
        icons, pictures = {**self.icons, **icons}, {**self.pictures, **pictures}
        return replace(self, icons=icons, pictures=pictures, unopened=None)

    @property
    def name(self) -> str:
        """As it is printed. A piece that is only a picture has none."""
        names = map(vars(self.written).get, ("label", "title", *OVERLAY_KINDS))
        topic = self.topics.get("front")
        return next(
            filter(None, names), topic.title if topic else self.row.name if self.row else ""
        )


@dataclass(frozen=True, eq=False)
class OwnPieces:
    credit: str = ""
    lists: Mapping[str, Sequence[Entry[Any]]] = field(default_factory=dict)
    """By the aid that they join."""
    library: Library | None = None
    """The layouts and what they may use, if the file has any of its own."""

    @property
    def summary(self) -> str:
        """Such as `20 counters, 1 card`."""
        counts = {aid: sum(each.written.count for each in own) for aid, own in self.lists.items()}
        return ", ".join(counted(count, aid.removesuffix("s")) for aid, count in counts.items())
