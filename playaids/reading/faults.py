"""How a parser says that it cannot take a value."""

from dataclasses import dataclass

from playaids.reading.nodes import Step


@dataclass
class Invalid(ValueError):
    """`message` follows the value's key, or with `of_owner` the name of whoever has the key."""

    message: str
    hint: str = ""
    fragment: str = ""
    """The part of the value to point at."""
    path: tuple[Step, ...] = ()
    """The way from the value to the item at fault."""
    of_owner: bool = False


@dataclass
class SeveralInvalid(ValueError):
    faults: list[Invalid]
