"""A derived value, together with the sum that gave it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from playaids.numerals import numeral

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Figure(Generic[T_co]):
    """A rule returns one of these, so a figure and its explanation cannot disagree."""

    name: str
    value: T_co
    working: str
    source: str
    """Where the rule stands, such as `p. 5`."""
    rulings: tuple[str, ...] = ()
    """The rulings that this very value rests on."""

    def __str__(self) -> str:
        source = "; ".join((self.source, *self.rulings))
        return f"{self.name} {_shown(self.value)} = {self.working} ({source})"


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | Fraction):
        return numeral(value)
    if isinstance(value, tuple):
        return ", ".join(map(_shown, value)) or "none"
    return "none" if value is None else str(value)
