"""The base of a game's house rules."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Rulings:
    """A game adds a field for each key of `house_rules`, with its own ruling as the default."""

    @cached_property
    def changed(self) -> tuple[str, ...]:
        """The keys that differ from our rulings."""
        return tuple(key for key, value in vars(type(self)()).items() if vars(self)[key] != value)

    def cite(self, ruling: int, key: str, words: str) -> str:
        """Names a ruling in an explanation, and says so if the fleet has changed it."""
        return f"ruling {ruling}{f', house rule {key}' if key in self.changed else ''}: {words}"
