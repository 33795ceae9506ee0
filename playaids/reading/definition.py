"""The base of every model of what a user may write."""

from functools import cache
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel, ConfigDict, model_validator

from playaids.reading.spelling import fold, suggestion


class UnknownKey(NamedTuple):
    """Stands in for an unknown key's value, to carry the hint to the error."""

    hint: str


class Definition(BaseModel):
    """Takes its keys however they are spelt, and rejects any other. An empty key is left out."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, arbitrary_types_allowed=True
    )

    mistaken_keys: ClassVar[dict[str, str]] = {}
    """Hints for keys that people try, and that look nothing like the right one."""

    @classmethod
    def known_keys(cls) -> dict[str, str]:
        """Each key, by its folded spelling."""
        return _known_keys(cls)

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        known = cls.known_keys()
        spelt = {}
        for key, value in typed.items():
            if fold(key) not in known:
                hints = {fold(word): hint for word, hint in cls.mistaken_keys.items()}
                spelt[key] = UnknownKey(hints.get(fold(key)) or suggestion(key, known.values()))
            elif value not in (None, ""):
                spelt[known[fold(key)]] = value
        return spelt


@cache
def _known_keys(model: type[Definition]) -> dict[str, str]:
    names = [field.alias or name for name, field in model.model_fields.items()]
    return {fold(name): name for name in names}
