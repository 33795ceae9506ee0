"""The base of every model of what a user may write."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, get_args, get_origin

from pydantic import BaseModel, ConfigDict, model_validator

from playaids.reading.schema_fields import Parsed
from playaids.reading.spelling import fold, match, suggestion


class UnknownKey(NamedTuple):
    """Stands in for an unknown key's value, to carry the hint to the error."""

    hint: str
    is_guess: bool


class RepeatedKey(NamedTuple):
    """Stands in for the value of a key that is also given in another spelling."""

    key: str
    other: str


class Definition(BaseModel):
    """Takes its keys however they are spelt, and rejects any other. An empty key is left out."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, arbitrary_types_allowed=True
    )

    mistaken_keys: ClassVar[dict[str, str]] = {}
    """Hints for keys that people try, and that look nothing like the right one."""
    always_named: ClassVar[tuple[str, ...]] = ()
    """Keys that share their inner keys with another, which is the one meant if neither is named."""

    @classmethod
    def known_keys(cls) -> dict[str, str]:
        """Each key, by its folded spelling."""
        return _names(cls)[1]

    @classmethod
    def holders_of(cls, key: str) -> list[str]:
        """Those of its keys that take this one under them."""
        inner = (each for each in keys_of(cls).values() if not each.is_list)
        return [
            each.name
            for each in inner
            if each.model and fold(key) in keys_of(each.model) and each.name not in cls.always_named
        ]

    def stated(self) -> dict[str, Any]:
        """The keys that have a value, with their values."""
        return {key: value for key, value in self if value is not None}

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        names, known = _names(cls)  # `turn` and `turns` fold alike
        spelt: dict[str, Any] = {}
        spellings: dict[str, str] = {}
        for key, value in typed.items():
            name = key if key in names else known.get(fold(key))
            if name is None:
                hint = cls.mistaken_keys.get(match(key, cls.mistaken_keys) or "")
                spelt[key] = UnknownKey(hint or suggestion(key, names), is_guess=not hint)
            elif (kept := spellings.setdefault(name, name if name in typed else key)) != key:
                spelt[key] = RepeatedKey(name, kept)
            elif value not in (None, ""):
                spelt[name] = value
        return spelt


class Key(NamedTuple):
    name: str
    model: type[Definition] | None
    is_list: bool
    is_text: bool
    is_required: bool
    dash: str | None = None
    """What a dash in its cell stands for, if that is more than leaving the key out."""


@cache
def keys_of(model: type[Definition]) -> dict[str, Key]:
    """Describes each key of a model, by its folded spelling."""
    keys = {}
    for name, field in model.model_fields.items():
        kinds = list(_kinds(field.annotation))
        inner = next((k for k in kinds if isinstance(k, type) and issubclass(k, Definition)), None)
        is_list = tuple in kinds or list in kinds
        is_text = str in kinds and not is_list
        dash = "no" if bool in kinds else None
        if any(isinstance(each, Parsed) and each.takes_none for each in field.metadata):
            dash = "none"
        key = Key(field.alias or name, inner, is_list, is_text, field.is_required(), dash)
        keys[fold(key.name)] = key
    return keys


def _kinds(annotation: Any) -> Iterator[Any]:
    """Gives each type that an annotation is made of."""
    origin, inside = get_origin(annotation), get_args(annotation)
    yield origin or annotation
    for each in inside[:1] if origin is Annotated else inside:
        yield from _kinds(each)


@cache
def _names(model: type[Definition]) -> tuple[dict[str, None], dict[str, str]]:
    """Gives its keys as they are written, and by their folded spellings."""
    names = dict.fromkeys(field.alias or name for name, field in model.model_fields.items())
    return names, {fold(name): name for name in names}
